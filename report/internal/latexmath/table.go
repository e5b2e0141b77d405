package latexmath

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/tex"
)

func (w *writer) Table(t *tex.Table) {
	if t.Left != nil || t.Right != nil {
		w.write(`\left`, bracket(t.Left))
		defer w.write(`\right`, bracket(t.Right))
	}
	name, arguments := environment(t, w.inline)
	if !strings.HasSuffix(name, "*") {
		w.write("{") // hides its & and \\ from a table round it
		defer w.write("}")
	}
	w.write(`\begin{` + name + "}" + arguments)
	columns := t.Columns()
	below := t.Below
	if strings.HasSuffix(name, "*") {
		below = tex.Rules{} // amsmath would set one more line, with a number
	}
	for i, line := range t.Lines {
		w.rules(line.Above, columns)
		w.line(t, line)
		if i == len(t.Lines)-1 && !below.Any() {
			break
		}
		w.write(`\\`)
		if line.Extra != 0 {
			w.write("[" + ems(line.Extra) + "]")
		}
	}
	w.rules(below, columns)
	w.write(`\end{` + name + "}")
}

func (w *writer) rules(rules tex.Rules, columns int) {
	w.write(strings.Repeat(`\hline`, rules.Full))
	for _, part := range rules.Partial {
		if part[0] < columns {
			w.write(fmt.Sprintf(`\cline{%d-%d}`, part[0]+1, min(part[1]+1, columns)))
		}
	}
}

func (w *writer) line(t *tex.Table, line tex.Line) {
	if line.Before != nil && w.inline {
		w.command("", line.Before)
		w.write(`\\`)
	} else if line.Before != nil {
		w.command(`\intertext{$`, line.Before)
		w.write("$}")
	}
	for j, cell := range line.Cells {
		if j > 0 {
			w.write("&")
		}
		if wide := cell.Wide; wide != nil {
			shape := strings.Repeat("|", wide.Left) + string(wide.Align) + strings.Repeat("|", wide.Right)
			w.write(fmt.Sprintf(`\multicolumn{%d}{%s}{`, wide.Columns, shape))
		} else if j == 0 {
			w.write(`\relax`) // keeps [ or * from being read as part of what came before
		}
		if t.Display {
			w.write(`\displaystyle`)
		}
		w.contents(cell.Body, false)
		if cell.Wide != nil {
			w.write("}")
		}
	}
	w.number(line.Equation)
}

// environment returns the environment of LaTeX or amsmath that sets a table, and its arguments.
func environment(t *tex.Table, inline bool) (name, arguments string) {
	pairs := "{" + strconv.Itoa((t.Columns()+1)/2) + "}"
	spread := t.Spread() && !inline
	switch {
	case t.Layout == tex.AlignedTight && spread:
		return "alignat*", pairs
	case t.Layout == tex.AlignedTight:
		return "alignedat", pairs
	case t.Layout == tex.Aligned && spread:
		return "align*", ""
	case t.Layout == tex.Aligned:
		return "aligned", ""
	case t.Stepped && t.Whole && !inline:
		return "multline*", ""
	case t.Layout == tex.Gathered && spread:
		return "gather*", ""
	case t.Layout == tex.Gathered:
		return "gathered", ""
	case t.Layout == tex.SmallMatrix:
		return "smallmatrix", ""
	case t.Layout == tex.Stacked:
		return "subarray", "{" + t.Aligns[:1] + "}"
	}
	var columns strings.Builder
	for j := range t.Columns() {
		if t.Bars != nil {
			columns.WriteString(strings.Repeat("|", t.Bars[j]))
		}
		columns.WriteByte(t.Align(0, j))
	}
	if t.Bars == nil {
		return "array", "{@{}" + columns.String() + "@{}}"
	}
	return "array", "{" + columns.String() + strings.Repeat("|", t.Bars[len(t.Bars)-1]) + "}"
}
