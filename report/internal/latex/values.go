package latex

import (
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/internal/paper"
	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/citation"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/latexmath"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

//go:embed values.tex
var valuesDefinitions string

// A valuesFile is a file of values under way.
type valuesFile struct {
	stem     string
	files    map[string][]byte
	lines    map[string]spelt // each definition, by what it defines
	formulas bool             // a table has one
}

// Values returns name.tex, which defines all that a paper takes from the book, and the figures that go beside it.
// The problems are at the uses that cannot be served. The bytes depend on nothing but what is
// printed, so the file is out of date just when the paper would show something else.
func Values(name string, b *view.Book, p *paper.Paper) (map[string][]byte, []result.Problem) {
	v := valuesFile{stem: citation.Slug(name, "values"), files: map[string][]byte{}, lines: map[string]spelt{}}
	finder := paper.NewFinder(b.Outcome)
	var problems []result.Problem
	for _, use := range p.Uses {
		key := fmt.Sprintf(`\recount@set{%s}{%s}{%s}`, use.Kind, use.Name, optionsKey(use))
		if use.Kind == paper.Claim || v.lines[key] != "" {
			continue
		}
		target, problem := finder.Find(use)
		if problem != nil {
			problems = append(problems, *problem)
			continue
		}
		body, err := v.body(use, b.Chapters[target.Chapter], target.Name)
		if err != nil {
			problems = append(problems, use.Pos.Errorf("%s %q: %v", use.Kind, use.Name, err))
			continue
		}
		v.lines[key] = body
	}
	var out strings.Builder
	out.WriteString(paper.ValuesHeader + "\n" + valuesDefinitions + escape.Definitions)
	if v.formulas {
		out.WriteString(latexmath.Definitions)
	}
	out.WriteString("\n")
	for _, key := range slices.Sorted(maps.Keys(v.lines)) {
		fmt.Fprintf(&out, "%s{%s}%%\n", key, v.lines[key])
	}
	v.files[name+".tex"] = []byte(out.String() + "\\recountrestore\n")
	return v.files, problems
}

// optionsKey returns the options by which a value is told from other printings of it, as TeX will spell them.
func optionsKey(use *paper.Use) string {
	if use.Kind != paper.Value {
		return ""
	}
	return strings.ReplaceAll(use.Options, " ", "")
}

func (v *valuesFile) body(use *paper.Use, c *view.Chapter, name string) (spelt, error) {
	if use.Kind == paper.Value {
		value, _ := c.Value(name)
		return spellValue(value, use.Format)
	}
	f := c.Figure(name)
	if err := chart.Check(f.Figure); err != nil {
		return "", err
	}
	switch {
	case use.Kind == paper.Figure && f.Table != nil:
		return "", fmt.Errorf(`it is a table; write \recounttable{%s}`, use.Name)
	case use.Kind == paper.Table && f.Table == nil:
		return "", fmt.Errorf(`it is a figure; write \recountfigure{%s}`, use.Name)
	case use.Kind == paper.Table:
		return v.table(c, chart.Data(f.Figure))
	}
	drawing, err := chart.PDF(f.Figure, c.Formulas())
	file := v.stem + "-" + citation.Slug(use.Name, "figure")
	if file != v.stem+"-"+use.Name { // other names may have the same slug
		file += fmt.Sprintf("-%.3x", sha256.Sum256([]byte(use.Name)))
	}
	v.files[file+".pdf"] = drawing
	return spelt(`\includegraphics{` + file + ".pdf}"), err
}

// spellValue spells a value so that it can stand in text or in a formula.
func spellValue(value result.Value, format numeral.Format) (spelt, error) {
	text := format.Text(value)
	switch {
	case value.Kind == result.Observations || value.Kind == result.Cells:
		return "", errors.New(`it is no single value; claim it with \recountclaim, or in its chapter`)
	case !format.Fits(value):
		return "", fmt.Errorf("%s is for numbers, and the result holds something else", format)
	case len(text) > 10*view.Longest:
		return "", fmt.Errorf("it has %d bytes; the limit for a paper is %d", len(text), 10*view.Longest)
	}
	number, lone := format.Lone(value)
	if !lone {
		return spelt(`\recounttext{` + escape.Hosted(text) + "}"), nil
	}
	digits := number.Grouped().TeX()
	// Plain digits take the font of the words round them.
	if strings.Trim(digits, `0123456789.{,}\%`) == "" {
		return spelt(digits), nil
	}
	return spelt(`\ensuremath{` + digits + "}"), nil
}

// table spells a bare tabular, for the paper to put in a float of its own.
func (v *valuesFile) table(c *view.Chapter, data chart.Sheet) (spelt, error) {
	if cells := len(data.Rows) * len(data.Header); cells > mostCells {
		return "", fmt.Errorf("it has %d cells; the limit for a paper is %d", cells, mostCells)
	}
	aligns := []byte(strings.Repeat("l", len(data.Header)))
	row := func(cells []chart.Cell) spelt {
		texts := make([]string, len(cells))
		for i, cell := range cells {
			if cell.Number {
				aligns[i] = 'r'
			}
			texts[i] = "{" + string(v.cell(c, cell)) + "}"
		}
		return spelt(strings.Join(texts, "&") + `\\` + "%\n")
	}
	var rows strings.Builder
	rows.WriteString(`\recount@line{top}` + string(row(data.Header)) + `\recount@line{mid}`)
	for _, cells := range data.Rows {
		rows.WriteString(string(row(cells)))
	}
	rows.WriteString(`\recount@line{bottom}`)
	return spelt(`\begin{tabular}{` + string(aligns) + "}%\n" + rows.String() + `\end{tabular}`), nil
}

// cell sets formulas in full where the paper has loaded amsmath and amssymb, and otherwise along one line.
func (v *valuesFile) cell(c *view.Chapter, cell chart.Cell) (out spelt) {
	for _, piece := range c.Formulas().Split(view.Clip(cell.Shown(), view.Longest)) {
		if !piece.Sound() {
			out += spelt(escape.Hosted(piece.Text))
			continue
		}
		v.formulas = true
		set, _ := latexmath.New(nil, c.Value, "", escape.Hosted).Quote(&book.Math{Tree: piece.Formula})
		out += spelt(`\recount@ifams{` + set + "}{" + escape.Hosted(c.Formulas().Formula(piece.Formula)) + "}")
	}
	return out
}
