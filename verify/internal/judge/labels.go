package judge

import (
	"fmt"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/nearest"
)

// labels finds the rows or the columns of a table by name.
type labels struct {
	noun    string
	written []string
	places  map[string][]int // by key
}

func (j *judge) indexLabels(cells []book.Cell, noun string) labels {
	l := labels{noun: noun, places: map[string][]int{}}
	for i, cell := range cells {
		written := book.VisibleText(cell.Content)
		l.written = append(l.written, written)
		for _, key := range labelKeys(wordingOf(cell.Content, written, j.chapter.TeX), true) {
			l.places[key] = append(l.places[key], i)
		}
	}
	return l
}

// labelKeys lists what a label may be called, the best first: as it is written, as it shows, and perhaps by its value.
func labelKeys(label wording, byValue bool) []string {
	shown := calc.Show(label.line())
	keys := []string{"as is " + squeeze(label.written), "shown " + squeeze(shown), "folded " + fold(shown)}
	if n, err := readNumber(label.line(), calc.Options{}, new(calc.Env)); byValue && err == nil && n.lone() != nil {
		keys = append(keys, "worth "+n.lone().Value.String())
	}
	return keys
}

// named returns the places of the labels that best fit the code's name for one. Only a bare number finds a label by
// its value: 2 finds "Two pairs", but "Two triples" does not.
func (l labels) named(name string) []int {
	if places := l.places["as is "+squeeze(name)]; places != nil { // which spares reading most names
		return places
	}
	for _, key := range labelKeys(wordingOfText(name, nil), !isMalformed(name)) {
		if places := l.places[key]; places != nil {
			return places
		}
	}
	return nil
}

func (l labels) find(name string, hint bool) (int, error) {
	switch places := l.named(name); {
	case len(places) == 1:
		return places[0], nil
	case len(places) > 1:
		return 0, fmt.Errorf("the table has %d %ss named %q", len(places), l.noun, clip(name))
	case hint:
		return 0, fmt.Errorf("the table has no %s %q%s", l.noun, clip(name), nearest.HintOrChoices(name, l.written))
	}
	return 0, fmt.Errorf("the table has no %s %q", l.noun, clip(name))
}
