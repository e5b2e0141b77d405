package markdown

// This file makes figures and captioned tables of directives.

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
)

// directiveFigure converts MyST's {image}, and its {figure}, whose body starts with the caption.
func (c *converter) directiveFigure(n *directiveNode, file string) *book.Figure {
	pos := c.RestOfLine(n.Pos())
	figure := &book.Figure{Pos: pos}
	figure.Label = c.label(n.label, figure, n.Pos())
	image := &book.Image{Pos: pos, Alt: n.options["alt"], Width: parseWidth(n.options["width"])}
	if file != "" {
		c.addImage(image, file)
		figure.Body = asParagraph([]book.Inline{image})
	}
	caption, rest := asProse(c.blocks(n), blank)
	figure.Caption = caption
	figure.Body = append(figure.Body, rest...)
	if image.Alt == "" {
		image.Alt = book.VisibleText(caption)
	}
	return figure
}

// addCaptioned adds MyST's {table} or {list-table}, whose title is the caption,
// or Quarto's div for a figure or table, whose last paragraph is.
func (f *flow) addCaptioned(n *directiveNode) {
	pos := f.RestOfLine(n.Pos())
	caption := f.phrase(n.title)
	body := f.blocks(n)
	if last, ok := lastOf(body).(*book.Paragraph); ok && n.name == "" && caption == nil && len(body) > 1 {
		caption = last.Content
		body = body[:len(body)-1]
	}
	if list, ok := firstOf(body).(*book.List); ok && n.name == "list-table" && len(body) == 1 {
		if table := listTable(list, n.options["header-rows"] != ""); table != nil {
			table.Pos = pos
			f.Chapter.Tables = append(f.Chapter.Tables, table)
			body = []book.Block{table}
		} else {
			f.Warnf(pos, "this table is shown as a list: its rows must be equally long, and its cells hold only prose")
		}
	}
	table, ok := firstOf(body).(*book.Table)
	if ok && len(body) == 1 && table.Caption == nil && table.Label == "" && !strings.HasPrefix(n.label, "fig-") {
		table.Caption = caption
		table.Label = f.label(n.label, table, n.Pos())
		f.add(table)
		return
	}
	figure := &book.Figure{Pos: pos, Body: body, Caption: caption}
	figure.Label = f.label(n.label, figure, n.Pos())
	f.add(figure)
}

// listTable makes a table of a list of lists, or returns nil.
func listTable(list *book.List, headed bool) *book.Table {
	var rows [][]book.Cell
	for _, item := range list.Items {
		cells, ok := firstOf(item).(*book.List)
		if !ok || len(item) > 1 || len(cells.Items) == 0 || len(rows) > 0 && len(cells.Items) != len(rows[0]) {
			return nil
		}
		var row []book.Cell
		for _, cell := range cells.Items {
			content, rest := asProse(cell, lineBreak)
			if rest != nil {
				return nil
			}
			row = append(row, book.Cell{Content: content})
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil
	}
	columns := len(rows[0])
	if !headed {
		rows = slices.Insert(rows, 0, make([]book.Cell, columns))
	}
	return &book.Table{Align: make([]book.Align, columns), Header: rows[0], Rows: rows[1:]}
}
