package judge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/result"
)

func (w wording) hasFormula() bool {
	return slices.ContainsFunc(w.pieces, func(p piece) bool { return p.formula })
}

// refute holds a line that is a relation with no unknowns.
func refute(line string, options calc.Options, tol *tolerance) (*calc.Falsehood, error) {
	statement, err := calc.Parse(line, options)
	if err != nil {
		return nil, err
	}
	falsehood, err := statement.Refute(tol.env())
	return falsehood, explainHowNear(err)
}

// lines lists what may be arithmetic by itself: the whole, if it has no premise, and then each formula.
func (w wording) lines() (lines []string) {
	if !slices.ContainsFunc(w.pieces, func(p piece) bool { return p.premise }) {
		lines = append(lines, w.line())
	}
	for _, p := range w.pieces {
		if p.formula && !p.premise && len(w.pieces) > 1 {
			lines = append(lines, p.line)
		}
	}
	return lines
}

// closedRelations says which parts of the words are relations with no unknowns, and so were evaluated.
func (w wording) closedRelations() Cover {
	if _, err := refute(w.line(), calc.Options{}, nil); err == nil {
		return Cover{Whole: true}
	}
	var cover Cover
	for _, p := range w.pieces {
		if _, err := refute(p.line, calc.Options{}, nil); err == nil && p.math != nil && !p.premise {
			cover.Formulas = append(cover.Formulas, p.math)
		}
	}
	return cover
}

// weighArithmetic settles a claim by its own arithmetic: all of it, or else each of its formulas that is a relation,
// or else the sums among its words.
func (t *trial) weighArithmetic() (finding, result.Value, error) {
	if t.said.fault != nil {
		return finding{}, result.Value{}, t.said.fault
	}
	cover := Cover{Whole: true}
	falsehood, err := refute(t.said.line(), t.options, t.tol)
	if word := t.said.denial(); err != nil && word != "" {
		const message = "%q may deny its arithmetic; claim the relation alone, with actual=false if it is false"
		return finding{}, result.Value{}, fmt.Errorf(message, word)
	}
	if err != nil && len(t.said.pieces) > 1 {
		cover, falsehood, err = t.refuteFormulas()
	}
	if err != nil && t.tol == nil && t.Unit == "" && t.said.hasProse() {
		cover = Cover{}
		falsehood, err = t.said.refuteSums(err)
	}
	if err == nil && falsehood == nil && t.tol == nil && t.Unit == "" && !cover.Whole {
		falsehood = t.said.falseSum()
	}
	if err != nil {
		return finding{}, result.Value{}, fmt.Errorf("cannot settle %q by arithmetic: %w", clip(t.Text), err)
	}
	found := finding{verdict: result.Confirmed, claimed: "true", cover: cover}
	if falsehood != nil {
		found.verdict = result.Refuted
		found.detail = falsehood.String()
	}
	if falsehood == nil && t.tol != nil {
		found.caution = t.tol.caution(t.said.largest())
	}
	return found, result.Value{Kind: result.Bool, Text: strconv.FormatBool(falsehood == nil)}, nil
}

func (t *trial) refuteFormulas() (cover Cover, first *calc.Falsehood, err error) {
	relations := 0
	for _, p := range t.said.pieces {
		if _, signs := calc.Sides(p.line); p.premise || len(signs) == 0 {
			continue
		}
		falsehood, err := refute(p.line, t.options, t.tol)
		if err != nil {
			return cover, nil, err
		}
		if first == nil {
			first = falsehood
		}
		if p.math != nil {
			cover.Formulas = append(cover.Formulas, p.math)
		}
		relations++
	}
	if relations == 0 {
		return cover, nil, errors.New("it holds no equation or inequality")
	}
	return cover, first, nil
}

// largest is the greatest size of any side of the words' equations.
func (w wording) largest() (size reals.Number) {
	for _, line := range w.lines() {
		for _, side := range valuesIn(line) {
			if order(side.Value.Abs(), size) > 0 {
				size = side.Value.Abs()
			}
		}
	}
	return size
}

// denial returns the first word of the prose that may turn the sense of a relation round, or "".
func (w wording) denial() string {
	const denials = "not never no false falsely untrue wrong wrongly incorrect incorrectly isn't doesn't cannot"
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' }
	for _, p := range w.pieces {
		for word := range strings.FieldsFuncSeq(strings.ReplaceAll(fold(p.line), "’", "'"), isBreak) {
			if !p.premise && strs.Among(word, denials) {
				return word
			}
		}
	}
	return ""
}
