package machine

import "unsafe"

// maxEnclosed bounds the closures that are remembered, since none is ever forgotten. Later ones are called for real.
const maxEnclosed = 1024

// An enclosure is what a closure was made of: see package lower's enclosure.go.
type enclosure struct {
	literal   int
	variables []unsafe.Pointer
}

// encloser returns the operation that takes a closure that has just been made of a literal, and the variables it sees.
func (m *machine) encloser(literal int) func(operands) {
	return func(a operands) {
		if len(m.enclosed) == maxEnclosed {
			return
		}
		e := &enclosure{literal: literal}
		for _, v := range a[1:] {
			e.variables = append(e.variables, v.at)
		}
		m.enclosed[*variable[unsafe.Pointer](a[0])] = e
	}
}

// discloser returns the operation that takes a function. It gives whether that
// is known to be made of a literal, and if so a pointer to each of its variables.
func (m *machine) discloser(literal int) func(operands) {
	return func(a operands) {
		e := m.enclosed[*variable[unsafe.Pointer](a[0])]
		isIt := e != nil && e.literal == literal
		*variable[bool](a[1]) = isIt
		if isIt {
			for i, at := range e.variables {
				*variable[unsafe.Pointer](a[2+i]) = at
			}
		}
	}
}
