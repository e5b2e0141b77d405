package tex

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/strs"
)

// with returns the face that a command changes this one to, if it is such a command.
func (f Face) with(command string) (Face, bool) {
	switch command {
	case `\text`, `\mbox`, `\hbox`:
		return f, true
	case `\textrm`, `\textnormal`, `\textup`, `\textmd`, `\rm`:
		return 0, true
	case `\textbf`, `\bf`, `\bfseries`:
		return f | BoldFace, true
	case `\textit`, `\textsl`, `\it`, `\itshape`:
		return f | ItalicFace, true
	case `\emph`, `\em`:
		return f ^ ItalicFace, true
	case `\texttt`, `\tt`:
		return f&^SansFace | MonoFace, true
	case `\textsf`, `\sf`:
		return f&^MonoFace | SansFace, true
	case `\textsc`:
		return f | CapsFace, true
	}
	return f, false
}

// isFaceSwitch tells the commands that change the rest of their group, such as \bf, from those with an argument.
func isFaceSwitch(t token) bool {
	return len(t.text) == len(`\bf`) || t.text == `\bfseries` || t.text == `\itshape`
}

// textCommand reads \text and its kin: one Text if that is all they hold, and otherwise a Group.
func (p *parser) textCommand(command token) Node {
	face, _ := Face(0).with(command.text)
	r := p.textArgument(command, face, nil)
	if len(r) == 1 && ClassOf(r[0]) == Ordinary {
		return r[0]
	}
	return &Group{Command: `\text`, Body: r}
}

// textArgument appends the runs of text, and the formulas among them, in one argument.
func (p *parser) textArgument(command token, face Face, r Row) Row {
	if p.peekSolid().text != "{" {
		p.pushGroup(command, p.rawArgument(command))
	}
	return p.textGroup(p.nextRaw(), face, r)
}

func (p *parser) textGroup(open token, face Face, r Row) Row {
	depth := p.descend(open, 1)
	for {
		if words := p.textRun(face); words != nil {
			r = append(r, words)
		}
		t := p.nextRaw()
		changed, isFace := face.with(t.text)
		switch {
		case t.text == "}":
			p.depth = depth
			return r
		case t.text == "":
			p.fail(open, "this { is never closed")
		case t.text == "{":
			r = p.textGroup(t, face, r)
		case isFace && isFaceSwitch(t):
			face = changed
		case isFace:
			r = p.textArgument(t, changed, r)
		default:
			r = append(r, p.mathsInText(t, face)...)
		}
	}
}

// textRun reads as many tokens as stand for characters. It returns nil if the next does not.
func (p *parser) textRun(face Face) Node {
	outer := p.begin(p.peekRaw().span())
	var run []byte
	for p.isCharacters(p.peekRaw()) {
		run = append(run, p.characters(p.nextRaw(), face)...)
	}
	if len(run) == 0 {
		p.taken = outer
		return nil
	}
	words := &Text{Text: norm.NFC.String(string(run)), Face: face}
	p.finish(words, outer)
	return words
}

// mathsInText reads a formula inside text, or a command that works in both.
func (p *parser) mathsInText(t token, face Face) Row {
	if m := p.macro(t); m != nil {
		p.push(p.expand(t, m)...)
		return nil
	}
	font := p.font
	p.font = Usual
	outer := p.begin(t.span())
	var node Node
	switch {
	case t.text == "$" || t.text == `\(`:
		node = p.formulaInText(t)
	case t.text == `\underline` || t.text == `\sout`:
		depth := p.descend(t, costlyLevels)
		node = &Enclosed{Command: t.text, Body: p.textArgument(t, face, nil)}
		p.depth = depth
	case endsRow(t):
		p.fail(t, "%s cannot stand in text", t.text)
	default:
		node = p.node(t, false)
	}
	p.finish(node, outer)
	p.font = font
	switch {
	case node == nil:
		return nil
	case ClassOf(node) == Spacing || ClassOf(node) == Ordinary:
		return Row{node}
	}
	return Row{&Group{Span: node.Pos(), Body: Row{node}}} // among words, a sign has no space of its own
}

