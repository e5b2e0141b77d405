package program

import (
	"slices"
	"sync"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// An Assembler assembles the chapters of one book, each once, and at once if asked to. A chapter that others use is
// read and checked for all of them.
type Assembler struct {
	// Imports may be set before any chapter is assembled. A unit must not be run if it uses one that cannot be had.
	Imports Imports

	files     []*file
	byChapter map[*book.Chapter]*file
	// loans returns what the used chapters lend, by name.
	loans func() map[string][]*loan
}

// A file is a chapter of the book, or one that such a chapter uses.
type file struct {
	*book.Chapter
	assembler *Assembler
	number    int // by which line directives call it
	isUsed    bool
	assembled func() *Chapter
	basis     func() []byte

	// The rest serves only if it isUsed.
	imports []*loan
	lent    map[origin]*loan
	borrows map[*loan]bool // the vars that it takes in its turn
	changes func() *changeFinder
}

// NewAssembler returns one for the chapters, and those that they use.
func NewAssembler(chapters ...*book.Chapter) *Assembler {
	a := &Assembler{Imports: noImports{}, byChapter: map[*book.Chapter]*file{}}
	a.loans = sync.OnceValue(a.gatherLoans)
	for _, ch := range chapters {
		a.add(ch)
		for _, used := range ch.Uses {
			a.add(used).isUsed = true
		}
	}
	return a
}

func (a *Assembler) add(ch *book.Chapter) *file {
	if f := a.byChapter[ch]; f != nil {
		return f
	}
	f := &file{Chapter: ch, assembler: a, number: len(a.files)}
	f.assembled = sync.OnceValue(f.assemble)
	f.basis = sync.OnceValue(f.sumBasis)
	f.changes = sync.OnceValue(f.newChangeFinder)
	a.byChapter[ch] = f
	a.files = append(a.files, f)
	return f
}

// Assemble splits and type-checks a chapter's blocks. A fault stops only the units that reach it.
func (a *Assembler) Assemble(ch *book.Chapter) *Chapter { return a.byChapter[ch].assembled() }

func (f *file) assemble() *Chapter {
	out := &Chapter{Faults: map[*book.Code]string{}}
	blocks := f.split()
	shared := f.checkShared(blocks, true)
	if shared != nil && !shared.trustHolds() {
		blocks = f.split()
		shared = f.checkShared(blocks, false)
	}
	if shared != nil {
		shared.vouch()
		f.noteBorrowedVars(shared.scope)
		shared.report(out)
	}
	for _, b := range blocks {
		if b.whole {
			s := f.newScope([]*block{b})
			s.whole = true
			s.check().report(out)
		}
	}
	slices.SortFunc(out.Units, func(u, v *Unit) int { return u.Blocks[0].Pos.Line - v.Blocks[0].Pos.Line })
	return out
}

func (f *file) noteBorrowedVars(s *scope) {
	f.borrows = map[*loan]bool{}
	for _, b := range s.blocks {
		if p := b.pieces[0]; b.borrowed() && p.isVar() {
			f.borrows[p.loan] = true
		}
	}
}

// split cuts up the blocks that are meant to run.
func (f *file) split() (blocks []*block) {
	for _, code := range f.Code {
		if !code.NoRun {
			blocks = append(blocks, split(code, f))
		}
	}
	return blocks
}

// checkShared checks the blocks that are not whole programs, with what they borrow. It is nil if there are none.
func (f *file) checkShared(blocks []*block, trusting bool) *checked {
	shared := slices.DeleteFunc(slices.Clone(blocks), func(b *block) bool { return b.whole })
	if len(shared) == 0 {
		return nil
	}
	s := f.newScope(shared)
	s.borrow(trusting)
	return s.check()
}

// A scope is blocks that share declarations: a chapter's, or one whole program.
type scope struct {
	file     *file
	whole    bool
	blocks   []*block          // the borrowed ones, and then its own
	imports  map[string]string // path by local name
	extra    Imports
	warnings []result.Problem

	borrowed map[*loan]*piece // this scope's copy of each
	trusted  []*piece         // borrowed declarations that have vouchers; the type checker sees no body of theirs
	all      []*piece         // once it is checked: every piece, trusted or not, in page order
}

func (f *file) newScope(blocks []*block) *scope {
	return &scope{file: f, blocks: blocks, imports: map[string]string{}, extra: f.assembler.Imports}
}
