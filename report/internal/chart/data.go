package chart

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/verify/result"
)

// A Sheet is a figure's data, exactly as computed. Every row is as long as Header.
type Sheet struct {
	Header []Cell
	Rows   [][]Cell
}

// A Cell is plain text, empty where a series has no point.
type Cell struct {
	Text   string // exact, as the CSV file has it
	Number bool
	// A reader sees Value as Format prints it. A label or an empty cell has a Value of no Kind, and shows its Text.
	Value  result.Value
	Format numeral.Format
}

func textCell(text string) Cell { return Cell{Text: text} }

func numberCell(text string) Cell {
	return Cell{Text: text, Number: true, Value: result.Value{Kind: result.Rational, Text: text}}
}

// Shown is the cell as a reader sees it.
func (c Cell) Shown() string {
	if c.Value.Kind == "" {
		return c.Text
	}
	return c.Format.Text(c.Value)
}

// Data lists what a plot or table holds. A diagram has no rows.
// The figure must pass Check.
func Data(f result.Figure) Sheet {
	switch {
	case f.Table != nil:
		return tableSheet(f.Table)
	case f.Plot != nil && f.Plot.Heat != nil:
		return heatSheet(f.Plot)
	case f.Plot != nil:
		return seriesSheet(f.Plot)
	}
	return Sheet{}
}

// CSV writes the sheet in UTF-8, with a byte order mark if it is not all ASCII.
// Text that a spreadsheet would run as a formula gets an apostrophe before it.
func (s Sheet) CSV() []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	record := make([]string, len(s.Header))
	for _, row := range slices.Concat([][]Cell{s.Header}, s.Rows) {
		for i, cell := range row {
			record[i] = cell.Text
			start := strings.TrimSpace(cell.Text)
			if !cell.Number && start != "" && strings.Contains("=+-@", start[:1]) {
				record[i] = "'" + cell.Text
			}
		}
		if len(record) == 1 && record[0] == "" {
			w.Flush()
			out.WriteString("\"\"\n") // readers skip a blank line
			continue
		}
		_ = w.Write(record) // a Buffer takes everything
	}
	w.Flush()
	if bytes.ContainsFunc(out.Bytes(), func(r rune) bool { return r > 0x7f }) {
		return append([]byte("\ufeff"), out.Bytes()...)
	}
	return out.Bytes()
}

func tableSheet(t *result.Table) (s Sheet) {
	s.Rows = make([][]Cell, len(t.Columns[0].Values))
	for _, column := range t.Columns {
		s.Header = append(s.Header, Cell{Text: column.Label})
		format, _ := numeral.Parse(column.Format) // it has passed Check
		for i, v := range column.Values {
			cell := Cell{Text: v.String(), Number: numeral.IsNumber(v), Value: v, Format: format}
			if v.Kind == result.String {
				cell = textCell(v.Text) // as it is, even if empty
			}
			s.Rows[i] = append(s.Rows[i], cell)
		}
	}
	return s
}

func heatSheet(p *result.Plot) (s Sheet) {
	label := func(text string) Cell { return Cell{Text: text, Number: isNumber(text)} }
	corner := p.Y + p.X
	if p.Y != "" && p.X != "" {
		corner = p.Y + ` \ ` + p.X
	}
	s.Header = []Cell{{Text: corner}}
	for _, column := range p.Heat.Columns {
		s.Header = append(s.Header, label(column))
	}
	for i, values := range p.Heat.Values {
		row := []Cell{label(p.Heat.Rows[i])}
		for _, v := range values {
			if k, err := strconv.Atoi(v); err == nil && len(p.Heat.Legend) > 0 {
				row = append(row, Cell{Text: p.Heat.Legend[k]})
			} else {
				row = append(row, numberCell(v))
			}
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

// A listing is one list of a series' numbers, under a heading.
type listing struct {
	heading string
	values  []string
}

// listings returns a series' values, and the ends of its error bars or bins.
func listings(p *result.Plot, i int) []listing {
	s := p.Series[i]
	name := seriesTitle(p, i).String()
	x := cmp.Or(p.X, "x")
	if len(p.Series) > 1 {
		x = name + ", " + x
	}
	all := []listing{{name, s.Y}, {name + ", low", s.YLow}, {name + ", high", s.YHigh}}
	if s.Style == styleHistogram {
		all = append([]listing{{x + " from", s.XLow}, {x + " to", s.XHigh}}, all...)
	} else {
		all = append(all, listing{x + ", low", s.XLow}, listing{x + ", high", s.XHigh})
	}
	return slices.DeleteFunc(all, func(l listing) bool { return len(l.values) == 0 })
}

// seriesSheet has the listings of each series as columns. Series share the row
// of an x; one that comes back to an x starts another row.
func seriesSheet(p *result.Plot) (s Sheet) {
	type visit struct {
		x string
		n int
	}
	s.Header = []Cell{textCell(cmp.Or(p.X, "x"))}
	for i := range p.Series {
		for _, l := range listings(p, i) {
			s.Header = append(s.Header, textCell(l.heading))
		}
	}
	rowOf := map[visit]int{}
	column := 1
	for i, series := range p.Series {
		visits := map[string]int{}
		lists := listings(p, i)
		for j, x := range series.X {
			visits[x]++
			row, ok := rowOf[visit{x, visits[x]}]
			if !ok {
				row = len(s.Rows)
				rowOf[visit{x, visits[x]}] = row
				s.Rows = append(s.Rows, make([]Cell, len(s.Header)))
				s.Rows[row][0] = numberCell(x)
				if series.Named {
					s.Rows[row][0] = textCell(x)
				}
			}
			for k, l := range lists {
				s.Rows[row][column+k] = numberCell(l.values[j])
			}
		}
		column += len(lists)
	}
	return s
}

// seriesTitle names a series wherever it is shown, and says if it is only a bound.
func seriesTitle(p *result.Plot, i int) title {
	series := p.Series[i]
	name := series.Label
	switch {
	case name != "":
	case len(p.Series) == 1 && series.Style == styleHistogram:
		name = cmp.Or(p.Y, "count")
	case len(p.Series) == 1:
		name = cmp.Or(p.Y, "y")
	default:
		name = "series " + strconv.Itoa(i+1)
	}
	side, ok := strings.CutSuffix(series.Style, "-bound")
	if ok && !strings.Contains(strings.ToLower(name), side+" bound") {
		return title{name, "(" + side + " bound)"}
	}
	return title{words: name}
}
