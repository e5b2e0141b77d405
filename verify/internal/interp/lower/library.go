package lower

import (
	"embed"
	"go/ast"
	"go/token"
	"go/types"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/interp/lowered"
)

//go:embed generic/cmp.go generic/errors.go generic/heap.go generic/maps.go
//go:embed generic/slices.go generic/slices_edit.go generic/sort.go generic/strings.go
var genericFiles embed.FS

var genericSources sync.Map // by package name

// genericSource returns the files of package generic that stand in for a package. There may be none.
func genericSource(name string) *source {
	load, _ := genericSources.LoadOrStore(name, sync.OnceValue(func() *source {
		files, _ := fs.Glob(genericFiles, "generic/"+name+"*.go")
		var texts []string
		for _, file := range files {
			text, _ := genericFiles.ReadFile(file)
			texts = append(texts, string(text))
		}
		s, err := newSource(token.NewFileSet(), "generic", texts...)
		if err != nil {
			panic(err)
		}
		return s
	}))
	return load.(func() *source)()
}

// standIn returns the function of package generic that does the work of a library's: SlicesMax for slices.Max.
func (l *lowerer) standIn(fn *types.Func, t types.Type, arguments []types.Type, site int) callee {
	pkg := fn.Pkg().Name()
	from := genericSource(pkg)
	own, ok := from.pkg.Scope().Lookup(strings.ToUpper(pkg[:1]) + pkg[1:] + fn.Name()).(*types.Func)
	if !ok {
		l.refuse("%s", memberName(fn))
	}
	return declaredCallee(l.instantiate(from, own, arguments, site), t)
}

func (l *lowerer) libraryFunction(fn *types.Func, t types.Type, arguments []types.Type, site int) callee {
	name := fn.Pkg().Path() + "." + fn.Name()
	switch {
	case len(arguments) == 0:
		l.checkLibraryCall(fn)
	case !l.machineHas(fn, arguments):
		return l.standIn(fn, t, arguments, site)
	}
	c := callee{fn: l.symbol(lowered.Member, t, name), kind: library}
	divides := strings.HasPrefix(fn.Name(), "Div") || strings.HasPrefix(fn.Name(), "Rem")
	if path := fn.Pkg().Path(); path == "math" || path == "math/bits" && !divides {
		c.kind = harmless
	}
	return c
}

// machineHas reports whether package machine has a generic function, for these type arguments.
func (l *lowerer) machineHas(fn *types.Func, arguments []types.Type) bool {
	switch fn.FullName() {
	case "slices.Sort", "slices.SortFunc", "slices.SortStableFunc", "iter.Pull", "iter.Pull2":
		return true
	}
	if fn.Pkg().Path() != "slices" || slices.ContainsFunc(arguments, isLibrary) {
		return false
	}
	return lowered.IsCompiled(fn.Name(), l.kind(arguments[len(arguments)-1]))
}

// errorsAs returns a call of errors.As as one that is generic in its target, and otherwise nothing.
func (l *lowerer) errorsAs(name *ast.Ident, e *ast.CallExpr) callee {
	fn := l.info.Uses[name].(*types.Func)
	if fn.FullName() != "errors.As" || len(e.Args) != 2 || !is[*types.Pointer](l.typeOf(e.Args[1])) {
		return callee{}
	}
	target := elem(l.typeOf(e.Args[1]))
	if !types.IsInterface(target) && !types.AssignableTo(target, types.Universe.Lookup("error").Type()) {
		return callee{}
	}
	return l.standIn(fn, fn.Type(), []types.Type{target}, l.refusingSite(name.Pos()))
}

// checkLibraryCall refuses a function or method that package machine cannot stand between.
func (l *lowerer) checkLibraryCall(fn *types.Func) {
	path := fn.Pkg().Path()
	refused := !lowered.Callable(path) || allowlist.Refusal(fn) != "" || fn.FullName() == "io.Pipe"
	takesBoxes := slices.Contains([]string{"fmt", "sort", "encoding/json", allowlist.NB}, path) ||
		strings.HasPrefix(path, "container/")
	for _, t := range typesOf(fn.Signature().Params()) {
		if slice, ok := t.(*types.Slice); ok {
			t = slice.Elem()
		}
		refused = refused || types.Identical(t, anyType()) && !takesBoxes
	}
	if refused {
		l.refuse("%s", memberName(fn))
	}
}

func memberName(obj types.Object) string { return obj.Pkg().Name() + "." + obj.Name() }

func (l *lowerer) libraryType(t *types.Named) string {
	obj := t.Obj()
	_, err := allowlist.Importer().Import(obj.Pkg().Path())
	if err != nil || !lowered.Callable(obj.Pkg().Path()) || !obj.Exported() || t.TypeArgs().Len() > 0 {
		l.refuse("the type %s", memberName(obj))
	}
	return obj.Pkg().Path() + "." + obj.Name()
}

// libraryField returns the name of a field, if erasure leaves its type as it is.
func (l *lowerer) libraryField(owner types.Type, i int) string {
	field := owner.Underlying().(*types.Struct).Field(i)
	t := field.Type()
	for !isLibrary(t) && (isPointer(t) || is[*types.Slice](t) || is[*types.Array](t)) {
		t = elem(t)
	}
	if !field.Exported() || !isNative(t) && !types.Identical(t, anyType()) {
		l.refuse("the field %s of a library's type", field.Name())
	}
	return field.Name()
}

// libraryVariable returns a variable of a library's, which lowered code can only read.
func (l *lowerer) libraryVariable(v *types.Var) value {
	if !lowered.Callable(v.Pkg().Path()) {
		l.refuse("%s", memberName(v))
	}
	name, isNew := l.global(v, v.Type())
	if isNew {
		member := l.symbol(lowered.Member, v.Type(), v.Pkg().Path()+"."+v.Name())
		l.prologue.WriteString(name + " = " + member.code + "\n")
	}
	return value{code: name, typ: v.Type(), class: local}
}

// checkWritable refuses to change a variable of a library's, or to point at one.
func (l *lowerer) checkWritable(e ast.Expr) {
	if sel, ok := ast.Unparen(e).(*ast.SelectorExpr); ok && l.info.Selections[sel] == nil {
		e = sel.Sel
	}
	if v := l.rootVariable(e); v != nil && v.Pkg() != l.pkg {
		l.refuse("a change to %s", memberName(v))
	}
}
