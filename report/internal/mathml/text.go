package mathml

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A face is a set of text styles.
type face uint8

const (
	boldFace face = 1 << iota
	italicFace
	monoFace
	sansFace
	capsFace
)

// faceCommands has the TeX command of each bit of a face. It also names the CSS class.
func faceCommands() [5]string {
	return [...]string{`\textbf`, `\textit`, `\texttt`, `\textsf`, `\textsc`}
}

// with returns the face that a command changes this one to, if it is such a command.
func (f face) with(command string) (face, bool) {
	switch command {
	case `\text`, `\mbox`, `\hbox`:
		return f, true
	case `\textrm`, `\textnormal`, `\textup`, `\textmd`, `\rm`:
		return 0, true
	case `\textbf`, `\bf`, `\bfseries`:
		return f | boldFace, true
	case `\textit`, `\textsl`, `\it`, `\itshape`:
		return f | italicFace, true
	case `\emph`, `\em`:
		return f ^ italicFace, true
	case `\texttt`, `\tt`:
		return f&^sansFace | monoFace, true
	case `\textsf`, `\sf`:
		return f&^monoFace | sansFace, true
	case `\textsc`:
		return f | capsFace, true
	}
	return f, false
}

// A text is words in a formula.
type text struct {
	text string
	face face
}

func (t text) mathML(w *writer) {
	attributes := ""
	for i, command := range faceCommands() {
		if t.face&(1<<i) != 0 {
			attributes += " tex-" + command[1:]
		}
	}
	if attributes != "" {
		attributes = ` class="` + attributes[1:] + `"`
	}
	w.leaf("mtext", attributes, strings.ReplaceAll(t.text, " ", "\u00a0"))
}

// words prints the text so that a line may end at any blank of a long one.
func (t text) words(w *writer, switches []string) {
	if len(t.text) < shortLine {
		t.mathML(w)
		return
	}
	for word := range strings.SplitAfterSeq(t.text, " ") {
		if word == "" {
			continue
		}
		text{word, t.face}.mathML(w)
		if word[len(word)-1] == ' ' {
			w.mayBreak(switches, betweenItems)
		}
	}
}

func (t text) tex(w *texWriter) {
	start, end := `\text{\normalfont `, "}"
	for i, command := range faceCommands() {
		if t.face&(1<<i) != 0 {
			start, end = start+command+"{", end+"}"
		}
	}
	escaped := w.escape(t.text)
	if strings.HasPrefix(t.text, " ") {
		escaped = "{}" + escaped
	}
	w.write(start + escaped + end)
}

func (p *parser) textCommand(command token) atom {
	f, _ := face(0).with(command.text)
	r := p.textArgument(command, f, nil)
	if len(r) == 1 && r[0].class == ordinary {
		return r[0]
	}
	return atom{node: r}
}

// textArgument appends the runs of text, and the formulas among them, in one argument.
func (p *parser) textArgument(command token, f face, r row) row {
	if p.peekSolid().text != "{" {
		p.pushGroup(command, p.rawArgument(command))
	}
	return p.textGroup(p.nextRaw(), f, r)
}

func (p *parser) textGroup(open token, f face, r row) row {
	depth := p.descend(open, 1)
	var run []byte
	flush := func() {
		if len(run) > 0 {
			r, run = append(r, atom{node: text{norm.NFC.String(string(run)), f}}), run[:0]
		}
	}
	for {
		t := p.nextRaw()
		if characters, ok := p.textCharacters(t, f); ok {
			run = append(run, characters...)
			continue
		}
		flush()
		changed, isFace := f.with(t.text)
		switch {
		case t.text == "}":
			p.depth = depth
			return r
		case t.text == "":
			p.fail(open, "this { is never closed")
		case t.text == "{":
			r = p.textGroup(t, f, r)
		case isFace && (len(t.text) == 3 || t.text == `\bfseries` || t.text == `\itshape`):
			f = changed
		case isFace:
			r = p.textArgument(t, changed, r)
		default:
			r = append(r, p.mathsInText(t, f)...)
		}
	}
}

// mathsInText reads a formula inside text, or a command that works in both.
func (p *parser) mathsInText(t token, f face) row {
	if m := p.macro(t); m != nil {
		p.push(p.expand(t, m)...)
		return nil
	}
	font, a := p.font, atom{}
	p.font = ""
	switch {
	case t.text == "$" || t.text == `\(`:
		depth := p.descend(t, 1)
		a.node, p.depth = p.row(), depth
		if closer := p.next(); closer.text != "$" && closer.text != `\)` {
			p.fail(t, "this %s is never closed", t.text)
		}
	case t.text == `\underline` || t.text == `\sout`:
		depth := p.descend(t, costlyLevels)
		a.node, p.depth = enclosed{enclosures()[t.text], p.textArgument(t, f, nil)}, depth
	case endsRow(t) || !t.isCommand() && t.text != "%" && t.text[0] != '#':
		p.fail(t, `%s cannot stand in text; put maths between dollars, and write \&, \_ or \^{} for the signs`, t.text)
	default:
		a = p.atom(t, false)
	}
	p.font = font
	if a.node == nil {
		return nil
	}
	if a.class != spacing {
		a = atom{node: row{a}}
	}
	return row{a}
}

// textCharacters returns what a token stands for in text, if that is only characters.
func (p *parser) textCharacters(t token, f face) (string, bool) {
	ligature := func(single, double string) (string, bool) {
		if f&monoFace != 0 {
			return t.text, true
		} else if p.accept(t.text) {
			return double, true
		}
		return single, true
	}
	switch t.text {
	case "", "{", "}", "$", "&", "^", "_", "%":
		return "", false
	case "~", `\ `:
		return " ", true
	case "`":
		return ligature("‘", "“")
	case "'":
		return ligature("’", "”")
	case "-":
		dash, _ := ligature("-", "–")
		if dash == "–" && p.accept("-") {
			dash = "—"
		}
		return dash, true
	case `\$`, `\%`, `\#`, `\&`, `\_`, `\{`, `\}`:
		return t.text[1:], true
	}
	if !t.isCommand() {
		p.checkVisible(t)
		return t.text, t.text[0] != '#'
	}
	if i := strings.Index("'`^\"~=.uvHcr", t.text[1:]); len(t.text) == 2 && i >= 0 && p.macro(t) == nil {
		return p.accented(t, []rune("\u0301\u0300\u0302\u0308\u0303\u0304\u0307\u0306\u030c\u030b\u0327\u030a")[i]), true
	}
	_, after, found := strings.Cut(textSymbols, " "+t.text+" ")
	characters, _, _ := strings.Cut(after, " ")
	return characters, found
}

const textSymbols = ` \ss ß \ae æ \AE Æ \oe œ \OE Œ \o ø \O Ø \aa å \AA Å \l ł \L Ł \i ı \pounds £ \textsterling £ \euro € \dots … \ldots …` +
	` \textendash – \textemdash — \textbackslash \ \textasciitilde ~ \textasciicircum ^ \textless < \textgreater > \textbar |` +
	` \textdegree ° \textdollar $ \textunderscore _ \textbullet • \S § \P ¶ \copyright © \dag † \ddag ‡ `

// accented reads the letter under a text accent such as \'e.
func (p *parser) accented(command token, accent rune) string {
	switch letter := p.word(command); {
	case letter == "" && !command.isWord():
		return command.text[1:]
	case letter == `\i`:
		return "i" + string(accent)
	case len(letter) == 1 && isLetter(letter[0]):
		return letter + string(accent)
	default:
		p.fail(command, "the accent %s needs a letter, not %q", command.text, letter)
		return ""
	}
}
