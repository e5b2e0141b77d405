package machine

import (
	"maps"
	"reflect"
	"slices"
)

// A box is what an interface holds in place of a value whose type is erased.
// Two boxes are equal, and are one key of a map, exactly when Go's values would be.
type box struct {
	typ   *dynamicType
	value any
}

func (m *machine) box(t int, value any) any { return box{m.types[t], value} }

// has reports whether the box has a method of that name, with a signature that prints so.
func (b box) has(name, signature string) bool {
	id, ok := b.typ.Methods[name]
	return ok && b.typ.machine.types[id].Name == signature
}

// call calls one of the box's methods.
func (b box) call(name string, args ...reflect.Value) []reflect.Value {
	m := b.typ.machine
	if m.premature {
		m.refuseCall("a call through an interface before the variables that methods use have their values")
	}
	return m.callBack(b.typ.methods[name], append([]reflect.Value{reflect.ValueOf(b.value)}, args...))
}

// callBack calls lowered code from within a library.
func (m *machine) callBack(f reflect.Value, args []reflect.Value) []reflect.Value {
	site := *m.at
	*m.at = 0
	results := f.Call(args)
	*m.at = site
	return results
}

// is reports whether x.(T) holds, for the type of that number.
func (m *machine) is(x any, id int) bool {
	t := m.types[id]
	if x == nil {
		return false
	}
	if t.Kind == reflect.Interface {
		return m.missingMethod(x, t) == ""
	}
	if b, ok := x.(box); ok {
		return b.typ == t
	}
	return t.Native && reflect.TypeOf(x) == t.erased
}

// missingMethod returns the first method of an interface that x lacks, or "".
func (m *machine) missingMethod(x any, wanted *dynamicType) string {
	for _, name := range slices.Sorted(maps.Keys(wanted.Methods)) {
		if b, ok := x.(box); ok {
			if signature, has := b.typ.Methods[name]; !has || signature != wanted.Methods[name] {
				return name
			}
			continue
		}
		method := reflect.ValueOf(x).MethodByName(name)
		if !method.IsValid() || method.Type().String() != m.types[wanted.Methods[name]].name() {
			return name
		}
	}
	return ""
}

// boxer returns the operation that takes a t, and gives an interface that holds it.
func boxer(t *dynamicType) func(operands) {
	switch {
	case !t.Native:
		return func(a operands) { *variable[any](a[1]) = box{t, a[0].Interface()} }
	case t.erased == reflect.TypeFor[int]():
		return func(a operands) { *variable[any](a[1]) = *variable[int](a[0]) }
	}
	return func(a operands) { *variable[any](a[1]) = a[0].Interface() }
}

// asserter returns the operation that takes x, and gives x.(t) or else zero, and whether it is a t.
func (m *machine) asserter(t *dynamicType) func(operands) {
	unpack := unpacker(t.erased)
	return func(a operands) {
		x := *variable[any](a[0])
		b, isBox := x.(box)
		holds := isBox && b.typ == t
		switch {
		case holds:
			unpack.copy(a[1].at, b.value)
		case (!isBox || t.Kind == reflect.Interface) && m.is(x, t.id):
			a[1].Set(reflect.ValueOf(x))
			holds = true
		default:
			a[1].SetZero()
		}
		*variable[bool](a[2]) = holds
	}
}

// guesser returns the operation that takes x. For each of some of the program's own types, whose
// numbers are every other one of ids, it gives x.(t) if it is a t, and whether it is.
func (m *machine) guesser(ids []int) func(operands) {
	var guesses []*dynamicType
	var unpackers []unpacking
	for pair := range slices.Chunk(ids, 2) {
		guesses = append(guesses, m.types[pair[0]])
		unpackers = append(unpackers, unpacker(m.types[pair[0]].erased))
	}
	return func(a operands) {
		b, _ := (*variable[any](a[0])).(box)
		for i, t := range guesses {
			*variable[bool](a[2*i+2]) = b.typ == t
			if b.typ == t {
				unpackers[i].copy(a[2*i+1].at, b.value)
			}
		}
	}
}

func unbox(x any) any {
	if b, ok := x.(box); ok {
		return b.value
	}
	return x
}

// typeName returns the type of what an interface holds, as %T prints it.
func (m *machine) typeName(x any) string {
	switch x := x.(type) {
	case nil:
		return "<nil>"
	case box:
		return x.typ.name()
	case imitation:
		m.refuseCall("the type of a run-time error")
	}
	return reflect.TypeOf(x).String()
}

// interfaceMethod returns a function of type t that calls the named method of its first argument.
func (m *machine) interfaceMethod(name string, t reflect.Type) reflect.Value {
	return reflect.MakeFunc(t, func(args []reflect.Value) []reflect.Value {
		if b, ok := args[0].Interface().(box); ok {
			return b.call(name, args[1:]...)
		}
		if f := m.decoder(args[0].Elem().Type().String() + "." + name); f != nil {
			args[0] = args[0].Elem()
			return m.callLibrary(reflect.ValueOf(f), args, t)
		}
		return m.callLibrary(args[0].Elem().MethodByName(name), args[1:], t)
	})
}
