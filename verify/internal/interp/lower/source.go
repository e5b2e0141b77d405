package lower

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"sync"

	"github.com/recount/recount/verify/internal/allowlist"
)

// A source is checked code: the user's file, or a part of package generic. It does not change once made.
type source struct {
	pkg     *types.Package
	info    *types.Info
	funcs   map[*types.Func]*ast.FuncDecl
	inits   []*types.Func
	methods map[string][]ast.Node // their declarations, by name

	shared      map[*types.Var]bool        // a closure or a pointer can reach it
	changed     map[*types.Var]bool        // all or part of it may be assigned after its declaration
	changes     map[*types.Var][]token.Pos // where, in order
	pointedAt   map[*types.Var]bool
	counters    map[*types.Var]bool
	soleOwner   map[*ast.CallExpr]bool // it appends to a slice, made from a string, that nothing else has
	gotoTargets map[types.Object]bool

	assignments  map[*types.Var]int              // how many statements assign it, after its declaration
	declaredBare map[types.Object]*ast.BlockStmt // where a variable is declared without a value
	literalOf    map[*types.Var]*ast.FuncLit     // the closure that a variable names
	shapes       sync.Map                        // of routines, by their nodes

	usesCap, usesRecover, usesJSON, convertsText bool
}

func newSource(fset *token.FileSet, path string, texts ...string) (_ *source, err error) {
	files := make([]*ast.File, len(texts))
	for i, text := range texts {
		files[i], err = parser.ParseFile(fset, path+".go", text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
	}
	s := &source{
		info: &types.Info{
			Types:      map[ast.Expr]types.TypeAndValue{},
			Instances:  map[*ast.Ident]types.Instance{},
			Defs:       map[*ast.Ident]types.Object{},
			Uses:       map[*ast.Ident]types.Object{},
			Implicits:  map[ast.Node]types.Object{},
			Selections: map[*ast.SelectorExpr]*types.Selection{},
		},
		funcs:       map[*types.Func]*ast.FuncDecl{},
		methods:     map[string][]ast.Node{},
		shared:      map[*types.Var]bool{},
		changed:     map[*types.Var]bool{},
		changes:     map[*types.Var][]token.Pos{},
		pointedAt:   map[*types.Var]bool{},
		counters:    map[*types.Var]bool{},
		soleOwner:   map[*ast.CallExpr]bool{},
		gotoTargets: map[types.Object]bool{},

		assignments:  map[*types.Var]int{},
		declaredBare: map[types.Object]*ast.BlockStmt{},
		literalOf:    map[*types.Var]*ast.FuncLit{},
	}
	config := types.Config{Importer: allowlist.Importer(), GoVersion: "go" + allowlist.GoVersion, Sizes: sizes()}
	s.pkg, err = config.Check(path, fset, files, s.info)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		s.add(file)
	}
	return s, nil
}

func (s *source) add(file *ast.File) {
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.FuncDecl); ok {
			fn := s.info.Defs[decl.Name].(*types.Func)
			s.funcs[fn] = decl
			if decl.Recv != nil {
				s.methods[fn.Name()] = append(s.methods[fn.Name()], decl)
			} else if fn.Name() == "init" {
				s.inits = append(s.inits, fn)
			}
		}
	}
	s.survey(file, nil)
	s.findCounters(file)
	s.findSoleOwners(file)
	s.findNamedClosures(file)
}

// survey fills in how the variables under root are used. within is the innermost function literal.
func (s *source) survey(root ast.Node, within *ast.FuncLit) {
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			s.survey(n.Body, n)
			return false
		case *ast.Ident:
			switch obj := s.info.Uses[n].(type) {
			case *types.Var:
				if isGlobal(obj) || within != nil && !isWithin(obj.Pos(), within) {
					s.shared[obj] = true
				}
			case *types.PkgName:
				s.usesJSON = s.usesJSON || obj.Imported().Path() == "encoding/json"
			case *types.Builtin:
				s.usesCap = s.usesCap || obj.Name() == "cap"
				s.usesRecover = s.usesRecover || obj.Name() == "recover"
			}
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				s.assigned(target)
			}
		case *ast.BranchStmt:
			if n.Tok == token.GOTO {
				s.gotoTargets[s.info.Uses[n.Label]] = true
			}
		case *ast.IncDecStmt:
			s.assigned(n.X)
		case *ast.RangeStmt:
			s.assigned(n.Key)
			s.assigned(n.Value)
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				s.addressed(n.X)
			}
		case *ast.SliceExpr:
			if s.holdsInPlace(n.X) {
				s.addressed(n.X)
			}
		case *ast.SelectorExpr:
			if sel := s.info.Selections[n]; sel != nil && sel.Kind() == types.MethodVal &&
				isPointer(sel.Obj().(*types.Func).Signature().Recv().Type()) && !isPointer(sel.Recv()) {
				s.addressed(n.X)
			}
		}
		return true
	})
}

func (s *source) assigned(e ast.Expr) { s.assignments[s.noteChange(e)]++ }

func (s *source) addressed(e ast.Expr) {
	v := s.noteChange(e)
	s.shared[v] = true
	s.pointedAt[v] = true
}

// noteChange returns the variable that e is part of, or nil.
func (s *source) noteChange(e ast.Expr) *types.Var {
	v := s.rootVariable(e)
	if v != nil {
		s.changes[v] = append(s.changes[v], e.Pos())
	}
	s.changed[v] = true
	return v
}

// rootVariable returns the variable, already declared, that e is or is a part of; or nil.
func (s *source) rootVariable(e ast.Expr) *types.Var {
	switch e := e.(type) {
	case *ast.Ident:
		v, _ := s.info.Uses[e].(*types.Var)
		return v
	case *ast.ParenExpr:
		return s.rootVariable(e.X)
	case *ast.SelectorExpr:
		if s.holdsInPlace(e.X) {
			return s.rootVariable(e.X)
		}
	case *ast.IndexExpr:
		if s.holdsInPlace(e.X) {
			return s.rootVariable(e.X)
		}
	}
	return nil
}

// holdsInPlace reports whether e may be a struct or an array, whose parts lie within it.
func (s *source) holdsInPlace(e ast.Expr) bool {
	t := s.info.TypeOf(e)
	if t == nil {
		return false
	}
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array, *types.Interface: // a type parameter's is an interface
		return true
	}
	return false
}

// volatile reports whether a call, or a store through a pointer, may change v.
func (s *source) volatile(v *types.Var) bool {
	return s.shared[v] && (s.changed[v] || v.Kind() == types.ResultVar)
}

func isGlobal(v *types.Var) bool { return v.Kind() == types.PackageVar }

// mentions reports whether e names the variable v anywhere.
func (s *source) mentions(e ast.Expr, v *types.Var) bool {
	for n := range ast.Preorder(e) {
		if name, ok := n.(*ast.Ident); ok && s.info.Uses[name] == v {
			return true
		}
	}
	return false
}

// isVariable reports whether e is the variable v.
func (s *source) isVariable(e ast.Expr, v *types.Var) bool {
	return isName(e) && s.rootVariable(e) == v
}

func isWithin(pos token.Pos, n ast.Node) bool { return n.Pos() <= pos && pos < n.End() }
