package result

// A Figure is a plot, a diagram or a table made from computed data. Exactly
// one of Plot, Diagram and Table is set. Its Name is unique in its chapter.
type Figure struct {
	Name     string `json:"name"`
	Caption  string `json:"caption,omitempty"` // plain text, and formulas between dollars
	Alt      string `json:"alt,omitempty"`
	Block    int    `json:"block"` // the line of the block that made it
	Recorded bool   `json:"recorded,omitempty"`

	Plot    *Plot    `json:"plot,omitempty"`
	Diagram *Diagram `json:"diagram,omitempty"`
	Table   *Table   `json:"table,omitempty"`
}

// A Plot has either Series or Heat. Its numbers are finite, and positive on a log axis.
type Plot struct {
	X      string   `json:"x,omitempty"`
	Y      string   `json:"y,omitempty"`
	LogX   bool     `json:"logX,omitempty"`
	LogY   bool     `json:"logY,omitempty"`
	Series []Series `json:"series,omitempty"`
	Heat   *Heat    `json:"heat,omitempty"`
}

// A Series has at least one point. Numbers are spelt as in a Value's Text, so
// that data tables are exact. With Named set, on every series of a plot or on
// none, X holds names of categories.
type Series struct {
	Label string `json:"label,omitempty"`
	// Style is "" (a marked line), "lines", "points", "bars", "lower-bound", "upper-bound" or "histogram".
	Style string   `json:"style,omitempty"`
	Named bool     `json:"named,omitempty"`
	X     []string `json:"x"`
	Y     []string `json:"y"`
	// These are the ends of each point's error bars, where it has any. In a histogram XLow and XHigh are the
	// edges of each bin, X is its middle and Y its count.
	XLow  []string `json:"xLow,omitempty"`
	XHigh []string `json:"xHigh,omitempty"`
	YLow  []string `json:"yLow,omitempty"`
	YHigh []string `json:"yHigh,omitempty"`
}

// Heat is a heat map: Values[row][column], the first row at the top.
type Heat struct {
	Values  [][]string `json:"values"`
	Columns []string   `json:"columns"` // a label for each column
	Rows    []string   `json:"rows"`    // a label for each row
	// Legend, if any, names the values 0, 1, 2…, and no others occur.
	Legend []string `json:"legend,omitempty"`
}

// A Diagram is shapes on a plane, x to the right and y downwards, later ones on top.
type Diagram struct {
	Shapes []Shape `json:"shapes"`
}

// A Shape fills the rectangle from (X, Y) to (X+W, Y+H), or joins those corners.
type Shape struct {
	Kind  string  `json:"kind"` // "box", "card", "disc", "line", "arrow" or "text"
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	W     float64 `json:"w"`
	H     float64 `json:"h"`
	Label string  `json:"label,omitempty"`
	Pips  int     `json:"pips,omitempty"`
	Tone  string  `json:"tone,omitempty"` // "", "muted", "dark", "accent", "alert" or "red"
}

// A Table has at least one column, and all are of one length.
type Table struct {
	Columns []Column `json:"columns"`
}

// A Column of a table.
type Column struct {
	Label  string  `json:"label"`
	Values []Value `json:"values"`
	Format string  `json:"format,omitempty"` // how to print them, such as "digits=3 percent"
}
