package census

import (
	"slices"
	"sort"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/sums"
	"github.com/recount/recount/verify/result"
)

// A coverage says, for each byte of a passage, whether it lies in arithmetic that holds. It is nil if none does.
type coverage []bool

func (c coverage) holds(s span) bool { return s.from < len(c) && c[s.from] }

// holdsFormula reports whether every side and sign of a formula was evaluated.
func (c coverage) holdsFormula(whole span, flat calc.Flat, at int) bool {
	for i := range len(flat.Line) {
		source := at + flat.Source(i)
		if flat.Line[i] > ' ' && !strings.ContainsRune(",;", rune(flat.Line[i])) && !c.holds(span{source, source}) {
			return false
		}
	}
	return c.holds(whole)
}

// evaluate settles the arithmetic of the passage, and that of each claim's words by themselves, as the judge saw them.
func (c *census) evaluate(text string) coverage {
	atoms := c.passage.atoms
	findings := c.arithmetic(atoms, text)
	for _, f := range findings {
		if f.Verdict == sums.False {
			c.warn(f)
		}
	}
	for from := 0; from < len(atoms) && len(findings) > 0; {
		to := from + 1
		for to < len(atoms) && atoms[to].claim == atoms[from].claim {
			to++
		}
		if claim := atoms[from].claim; claim != nil && claim.isSettled() && !claim.cover.Whole {
			findings = append(findings, c.arithmetic(atoms[from:to], text)...)
		}
		from = to
	}
	var covered coverage
	for _, f := range findings {
		if c.vouches(f) {
			if covered == nil {
				covered = make(coverage, len(text))
			}
			for i := f.Start; i < f.End; i++ {
				covered[i] = true
			}
		}
	}
	return covered
}

// vouches reports whether a finding checks its numbers. Under a verdict it must hold to the letter, or be what the
// claim is refuted for.
func (c *census) vouches(f sums.Finding) bool {
	claim := c.atomsOf(f)[0].claim
	if claim == nil || !claim.isSettled() {
		return f.Verdict == sums.Holds
	}
	isRefuted := claim.Miscalculated || claim.Arithmetic && claim.Verdict == result.Refuted
	return f.Verdict == sums.Holds && f.Message == "" || f.Verdict != sums.Skipped && isRefuted
}

// atomsOf returns the atoms that a finding touches, of which there is at least one.
func (c *census) atomsOf(f sums.Finding) []atom {
	atoms := c.passage.atoms
	first := min(sort.Search(len(atoms), func(i int) bool { return atoms[i].to > f.Start }), len(atoms)-1)
	end := sort.Search(len(atoms), func(i int) bool { return atoms[i].from >= f.End })
	return atoms[first:max(end, first+1)]
}

// warn reports false arithmetic, unless the page already says that part of it is given, wrong or unchecked,
// or a verdict is about all of it.
func (c *census) warn(f sums.Finding) {
	atoms := c.atomsOf(f)
	isMarked := func(a atom) bool { return a.given || a.claim != nil && a.claim.Verdict != result.Confirmed }
	isUnjudged := func(a atom) bool {
		return a.claim == nil || a.claim != atoms[0].claim || !a.claim.covers(a.node) && !a.claim.cover.Quotes
	}
	if slices.ContainsFunc(atoms, isMarked) || !slices.ContainsFunc(atoms, isUnjudged) {
		return
	}
	pos := c.place(atoms[0], f.Start)
	if sign := c.place(c.atomsOf(sums.Finding{Start: f.Sign})[0], f.Sign); f.Chained && sign.Line > pos.Line {
		pos = sign
	}
	if end := c.place(atoms[len(atoms)-1], f.End); end.Line > 0 {
		pos = pos.To(end)
	}
	if pos.Line == 0 {
		pos = book.StartOf(c.file)
	}
	c.problems = append(c.problems, pos.Warnf("%s; if that is on purpose, mark it […]{given}", f.Message))
}

func (c *census) place(a atom, offset int) book.Pos {
	switch node := a.node.(type) {
	case *book.Text:
		return node.At(offset - a.from)
	case *book.Math:
		return node.At(offset - a.from)
	case *book.ResultRef:
		if offset > a.from {
			return book.Pos{File: c.file, Line: node.Pos.EndLine, Column: node.Pos.EndColumn}
		}
		return node.Pos
	}
	return book.Pos{}
}
