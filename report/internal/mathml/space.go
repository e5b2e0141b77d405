package mathml

import (
	"math"
	"strconv"
	"strings"
)

// A space is a width in ems, which may be negative.
type space float64

func (s space) atom() atom { return atom{node: s, class: spacing} }

func (s space) mathML(w *writer) {
	if s < 0 {
		w.write(`<mspace style="margin-left:`, ems(float64(s)), `"></mspace>`)
		return
	}
	w.write(`<mspace width="`, ems(float64(s)), `"></mspace>`)
	w.width += int(2 * s)
}

func (s space) tex(w *texWriter) {
	switch mu := math.Round(float64(s)*1800) / 100; mu {
	case 3:
		w.write(`\,`)
	case 5:
		w.write(`\;`)
	case 6:
		w.write(`\ `)
	case 18:
		w.write(`\quad`)
	case 36:
		w.write(`\qquad`)
	default:
		w.write(`\mkern` + strconv.FormatFloat(mu, 'f', -1, 64) + `mu\relax`)
	}
}

// namedSpace returns the width of a command that is a fixed space, in maths or in text.
func namedSpace(name string) (space, bool) {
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
	fixed := func(_ *parser, t token) atom {
		s, _ := namedSpace(t.text)
		return s.atom()
	}
	v.add(`\, \thinspace \: \> \medspace \; \thickspace \space \nobreakspace \! \negthinspace \negmedspace \negthickspace \enspace \enskip \quad \qquad`, fixed)
	v.commands[`\ `] = fixed
	v.add(`\hspace \mspace \kern \mkern \hskip \mskip`, func(p *parser, t token) atom {
		p.accept("*")
		return space(p.length(t, p.lengthWord(t))).atom()
	})
	v.add(`\rule`, func(p *parser, t token) atom {
		var r rule
		if lift, given := p.rawOption(); given {
			r.lift = p.length(t, spell(lift))
		}
		r.width = max(0, p.length(t, p.word(t)))
		r.height = max(0, p.length(t, p.word(t)))
		return atom{node: r}
	})
}

// lengthWord reads a length in braces, or a bare one up to the two letters of its unit.
func (p *parser) lengthWord(command token) string {
	if p.peekSolid().text == "{" {
		return p.word(command)
	}
	var tokens []token
	for letters := 0; letters < 2 && len(tokens) < 20 && len(p.peekSolid().text) == 1; {
		if isLetter(p.peekRaw().text[0]) {
			letters++
		}
		tokens = append(tokens, p.nextRaw())
	}
	return spell(tokens)
}

// length converts a TeX length to ems, taking an em as ten points.
func (p *parser) length(command token, word string) float64 {
	number, unit := word[:max(0, len(word)-2)], word[max(0, len(word)-2):]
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

// A rule is a filled rectangle, measured in ems.
type rule struct{ width, height, lift float64 }

func (r rule) mathML(w *writer) {
	w.write(`<mpadded voffset="`, ems(r.lift), `" height="`, ems(max(0, r.height+r.lift)), `" depth="`, ems(max(0, -r.lift)), `">`,
		`<mspace class="tex-rule" width="`, ems(r.width), `" height="`, ems(r.height), `"></mspace></mpadded>`)
	w.width += int(2 * r.width)
}

func (r rule) tex(w *texWriter) {
	w.write(`{\rule[` + ems(r.lift) + "]{" + ems(r.width) + "}{" + ems(r.height) + "}}")
}
