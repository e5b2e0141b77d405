package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
)

// numberFigures counts figures and tables through the chapter: those that
// code makes, and among them those that the author wrote and gave a label.
func (c *Chapter) numberFigures() {
	c.figures = map[string]*Figure{}
	c.figuresOf = map[int][]*Figure{}
	c.called = map[book.Node]string{}
	for _, f := range c.Outcome.Figures {
		c.Figures = append(c.Figures, &Figure{Figure: f})
	}
	slices.SortStableFunc(c.Figures, func(f, g *Figure) int { return f.Block - g.Block })

	count := map[string]int{}
	next := func(kind string) string {
		count[kind]++
		return fmt.Sprint(kind, " ", count[kind])
	}
	waiting := c.Figures
	numberUpTo := func(line int) {
		for ; len(waiting) > 0 && waiting[0].Block < line; waiting = waiting[1:] {
			f := waiting[0]
			f.Label = next(f.kind())
			c.figures[f.Name] = f
			c.figuresOf[f.Block] = append(c.figuresOf[f.Block], f)
		}
	}
	c.Walk(func(node book.Node) bool {
		if kind, line := numberedAs(node); kind != "" {
			numberUpTo(line)
			c.called[node] = next(kind)
		}
		_, prose := node.(*book.Paragraph)
		return !prose
	})
	numberUpTo(math.MaxInt)
}

func (f *Figure) kind() string {
	if f.Table != nil {
		return "Table"
	}
	return "Figure"
}

// numberedAs returns the series in which a node is numbered, or "", and its line.
func numberedAs(node book.Node) (kind string, line int) {
	switch node := node.(type) {
	case *book.Table:
		if node.Label != "" {
			return "Table", node.Pos.Line
		}
	case *book.Figure:
		if strings.HasPrefix(node.Label, "tbl-") { // such as a cell that was to make a table
			return "Table", node.Pos.Line
		}
		if node.Label != "" {
			return "Figure", node.Pos.Line
		}
	}
	return "", 0
}

// Called returns what a written figure or table is called, as "Figure 2", or "" if it has no number.
func (c *Chapter) Called(node book.Node) string { return c.called[node] }
