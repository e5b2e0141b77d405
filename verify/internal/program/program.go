// Package program turns a chapter's Go blocks into type-checked units, each an ordinary Go program that either engine
// can run. These two blocks
//
//	var memo = map[int]int{}                  |  n := f(3)
//	func f(n int) int { return memo[n] }      |  nb.Result("n", n)
//
// are cut into three pieces: a var, a function and a run of statements (split.go). The function names the var, so
// that gets a piece more, at package level (hoist.go). All are type-checked as one file (check.go), which shows what
// each needs (link.go). The second block needs the first one's variable, so the two are one unit (units.go), and its
// source is (source.go):
//
//	var memo map[int]int
//	func f(n int) int { return memo[n] }
//
//	func main() {
//		_recount.Block(0)
//		var memo_recount4 = map[int]int{}; memo = memo_recount4
//		_recount.Block(1)
//		{
//			n := f(3); _ = n
//			nb.Result("n", n)
//		}
//	}
package program

import (
	"fmt"
	"go/token"
	"strings"
	"time"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// A Chapter is the code of one chapter.
type Chapter struct {
	Units []*Unit // in page order of their first blocks
	// Faults says what is wrong with each block that holds a fault of its own.
	Faults   map[*book.Code]string
	Problems []result.Problem
	// Calls are those in its own blocks that give a part of a result, and that ought to run.
	Calls []*Call
	// Outlined says that it came from an Outline. Its units then have only their exported fields, and no methods may be
	// called on them.
	Outlined bool
}

// A Unit is the blocks that variables tie together: one process, page order.
type Unit struct {
	Blocks  []*book.Code // those whose statements it runs
	Reaches []*book.Code // the chapter's blocks that only declare, and that it uses
	Summary

	scope   *scope
	blocks  []*block // Blocks, after any that initialise variables of used chapters
	reached []*piece // all that those take, in page order
}

// A Summary is what follows from a unit's code.
type Summary struct {
	// CacheKey tells apart just what the whole unit's Digest does.
	CacheKey string

	// Imports are the packages of book.yaml that it uses, sorted. With any, it is Compiled.
	Imports []string `json:",omitzero"`

	Compiled, Long bool          `json:",omitzero"`
	Tasks          bool          `json:",omitzero"` // it calls nb.Tasks
	Timeout        time.Duration `json:",omitzero"` // zero for the default
	// Alone says that it cannot share an executable with other units.
	Alone bool `json:",omitzero"`
	// NamesPackage says that it might print the name of its package, which must then be main.
	NamesPackage bool `json:",omitzero"`

	// Fault says why it cannot run. The cause is among the Problems of the chapter or the book.
	Fault string   `json:",omitzero"`
	Names []string // the results that it feeds under constant names
	// ComputesNames says that it also gives results under names that it computes as it runs.
	ComputesNames bool `json:",omitzero"`
	// FaultHidesNames says that it may have been meant to feed any of the names that several blocks can share.
	FaultHidesNames bool `json:",omitzero"`
	// Calls are those in its code, borrowed or not, that give a part of a result and ought to run.
	Calls []*Call `json:",omitzero"`
}

// Unassembled is a chapter none of whose code can run, for the reason given.
func Unassembled(ch *book.Chapter, reason string) *Chapter {
	out := &Chapter{Faults: map[*book.Code]string{}, Problems: []result.Problem{ch.Code[0].Pos.Errorf("%s", reason)}}
	for _, code := range ch.Code {
		out.Faults[code] = reason
	}
	return out
}

// Generated code has names of its own, and calls files by number, since a
// line directive cannot hold every file name.
const (
	reserved   = "_recount"
	fileFormat = "source%d.md"
)

// Locate turns a position in the unit's source, as a line directive adjusts
// it, into one in the book. A column of 0 stands for the start of the code.
func (u *Unit) Locate(p token.Position) (book.Pos, bool) {
	var number int
	files := u.scope.file.assembler.files
	name := p.Filename[strings.LastIndexAny(p.Filename, `/\`)+1:]
	if _, err := fmt.Sscanf(name, fileFormat, &number); err != nil || number < 0 || number >= len(files) {
		return book.Pos{}, false
	}
	for _, code := range files[number].Code {
		lines := strings.Split(code.Text, "\n")
		if i := p.Line - code.Pos.Line - 1; 0 <= i && i < len(lines) {
			if p.Column == 0 {
				p.Column = 1 + len(lines[i]) - len(strings.TrimLeft(lines[i], " \t"))
			}
			return place(code, i, p.Column), true
		}
	}
	return book.Pos{}, false
}

// place returns the position in the file of a column of line i of a block's text.
func place(code *book.Code, i, column int) book.Pos {
	if i < len(code.Indents) {
		column += code.Indents[i]
	}
	return book.Pos{File: code.Pos.File, Line: code.Pos.Line + 1 + i, Column: max(column, 1)}
}
