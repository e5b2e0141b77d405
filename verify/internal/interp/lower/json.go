package lower

import (
	"go/types"
	"slices"
)

// prepareJSON enters the types of what package json puts in an interface.
func (l *lowerer) prepareJSON() {
	object, array := types.NewMap(stringType(), anyType()), types.NewSlice(anyType())
	l.bindMethods(object)
	l.bindMethods(array)
	l.program.JSONObject = l.typeID(object)
	l.program.JSONArray = l.typeID(array)
}

// encodesItself reports whether package json might call a method of t, or of a pointer to it.
func encodesItself(t types.Type) bool {
	names := []string{"MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText", "IsZero"}
	return !types.IsInterface(t) && slices.ContainsFunc(names, func(name string) bool {
		found, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
		_, isMethod := found.(*types.Func)
		return isMethod
	})
}
