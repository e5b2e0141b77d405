package mutation

import (
	"go/types"
	"slices"
)

func is[T types.Type](t types.Type) bool {
	_, ok := t.(T)
	return ok
}

// parts returns the types that a value of type t holds directly, or refers to.
func parts(t types.Type) (found []types.Type) {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			found = append(found, field.Type())
		}
	case *types.Tuple:
		for v := range t.Variables() {
			found = append(found, v.Type())
		}
	case *types.Map:
		return []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		return []types.Type{t.Elem()}
	}
	return found
}

// hasReferences reports whether a copy of a value may share memory with it. That of a string is never changed.
func hasReferences(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Basic:
		return false
	case *types.Struct, *types.Array, *types.Tuple:
		return slices.ContainsFunc(parts(t), hasReferences)
	}
	return true
}

// itemOf returns the type of the items of a slice or a map, and otherwise the type itself.
func itemOf(t types.Type) types.Type {
	if container, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
		return container.Elem()
	}
	return t
}

// pointee returns the type of the memory that a reference leads to. A map or a channel is its own.
func pointee(t types.Type) types.Type {
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return under.Elem()
	case *types.Slice:
		return under.Elem()
	}
	return t
}

// A typeSet is the types of all the memory that a value may hold or lead to.
type typeSet struct {
	types []types.Type
	// open says that it has an interface or a function among them, behind which there may be anything.
	open bool
	// generic says that it has a type parameter among them.
	generic bool
}

func reachableTypes(t types.Type) *typeSet {
	s := &typeSet{}
	s.add(t)
	return s
}

func (s *typeSet) add(t types.Type) {
	s.generic = s.generic || is[*types.TypeParam](t)
	if s.lists(t) {
		return
	}
	s.types = append(s.types, t.Underlying())
	s.open = s.open || types.IsInterface(t) || is[*types.Signature](t.Underlying())
	for _, part := range parts(t) {
		s.add(part)
	}
}

func (s *typeSet) lists(t types.Type) bool {
	return slices.ContainsFunc(s.types, func(listed types.Type) bool { return types.Identical(listed, t.Underlying()) })
}

// has reports whether memory of that type may be among it. In generic code, the type may stand for any.
func (s *typeSet) has(t types.Type) bool {
	if s.open || s.lists(t) {
		return true
	}
	return types.IsInterface(t) || reachableTypes(t).generic
}

// HoldsFunction reports whether a value of the type may hold a function, or lead to one.
func HoldsFunction(t types.Type) bool { return reachableTypes(t).open }

// MayBeOneFunction reports whether one function may have both types, given that either may be in generic code.
func MayBeOneFunction(a, b types.Type) bool {
	f, _ := a.Underlying().(*types.Signature)
	g, _ := b.Underlying().(*types.Signature)
	fits := func(x, y types.Type) bool {
		return types.Identical(x, y) || reachableTypes(x).generic || reachableTypes(y).generic
	}
	return f != nil && g != nil &&
		slices.EqualFunc(parts(f.Params()), parts(g.Params()), fits) &&
		slices.EqualFunc(parts(f.Results()), parts(g.Results()), fits)
}
