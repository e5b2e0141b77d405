package pages

import (
	"html/template"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

func (w *writer) table(written *book.Table) {
	t := w.Claimed(written)
	row := func(tag string, cells []book.Cell) {
		w.out.add("<tr>")
		for i, cell := range cells {
			w.out.add("<{}", tag)
			if t.Align[i] != "" {
				w.out.add(` class="{}"`, string(t.Align[i]))
			}
			w.out.add(">")
			w.context = context{table: t, row: cells, at: i}
			w.inlines(cell.Content)
			w.words.WriteByte(' ')
			w.out.add("</{}>", tag)
		}
		w.out.add("</tr>\n")
	}
	w.ticked = false
	w.out.add(`<div class="table" id="{}"><table{}>`, w.spot(textEntry, t.Pos.Line), w.idAttribute(t.Label))
	if len(t.Caption) > 0 || t.Label != "" {
		w.out.add("<caption>")
		w.caption(w.Called(written), t.Label, t.Caption)
		w.out.add("</caption>")
	}
	if view.Headed(t) {
		w.out.add("<thead>")
		row("th", t.Header)
		w.out.add("</thead>")
	}
	w.out.add("<tbody>")
	for _, cells := range t.Rows {
		row("td", cells)
	}
	w.out.add("</tbody></table>{}</div>", when(w.ticked, tickKey()))
	w.context = context{}
}

// tickKey stands under a table, where a plain confirmation shows its symbol alone.
func tickKey() template.HTML {
	return `<p class="key">` + symbol(result.Confirmed) + ` marks a confirmed claim</p>`
}

// dataTable sets as many rows of a sheet as fit in the given number of cells.
func (w *writer) dataTable(data chart.Sheet, cells int) {
	rows := data.Rows[:min(len(data.Rows), cells/max(len(data.Header), 1))]
	numeric := make([]bool, len(data.Header))
	for _, row := range rows {
		for i, cell := range row {
			numeric[i] = numeric[i] || cell.Number
		}
	}
	line := func(tag string, row []chart.Cell) {
		w.out.add("<tr>")
		for i, cell := range row {
			class := when[template.HTML](numeric[i], ` class="right"`)
			w.out.add("<{}{}>{}</{}>", tag, class, w.cell(cell), tag)
		}
		w.out.add("</tr>")
	}
	w.out.add(`<div class="table"><table><thead>`)
	line("th", data.Header)
	w.out.add("</thead><tbody>")
	for _, row := range rows {
		line("td", row)
	}
	w.out.add("</tbody></table></div>")
	if len(rows) < len(data.Rows) {
		w.out.add(`<p class="key">The first {} of {} rows. The CSV file has them all.</p>`, len(rows), len(data.Rows))
	}
}

func (w *writer) cell(cell chart.Cell) template.HTML {
	if cell.Value.Kind != "" {
		return printed(cell.Format, cell.Value)
	}
	return w.label(cell.Text)
}
