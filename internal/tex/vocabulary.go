package tex

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// A command reads what follows its name. It returns nil if that shows nothing.
type command func(p *parser, name token) Node

// A vocabulary is everything that a formula may use unaided, by token.
type vocabulary struct {
	symbols  map[string]*Symbol // models, which the parser copies
	commands map[string]command
	macros   map[string]string // bodies
}

var standardWords = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{
		symbols:  make(map[string]*Symbol, 1024),
		commands: make(map[string]command, 256),
		macros:   make(map[string]string, 112),
	}
	v.addAllSymbols()
	v.addDefinitions()
	v.addStructures()
	v.addEquations()
	v.addSwitches()
	v.addFonts()
	v.addSpaces()
	v.addDecorations()
	for line := range strings.SplitSeq(standardMacros, "\n") {
		name, body, _ := strings.Cut(line, " ")
		v.macros[name] = body
	}
	return v
})

// Lookup returns the symbol that a character or a command, such as ≤ or \le, stands for.
func Lookup(name string) (Symbol, bool) {
	model, ok := standardWords().symbols[name]
	if !ok {
		return Symbol{}, false
	}
	return *model, true
}

// Vocabulary lists, sorted, the commands and signs that can start a node in any formula.
func Vocabulary() []string {
	return slices.Sorted(slices.Values(standardWords().tokens()))
}

func (v *vocabulary) has(name string) bool {
	return v.symbols[name] != nil || v.commands[name] != nil || v.macros[name] != ""
}

func (v *vocabulary) tokens() []string {
	tokens := slices.Collect(maps.Keys(v.symbols))
	tokens = slices.AppendSeq(tokens, maps.Keys(v.commands))
	return slices.AppendSeq(tokens, maps.Keys(v.macros))
}

// names lists every command, in no order.
func (v *vocabulary) names() []string {
	const within = `\right \middle \end \limits \nolimits \over \atop \choose \brace \brack`
	names := append(v.tokens(), strings.Fields(within)...)
	return slices.DeleteFunc(names, func(name string) bool { return name[0] != '\\' })
}

// add lists a command under each of some blank-separated names.
func (v *vocabulary) add(names string, c command) {
	for name := range strings.FieldsSeq(names) {
		v.commands[name] = c
	}
}

// definitions are the commands that may stand before the environment that is a whole display.
const definitions = `\newcommand \renewcommand \providecommand \def \gdef \let \DeclareMathOperator ` +
	`\DeclarePairedDelimiter \definecolor \require`

func (v *vocabulary) addDefinitions() {
	v.add(`\newcommand \renewcommand \providecommand`, (*parser).newCommand)
	v.add(`\def \gdef`, (*parser).def)
	v.add(`\DeclareMathOperator`, (*parser).declareOperator)
	v.add(`\definecolor`, (*parser).defineColour)
	v.add(`\let`, (*parser).let)
	v.add(`\DeclarePairedDelimiter`, (*parser).declarePair)
	v.add(`\require \vspace \noalign`, (*parser).ignoreArgument)
}

func (p *parser) ignoreArgument(command token) Node {
	p.accept("*")
	p.rawArgument(command)
	return nil
}

func (v *vocabulary) addStructures() {
	v.add(`\frac \dfrac \tfrac \cfrac \nicefrac \sfrac \binom \dbinom \tbinom`, (*parser).fraction)
	v.add(`\genfrac`, (*parser).generalFraction)
	v.add(`\sqrt`, (*parser).root)
	v.add(`\left`, (*parser).fenced)
	for size := range strings.FieldsSeq(bigSizes) {
		v.add(size+" "+size+"l "+size+"r "+size+"m", (*parser).big)
	}
	v.add(`\not`, (*parser).negate)
	v.add(`\dots`, (*parser).dots)
	v.add(`\operatorname`, (*parser).operatorName)
	v.add(`\pmod \mod \pod`, (*parser).modulus)
	v.add(`\overset \underset`, (*parser).stack)
	v.add(`\sideset`, (*parser).sideSet)
	v.add(`\mathchoice`, (*parser).choice)
	v.add(`\text \mbox \hbox \textrm \textnormal \textup \textmd`, (*parser).textCommand)
	v.add(`\textbf \textit \textsl \emph \texttt \textsf \textsc`, (*parser).textCommand)
	v.add(`\result`, (*parser).result)
	nothing := func(*parser, token) Node { return nil }
	v.add(`\relax \allowbreak \nobreak \displaybreak \qedhere \hfill \hfil \protect \nonscript`, nothing)
	v.add(`\smallskip \medskip \bigskip \noindent \centering \displaylimits \xspace \/ \- \boldmath`, nothing)
	v.addPlainTeX()
	for class := Ordinary; class < Spacing; class++ {
		v.add(class.Command(), func(p *parser, t token) Node {
			g := &Group{Command: t.text, Class: class, Body: p.argument(t)}
			if class == Operator {
				g.Limits = LimitsInDisplay
			}
			return g
		})
	}
}

func (v *vocabulary) addEquations() {
	v.add(`\begin`, (*parser).environment)
	v.add(`\hline \hdashline \cline \intertext \shortintertext`, func(p *parser, t token) Node {
		p.fail(t, "%s belongs at the start of a row: rules in an array or matrix, text in align or gather", t.text)
		return nil
	})
	v.add(`\multicolumn`, func(p *parser, t token) Node {
		p.fail(t, `\multicolumn belongs at the start of a cell of an array or matrix`)
		return nil
	})
	v.add(`\tag`, (*parser).tag)
	v.add(`\label`, (*parser).label)
	v.add(`\notag \nonumber`, (*parser).noTag)
	v.add(`\ref \eqref`, (*parser).reference)
}

func (v *vocabulary) addSwitches() {
	for style := DisplayStyle; style <= ScriptScriptStyle; style++ {
		v.add(style.Command(), func(*parser, token) Node { return &StyleSwitch{Style: style} })
	}
	v.add(`\color`, func(p *parser, t token) Node { return &ColourSwitch{Colour: p.colour(t)} })
	sizes := map[string]int{
		`\tiny`: 50, `\scriptsize`: 70, `\footnotesize`: 80, `\small`: 90, `\normalsize`: 100,
		`\large`: 120, `\Large`: 144, `\LARGE`: 173, `\huge`: 207, `\Huge`: 249,
	}
	for name, percent := range sizes {
		v.add(name, func(*parser, token) Node { return &SizeSwitch{Percent: percent} })
	}
}

func (v *vocabulary) addFonts() {
	synonyms := [Mono + 1]string{
		Roman:        `\mathup`,
		Bold:         `\bold`,
		BoldItalic:   `\bm \pmb`,
		Blackboard:   `\Bbb \mathbbm \mathds`,
		Calligraphic: `\mathscr`,
		Fraktur:      `\frak`,
	}
	for font := Usual; font <= Mono; font++ {
		v.add(font.Command()+" "+synonyms[font], func(p *parser, t token) Node {
			body := p.inFont(font, t)
			return &Group{Command: t.text, Class: body.soleClass(), Body: body}
		})
	}
	switches := map[string]Font{
		`\rm`: Roman, `\it`: Italic, `\bf`: Bold, `\cal`: Calligraphic, `\sf`: Sans, `\tt`: Mono,
	}
	for name, font := range switches {
		v.add(name, func(p *parser, _ token) Node {
			p.font = font
			return nil
		})
	}
}

// inFont reads an argument in another font.
func (p *parser) inFont(font Font, command token) Row {
	outer := p.font
	p.font = font
	r := p.argument(command)
	p.font = outer
	return r
}
