package book

import "strconv"

// A Box is text that is set apart under a name: a callout, a theorem or a proof.
type Box struct {
	Pos    Pos
	Kind   BoxKind
	Name   string   // as "Lemma" or "Note"; empty where the Title stands alone, or there is none
	Number int      // counted through the chapter for each Name; zero if it has none
	Title  []Inline // the author's own
	Label  string   // its anchor; may be empty
	Folded bool     // the reader opens it
	Body   []Block
}

// Called returns the box's name with its number, as "Lemma 2".
func (b *Box) Called() string {
	if b.Number == 0 {
		return b.Name
	}
	return b.Name + " " + strconv.Itoa(b.Number)
}

// BoxKind says how a Box is set.
type BoxKind string

// The kinds of Box.
const (
	Callout   BoxKind = "callout"   // a note or a tip
	Caution   BoxKind = "caution"   // a callout that warns
	Statement BoxKind = "statement" // a theorem, definition, example or exercise
	Proof     BoxKind = "proof"     // or a solution
)

// A Figure is an image, or anything else, that is set off with a caption.
// One with a Label is numbered together with the figures that code makes.
type Figure struct {
	Pos     Pos
	Label   string // its anchor
	Body    []Block
	Caption []Inline
}

// A Definition is one entry of a definition list. A further meaning of the same term has no Term.
type Definition struct {
	Term []Inline
	Body []Block
}

// An Anchor is a place for links to lead to, and shows nothing. Its ID is of the same sort as a Heading's.
type Anchor struct{ ID string }

// A Checkbox opens an item of a task list.
type Checkbox struct{ Checked bool }

// A Ref refers to something by its label, as @thm-pigeons does, and prints what that is called.
type Ref struct {
	Pos   Pos
	Label string // as written
	Bare  bool   // only the number is wanted, as the author has written the word before it

	// The rest is empty if nothing has the label, which is then among the book's Problems.
	Chapter *Chapter
	Anchor  string
	// Target is the *Heading, *Box, *Figure, *Table or *Anchor; nil for a chapter, an equation or a computed figure.
	Target   Node
	Equation string // the number or tag of an equation
	Figure   string // the name of a figure that the chapter's code must make
}
