package guard

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/protocol"
)

// Registry is the path of the package whose map All holds the addresses of the variables in the author's own imports.
// A unit that imports anything beyond the allowlist must be built where there is one.
const Registry = "recount.invalid/variables"

// declareGlobals imports package snapshot, and gives it every global as soon as that is initialised.
func (g *guard) declareGlobals() {
	imports := fmt.Sprintf("; import (%s %q; _recountOS \"os\")", snapshot, snapshotPath)
	text := fmt.Sprintf("; var _ = %s.Begin(_recountOS.Getenv(%q) != \"\")", snapshot, protocol.EnvTask)
	if slices.ContainsFunc(g.pkg.Imports(), isListed) {
		imports += fmt.Sprintf("; import _recountRegistry %q", Registry)
		text += fmt.Sprintf("; var _ = %s.DeclareImported(_recountRegistry.All)", snapshot)
	}
	for _, v := range g.globals() {
		text += fmt.Sprintf("; var _ = %s.Declare(%s)", snapshot, g.byAddress(v))
	}
	g.insertions = append(g.insertions, insertion{g.file.Name.End(), 0, imports})
	g.insertions = append(g.insertions, insertion{g.file.Decls[0].End(), 0, text}) // after the file's own imports
}

// isListed reports whether a package is one of those under imports: in book.yaml.
func isListed(pkg *types.Package) bool {
	return pkg.Path() != allowlist.Harness && !slices.Contains(allowlist.Paths(), pkg.Path())
}

func (g *guard) globals() (variables []*types.Var) {
	for _, name := range g.pkg.Scope().Names() {
		if v, ok := g.pkg.Scope().Lookup(name).(*types.Var); ok {
			variables = append(variables, v)
		}
	}
	return variables
}

func (g *guard) isGlobal(v *types.Var) bool { return v.Parent() == g.pkg.Scope() }

func (g *guard) byAddress(v *types.Var) string {
	return fmt.Sprintf("%s.%s(%q, &%[3]s)", snapshot, g.kindOf(v), v.Name())
}

// arguments spells the variables that can change as further arguments of a call, in the order of their declarations.
func (g *guard) arguments(variables map[*types.Var]bool) (text string) {
	byPlace := func(a, b *types.Var) int { return int(a.Pos() - b.Pos()) }
	for _, v := range slices.SortedFunc(maps.Keys(variables), byPlace) {
		switch {
		case !g.canChange(v):
		case g.isGlobal(v): // whose name another may hide
			text += fmt.Sprintf(", %s.Global(%q)", snapshot, v.Name())
		default:
			text += ", " + g.byAddress(v)
		}
	}
	return text
}

// canChange is false for a number, string or bool that keeps its first value. Taking the address of one would only
// make the search slower.
func (g *guard) canChange(v *types.Var) bool {
	if _, isBasic := v.Type().Underlying().(*types.Basic); !isBasic {
		return true
	}
	return slices.ContainsFunc(g.uses[v], func(name *ast.Ident) bool {
		use, parent := g.outermost(name)
		switch parent := parent.(type) {
		case *ast.AssignStmt:
			return slices.Contains(parent.Lhs, use)
		case *ast.RangeStmt:
			return parent.X != use
		case *ast.UnaryExpr:
			return parent.Op == token.AND
		case *ast.IncDecStmt, *ast.SelectorExpr:
			return true
		}
		return false
	})
}

// A naming gathers the variables that code names, itself or in the functions that it refers to.
type naming struct {
	*guard
	variables map[*types.Var]bool
	entered   map[*ast.FuncDecl]bool
	skip      []ast.Node
}

func (g *guard) newNaming() *naming {
	return &naming{guard: g, variables: map[*types.Var]bool{}, entered: map[*ast.FuncDecl]bool{}}
}

func (m *naming) add(code ast.Node) { m.search(code, false) }

func (m *naming) search(code ast.Node, onlyGlobals bool) {
	ast.Inspect(code, func(n ast.Node) bool {
		name, _ := n.(*ast.Ident)
		switch obj := m.info.Uses[name].(type) {
		case *types.Var:
			if obj.Pkg() == m.pkg && !obj.IsField() && (m.isGlobal(obj) || !onlyGlobals) {
				m.variables[obj] = true
			}
		case *types.Func:
			m.enter(m.bodies[obj.Origin()])
			if receiver := obj.Signature().Recv(); receiver != nil && types.IsInterface(receiver.Type()) {
				m.addMethods(obj.Name())
			}
		}
		return onlyGlobals || !slices.Contains(m.skip, n)
	})
}

func (m *naming) enter(fn *ast.FuncDecl) {
	if fn != nil && !m.entered[fn] {
		m.entered[fn] = true
		m.search(fn, true)
	}
}

// addMethods takes in every method of one of those names.
func (m *naming) addMethods(names ...string) {
	for _, fn := range m.bodies {
		if fn.Recv != nil && slices.Contains(names, fn.Name.Name) {
			m.enter(fn)
		}
	}
}
