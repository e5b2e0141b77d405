package tex

// A Table is an environment, such as pmatrix, cases or aligned, or the lines of a display.
type Table struct {
	Span
	Name        string // of the environment; empty for lines that only \\ parts
	Layout      Layout
	Lines       []Line
	Below       Rules
	Left, Right *Symbol // the brackets of a matrix or of cases; nil for none

	Aligns  string // l, c or r for each column, repeated as needed; centred if empty
	Bars    []int  // of an array: how many rules stand before each column, and after the last
	Display bool   // cells are in display style, though those of the Layout are not
	Whole   bool   // it is a whole display, so its lines can have numbers
	Stepped bool   // multline: the first line to the left and the last to the right

	most      int  // columns
	oneNumber bool // all its lines are one equation
}

// A Layout is a way of spacing a table.
type Layout uint8

// The layouts. Those up to Cases may have rules, and those from Gathered on hold equations.
const (
	Matrix Layout = iota
	Array
	Cases
	SmallMatrix
	Stacked // \substack
	Gathered
	Aligned      // columns come in pairs, which meet at a relation
	AlignedTight // alignat: nothing between the pairs
)

// A Line is one row of a table. It may have fewer cells than others.
type Line struct {
	Cells    []Cell
	Above    Rules
	Extra    float64   // ems of space below it
	Before   Row       // \intertext
	Equation *Equation // nil unless the table is Whole
}

// A Cell is what stands between two ampersands.
type Cell struct {
	Body Row
	Wide *Multicolumn // nil for a plain cell
}

// A Multicolumn says that a cell takes the place of several, with an alignment and rules of its own.
type Multicolumn struct {
	Columns     int
	Align       byte
	Left, Right int // rules
}

// Columns returns how many columns the cell takes.
func (c Cell) Columns() int {
	if c.Wide == nil {
		return 1
	}
	return c.Wide.Columns
}

// Columns returns how many columns the line's cells take.
func (l Line) Columns() int {
	n := 0
	for _, cell := range l.Cells {
		n += cell.Columns()
	}
	return n
}

// Rules lie between two lines.
type Rules struct {
	Full    int      // \hline, once or twice
	Partial [][2]int // \cline: the first and last column of each, from 0
}

// Any reports whether there is a rule.
func (r Rules) Any() bool { return r.Full > 0 || len(r.Partial) > 0 }

// Over returns how many rules cross a column.
func (r Rules) Over(column int) int {
	for _, part := range r.Partial {
		if part[0] <= column && column <= part[1] {
			return max(r.Full, 1)
		}
	}
	return r.Full
}

// Columns returns how many columns the table has, which is at least one.
func (t *Table) Columns() int {
	n := max(1, len(t.Bars)-1)
	for _, line := range t.Lines {
		n = max(n, line.Columns())
	}
	return n
}

// Align returns l, c or r for a plain cell.
func (t *Table) Align(line, column int) byte {
	switch {
	case t.Layout >= Aligned:
		return "rl"[column%2]
	case t.Stepped && line == 0:
		return 'l'
	case t.Stepped && line == len(t.Lines)-1:
		return 'r'
	case t.Aligns == "":
		return 'c'
	}
	return t.Aligns[column%len(t.Aligns)]
}

// Style returns the style of the table's cells.
func (t *Table) Style() Style {
	switch {
	case t.Layout >= Gathered || t.Display:
		return DisplayStyle
	case t.Layout >= SmallMatrix:
		return ScriptStyle
	}
	return TextStyle
}

// Spread reports whether the table needs the width of the page: for numbers at the margin, or words between its lines.
func (t *Table) Spread() bool {
	for _, line := range t.Lines {
		if line.Before != nil || line.Equation != nil && line.Equation.Tag != nil {
			return true
		}
	}
	return false
}
