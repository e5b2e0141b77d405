package book

import "time"

// A Block is a part of a chapter that stands on lines of its own. The end of this file lists the kinds.
// A *Claim or *Data is a block if it is Fenced, and a *Math if it is a Display.
type Block interface {
	Node
	block()
}

// An Inline is a part of a paragraph, heading, caption or cell.
type Inline interface {
	Node
	inline()
}

// A Paragraph is a run of prose.
type Paragraph struct{ Content []Inline }

// A Heading's ID is unique in its chapter and holds no colon, so that
// generated anchors such as "claim:nine" cannot clash with it.
type Heading struct {
	Pos     Pos
	Level   int
	ID      string
	Content []Inline
}

// A Quote is a block quotation.
type Quote struct{ Body []Block }

// A Rule is a thematic break.
type Rule struct{}

// Details is a balanced details element with its summary.
type Details struct {
	Open    bool
	Summary []Inline
	Body    []Block
}

// A Listing is preformatted text that nothing runs or checks.
type Listing struct {
	Language string
	Cell     bool // it was written for another tool to run
	Text     string
}

// Code is a fenced Go block.
type Code struct {
	Pos  Pos    // of the opening fence; its Line identifies the block in results
	Text string // ends in a newline unless empty; line i (from 0) is line Pos.Line+1+i of the file
	// Indents[i] is added to a column of line i of Text to give its column in the file.
	Indents []int

	Hide, Fold, NoRun, Compiled, Long bool
	Timeout                           time.Duration // zero for the default
	// Broken says that its options were reported as an error: it must count as failed.
	Broken bool
}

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

// A Checkbox opens an item of a task list.
type Checkbox struct{ Checked bool }

// A Footnote is numbered from 1 in the order of first reference.
type Footnote struct {
	Number int
	Body   []Block
}

// A Break is a hard line break.
type Break struct{}

// Style is a kind of inline markup, named as in HTML.
type Style string

// The styles.
const (
	Emphasis    Style = "em"
	Strong      Style = "strong"
	Struck      Style = "del"
	Subscript   Style = "sub"
	Superscript Style = "sup"
	Keyboard    Style = "kbd"
	Underline   Style = "u"
	Marked      Style = "mark"
)

// Styled is text in a Style.
type Styled struct {
	Style   Style
	Content []Inline
}

// A Literal is a code span.
type Literal struct{ Text string }

// A Link leads to URL, or else to Anchor (if any) in Chapter or Page. With none of
// the three it leads nowhere that this book can show, and is set as plain text.
type Link struct {
	Pos     Pos
	URL     string // absolute, of a harmless scheme
	Chapter *Chapter
	Page    string // a file that recount writes at the root: IndexPage, FindingsPage or results.json
	Anchor  string // not percent-encoded
	Title   string
	Content []Inline
}

// An Image shows File, a file inside the book named from its root. File is
// empty if the image cannot be shown; Alt then stands for it.
type Image struct {
	Pos        Pos
	File       string
	Alt, Title string
	Width      Width
}

// A Width is how wide an image is to be shown. At most one of its fields is not zero.
type Width struct {
	Percent float64 // of the text's width, up to 100
	Pixels  int     // at 96 to the inch
}

// A NoteRef refers to a footnote.
type NoteRef struct{ Note *Footnote }

func (*Paragraph) block()  {}
func (*Heading) block()    {}
func (*List) block()       {}
func (*Quote) block()      {}
func (*Rule) block()       {}
func (*Table) block()      {}
func (*Details) block()    {}
func (*Listing) block()    {}
func (*Code) block()       {}
func (*Claim) block()      {}
func (*Data) block()       {}
func (*Math) block()       {}
func (*Box) block()        {}
func (*Figure) block()     {}
func (*Definition) block() {}
func (*Anchor) block()     {}

func (*Text) inline()      {}
func (*Break) inline()     {}
func (*Styled) inline()    {}
func (*Literal) inline()   {}
func (*Link) inline()      {}
func (*Image) inline()     {}
func (*NoteRef) inline()   {}
func (*ResultRef) inline() {}
func (*FigureRef) inline() {}
func (*Math) inline()      {}
func (*Claim) inline()     {}
func (*Data) inline()      {}
func (*Given) inline()     {}
func (*Ref) inline()       {}
func (*Anchor) inline()    {}
func (*Checkbox) inline()  {}
