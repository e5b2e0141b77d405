package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/result"
)

var errSeveralFormulas = errors.New(`it has several formulas; claim each alone, or join relations by "and" or "or"`)

// theFormula finds what a claim says of its unknowns, among its words:
//
//	each step $d$ gives at most $(t-3d+1)^2$ lines      at most (t-3d+1)^2
//	just when $a \le 6$ and $b \le 4$                   a ≤ 6 and b ≤ 4
func (w wording) theFormula() (string, Cover, error) {
	var formulas []int
	for i, p := range w.pieces {
		if p.formula && !p.premise && !calc.IsLetter(p.line) {
			formulas = append(formulas, i)
		}
	}
	if len(formulas) == 0 {
		formulas = w.allFormulas()
	}
	if len(formulas) == 0 {
		return w.line(), Cover{Whole: true}, nil
	}
	before := w.proseBetween(0, formulas[0])
	words := strings.Fields(fold(before))
	if last := len(words) - 1; last >= 0 && among(words[last], "not never unless except") {
		return "", Cover{}, fmt.Errorf("%q denies the formula after it; put the denial in the formula", words[last])
	}
	line := calc.HedgeBefore(before)
	var cover Cover
	for n, i := range formulas {
		if n > 0 {
			joint := strings.Trim(fold(w.proseBetween(formulas[n-1]+1, i)), ", ")
			if !among(joint, "and or ") {
				return "", Cover{}, errSeveralFormulas
			}
			line += map[string]string{"": ",", "and": " and", "or": " or"}[joint]
		}
		line += " " + w.pieces[i].line
		if w.pieces[i].math != nil {
			cover.Formulas = append(cover.Formulas, w.pieces[i].math)
		}
	}
	return calc.Tidy(line + w.unitAfter(formulas[len(formulas)-1])), cover, nil
}

// allFormulas serves a claim whose only formulas are lone letters.
func (w wording) allFormulas() (formulas []int) {
	for i, p := range w.pieces {
		if p.formula && !p.premise {
			formulas = append(formulas, i)
		}
	}
	return formulas
}

func (w wording) proseBetween(from, to int) string {
	return wording{pieces: w.pieces[from:to]}.line()
}

// unitAfter returns the words after a formula that belong to its value: "per cent", "or more".
func (w wording) unitAfter(last int) string {
	after := fold(w.proseBetween(last+1, len(w.pieces)))
	for words := range strings.SplitSeq("%|per cent|percent|or more|or less|or fewer|at most|at least", "|") {
		if strings.HasPrefix(after, words) {
			return " " + words
		}
	}
	return ""
}

// A formula is a statement with unknowns, read.
type formula struct {
	*calc.Statement
	options calc.Options
}

// readFormula also refuses an unknown that is in no observation.
func readFormula(line string, options calc.Options) (formula, error) {
	statement, err := calc.Parse(line, options)
	if err != nil {
		return formula{}, err
	}
	for _, name := range statement.Unknowns() {
		if !slices.Contains(options.Unknowns, name) {
			return formula{}, notObserved(name, options.Unknowns)
		}
	}
	return formula{statement, options}, nil
}

func notObserved(name string, observed []string) error {
	if len(observed) == 0 {
		return fmt.Errorf("%s was not observed, and nor was any other unknown", clip(name))
	}
	return fmt.Errorf("%s was not observed (expected %s)", clip(name), nearest.OrList(observed))
}

// claimedFormula reads the page's formula or, if there is none to read, that of value=.
func (t *trial) claimedFormula(options calc.Options) (formula, Cover, error) {
	var f formula
	line, cover, err := t.said.theFormula()
	if err == nil {
		err = t.said.fault
	}
	if err == nil {
		f, err = readFormula(line, options)
	}
	switch {
	case t.Value == "" && err != nil:
		return f, cover, fmt.Errorf("cannot read %q as a formula: %w", clip(t.Text), err)
	case t.Value == "":
		return f, cover, nil
	case err == nil:
		return f, cover, errors.New("value= is for text that cannot be read, and the page's formula can; remove it")
	}
	f, err = t.attributeFormula("value", t.Value, options)
	return f, Cover{Transcribed: true}, err
}

// attributeFormula reads where= or value=, which need no dollars round their TeX.
func (t *trial) attributeFormula(name, text string, options calc.Options) (formula, error) {
	w := t.attribute(book.WithDollars(text))
	if w.fault != nil {
		return formula{}, fmt.Errorf("%s=: %w", name, w.fault)
	}
	f, err := readFormula(w.line(), options)
	if err != nil {
		return f, fmt.Errorf("%s=: %w", name, err)
	}
	return f, nil
}

// unknownsOf lists, sorted, every name that was observed.
func unknownsOf(v result.Value) (spelt map[string]string, names []string) {
	spelt = map[string]string{}
	for _, observation := range v.Items {
		for _, unknown := range observation.Unknowns {
			if spelt[unknown.Name] == "" {
				spelt[unknown.Name] = calc.Name(unknown.Name)
				names = append(names, spelt[unknown.Name])
			}
		}
	}
	slices.Sort(names)
	return spelt, names
}
