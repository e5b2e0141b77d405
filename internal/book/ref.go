package book

// An Anchor is a place for links to lead to, and shows nothing. Its ID is of the same sort as a Heading's.
type Anchor struct{ ID string }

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
