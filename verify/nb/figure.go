package nb

// A Figure is a plot of Series, or a heat map.
type Figure struct {
	Name       string // unique in the chapter; prose refers to it as []{figure=NAME}
	Caption    string
	Alt        string // a description for those who cannot see it; one is made if empty
	X, Y       string // the labels of the axes
	LogX, LogY bool
	Series     []Series
	Heat       Heat
}

// A Series is one set of points. X and Y are slices or arrays of any number
// type and of one length. X may instead hold strings, the names of categories.
// PlusMinus and Between add error bars to either, and Histogram makes a whole Series.
type Series struct {
	Label string
	X, Y  any
	Style Style
}

// Style is how a series is drawn. The default is a line with a mark at each point.
type Style string

// The styles of a series.
const (
	Lines      Style = "lines"
	Points     Style = "points"
	Bars       Style = "bars"
	LowerBound Style = "lower-bound" // points that the true values are at or above
	UpperBound Style = "upper-bound" // points that the true values are at or below
)

// Heat is a heat map.
type Heat struct {
	Values        any      // rows of numbers, all of one length, the first at the top
	Columns, Rows any      // optional labels, numbers or strings; by default 1, 2, 3…
	Legend        []string // optional names for the values 0, 1, 2…, when they are categories
}

// A Table is columns of computed values.
type Table struct {
	Name    string
	Caption string
	Columns []Column
}

// A Column's Values is a slice or array of anything that Result takes. Format says how to print it.
type Column struct {
	Label  string
	Values any
}

// A Diagram is shapes on a plane, x to the right and y downwards, later ones
// on top. One unit suits a cell with a short label in it.
type Diagram struct {
	Name    string
	Caption string
	Alt     string
	Shapes  []Shape
}

// A Shape fills the rectangle from (X, Y) to (X+W, Y+H), with its Label in the
// middle; a W or H of zero means 1. A Line or Arrow joins those two corners
// instead, and there W and H may be zero or negative.
type Shape struct {
	Kind       Kind
	X, Y, W, H float64
	Label      string
	Pips       int // up to 12 dots, laid out as on a die or domino
	Tone       Tone
}

// Kind is the outline of a shape. The default is a Box.
type Kind string

// The kinds of shape.
const (
	Box   Kind = "box"
	Card  Kind = "card" // a box with round corners, drawn a little inside its rectangle
	Disc  Kind = "disc"
	Line  Kind = "line"
	Arrow Kind = "arrow"
	Text  Kind = "text" // the label alone
)

// Tone is the colouring of a shape. The default is ink on paper.
type Tone string

// The tones.
const (
	Muted  Tone = "muted"
	Dark   Tone = "dark"
	Accent Tone = "accent"
	Alert  Tone = "alert"
	Red    Tone = "red" // red ink on paper, which a Card with ♥ or ♦ in its Label has anyway
)

// Plot adds a plot to the page, below the block that calls it.
func Plot(f Figure) {
	c, out := newFigure("Plot", f.Name, f.Caption, f.Alt)
	out.Plot = c.plot(f)
	sendFigure(out)
}

// Tabulate adds a table to the page, below the block that calls it.
func Tabulate(t Table) {
	c, out := newFigure("Tabulate", t.Name, t.Caption, "")
	out.Table = c.table(t.Columns)
	sendFigure(out)
}

// Draw adds a diagram to the page, below the block that calls it.
func Draw(d Diagram) {
	c, out := newFigure("Draw", d.Name, d.Caption, d.Alt)
	out.Diagram = c.diagram(d.Shapes)
	sendFigure(out)
}
