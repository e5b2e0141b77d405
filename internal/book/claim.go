package book

import (
	"github.com/recount/recount/internal/numeral"
)

// A Claim is a span, or an output fence, that states something to be checked.
// Attributes are kept as written; an absent one is empty, as none may be given empty.
type Claim struct {
	Pos Pos
	ID  string
	Of  string // the result that settles it; ID unless of= says otherwise
	By  string // a key of the chapter's Sources, or Self

	Content []Inline // of a span
	// Text is what the reader sees: a fence's text, or a span's words without
	// emphasis or links, with formulas between single dollars. Markup that
	// changes meaning stays visible: ^(…) for sup, _(…) for sub, ~~…~~ for del.
	Text string

	Fenced bool  // an output fence
	Code   *Code // the block whose printing an output fence claims

	Value, Actual, Reading, Tol, Unchecked string
	Bound                                  string // "upper" or "lower"
	Unit                                   string // of the computed value
	Where                                  string // TeX or plain text that narrows the observations
	Arithmetic                             bool   // it is settled by arithmetic alone, and needs no result

	// Fault says why the claim is malformed. It is already among the book's
	// Problems, and the claim's verdict must be an error.
	Fault string
}

// Data is published input that the page shows and nb.Data returns.
type Data struct {
	Pos     Pos
	Name    string
	Text    string
	Unit    string // that nb.Int and nb.Rat turn a measure into
	Fenced  bool
	Content []Inline // of a span
}

// Given marks numbers that nothing is meant to check: a label, a premise, or a falsehood written on purpose.
type Given struct {
	Pos     Pos
	Content []Inline
}

// A ResultRef prints a computed value: []{result=NAME}. Each \result{NAME} in a
// formula is listed in Chapter.ResultRefs too, though it is no node of the tree.
type ResultRef struct {
	Pos    Pos
	Name   string
	Format numeral.Format // from places=, digits= and percent
}

// A FigureRef names a plot, diagram or table by its number: []{figure=NAME}.
// Each link to #figure:NAME is listed in the FigureRefs of the chapter it leads
// to, to be checked with them; its Pos may be in another chapter.
type FigureRef struct {
	Pos  Pos
	Name string
}
