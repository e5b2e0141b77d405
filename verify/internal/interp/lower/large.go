package lower

import "go/types"

// At each call, yaegi allocates room for the value of every path in the
// function, and of every step along it, although it only ever refers to them.
// So a large part of a value is reached by a pointer, which compiled code works out.

// large reports whether a step to a part of type t would cost more than a call of compiled code.
func (l *lowerer) large(t types.Type) bool {
	return sizes().Sizeof(t) > 2048<<(4*min(l.fn.loops, 2))
}

// part returns a field or an element, of type t and with index i, of whole or
// of what that points to. suffix is how the core spells that step.
func (l *lowerer) part(whole, i value, suffix string, t types.Type) value {
	if whole.pointer != "" && is[*types.Struct](whole.typ) {
		whole = l.addressOf(whole)
	}
	if !l.large(t) && (whole.pointer == "" || !l.large(whole.typ)) {
		return value{code: whole.code + suffix, typ: t, class: path}
	}
	if is[*types.Array](whole.typ) || is[*types.Struct](whole.typ) {
		whole = l.addressOf(whole)
	}
	return pointee(l.operation(types.NewPointer(t), "Part", whole, l.toInt(i)))
}
