package mathml

import (
	"strings"

	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// A run is atoms, such as those of a \result, that join the row round them, so
// that a long list can break across lines.
type run struct {
	row
	compound bool // more than one number or word, so that a script needs brackets
}

// asBase keeps a script from seeming to belong to part of the value: the square of −3 is not −3².
func (v run) asBase() node {
	if !v.compound {
		return v.row
	}
	return row{{node: fenced{[]*symbol{bracket("(", "("), bracket(")", ")")}, []row{v.row}}}}
}

func (p *parser) result(command token) atom {
	written := strings.HasPrefix(strings.TrimSpace(strings.TrimPrefix(p.source[command.at:], command.text)), "{")
	name := p.word(command)
	if !written || name == "" {
		p.fail(command, `\result must be followed by a name in braces`)
	}
	p.formula.results = append(p.formula.results, name)
	if p.options.Result != nil {
		if v, ok := p.options.Result(name); ok {
			r := p.value(command, nil, v)
			_, simple := r[0].node.(*symbol)
			return atom{node: run{r, len(r) > 1 || !simple}}
		}
	}
	return atom{node: missing(name)}
}

// value appends at least one atom for v.
func (p *parser) value(command token, r row, v result.Value) row {
	if p.grown += 1 + len(v.Text); p.grown > maxGrowth {
		p.fail(command, "this result is too long for a formula; the limit is %d symbols", maxGrowth)
	}
	p.spend(command, 1)
	p.chapterGrown += len(v.Text)
	sign := func(name string) atom { return p.words.symbols[name].atom() }
	switch {
	case v.Kind == result.Integer || v.Kind == result.Rational || v.Kind == result.Float:
		return append(r, p.computedNumber(v.Text))
	case v.Kind == result.Estimate:
		mean, spread, _ := strings.Cut(view.Spell(v), " ± ")
		return append(r, p.computedNumber(mean), sign(`\pm`), p.computedNumber(spread))
	case v.Kind != result.List && v.Kind != result.Set || len(v.Items) == 0:
		return append(r, atom{node: text{text: strings.Join(strings.Fields(v.String()), " ")}})
	}
	for i, item := range v.Items {
		if i > 0 {
			r = append(r, sign(","))
		}
		if len(item.Items) > 0 {
			r = append(p.value(command, append(r, sign("(")), item), sign(")"))
		} else {
			r = p.value(command, r, item)
		}
	}
	return r
}

// computedNumber sets a number spelt as in a result.Value.
func (p *parser) computedNumber(number string) atom {
	if magnitude, negative := strings.CutPrefix(number, "-"); negative {
		return atom{node: row{p.words.symbols["-"].atom(), p.computedNumber(magnitude)}}
	}
	if over, under, ok := strings.Cut(number, "/"); ok {
		return atom{node: &fraction{over: row{p.computedNumber(over)}, under: row{p.computedNumber(under)}}}
	}
	if digits, exponent, ok := strings.Cut(number, "e"); ok {
		exponent = strings.Replace(strings.TrimLeft(exponent, "+0"), "-0", "-", 1)
		power := &scripts{base: p.computedNumber("10"), sup: row{p.computedNumber(exponent)}}
		return atom{node: row{p.computedNumber(digits), p.words.symbols[`\times`].atom(), {node: power}}}
	}
	switch {
	case strings.HasSuffix(number, "Inf"):
		return p.words.symbols[`\infty`].atom()
	case number == "" || strings.Trim(number, "0123456789.") != "":
		return atom{node: text{text: number}}
	}
	return p.symbolAtom(&symbol{element: "mn", text: number, spelling: number})
}

// missing stands for the result of this name, which has no value.
type missing string

func (m missing) words() string    { return "no value: " + string(m) }
func (m missing) mathML(w *writer) { w.leaf("mtext", ` class="tex-missing"`, m.words()) }
func (m missing) tex(w *texWriter) { w.write(`\text{\fbox{\bfseries ` + w.escape(m.words()) + "}}") }
