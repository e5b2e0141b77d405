package tex

import (
	"math"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/strs"
)

// namedSpace returns the width of a command that is a fixed space, in maths or in text.
func namedSpace(name string) (ems float64, ok bool) {
	switch name {
	case `\,`, `\thinspace`:
		return 3.0 / 18, true
	case `\:`, `\>`, `\medspace`:
		return 4.0 / 18, true
	case `\;`, `\thickspace`:
		return 5.0 / 18, true
	case `\ `, `\space`, `\nobreakspace`:
		return 6.0 / 18, true
	case `\!`, `\negthinspace`:
		return -3.0 / 18, true
	case `\negmedspace`:
		return -4.0 / 18, true
	case `\negthickspace`:
		return -5.0 / 18, true
	case `\enspace`, `\enskip`:
		return 0.5, true
	case `\quad`:
		return 1, true
	case `\qquad`:
		return 2, true
	}
	return 0, false
}

func (v *vocabulary) addSpaces() {
	fixed := func(_ *parser, t token) Node {
		ems, _ := namedSpace(t.text)
		return &Space{Ems: ems}
	}
	v.add(`\, \thinspace \: \> \medspace \; \thickspace \space \nobreakspace \enspace \enskip \quad \qquad`, fixed)
	v.add(`\! \negthinspace \negmedspace \negthickspace`, fixed)
	v.commands[`\ `] = fixed
	v.add(`\hspace \mspace \kern \mkern \hskip \mskip`, func(p *parser, t token) Node {
		p.accept("*")
		return &Space{Ems: p.length(t, p.lengthWord(t))}
	})
	v.add(`\rule`, (*parser).rule)
}

// rule reads \rule[lift]{width}{height}.
func (p *parser) rule(command token) Node {
	r := new(Rule)
	if lift, given := p.rawOption(); given {
		r.Lift = p.length(command, spell(lift))
	}
	r.Width = max(0, p.length(command, p.word(command)))
	r.Height = max(0, p.length(command, p.word(command)))
	return r
}

// lengthWord reads a length in braces, or a bare one up to the two letters of its unit.
func (p *parser) lengthWord(command token) string {
	if p.peekSolid().text == "{" {
		return p.word(command)
	}
	var tokens []token
	for letters := 0; letters < 2 && len(tokens) < 20 && len(p.peekSolid().text) == 1; {
		if strs.IsLetter(p.peekRaw().text[0]) {
			letters++
		}
		tokens = append(tokens, p.nextRaw())
	}
	return spell(tokens)
}

// length converts a TeX length to ems, taking an em as ten points.
func (p *parser) length(command token, word string) float64 {
	cut := max(0, len(word)-2)
	number := word[:cut]
	unit := word[cut:]
	var scale float64
	switch unit {
	case "em":
		scale = 1
	case "ex":
		scale = 0.431
	case "mu":
		scale = 1.0 / 18
	case "pt", "bp", "px":
		scale = 0.1
	case "pc":
		scale = 1.2
	case "mm":
		scale = 0.2845
	case "cm":
		scale = 2.845
	case "in":
		scale = 7.227
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || scale == 0 || math.IsNaN(n) {
		p.fail(command, "%s needs a length such as 2em or 3pt, not %q", command.text, word)
	}
	if math.Abs(n*scale) > maxEms {
		p.fail(command, "the length %s is past the limit of %dem", word, maxEms)
	}
	return n * scale
}
