package judge

import (
	"errors"
	"fmt"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/result"
)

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
func (t *trial) claimedFormula(options calc.Options, relation bool) (formula, Cover, error) {
	var f formula
	line, cover, err := t.said.theFormula(relation)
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
