package program

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"sort"

	"github.com/recount/recount/internal/book"
)

// An outline is what the type check found out about a chapter that has no problem. That is enough to look up its
// units' outcomes and to judge by them, but not to run them.
type outline struct {
	Units []outlinedUnit
	Calls []*Call `json:",omitempty"`
	Lines []int   // of each block, which prose may since have moved
}

// An outlinedUnit gives its blocks by their places in the chapter's Code.
type outlinedUnit struct {
	Blocks, Reaches []int `json:",omitempty"`
	Summary
}

// Basis sums all that a chapter's outline rests on, in it and in those that it uses. Prose has no part in that.
func (a *Assembler) Basis(ch *book.Chapter) string {
	sum := sha256.New()
	sum.Write(a.byChapter[ch].basis())
	for _, used := range ch.Uses {
		sum.Write(a.byChapter[used].basis())
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// sumBasis must cover whatever this package reads of a chapter, but for the lines on which its blocks start.
func (f *file) sumBasis() []byte {
	basis := struct {
		File    string
		Code    []book.Code
		Claimed map[string]bool
	}{File: f.File, Claimed: f.claimed()}
	for _, code := range f.Code {
		unplaced := *code
		unplaced.Pos = book.Pos{}
		basis.Code = append(basis.Code, unplaced)
	}
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(basis) // which is all numbers and strings
	return sum.Sum(nil)
}

// Outline returns the chapter's outline as one line of JSON. It is nil if the code has a problem, whose message may
// name lines; or a long unit, as a record is found by a digest of the code itself.
func (c *Chapter) Outline(source *book.Chapter) []byte {
	needsCode := func(u *Unit) bool { return u.Long || u.Fault != "" }
	if len(c.Faults)+len(c.Problems) > 0 || slices.ContainsFunc(c.Units, needsCode) {
		return nil
	}
	o := outline{Calls: c.Calls}
	for _, code := range source.Code {
		o.Lines = append(o.Lines, code.Pos.Line)
	}
	placesOf := func(blocks []*book.Code) (places []int) {
		for _, code := range blocks {
			places = append(places, o.blockAt(code.Pos.Line))
		}
		return places
	}
	for _, u := range c.Units {
		o.Units = append(o.Units, outlinedUnit{placesOf(u.Blocks), placesOf(u.Reaches), u.Summary})
	}
	text, _ := json.Marshal(o) // which is all numbers and strings
	return text
}

// blockAt returns the place of the block that held a line.
func (o *outline) blockAt(line int) int { return sort.SearchInts(o.Lines, line+1) - 1 }

// FromOutline returns the chapter that gave an Outline, or nil if the text is none. The source must have its Basis.
func FromOutline(source *book.Chapter, text []byte) *Chapter {
	var o outline
	err := json.Unmarshal(text, &o)
	if err != nil {
		return nil
	}
	blocksAt := func(places []int) (blocks []*book.Code) {
		for _, i := range places {
			blocks = append(blocks, source.Code[i])
		}
		return blocks
	}
	o.moveCalls(o.Calls, source)
	c := &Chapter{Calls: o.Calls, Outlined: true}
	for _, u := range o.Units {
		o.moveCalls(u.Calls, source)
		c.Units = append(c.Units, &Unit{Blocks: blocksAt(u.Blocks), Reaches: blocksAt(u.Reaches), Summary: u.Summary})
	}
	return c
}

// moveCalls puts the chapter's own calls where their blocks now stand. Nothing reports a borrowed one.
func (o *outline) moveCalls(calls []*Call, source *book.Chapter) {
	for _, call := range calls {
		for _, pos := range []*book.Pos{&call.Pos, &call.Choice} {
			if pos.File == source.File {
				i := o.blockAt(pos.Line)
				pos.Line += source.Code[i].Pos.Line - o.Lines[i]
			}
		}
	}
}
