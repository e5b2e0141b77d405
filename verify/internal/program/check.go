package program

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"iter"
	"runtime"
	"sort"
	"strings"
	"sync"

	"github.com/recount/recount/verify/internal/allowlist"
)

// check finds the scope's faults, and what each piece refers to.
func (s *scope) check() *checked {
	s.refuseExpansions()
	s.shape()
	excuse := s.excuseUntyped()
	s.hoist()
	c := s.typeCheck()
	c.link()
	c.inspect()
	c.assignErrors()
	c.linkByName()
	excuse()
	s.redeem()
	s.order()
	return c
}

// A checked is all of a scope, type-checked as one file.
type checked struct {
	*scope
	spans  []span
	base   int
	syntax *ast.File
	pkg    *types.Package
	info   *types.Info
	errors []types.Error
	usage  func() *usage // which is worked out on the first call
}

// bodyName is that of the function that holds all of a scope's statements while they are checked.
const bodyName = reserved + "Body"

func (s *scope) typeCheck() *checked {
	w := &writer{signatures: true}
	w.header("main", s.imports)
	w.declarations(s.pieces())
	w.body(bodyName, s.blocks, false)

	fset := token.NewFileSet()
	c := &checked{scope: s, spans: w.spans, base: fset.Base(), info: s.newInfo()}
	c.usage = sync.OnceValue(c.findUsage)
	syntax, err := parser.ParseFile(fset, "", w.String(), parser.SkipObjectResolution)
	c.syntax = syntax
	if err != nil {
		// Every piece parses by itself, so this is a limit of the parser, or a refused directive.
		c.errors = append(c.errors, types.Error{Msg: "the chapter's blocks cannot be joined: " + err.Error()})
	}
	config := types.Config{
		GoVersion: "go" + allowlist.GoVersion, Importer: s.importer(), Sizes: sizes(),
		Error: func(err error) {
			c.errors = append(c.errors, err.(types.Error)) //nolint:errorlint // documented to be a types.Error
		},
	}
	c.pkg, _ = config.Check("main", fset, []*ast.File{c.syntax}, c.info)
	return c
}

// newInfo makes room for about as many expressions and names as the scope has.
func (s *scope) newInfo() *types.Info {
	tokens := 0
	for p := range s.pieces() {
		tokens += len(p.tokens)
	}
	return &types.Info{
		Types: make(map[ast.Expr]types.TypeAndValue, tokens/2),
		Defs:  make(map[*ast.Ident]types.Object, tokens/16),
		Uses:  make(map[*ast.Ident]types.Object, tokens/4),
	}
}

func sizes() types.Sizes { return types.SizesFor("gc", runtime.GOARCH) }

// spanAt returns the index of the span that holds a position, or -1 for the file's header.
func (c *checked) spanAt(pos token.Pos) int {
	return sort.Search(len(c.spans), func(i int) bool { return c.spans[i].start > int(pos)-c.base }) - 1
}

// authored reports whether the author wrote what stands at a position.
func (c *checked) authored(pos token.Pos) bool {
	i := c.spanAt(pos)
	return i >= 0 && c.spans[i].literal
}

// origin returns the piece and offset that a position came from, or nil for the file's header.
func (c *checked) origin(pos token.Pos) (*piece, int) {
	at, i := int(pos)-c.base, c.spanAt(pos)
	if i < 0 {
		return nil, 0
	}
	from := c.spans[i]
	if !from.literal {
		return from.piece, from.offset
	}
	return from.piece, min(from.offset+at-from.start, from.piece.end)
}

// freeNames yields the names that nothing the author declared accounts for, each with its piece.
func (c *checked) freeNames() iter.Seq2[*piece, *ast.Ident] {
	return func(yield func(*piece, *ast.Ident) bool) {
		selected := map[*ast.Ident]bool{}
		for n := range ast.Preorder(c.syntax) {
			if selector, ok := n.(*ast.SelectorExpr); ok {
				selected[selector.Sel] = true
			}
			name, ok := n.(*ast.Ident)
			if !ok || selected[name] {
				continue
			}
			_, defined := c.info.Defs[name]
			obj := c.info.Uses[name]
			_, isPackage := obj.(*types.PkgName)
			free := obj == nil && !defined || isPackage || obj != nil && obj.Parent() == types.Universe
			if p, _ := c.origin(name.Pos()); free && p != nil && !yield(p, name) {
				return
			}
		}
	}
}

// definitions returns the variables, each by the place where the author declared it.
func (c *checked) definitions() map[origin]*types.Var {
	defined := map[origin]*types.Var{}
	for name, obj := range c.info.Defs {
		v, isVariable := obj.(*types.Var)
		if !isVariable || name.Name == "_" {
			continue
		}
		if p, offset := c.origin(name.Pos()); p != nil && !strings.Contains(name.Name, reserved) {
			defined[origin{p.block.code, offset}] = v
		}
	}
	return defined
}

func (v variable) origin() origin { return origin{v.piece.block.code, v.piece.offset(v.name.Pos())} }

func (v variable) typeIn(defined map[origin]*types.Var) types.Type {
	if obj := defined[v.origin()]; obj != nil {
		return obj.Type()
	}
	return types.Typ[types.Invalid]
}
