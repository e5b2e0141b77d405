package lower

import (
	"fmt"
	"go/types"
	"strings"
)

// printedName returns t as %T prints it, or "" where the compiler's spelling has
// marks of its own, as for a local type or a struct among type arguments.
func printedName(t types.Type) string {
	var n namer
	name := n.name(t)
	if n.unsure {
		return ""
	}
	return name
}

// unsureMark ends the name of a type declared in a generic function, which the compiler decorates.
const unsureMark = "·"

type namer struct {
	inArguments int
	unsure      bool
}

func (n *namer) name(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name()
	case *types.Named:
		return n.named(t)
	case *types.Pointer:
		return "*" + n.name(t.Elem())
	case *types.Slice:
		return "[]" + n.name(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), n.name(t.Elem()))
	case *types.Map:
		return "map[" + n.name(t.Key()) + "]" + n.name(t.Elem())
	case *types.Signature:
		return n.signature(t)
	case *types.Struct:
		var fields []string
		for i := range t.NumFields() {
			n.unsure = n.unsure || n.inArguments > 0 || t.Field(i).Embedded() || t.Tag(i) != ""
			fields = append(fields, t.Field(i).Name()+" "+n.name(t.Field(i).Type()))
		}
		if fields == nil {
			return "struct {}"
		}
		return "struct { " + strings.Join(fields, "; ") + " }"
	case *types.Interface:
		if t.NumMethods() == 0 {
			return "interface {}"
		}
	}
	n.unsure = true
	return ""
}

func (n *namer) named(t *types.Named) string {
	name, pkg := t.Obj().Name(), t.Obj().Pkg()
	n.unsure = n.unsure || strings.HasSuffix(name, unsureMark)
	switch {
	case pkg == nil:
	case n.inArguments > 0:
		n.unsure = n.unsure || t.Obj().Parent() != pkg.Scope()
		name = pkg.Path() + "." + name
	default:
		name = pkg.Name() + "." + name
	}
	if t.TypeArgs().Len() == 0 {
		return name
	}
	n.inArguments++
	defer func() { n.inArguments-- }()
	var args []string
	for arg := range t.TypeArgs().Types() {
		args = append(args, n.name(arg))
	}
	return name + "[" + strings.Join(args, ",") + "]"
}

func (n *namer) signature(t *types.Signature) string {
	list := func(vars *types.Tuple) (names []string) {
		for v := range vars.Variables() {
			names = append(names, n.name(v.Type()))
		}
		return names
	}
	params, results := list(t.Params()), list(t.Results())
	if last := len(params) - 1; t.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	name := "func(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return name
	case 1:
		return name + " " + results[0]
	}
	return name + " (" + strings.Join(results, ", ") + ")"
}
