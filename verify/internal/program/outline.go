package program

import (
	"encoding/json"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// An outline is what the type check found out about a chapter that has no fault. That is enough to look up its units'
// outcomes and to judge by them, but not to run them.
type outline struct {
	Units    []outlinedUnit
	Problems []result.Problem `json:",omitempty"`
	Calls    []*Call          `json:",omitempty"`
}

// An outlinedUnit gives its blocks by their places in the chapter's Code.
type outlinedUnit struct {
	Blocks, Reaches []int `json:",omitempty"`
	Summary
}

// Outline returns the chapter's outline as one line of JSON. It is nil if the code has a fault, or a long unit, as a
// record is found by a digest of the code itself.
func (c *Chapter) Outline(source *book.Chapter) []byte {
	needsCode := func(u *Unit) bool { return u.Long || u.Fault != "" }
	if len(c.Faults) > 0 || slices.ContainsFunc(c.Units, needsCode) {
		return nil
	}
	places := make(map[*book.Code]int, len(source.Code))
	for i, code := range source.Code {
		places[code] = i
	}
	placesOf := func(blocks []*book.Code) (found []int) {
		for _, code := range blocks {
			found = append(found, places[code])
		}
		return found
	}
	o := outline{Problems: c.Problems, Calls: c.Calls}
	for _, u := range c.Units {
		o.Units = append(o.Units, outlinedUnit{placesOf(u.Blocks), placesOf(u.Reaches), u.Summary})
	}
	text, _ := json.Marshal(o) // which is all numbers and strings
	return text
}

// FromOutline returns the chapter that gave an Outline, or nil if the text is none. The source must be the very same.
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
	c := &Chapter{Problems: o.Problems, Calls: o.Calls, Outlined: true}
	for _, u := range o.Units {
		c.Units = append(c.Units, &Unit{Blocks: blocksAt(u.Blocks), Reaches: blocksAt(u.Reaches), Summary: u.Summary})
	}
	return c
}