func (p *parser) formulaInText(open token) Node {
	depth := p.descend(open, 1)
	g := &Group{Body: p.row()}
	p.depth = depth
	if closer := p.next(); closer.text != "$" && closer.text != `\)` {
		p.fail(open, "this %s is never closed", open.text)
	}
	return g
}

// The commands that put an accent on a letter in text, such as \'e, and those accents.
const (
	accentCommands = "'`^\"~=.uvHcrkdb"
	accents        = "\u0301\u0300\u0302\u0308\u0303\u0304\u0307\u0306\u030c\u030b\u0327\u030a\u0328\u0323\u0331"
)

// textSymbols lists commands, each followed by the character that it stands for in text.
const textSymbols = ` \$ $ \% % \# # \& & \_ _ \{ { \} } \ss ß \ae æ \AE Æ \oe œ \OE Œ \o ø \O Ø \aa å \AA Å` +
	` \l ł \L Ł \i ı \pounds £ \textsterling £ \euro € \dots … \ldots … \textendash – \textemdash —` +
	` \textbackslash \ \textasciitilde ~ \textasciicircum ^ \textless < \textgreater > \textbar |` +
	` \textdegree ° \textdollar $ \textunderscore _ \textbullet • \S § \P ¶ \copyright © \dag † \ddag ‡` +
	` \textquotesingle ' \textquotedbl " \textquoteleft ‘ \textquoteright ’ \textquotedblleft “ \textquotedblright ”` +
	` \textbraceleft { \textbraceright } \texttimes × \textpm ± \textmu µ \textminus − \textcent ¢ \texteuro €` +
	` \textyen ¥ \textregistered ® \texttrademark ™ \textperthousand ‰ \textellipsis … \textperiodcentered · `

func (p *parser) isAccent(t token) bool {
	return t.isCommand() && len(t.text) == 2 && strings.Contains(accentCommands, t.text[1:]) && p.macro(t) == nil
}

// isCharacters reports whether a token stands for plain characters in text. As in MathJax,
// _ ^ # & and % do, where LaTeX would want a backslash before them.
func (p *parser) isCharacters(t token) bool {
	if !t.isCommand() {
		return t.text != "" && t.text != "{" && t.text != "}" && t.text != "$"
	}
	return t.text == `\ ` || p.isAccent(t) || strings.Contains(textSymbols, " "+t.text+" ")
}

// characters returns what such a token stands for, with those after it that join it.
func (p *parser) characters(t token, face Face) string {
	switch {
	case t.text == "~" || t.text == `\ `:
		return " "
	case p.isAccent(t):
		return p.accented(t)
	case t.isCommand():
		_, after, _ := strings.Cut(textSymbols, " "+t.text+" ")
		character, _, _ := strings.Cut(after, " ")
		return character
	case face&MonoFace != 0:
	case t.text == "`":
		return p.ligature(t, "‘", "“")
	case t.text == "'":
		return p.ligature(t, "’", "”")
	case t.text == "-":
		return p.ligature(t, "-", "–", "—")
	}
	p.checkVisible(t)
	return t.text
}

// ligature returns the first of the forms for a token alone, the second for two of it, and so on.
func (p *parser) ligature(t token, forms ...string) string {
	n := 0
	for n+1 < len(forms) && p.peekRaw().text == t.text {
		p.nextRaw()
		n++
	}
	return forms[n]
}

// accented reads the letter under an accent.
func (p *parser) accented(command token) string {
	accent := []rune(accents)[strings.Index(accentCommands, command.text[1:])]
	letter := p.word(command)
	if letter == "" && !command.isWord() {
		return command.text[1:]
	}
	if letter == `\i` {
		letter = "i"
	}
	if len(letter) != 1 || !strs.IsLetter(letter[0]) {
		p.fail(command, "the accent %s needs a letter, not %q", command.text, letter)
	}
	return letter + string(accent)
}
