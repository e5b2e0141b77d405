package pages

import (
	"html/template"
	"strings"
	"unicode"

	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/view"
)

// The most cells that a page shows of a computed table, and of a plot's data. The CSV has them all.
const (
	tableCells = 20000
	plotCells  = 2000
)

func figureAnchor(f *view.Figure) string { return "figure:" + f.Name }

// figure sets a plot, diagram or table with its caption and its data.
func (w *writer) figure(f *view.Figure) {
	w.startEntry(figureEntry, figureAnchor(f))
	w.entry.Title = f.Label
	w.remember(w.Formulas().Text(f.Caption) + " ")
	var drawing string
	var err error
	if f.Table != nil {
		err = chart.Check(f.Figure)
	} else {
		drawing, err = chart.SVG(f.Figure, w.Formulas())
	}
	w.out.add(`<figure class="{}" id="{}">`, when(f.Table != nil, "tabular"), w.id(figureAnchor(f)))
	var data chart.Sheet
	if err != nil {
		w.out.add(`<div class="drawing"><span class="missing">cannot be shown: {}</span></div>`, err.Error())
	} else {
		data = chart.Data(f.Figure)
		w.indexFigure(f, data)
		w.out.add(`<div class="drawing">{}`, template.HTML(drawing))
		switch {
		case f.Table != nil:
			w.dataTable(data, tableCells)
		case len(data.Rows) > 0 && !w.paper:
			w.out.add(`<details class="numbers"><summary>Data</summary>`)
			w.dataTable(data, plotCells)
			w.out.add("</details>")
		}
		w.out.add("</div>")
	}
	w.out.add(`<figcaption><a class="number" href="{}">{}</a> `, w.here(figureAnchor(f)), f.Label)
	w.out.add("{}{}", w.label(f.Caption), when(f.Recorded, recordedTag))
	if len(data.Header) > 0 && !w.paper {
		name := fileName(f.Label+" "+f.Name) + ".csv"
		href := w.download(name, "text/csv", data.CSV())
		w.out.add(` <a class="download" href="{}" download="{}">CSV</a>`, href, name)
	}
	w.out.add("</figcaption></figure>")
}

// indexFigure gives a figure's entry its description and labels, and a table's its first cells.
func (w *writer) indexFigure(f *view.Figure, data chart.Sheet) {
	const most = 4000 // bytes
	words := append(chart.Labels(f.Figure), f.Alt)
	if f.Table != nil {
		for _, row := range data.Rows[:min(len(data.Rows), most/10)] {
			for _, cell := range row {
				words = append(words, cell.Shown())
			}
		}
	}
	for _, word := range words {
		if word != "" && w.words.Len() < most {
			w.remember(" · " + w.Formulas().Text(word))
		}
	}
}

// fileName makes of any text a short name that every system takes.
func fileName(text string) string {
	parts := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(strings.ToLower(view.Clip(text, 60)), parts)
	return strings.Join(words, "-")
}
