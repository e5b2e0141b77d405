package sums

import (
	"slices"
	"sort"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// The marks that a passage adds to those of calc's lines.
const (
	formulaStart = '\x10'
	formulaEnd   = '\x11'
	breakMark    = '\x12'
	unknownMark  = '\x13'
)

// Bullet stands for a hyphen that starts an item of a list, and so may instead be a minus sign.
const Bullet = "⁃"

// An Origin says how much of its layout a text may have lost.
type Origin uint8

// The origins.
const (
	Written Origin = iota // with markup, so nothing is lost
	Copied                // perhaps from a page, so 3² may have become 32
	Typeset               // surely from a page, so ½ may have become 12 too
)

// A Passage is a paragraph, a cell or the like, put together from pieces. Each piece comes with an offset that means
// something to the caller, and findings are placed by those offsets. The zero Passage is empty.
type Passage struct {
	Origin Origin
	// Asserted says that the passage is claimed to be true, so nothing in it is false on purpose.
	Asserted bool

	line   []byte
	pieces []piece
	unread []Finding
	items  []item // kept for their memory
}

// A piece says where the line from some byte on came from.
type piece struct {
	inLine   int
	from, to int
	formula  *calc.Flat
}

// Reset empties the passage, and keeps its memory.
func (p *Passage) Reset() {
	p.line = p.line[:0]
	p.pieces = p.pieces[:0]
	p.unread = nil
}

// Prose adds text that was written as it is. Its blanks and line ends matter.
func (p *Passage) Prose(text string, at int) { p.Spelt(text, at, at+len(text)) }

// Spelt adds text that was written otherwise, as × is by &times;.
func (p *Passage) Spelt(text string, from, to int) {
	start := len(p.line)
	p.pieces = append(p.pieces, piece{inLine: start, from: from, to: to})
	p.line = append(p.line, text...)
	for i, c := range p.line[start:] {
		if c < ' ' && (c < '\t' || c > '\r') {
			p.line[start+i] = unknownMark
		}
	}
}

// Formula adds a formula whose TeX starts at an offset.
func (p *Passage) Formula(flat calc.Flat, at int) {
	p.line = append(p.line, formulaStart)
	start := len(p.line)
	p.pieces = append(p.pieces, piece{inLine: start, from: at, formula: &flat})
	p.line = append(p.line, flat.Line...)
	for _, wide := range flat.WideSpaces {
		if wide < len(flat.Line) {
			p.line[start+wide] = '\t'
		}
	}
	p.line = append(p.line, formulaEnd)
}

// Unknown adds something that has no value here, such as code or a reference.
func (p *Passage) Unknown(from, to int) { p.Spelt(string(unknownMark), from, to) }

// Unread has Find list something as skipped that the caller could not read.
func (p *Passage) Unread(from, to int, reason string) {
	p.unread = append(p.unread, Finding{Start: from, Sign: from, End: to, Message: reason})
}

// Break adds an edge that no arithmetic crosses.
func (p *Passage) Break() { p.line = append(p.line, breakMark) }

func (p *Passage) pieceAt(offset int) piece {
	after := sort.Search(len(p.pieces), func(i int) bool { return p.pieces[i].inLine > offset })
	return p.pieces[max(after-1, 0)]
}

// start returns the caller's offset of a byte of the line.
func (p *Passage) start(offset int) int {
	piece := p.pieceAt(offset)
	if piece.formula != nil {
		return piece.from + piece.formula.Source(offset-piece.inLine)
	}
	return min(piece.from+offset-piece.inLine, max(piece.to-1, piece.from))
}

// end returns the caller's offset of the end of what stands before a byte of the line.
func (p *Passage) end(offset int) int {
	piece := p.pieceAt(offset - 1)
	if piece.formula != nil {
		return piece.from + piece.formula.SourceEnd(offset-piece.inLine)
	}
	return min(piece.from+offset-piece.inLine, piece.to)
}

// A Verdict is what became of a relation.
type Verdict uint8

// The verdicts.
const (
	Skipped Verdict = iota
	Holds
	False
)

// A Finding is one relation, with its two sides.
type Finding struct {
	Verdict          Verdict
	Start, Sign, End int
	// Chained says that the left side is the right side of the relation before.
	Chained bool
	// Message says why a relation was skipped, or gives both values of one that is false to the letter.
	// So one that Holds has a Message if it holds only as people loosely write, as 2/3 = 0.666 does.
	Message string
}

// IsOtherArithmetic reports whether the relation was skipped for words that give its signs another meaning.
func (f Finding) IsOtherArithmetic() bool {
	return f.Message == isOtherSystem || f.Message == hasRemainder
}

// Find lists the relations of the passage in order, but for those with no digit on either side.
func (p *Passage) Find() []Finding {
	if !slices.ContainsFunc(p.line, strs.IsDigit) {
		return p.unread
	}
	f := &finder{Passage: p, text: string(p.line), found: slices.Clip(p.unread)}
	f.items = lex(f.text, p.items[:0])
	p.items = f.items
	f.castWords()
	f.level(0, len(f.items), 0)
	f.shares()
	slices.SortStableFunc(f.found, func(a, b Finding) int { return a.Sign - b.Sign })
	return f.found
}

// A finder is the work on one passage.
type finder struct {
	*Passage
	text  string
	items []item
	found []Finding
	terms recentTerms
}

// record adds the finding for the items from one up to another.
func (f *finder) record(finding Finding, from, sign, to int) {
	finding.Start = f.start(f.items[from].start)
	finding.Sign = f.start(f.items[sign].start)
	finding.End = max(f.end(f.items[to-1].end), finding.Start)
	f.found = append(f.found, finding)
}
