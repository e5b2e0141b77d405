package lower

import (
	"go/types"
)

// is reports whether the underlying type of t is a T.
func is[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}

func isPointer(t types.Type) bool { return is[*types.Pointer](t) }

// has reports whether t is a basic type with any of the given properties.
func has(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// elem returns the element type of a pointer, slice, array, map or string.
func elem(t types.Type) types.Type {
	if has(t, types.IsString) {
		return types.Typ[types.Byte]
	}
	return t.Underlying().(interface{ Elem() types.Type }).Elem()
}

func typesOf(vars *types.Tuple) (list []types.Type) {
	for v := range vars.Variables() {
		list = append(list, v.Type())
	}
	return list
}

func tuple(list []types.Type) *types.Tuple {
	vars := make([]*types.Var, len(list))
	for i, t := range list {
		vars[i] = types.NewParam(0, nil, "", t)
	}
	return types.NewTuple(vars...)
}

func signature(params, results []types.Type) *types.Signature {
	return types.NewSignatureType(nil, nil, nil, tuple(params), tuple(results), false)
}

func withoutReceiver(sig *types.Signature) *types.Signature {
	return types.NewSignatureType(nil, nil, nil, sig.Params(), sig.Results(), sig.Variadic())
}

// withReceiver returns sig with the receiver as its first parameter.
func withReceiver(receiver types.Type, sig *types.Signature) *types.Signature {
	params := append([]types.Type{receiver}, typesOf(sig.Params())...)
	return types.NewSignatureType(nil, nil, nil, tuple(params), sig.Results(), sig.Variadic())
}

func intType() types.Type    { return types.Typ[types.Int] }
func boolType() types.Type   { return types.Typ[types.Bool] }
func stringType() types.Type { return types.Typ[types.String] }
func anyType() types.Type    { return types.Universe.Lookup("any").Type() }

// hasLengthWord reports whether t is a slice or a string.
func hasLengthWord(t types.Type) bool { return is[*types.Slice](t) || has(t, types.IsString) }

// isIndexable reports whether t is an array, a slice or a string.
func isIndexable(t types.Type) bool { return is[*types.Array](t) || hasLengthWord(t) }
