package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/sums"
)

func (w wording) hasProse() bool {
	return slices.ContainsFunc(w.pieces, func(p piece) bool { return !p.formula && strings.TrimSpace(p.line) != "" })
}

// sums finds the arithmetic among the words, as in "so 6 × 7 = 42 in all". A premise is no part of any.
func (w wording) sums() []sums.Finding {
	passage := sums.Passage{Asserted: true}
	for i, p := range w.pieces {
		switch {
		case p.premise:
			passage.Unknown(i, i)
		case p.math != nil:
			passage.Formula(calc.Flatten(p.math.Tree.Body, nil), i)
		case p.formula:
			passage.Formula(calc.Flat{Line: p.line}, i)
		default:
			passage.Prose(p.line, i)
		}
	}
	return passage.Find()
}

// falseSum returns the first arithmetic among the words that no usual reading makes true, or nil.
func (w wording) falseSum() *calc.Falsehood {
	for _, finding := range w.sums() {
		if finding.Verdict == sums.False {
			return &calc.Falsehood{Message: finding.Message}
		}
	}
	return nil
}

// refuteSums holds all the arithmetic among the words to the letter. None of it may be passed over,
// and if all is, the error is the one that reading the words as a whole gave.
func (w wording) refuteSums(unread error) (*calc.Falsehood, error) {
	findings := w.sums()
	if !slices.ContainsFunc(findings, func(f sums.Finding) bool { return f.Verdict != sums.Skipped }) {
		return nil, unread
	}
	var first *calc.Falsehood
	for _, finding := range findings {
		switch {
		case finding.Verdict == sums.Skipped:
			return nil, fmt.Errorf("one of its relations is unclear, as %s", finding.Message)
		case finding.Message != "" && first == nil:
			first = &calc.Falsehood{Message: finding.Message}
		}
	}
	return first, nil
}
