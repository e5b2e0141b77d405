package program

import (
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/token"
	"iter"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// A block is one fence, cut into pieces.
type block struct {
	code   *book.Code
	file   *file
	rank   int // of its file among those that the scope's own uses; ownRank if it is not borrowed
	whole  bool
	lends  bool  // the fence has no statements, or is a borrowed var, so its options hold for whatever uses it
	lines  []int // the offset of each line of the text
	pieces []*piece
	unit   *Unit // that runs its statements
}

// ownRank puts a chapter's own blocks after all that it borrows.
const ownRank = math.MaxInt32

type pieceKind int

const (
	statements  pieceKind = iota // a run of them; or one var declaration, which is always a piece to itself
	declaration                  // of a function, method, types or constants; in a whole program, of variables too
	importing
	global // the generated package-level declaration of a variable that functions use
)

// A piece is the smallest part of a block that a unit takes or leaves.
type piece struct {
	block      *block
	kind       pieceKind
	start, end int // offsets into the block's text
	tokens     []lexeme
	spelling   string            // its tokens, as a digest takes them
	hash       [sha256.Size]byte // of the spelling
	index      int               // in scope.all

	loan    *loan // of which it is a copy, if it is borrowed
	trusted bool  // its loan's voucher stands for a check of it

	// Its syntax, unless it has none or it does not parse. Node positions less base are offsets.
	decl     ast.Decl
	stmts    []ast.Stmt
	base     int
	unparsed bool // or is withheld from the type checker
	// entryPoint marks a func init or func main outside a whole program, which is refused.
	entryPoint bool

	edits          []edit
	text           string // of a global
	faults         []result.Problem
	faultElsewhere bool // it cannot run, for a reason that is reported of another piece

	needs        []*piece          // what it refers to
	methodOf     *piece            // the declaration of its receiver's type
	firstUse     map[*piece]int    // the offset at which it first refers to each
	imports      map[string]string // the packages it refers to, by local name
	leadsToState bool              // it needs, directly or not, a piece that is meant to run
	facts
}

// An origin identifies a piece in whichever scope it stands.
type origin struct {
	code  *book.Code
	start int
}

func (p *piece) origin() origin { return origin{p.block.code, p.start} }

// isVar reports whether the piece is a var declaration outside a whole program.
func (p *piece) isVar() bool { return p.kind == statements && p.tokens[0].tok == token.VAR }

// A lexeme is a token that is not a comment, at an offset into its block's text.
type lexeme struct {
	offset int
	tok    token.Token
	text   string
}

// An edit replaces a stretch of the author's text in generated source.
type edit struct {
	start, end int
	text       string
}

func (b *block) borrowed() bool { return b.rank != ownRank }

// runs reports whether the block has anything to execute.
func (b *block) runs() bool {
	return b.whole || slices.ContainsFunc(b.pieces, (*piece).meantToRun)
}

// meantToRun reports whether the piece is statements, or may have been written as code to run.
func (p *piece) meantToRun() bool { return p.kind == statements || p.unparsed || p.entryPoint }

// lineColumn returns the line (from 0) and column (from 1) of an offset into the text.
func (b *block) lineColumn(offset int) (int, int) {
	line := sort.SearchInts(b.lines, offset+1) - 1
	return line, offset - b.lines[line] + 1
}

func (b *block) at(offset int) book.Pos {
	line, column := b.lineColumn(offset)
	return place(b.code, line, column)
}

// lineOf names the line of an offset for a reader of block from.
func (b *block) lineOf(offset int, from *block) string {
	pos := b.at(offset)
	if b.file == from.file {
		return fmt.Sprint("line ", pos.Line)
	}
	return fmt.Sprint(pos.File, ":", pos.Line)
}

func (p *piece) offset(pos token.Pos) int { return int(pos) - p.base }

func (b *block) problem(offset int, format string, args ...any) result.Problem {
	return b.at(offset).Errorf(format, args...)
}

func (p *piece) fail(offset int, format string, args ...any) {
	p.faults = append(p.faults, p.block.problem(offset, format, args...))
}

func (p *piece) broken() bool { return len(p.faults) > 0 || p.faultElsewhere || p.block.code.Broken }

func (p *piece) replace(node ast.Node, text string) {
	p.edits = append(p.edits, edit{p.offset(node.Pos()), p.offset(node.End()), text})
}

func (p *piece) insert(pos token.Pos, text string) {
	p.edits = append(p.edits, edit{p.offset(pos), p.offset(pos), text})
}

// heading returns the lines of comment just above the piece.
func (p *piece) heading() string {
	if p.kind == global {
		return ""
	}
	lines := strings.SplitAfter(p.block.code.Text[:p.start], "\n")
	from := len(lines) - 1
	for from > 0 && strings.HasPrefix(strings.TrimSpace(lines[from-1]), "//") {
		from--
	}
	return "\n" + strings.Join(lines[from:len(lines)-1], "")
}

// pieces yields every piece of the scope, in page order.
func (s *scope) pieces() iter.Seq[*piece] {
	return func(yield func(*piece) bool) {
		for _, b := range s.blocks {
			for _, p := range b.pieces {
				if !yield(p) {
					return
				}
			}
		}
	}
}
