// Package guard rewrites a long unit so that a task cannot change, unnoticed, what the code after it reads.
//
//	s := &search{}
//	nb.Tasks(4, s.try)
//	nb.Result("n", s.bad)
//
// becomes, with all on the lines where it stood,
//
//	s := &search{}
//	snapshot.Watch(0, snapshot.Var("s", &s))
//	nb.Tasks(4, snapshot.Keep(snapshot.Hold(s).try))
//	snapshot.Forget(0)
//	nb.Result("n", s.bad)
//
// Only names are dealt with here: which variables later code names (later.go), and which a function value holds
// (closures.go). Package snapshot follows them, as the task runs, to whatever they refer to.
package guard

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/recount/recount/verify/internal/allowlist"
)

const (
	snapshotPath = "github.com/recount/recount/verify/internal/snapshot"
	snapshot     = "_recountSnapshot"
)

// Rewrite returns one well-typed file with the calls of package snapshot put in.
func Rewrite(source string, importer types.Importer) (string, error) {
	g, err := load(source, importer)
	if err != nil {
		return "", err
	}
	g.findHosts()
	g.declareGlobals()
	if err := g.watchLaterCode(); err != nil {
		return "", err
	}
	g.keepClosures()

	// What closes at a place comes before what opens there.
	slices.SortStableFunc(g.insertions, func(a, b insertion) int { return cmp.Or(int(a.at-b.at), a.order-b.order) })
	var out strings.Builder
	done := 0
	for _, in := range g.insertions {
		at := int(in.at - g.file.FileStart)
		out.WriteString(source[done:at] + in.text)
		done = at
	}
	return out.String() + source[done:], nil
}

// An Error is code that cannot be guarded.
type Error struct {
	Pos     token.Position
	Message string
}

func (e *Error) Error() string { return e.Message }

type guard struct {
	fset    *token.FileSet
	file    *ast.File
	pkg     *types.Package
	info    *types.Info
	parents map[ast.Node]ast.Node
	uses    map[types.Object][]*ast.Ident
	bodies  map[*types.Func]*ast.FuncDecl

	hosts          map[ast.Node]bool // the functions that may lead to nb.Tasks
	hostSignatures []types.Type      // of those that may be called by way of a value
	beforeMain     bool              // a search may run while the package is initialised
	leaking        map[*types.Var]bool
	kinds          map[*types.Var]kind

	insertions []insertion
}

type insertion struct {
	at    token.Pos
	order int
	text  string
}

func load(source string, importer types.Importer) (*guard, error) {
	g := &guard{
		fset: token.NewFileSet(), parents: map[ast.Node]ast.Node{}, uses: map[types.Object][]*ast.Ident{},
		bodies: map[*types.Func]*ast.FuncDecl{}, hosts: map[ast.Node]bool{},
		leaking: map[*types.Var]bool{}, kinds: map[*types.Var]kind{},
	}
	g.info = &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}
	var err error
	g.file, err = parser.ParseFile(g.fset, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	config := types.Config{GoVersion: "go" + allowlist.GoVersion, Importer: importer}
	g.pkg, err = config.Check("main", g.fset, []*ast.File{g.file}, g.info)
	if err != nil {
		return nil, err
	}
	ast.PreorderStack(g.file, nil, func(n ast.Node, around []ast.Node) bool {
		if len(around) > 0 {
			g.parents[n] = around[len(around)-1]
		}
		switch n := n.(type) {
		case *ast.Ident:
			if obj := g.info.Uses[n]; obj != nil {
				g.uses[obj] = append(g.uses[obj], n)
			}
		case *ast.FuncDecl:
			g.bodies[g.info.Defs[n.Name].(*types.Func)] = n
		}
		return true
	})
	return g, nil
}

// wrap puts text around a node. Of those that share an end, the one wrapped last lies innermost.
func (g *guard) wrap(n ast.Node, before, after string) {
	order := len(g.insertions) + 1
	g.insertions = append(g.insertions, insertion{n.Pos(), order, before}, insertion{n.End(), -order, after})
}

// outermost returns an expression with any brackets around it, and what holds that.
func (g *guard) outermost(e ast.Expr) (ast.Expr, ast.Node) {
	if brackets, ok := g.parents[e].(*ast.ParenExpr); ok {
		return g.outermost(brackets)
	}
	return e, g.parents[e]
}

// functionAround returns the declared function or the literal that holds a node, or nil.
func (g *guard) functionAround(n ast.Node) ast.Node {
	for n = g.parents[n]; n != nil; n = g.parents[n] {
		if is[*ast.FuncDecl](n) || is[*ast.FuncLit](n) {
			return n
		}
	}
	return nil
}

func is[T ast.Node](n ast.Node) bool {
	_, ok := n.(T)
	return ok
}

func within(pos token.Pos, n ast.Node) bool { return n.Pos() <= pos && pos < n.End() }
