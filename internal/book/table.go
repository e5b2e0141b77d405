package book

// A Table's header and rows all have one cell for each entry of Align.
type Table struct {
	Pos    Pos
	Align  []Align
	Header []Cell
	Rows   [][]Cell

	Caption []Inline
	Label   string // its anchor, if it has one; it is then numbered with the tables that code makes
	// Claim holds the attributes of a caption with claim=, which stand for every
	// cell. It has no text, and is neither a node of the tree nor in Chapter.Claims.
	Claim *Claim
}

// A Cell is one cell of a table.
type Cell struct {
	Pos     Pos
	Content []Inline
	// Claim is set where, in a table with a Claim, the cell holds a span without an id, as [10,240]{actual=10200}.
	// It has the span's position, content and attributes, with the table's for those that the span leaves out.
	// It is no node either: in Content, the span's content stands in its place.
	Claim *Claim
}

// Align is the alignment of a table column; empty where the author gave none.
type Align string

// The alignments.
const (
	Left   Align = "left"
	Center Align = "center"
	Right  Align = "right"
)
