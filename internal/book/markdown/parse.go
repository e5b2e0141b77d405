// Package markdown parses the body of one chapter into the tree of package book.
//
// goldmark parses CommonMark, with the additions that syntax lists, and a converter then walks goldmark's tree.
// A construct that recount adds has one file, with its goldmark node, its parser and its conversion:
//
//	[six]{claim=n}   spanParser gives a spanNode, of which converter.span makes a *book.Claim
//
// Last, findLost searches the file itself for whatever looks like a claim or a snippet and became neither,
// and package proofread searches the prose for other markup that nothing understood.
package markdown

import (
	"bytes"
	"cmp"

	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/bibliography"
	"github.com/recount/recount/internal/book/proofread"
	"github.com/recount/recount/internal/book/source"
)

// Options are what the front matter and the book say about a chapter's body.
type Options struct {
	BodyStart    int    // the offset of what follows the front matter
	By           string // the claimant where a claim names none; empty for book.Self
	ByPos        book.Pos
	Bibliography bibliography.Lists
	AnyClaimant  bool // the sources could not be read, so none is reported as unknown

	HandlesAreText bool // a word such as @def-jam is no reference
}

// A Draft is a parsed chapter, with what is still to be resolved against the rest of the book.
type Draft struct {
	*source.File
	Chapter *book.Chapter
	Links   []PendingLink
	Images  []PendingImage
	Refs    []*book.Ref
	Handles []*book.Ref // those of the Refs that may be plain text, as @def-jam may

	anchors     map[string]int // how many headings have asked for each
	titleAnchor string
	former      formerAnchors
	labels      map[string]labelled // by labelKey
	claims      map[string]*book.Claim
	data        map[string]*book.Data
}

// A converter turns goldmark's tree into a chapter's, in the order of the file.
type converter struct {
	*Draft
	Options
	syntax   *syntax
	markdown []byte // the file, with its front matter blanked out

	notes       map[string]*noteNode
	definitions []*noteNode
	tableClaims map[string]*book.Claim
	numbers     map[string]int // the theorems, lemmas and so on so far
	notedCells  bool           // the author has been told that cells in other languages do not run
	understood  []text.Segment // where the syntax of claims and fences is no sign of a lost one
	indented    []text.Segment // the indented code blocks

	ownsSources bool // see hasSource

	blockDepth, inlineDepth int
	inNote, inLink          bool
	cell                    *openCell // the table cell under way, if any
}

// Parse fills in a chapter's tree and lists, and its title if it has none. Problems are left in the file.
func Parse(file *source.File, chapter *book.Chapter, options Options) *Draft {
	c := newConverter(file, chapter, options, takeSyntax(file))
	c.syntax.citable = c.isCitable
	c.syntax.handlesAreText = options.HandlesAreText
	c.markdown = []byte(file.Text)
	copy(c.markdown, bytes.Repeat([]byte{'\n'}, options.BodyStart)) // keeps the offsets of the body
	c.By = cmp.Or(options.By, book.Self)
	if fault := c.claimantFault(c.By); fault != "" {
		c.Errorf(options.ByPos, "%s", fault)
	}

	document := c.syntax.parser.Parse(c.markdown)
	c.findNotes(document)
	chapter.Body = c.blocks(document)
	chapter.Body = append(chapter.Body, c.strayNotes()...)
	c.findLost()
	proofread.Chapter(file, chapter)
	c.takeTitle()
	spareSyntaxes.Put(c.syntax)
	return c.Draft
}

func newConverter(file *source.File, chapter *book.Chapter, options Options, syntax *syntax) *converter {
	draft := &Draft{
		File: file, Chapter: chapter, labels: map[string]labelled{},
		anchors: map[string]int{}, claims: map[string]*book.Claim{}, data: map[string]*book.Data{},
	}
	return &converter{
		Draft: draft, Options: options, syntax: syntax, numbers: map[string]int{},
		notes: map[string]*noteNode{}, tableClaims: map[string]*book.Claim{},
	}
}
