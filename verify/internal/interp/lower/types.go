package lower

import (
	"go/types"
	"reflect"
	"runtime"
	"slices"
	"strconv"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// maxSize bounds a type: yaegi allocates a variable for every part of an expression.
const maxSize = 1 << 28

func sizes() types.Sizes { return types.SizesFor("gc", runtime.GOARCH) }

// spell returns the core's name for t.
func (l *lowerer) spell(t types.Type) string { return "T" + strconv.Itoa(l.typeID(t)) }

// typeID enters t in the program's table, or refuses it. Identical types get one number.
func (l *lowerer) typeID(t types.Type) int {
	t = types.Unalias(t)
	if id, ok := l.typeIDs.At(t).(int); ok {
		return id
	}
	id := len(l.program.Types)
	l.typeIDs.Set(t, id)
	l.program.Types = append(l.program.Types, lowered.Type{})
	entry := lowered.Type{Kind: l.kind(t), Name: printedName(t), Native: isNative(t), Under: id}
	entry.Encodes = l.user.usesJSON && encodesItself(t)
	switch named, isNamed := t.(*types.Named); {
	case isLibrary(t):
		entry.Library = l.libraryType(named)
	case isNamed:
		l.checkNamed(named)
		entry.Under = l.typeID(t.Underlying())
	default:
		l.describe(t, &entry)
	}
	if methods, ok := t.Underlying().(*types.Interface); ok {
		entry.Methods = map[string]int{}
		for m := range methods.Methods() {
			entry.Methods[m.Name()] = l.typeID(withoutReceiver(m.Signature()))
		}
	}
	l.program.Types[id] = entry
	return id
}

func (l *lowerer) checkNamed(t *types.Named) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Pkg() != l.user.pkg {
				l.refuse("a type defined as a library's struct")
			}
		}
	}
	if reaches(t.Underlying(), t, false, map[types.Type]bool{}) {
		l.refuse("a type that contains itself other than through a struct")
	}
}

func (l *lowerer) describe(t types.Type, entry *lowered.Type) {
	switch t := t.(type) {
	case *types.Pointer:
		entry.Elem = l.typeID(t.Elem())
	case *types.Slice:
		entry.Elem = l.typeID(t.Elem())
	case *types.Array:
		if size := sizes().Sizeof(t); size < 0 || size > maxSize {
			l.refuse("an array of more than %d MiB", maxSize>>20)
		}
		entry.Elem, entry.Len = l.typeID(t.Elem()), int(t.Len())
	case *types.Map:
		entry.Key, entry.Elem = l.typeID(t.Key()), l.typeID(t.Elem())
	case *types.Struct:
		seen := map[types.Type]bool{}
		for field := range t.Fields() {
			described := lowered.Field{Name: field.Name(), Type: l.typeID(field.Type()), Embedded: field.Embedded()}
			described.Tag = t.Tag(len(entry.Fields))
			entry.Fields = append(entry.Fields, described)
			entry.Recursive = entry.Recursive || reaches(field.Type(), t, true, seen)
		}
	case *types.Signature:
		for _, in := range typesOf(t.Params()) {
			entry.In = append(entry.In, l.typeID(in))
		}
		for _, out := range typesOf(t.Results()) {
			entry.Out = append(entry.Out, l.typeID(out))
		}
	}
}

func (l *lowerer) kind(t types.Type) reflect.Kind {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		switch kind := t.Kind(); {
		case kind == types.String:
			return reflect.String
		case kind == types.Complex64:
			l.refuse("the type complex64")
		case types.Bool <= kind && kind <= types.Complex128:
			return reflect.Bool + reflect.Kind(kind-types.Bool) // the two lists agree this far
		}
	case *types.Pointer:
		return reflect.Pointer
	case *types.Slice:
		return reflect.Slice
	case *types.Array:
		return reflect.Array
	case *types.Map:
		return reflect.Map
	case *types.Struct:
		return reflect.Struct
	case *types.Signature:
		return reflect.Func
	case *types.Interface:
		return reflect.Interface
	case *types.Chan:
		l.refuse("a channel")
	}
	l.refuse("the type %s", t)
	return reflect.Invalid
}

// reaches reports whether the erased form of t mentions that of target.
func reaches(t, target types.Type, throughStructs bool, seen map[types.Type]bool) bool {
	if types.Identical(t, target) {
		return true
	}
	if seen[t] || isLibrary(t) {
		return false
	}
	seen[t] = true
	return slices.ContainsFunc(parts(t, throughStructs), func(part types.Type) bool {
		return reaches(part, target, throughStructs, seen)
	})
}

// parts returns the types that t is directly made of.
func parts(t types.Type, withFields bool) (list []types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		list = append(list, t.Underlying())
	case *types.Map:
		list = append(list, t.Key(), t.Elem())
	case interface{ Elem() types.Type }:
		list = append(list, t.Elem())
	case *types.Signature:
		list = append(typesOf(t.Params()), typesOf(t.Results())...)
	case *types.Struct:
		for field := range t.Fields() {
			if withFields {
				list = append(list, field.Type())
			}
		}
	}
	return list
}

// isLibrary reports whether t is a library's own type, and is used as it is.
// A library's interfaces and function types are erased like the user's.
func isLibrary(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || named.Obj().Pkg() == nil || named.Obj().Pkg().Path() == "main" {
		return false
	}
	return !types.IsInterface(t) && !is[*types.Signature](t)
}

// isNative reports whether erasure leaves t distinct from every other type.
func isNative(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return true
	case *types.Pointer:
		return isLibrary(t.Elem())
	}
	return isLibrary(t)
}
