package formula

import (
	"slices"

	"github.com/recount/recount/internal/tex"
)

// Flatten returns a row as it is set. Values, moduli and long lists in brackets join the row round
// them, so that a line can break inside them. A Result that is left has no value.
func (s *Sheet) Flatten(row tex.Row) tex.Row {
	var flat tex.Row
	done := 0 // how many of the row's nodes are in flat
	for i, node := range row {
		if nodes := s.Opened(node); nodes != nil {
			flat = append(flat, row[done:i]...)
			flat = append(flat, s.Flatten(nodes)...)
			done = i + 1
		}
	}
	if done == 0 {
		return row
	}
	return append(flat, row[done:]...)
}

// Opened returns the nodes that take the place of one in its row, or nil if it stays.
func (s *Sheet) Opened(node tex.Node) tex.Row {
	switch n := node.(type) {
	case *tex.Result:
		return s.set(n)
	case *tex.Modulus:
		return modulus(n)
	case *tex.Fenced:
		return s.longList(n)
	}
	return nil
}

// Base returns the base of scripts as it is set. A value of several parts gets
// brackets, lest the script seem to belong to one of them: the square of −3 is not −3².
func (s *Sheet) Base(scripts *tex.Scripts) tex.Node {
	r, isResult := scripts.Base.(*tex.Result)
	if !isResult {
		return scripts.Base
	}
	value := s.set(r)
	if value == nil {
		return r
	}
	if _, plain := value[0].(*tex.Symbol); plain && len(value) == 1 {
		return value[0]
	}
	return &tex.Fenced{Brackets: []*tex.Symbol{sign("("), sign(")")}, Parts: []tex.Row{value}}
}

// mu is a space in eighteenths of an em.
func mu(n float64) tex.Node { return &tex.Space{Ems: n / 18} }

// modulus spaces a modulus as amsmath does.
func modulus(m *tex.Modulus) tex.Row {
	gap := func(narrow float64) tex.Node {
		return &tex.Choice{Rows: [4]tex.Row{{mu(18)}, {mu(narrow)}, {mu(narrow)}, {mu(narrow)}}}
	}
	word := &tex.Symbol{Kind: tex.Function, Text: "mod", Spelling: `\mathrm{mod}`}
	switch m.Command {
	case `\mod`:
		return slices.Concat(tex.Row{gap(12), word, mu(6)}, m.Body)
	case `\pod`:
		return slices.Concat(tex.Row{gap(8), sign("(")}, m.Body, tex.Row{sign(")")})
	}
	return slices.Concat(tex.Row{gap(8), sign("("), word, mu(6)}, m.Body, tex.Row{sign(")")})
}

// longList opens brackets that hold a long run of plain symbols, for which they need not grow.
func (s *Sheet) longList(f *tex.Fenced) tex.Row {
	if len(f.Parts) != 1 || f.Brackets[0] == nil || f.Brackets[1] == nil {
		return nil
	}
	if slices.ContainsFunc(f.Parts[0], func(node tex.Node) bool { return !isPlain(node) && !is[*tex.Result](node) }) {
		return nil
	}
	inside := s.Flatten(f.Parts[0])
	if len(inside) <= ShortLine || slices.ContainsFunc(inside, func(node tex.Node) bool { return !isPlain(node) }) {
		return nil
	}
	left := *f.Brackets[0]
	left.Class = tex.Opening
	right := *f.Brackets[1]
	right.Class = tex.Closing
	return slices.Concat(tex.Row{&left}, inside, tex.Row{&right})
}

func isPlain(node tex.Node) bool {
	symbol, ok := node.(*tex.Symbol)
	return ok && symbol.Class != tex.Operator && symbol.Size == 0 || is[*tex.Space](node)
}

func is[T tex.Node](node tex.Node) bool {
	_, ok := node.(T)
	return ok
}

// Stacked returns \overset or \underset as an operator with limits. The empty space keeps it off the axis.
func Stacked(s *tex.Stack) *tex.Scripts {
	base := &tex.Group{Class: tex.Operator, Body: append(slices.Clip(s.Base), mu(0))}
	if s.Under {
		return &tex.Scripts{Base: base, Sub: s.Mark, Limits: tex.AlwaysLimits}
	}
	return &tex.Scripts{Base: base, Sup: s.Mark, Limits: tex.AlwaysLimits}
}

// Slanted returns a slanted fraction as a raised row, a solidus and a lowered one.
func Slanted(f *tex.Fraction) *tex.Group {
	over := &tex.Scripts{Base: &tex.Group{}, Sup: f.Over}
	under := &tex.Scripts{Base: &tex.Group{}, Sub: f.Under}
	return &tex.Group{Body: tex.Row{over, mu(-3), sign("/"), mu(-3), under}}
}

// Unwrap strips what only groups a whole formula, and reports whether a plain frame was among it.
// A full stop or comma after the frame is returned apart.
func Unwrap(row tex.Row) (body, after tex.Row, framed bool) {
	for len(row) > 0 {
		group, isGroup := row[0].(*tex.Group)
		box, isBox := row[0].(*tex.Boxed)
		switch {
		case isGroup && len(row) == 1 && group.Class == tex.Ordinary:
			row = group.Body
		case isBox && IsPlainFrame(box) && !framed && (len(row) == 1 || len(row) == 2 && isStop(row[1])):
			after = row[1:]
			row = box.Body
			framed = true
		default:
			return row, after, framed
		}
	}
	return row, after, framed
}

// IsPlainFrame reports whether a box has a frame and no colour.
func IsPlainFrame(b *tex.Boxed) bool { return b.Framed && b.Frame == "" && b.Fill == "" }

func isStop(node tex.Node) bool {
	s, ok := node.(*tex.Symbol)
	return ok && (s.Text == "." || s.Class == tex.Punctuation)
}
