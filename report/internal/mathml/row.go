package mathml

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

// gap returns the space between two nodes in eighteenths of an em, by TeX's rules.
func gap(left, right tex.Class, style tex.Style) int {
	switch {
	case left == tex.Opening || right == tex.Closing && left != tex.Punctuation:
		return 0
	case style >= tex.ScriptStyle:
		if left == tex.Operator && right <= tex.Operator || right == tex.Operator && endsOperand(left) {
			return 3
		}
		return 0
	case left == tex.Punctuation:
		return 3
	case left == tex.Binary || right == tex.Binary:
		return 4
	case left == tex.Relation && (right == tex.Relation || right == tex.Punctuation):
		return 0
	case left == tex.Relation || right == tex.Relation:
		return 5
	case left == tex.Inner || right == tex.Inner || right == tex.Operator:
		return 3
	case left == tex.Operator && right == tex.Ordinary:
		return 3
	}
	return 0
}

// mu spells a result of gap as a CSS length.
func mu(n int) string { return [...]string{0: "0", 3: ".167em", 4: ".222em", 5: ".278em"}[n] }

func endsOperand(c tex.Class) bool { return c == tex.Ordinary || c == tex.Closing || c == tex.Inner }

// solid returns a row from its first node that is not spacing.
func solid(row tex.Row) tex.Row {
	for len(row) > 0 && tex.ClassOf(row[0]) == tex.Spacing {
		row = row[1:]
	}
	return row
}

// firstClass returns the class that a row's first node is spaced by, given that of the one
// before: a binary sign with nothing to join, such as a leading minus, is ordinary.
func firstClass(row tex.Row, before tex.Class) tex.Class {
	class := tex.ClassOf(row[0])
	if s, ok := row[0].(*tex.Symbol); ok && class == tex.Ordinary && !endsOperand(before) {
		if s.Text == "|" || s.Text == "‖" {
			return tex.Opening // so that the minus of |-x| is a sign
		}
	}
	if class != tex.Binary {
		return class
	}
	after := tex.Closing
	if rest := solid(row[1:]); len(rest) > 0 {
		after = tex.ClassOf(rest[0])
	}
	if !endsOperand(before) || after == tex.Relation || after == tex.Closing || after == tex.Punctuation {
		return tex.Ordinary
	}
	return tex.Binary
}

func isSwitch(node tex.Node) bool {
	switch node.(type) {
	case *tex.StyleSwitch, *tex.SizeSwitch, *tex.ColourSwitch:
		return true
	}
	return false
}

// row prints a row as one element.
func (w *writer) row(row tex.Row) {
	row = w.sheet.Flatten(row)
	if len(row) == 1 && !isSwitch(row[0]) {
		tex.Visit(row[0], w)
		return
	}
	w.write("<mrow>")
	w.contents(row, false)
	w.write("</mrow>")
}

// A setter is the state of one row while it is printed.
type setter struct {
	*writer
	breakable bool      // places where a line may end are noted
	switches  []string  // the mstyle tags that are open
	before    tex.Class // of the last node that was not spacing
	owed      int       // the gap after it, if that is still to be printed
	nesting   int       // brackets that are open
}

// contents prints a flattened row with TeX's spaces between its nodes, in place of a browser's.
func (w *writer) contents(row tex.Row, breakable bool) {
	outer := w.style
	s := setter{writer: w, breakable: breakable, before: tex.Opening}
	for i, node := range row {
		if tex.ClassOf(node) == tex.Spacing {
			s.spacing(node)
		} else {
			s.first(row[i:])
		}
	}
	w.write(strings.Repeat("</mstyle>", len(s.switches)))
	w.style = outer
}

func (s *setter) spacing(node tex.Node) {
	start := len(s.out)
	tex.Visit(node, s.writer)
	if isSwitch(node) {
		s.switches = append(s.switches, string(s.out[start:]))
	}
	if space, ok := node.(*tex.Space); ok && s.breakable && space.Ems >= 1 {
		s.mayBreak(s.switches, betweenItems)
	}
}

// first prints the first node of what is left of the row.
func (s *setter) first(row tex.Row) {
	class := firstClass(row, s.before)
	rest := solid(row[1:])
	next := tex.Closing
	after := 0
	if len(rest) > 0 {
		next = tex.ClassOf(rest[0])
		if next == tex.Binary {
			next = firstClass(rest, class)
		}
		after = gap(class, next, s.style)
	}
	s.spaced(row[0], after)
	s.before = class
	switch class {
	case tex.Opening:
		s.nesting++
	case tex.Closing:
		s.nesting--
	case tex.Binary, tex.Relation, tex.Punctuation:
		if s.breakable && len(rest) > 0 && next != tex.Relation {
			s.mayBreak(s.switches, rankAfter(class, s.nesting > 0))
		}
	}
}

func rankAfter(class tex.Class, bracketed bool) rank {
	switch {
	case bracketed || class == tex.Binary:
		return anywhere
	case class == tex.Relation:
		return afterRelation
	}
	return betweenItems
}

// spaced prints a node after the gap that is owed.
// A sign carries its gaps as attributes; anything else needs an mspace.
func (s *setter) spaced(node tex.Node, after int) {
	before := s.owed
	s.owed = after
	symbol, isSymbol := node.(*tex.Symbol)
	if isSymbol && symbol.Kind == tex.Sign && symbol.Size == 0 {
		if symbol.Class == tex.Binary || symbol.Class == tex.Relation || symbol.Class == tex.Punctuation {
			s.owed = 0
		}
		s.sign(symbol, before, after-s.owed)
		return
	}
	if before > 0 {
		s.write(`<mspace width="`, mu(before), `"></mspace>`)
	}
	text, isText := node.(*tex.Text)
	switch {
	case s.breakable && isText && len(text.Text) >= formula.ShortLine:
		s.words(text)
	case s.breakable && isSymbol && formula.IsHuge(symbol):
		for digits := range slices.Chunk([]byte(symbol.Text), formula.HugeChunk) {
			s.leaf("mn", "", string(digits))
			s.mayBreak(s.switches, anywhere)
		}
	default:
		tex.Visit(node, s.writer)
	}
}

// words prints text so that a line may end at any of its blanks.
func (s *setter) words(text *tex.Text) {
	for word := range strings.SplitAfterSeq(text.Text, " ") {
		if word != "" {
			s.Text(&tex.Text{Text: word, Face: text.Face})
		}
		if strings.HasSuffix(word, " ") {
			s.mayBreak(s.switches, betweenItems)
		}
	}
}
