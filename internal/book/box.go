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
