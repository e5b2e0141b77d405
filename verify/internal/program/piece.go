package program

import (
	"go/ast"
	"go/token"
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// A block is one fence, cut into pieces.
type block struct {
	code   *book.Code
	file   int // index into scope.files; a block from any other than 0 is borrowed
	whole  bool
	lends  bool  // the fence has no statements, or is a borrowed var, so its options hold for whatever uses it
	lines  []int // the offset of each line of the text
	pieces []*piece
}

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

	// Its syntax, unless it has none or it does not parse. Node positions less base are offsets.
	decl     ast.Decl
	stmts    []ast.Stmt
	base     int
	unparsed bool // or is withheld from the type checker
	// entryPoint marks a func init or func main outside a whole program, which is refused.
	entryPoint bool

	edits  []edit
	text   string // of a global
	faults []result.Problem
	// faultElsewhere marks a piece that cannot run because of a fault reported elsewhere.
	faultElsewhere bool

	needs    []*piece          // what it refers to
	firstUse map[*piece]int    // the offset at which it first refers to each
	imports  map[string]string // the packages it refers to, by local name
	facts
}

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

func (b *block) borrowed() bool { return b.file != 0 }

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

// mentions yields the identifiers in the piece that do not follow a dot.
func (p *piece) mentions() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, t := range p.tokens {
			if t.tok == token.IDENT && t.text != "_" && (i == 0 || p.tokens[i-1].tok != token.PERIOD) && !yield(t.text) {
				return
			}
		}
	}
}

// declares returns the names that a declaration adds to the package.
func (p *piece) declares() []string {
	var names []string
	switch decl := p.decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			names = append(names, decl.Name.Name)
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}

// receiver returns the name of the type whose method the piece declares, if
// any. It reads tokens, so it serves for a method that does not parse.
func (p *piece) receiver() string {
	if p.kind != declaration || len(p.tokens) < 2 || p.tokens[0].tok != token.FUNC || p.tokens[1].tok != token.LPAREN {
		return ""
	}
	name := ""
	for _, t := range p.tokens[2:] {
		if t.tok == token.RPAREN || t.tok == token.LBRACK {
			break
		}
		if t.tok == token.IDENT {
			name = t.text
		}
	}
	return name
}

// A variable is a name declared at the top level of a block.
type variable struct {
	piece *piece
	name  *ast.Ident
	stmt  ast.Stmt
	spec  *ast.ValueSpec // nil where := declares it
}

// variables returns those that the piece's statements declare, or assign to with :=.
func (p *piece) variables() []variable {
	var found []variable
	add := func(e ast.Expr, stmt ast.Stmt, spec *ast.ValueSpec) {
		if name, ok := e.(*ast.Ident); ok && name.Name != "_" {
			found = append(found, variable{p, name, stmt, spec})
		}
	}
	for _, stmt := range p.stmts {
		stmt = unlabeled(stmt)
		if assign, ok := stmt.(*ast.AssignStmt); ok && assign.Tok == token.DEFINE {
			for _, e := range assign.Lhs {
				add(e, stmt, nil)
			}
		}
		if decl := varDecl(stmt); decl != nil {
			for _, spec := range decl.Specs {
				for _, name := range spec.(*ast.ValueSpec).Names {
					add(name, stmt, spec.(*ast.ValueSpec))
				}
			}
		}
	}
	return found
}

func unlabeled(stmt ast.Stmt) ast.Stmt {
	if labeled, ok := stmt.(*ast.LabeledStmt); ok {
		return unlabeled(labeled.Stmt)
	}
	return stmt
}

func varDecl(stmt ast.Stmt) *ast.GenDecl {
	if stmt, ok := stmt.(*ast.DeclStmt); ok {
		if decl := stmt.Decl.(*ast.GenDecl); decl.Tok == token.VAR {
			return decl
		}
	}
	return nil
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
