// Package book is the positioned tree of a book, from which every later stage works.
// The packages below it build the tree; read is the way in.
package book

import (
	"io/fs"
	"math/big"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
)

// A Book is a folder of chapters, or one chapter alone.
type Book struct {
	// Root is the folder that every Pos.File is relative to, spelt from the
	// working directory. It never reaches the output.
	Root string
	// Files holds what is in that folder, and reaches nothing outside it.
	Files fs.FS
	// Partial says that Chapters holds only what was asked for of a larger book.
	Partial bool

	Manifest string // "book.yaml" or "book.yml"; empty if there is none
	Asked    string // the file or folder that was read, named from Root; "." for all
	// Mentioned lists, sorted, what reading found to exist, a folder with a final
	// slash: everything in the contents, built or not, and whatever a local link
	// leads to. A link from a chapter read alone may lead above Root.
	Mentioned []string

	Title   string
	Authors []string
	Imprint
	Macros  map[string]string // TeX macros, by name without the backslash
	Sources map[string]Source
	Units   []UnitFamily

	Imports      []Path // the Go packages that snippets may use beyond the standard library
	Bibliography []Path // files that exist, named from Root
	CSS          []Path // likewise
	Lang         string // a language tag such as en-GB; empty if none is given
	Repo         string // the web address of Root's sources, as written

	// Preface opens the index. It is also the first of Chapters, and is checked like any other. It may be nil.
	Preface  *Chapter
	Parts    []Part           // the contents; every chapter is in exactly one
	Chapters []*Chapter       // in reading order
	Problems []result.Problem // of book.yaml and of every chapter
}

// An Imprint is what a citation needs beyond title and authors. Any field may be
// empty. Date is 2006-01-02, 2006-01 or 2006.
type Imprint struct {
	DOI, URL, Version, Date, License string
}

// A Path is the name of a file or package, with where it was written.
type Path struct {
	Name string
	Pos  Pos
}

// A UnitFamily is units that convert into each other, each with its exact size in one base.
type UnitFamily struct {
	Name  string
	Pos   Pos
	Sizes map[string]*big.Rat // all above zero
}

// Coverage is the least percentage of a chapter's numbers that must be checked.
type Coverage struct {
	Percent float64
	Pos     Pos // in the front matter or book.yaml
}

// A Part is a run of chapters. Chapters outside any named part are in one with no Title.
type Part struct {
	Title    string
	Chapters []*Chapter
}

// A Source is a publication that is cited, or that claims are credited to.
type Source struct {
	Author, Title, Year, Locator, URL, DOI string
	Entry                                  *Entry // nil if no more is known
}

// Self is the claimant of what the book says on its own account.
const Self = "self"

// The pages that recount writes itself.
const (
	IndexPage    = "index.html"
	FindingsPage = "findings.html"
)

// A Chapter is one Markdown file. Its lists point into Body and Footnotes, in page order.
type Chapter struct {
	File     string       // slash-separated, relative to the book's root
	Page     string       // the HTML file it becomes; unique, and never a page that recount writes itself
	Title    string       // plain text
	Text     string       // the whole file as UTF-8, with LF line ends and no byte order mark
	Lang     string       // its own, or else the book's
	Coverage *Coverage    // its own, or else the book's; nil if neither asks for any
	Units    []UnitFamily // the book's

	Sources map[string]Source // the book's, the chapter's own, and the entries of a bibliography that it uses
	// Uses lists every chapter whose declarations this one may use, directly
	// or not, each once and after those it uses. They need not be in Book.Chapters.
	Uses []*Chapter

	Body      []Block // without the heading that gave the Title
	Footnotes []*Footnote
	TeX       *tex.Sheet // the macros and equations of its Maths, for reading further formulas

	Headings   []*Heading
	Code       []*Code
	Claims     []*Claim
	Data       []*Data
	ResultRefs []*ResultRef
	FigureRefs []*FigureRef
	Maths      []*Math
	Images     []*Image
	Tables     []*Table
}
