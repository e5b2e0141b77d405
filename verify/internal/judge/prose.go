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
	at := 0
	for _, p := range w.pieces {
		switch {
		case p.premise:
			passage.Unknown(at, at)
		case p.math != nil:
			passage.Formula(calc.Flatten(p.math.Tree.Body, nil), at)
		case p.formula:
			passage.Formula(calc.Flat{Line: p.line}, at)
		default:
			passage.Prose(p.line, at)
		}
		at += p.size()
	}
	return passage.Find()
}

// size is the room that a piece takes among the offsets of findings.
func (p piece) size() int {
	if p.math != nil {
		return len(p.math.TeX)
	}
	return len(p.line)
}

// around returns the words before one such offset, and those after another.
func (w wording) around(from, to int) (before, after []string) {
	var early, late []piece
	at := 0
	for _, p := range w.pieces {
		end := at + p.size()
		switch {
		case end <= from:
			early = append(early, p)
		case at >= to && at > from:
			late = append(late, p)
		case !p.formula:
			early = append(early, piece{line: p.line[:max(from-at, 0)]})
			late = append(late, piece{line: p.line[min(to, end)-at:]})
		}
		at = end
	}
	return wordsOf(early), wordsOf(late)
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
