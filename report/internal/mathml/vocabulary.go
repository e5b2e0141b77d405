package mathml

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A command reads what follows its name.
type command func(p *parser, name token) atom

// A vocabulary is everything that a formula may use unaided, by token.
type vocabulary struct {
	symbols  map[string]*symbol
	commands map[string]command
	macros   map[string]*macro

	alphanumerics [utf8.RuneSelf]symbol // shared, as they are most of every formula
}

var standardWords = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{symbols: make(map[string]*symbol, 1024), commands: make(map[string]command, 256), macros: make(map[string]*macro, 64)}
	for c := range byte(utf8.RuneSelf) {
		if v.alphanumerics[c] = (symbol{element: "mi", text: string(c), spelling: string(c)}); isDigit(c) {
			v.alphanumerics[c].element = "mn"
		}
	}
	v.addAllSymbols()
	v.addStructures()
	v.addSwitches()
	v.addSpaces()
	v.addDecorations()
	for line := range strings.SplitSeq(standardMacros, "\n") {
		name, body, _ := strings.Cut(line, " ")
		v.macros[name] = newMacro(body)
	}
	return v
})

func (v *vocabulary) has(name string) bool {
	return v.symbols[name] != nil || v.commands[name] != nil || v.macros[name] != nil
}

// names lists every command, in no order.
func (v *vocabulary) names() []string {
	names := slices.Concat(slices.Collect(maps.Keys(v.symbols)), slices.Collect(maps.Keys(v.commands)), slices.Collect(maps.Keys(v.macros)))
	names = append(names, `\right`, `\middle`, `\end`, `\limits`, `\nolimits`, `\over`, `\atop`, `\choose`, `\brace`, `\brack`)
	return slices.DeleteFunc(names, func(name string) bool { return name[0] != '\\' })
}

// add lists a command under each of some blank-separated names.
func (v *vocabulary) add(names string, c command) {
	for name := range strings.FieldsSeq(names) {
		v.commands[name] = c
	}
}

func (v *vocabulary) addStructures() {
	v.add(`\newcommand \renewcommand \providecommand`, (*parser).newCommand)
	v.add(`\def \gdef`, (*parser).def)
	v.add(`\DeclareMathOperator`, (*parser).declareOperator)
	v.add(`\frac \dfrac \tfrac \cfrac \binom \dbinom \tbinom`, (*parser).fraction)
	v.add(`\genfrac`, (*parser).generalFraction)
	v.add(`\sqrt`, (*parser).root)
	v.add(`\left`, (*parser).fenced)
	for _, size := range bigSizes() {
		v.add(size+" "+size+"l "+size+"r "+size+"m", (*parser).big)
	}
	v.add(`\not`, (*parser).negate)
	v.add(`\dots`, (*parser).dots)
	v.add(`\operatorname`, (*parser).operatorName)
	v.add(`\overset \underset`, (*parser).stack)
	v.add(`\sideset`, (*parser).sideSet)
	v.add(`\mathchoice`, (*parser).choice)
	v.add(`\text \mbox \hbox \textrm \textnormal \textup \textmd \textbf \textit \textsl \emph \texttt \textsf \textsc`, (*parser).textCommand)
	v.add(`\begin`, (*parser).environment)
	v.add(`\hline \hdashline \intertext \shortintertext`, func(p *parser, t token) atom {
		p.fail(t, "%s belongs at the start of a row: rules in an array or matrix, text in align or gather", t.text)
		return atom{}
	})
	v.add(`\tag`, (*parser).tag)
	v.add(`\label`, (*parser).label)
	v.add(`\notag \nonumber`, (*parser).noTag)
	v.add(`\ref \eqref`, (*parser).reference)
	v.add(`\result`, (*parser).result)
	v.add(`\relax \allowbreak \nobreak \displaybreak \qedhere \hfill \protect`, func(*parser, token) atom { return atom{} })
	for c := ordinary; c < spacing; c++ {
		v.add(classCommand(c), func(p *parser, t token) atom {
			a := atom{node: classed{c, p.argument(t)}, class: c}
			if c == operator {
				a.limits = limitsInDisplay
			}
			return a
		})
	}
}

func (v *vocabulary) addSwitches() {
	for s := displayStyle; s <= scriptScriptStyle; s++ {
		v.add(s.command(), func(*parser, token) atom { return atom{node: s, class: spacing} })
	}
	v.add(`\color`, func(p *parser, t token) atom { return atom{node: p.colour(t), class: spacing} })
	for name, size := range sizes() {
		v.add(name, func(*parser, token) atom { return atom{node: size, class: spacing} })
	}
	for f, names := range map[font]string{
		"": `\mathnormal`, roman: `\mathrm \mathup`, italic: `\mathit`, bold: `\mathbf \bold`, boldItalic: `\boldsymbol \bm \pmb`,
		blackboard: `\mathbb \Bbb \mathbbm \mathds`, calligraphic: `\mathcal \mathscr`, fraktur: `\mathfrak \frak`, sans: `\mathsf`, mono: `\mathtt`,
	} {
		v.add(names, func(p *parser, t token) atom {
			r := p.inFont(f, t)
			if c := r.sole(); c != ordinary {
				return atom{node: classed{c, r}, class: c}
			}
			return atom{node: r}
		})
	}
	for name, f := range map[string]font{`\rm`: roman, `\it`: italic, `\bf`: bold, `\cal`: calligraphic, `\sf`: sans, `\tt`: mono} {
		v.add(name, func(p *parser, _ token) atom {
			p.font = f
			return atom{}
		})
	}
}
