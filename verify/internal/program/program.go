// Package program turns a chapter's Go blocks into type-checked units, each an
// ordinary Go program that either engine can run.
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
}

// A Unit is the blocks that variables tie together: one process, page order.
type Unit struct {
	Blocks  []*book.Code // those whose statements it runs
	Reaches []*book.Code // the chapter's blocks that only declare, and that it uses

	Compiled, Long bool
	Tasks          bool          // it calls nb.Tasks
	Timeout        time.Duration // zero for the default
	// Alone says that it cannot share an executable with other units.
	Alone bool
	// NamesPackage says that it might print the name of its package, which must then be main.
	NamesPackage bool

	// Fault says why it cannot run. The cause is among the Problems of the chapter or the book.
	Fault string
	Names []string // the results that it feeds under constant names
	// ComputesNames says that it also gives results under names that it computes as it runs.
	ComputesNames bool
	// FaultHidesNames says that it may have been meant to feed any of the names that several blocks can share.
	FaultHidesNames bool

	scope  *scope
	blocks []*block // Blocks, after any that initialise variables of used chapters
}

// Assemble splits and type-checks the chapter's blocks. A fault stops only the units that reach it.
func Assemble(ch *book.Chapter) *Chapter {
	out := &Chapter{Faults: map[*book.Code]string{}}
	shared := newScope(ch)
	scopes := []*scope{shared}
	for _, code := range ch.Code {
		if code.NoRun {
			continue
		}
		b := split(code, 0)
		if b.whole {
			scopes = append(scopes, newScope(ch))
			scopes[len(scopes)-1].whole = true
			scopes[len(scopes)-1].blocks = []*block{b}
		} else {
			shared.blocks = append(shared.blocks, b)
		}
	}
	shared.borrow()
	for _, s := range scopes {
		if len(s.blocks) > 0 {
			s.check()
			s.report(out, s.units())
		}
	}
	sortUnits(out.Units)
	return out
}

// Unassembled is a chapter none of whose code can run, for the reason given.
func Unassembled(ch *book.Chapter, reason string) *Chapter {
	out := &Chapter{Faults: map[*book.Code]string{}, Problems: []result.Problem{ch.Code[0].Pos.Errorf("%s", reason)}}
	for _, code := range ch.Code {
		out.Faults[code] = reason
	}
	return out
}

// A scope is blocks that share declarations: a chapter's, or one whole program.
type scope struct {
	files    []*book.Chapter // the chapter, then those it uses
	whole    bool
	blocks   []*block
	imports  map[string]string // path by local name
	warnings []result.Problem
}

func newScope(ch *book.Chapter) *scope {
	return &scope{files: append([]*book.Chapter{ch}, ch.Uses...), imports: map[string]string{}}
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
	var file int
	name := p.Filename[strings.LastIndexAny(p.Filename, `/\`)+1:]
	if _, err := fmt.Sscanf(name, fileFormat, &file); err != nil || file < 0 || file >= len(u.scope.files) {
		return book.Pos{}, false
	}
	for _, code := range u.scope.files[file].Code {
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
