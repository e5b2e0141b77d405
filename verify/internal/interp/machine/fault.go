package machine

import (
	"fmt"
	"reflect"
	"strings"
)

// Lowered code calls these once it has found a fault. Where they can, they
// commit the same fault, so that the panic's value is the runtime's own.

func (m *machine) commit(site int, fault func()) { m.throw(site, attempt(fault)) }

func (m *machine) nilPointer(site int) {
	m.commit(site, func() { read(nil) })
}

func read(p *int) int { return *p }

func (m *machine) nilMap(site int) {
	m.commit(site, func() { write(nil) })
}

func write(table map[int]int) { table[0] = 0 }

func (m *machine) badDivisor(site int) {
	zero := 0
	m.commit(site, func() { _ = site / zero })
}

func (m *machine) badShift(site int) {
	negative := -1
	m.commit(site, func() { _ = site << negative })
}

// badIndex takes a slice or string, or the length of an array.
func (m *machine) badIndex(site int, index, bound any) {
	length, isArray := bound.(int)
	if !isArray {
		length = reflect.ValueOf(bound).Len()
	}
	list, i := make([]struct{}, length), reflect.ValueOf(index)
	m.commit(site, func() {
		if i.CanUint() {
			_ = list[i.Uint()]
		}
		_ = list[i.Int()]
	})
}

func (m *machine) badMake(site, length, capacity int) {
	m.commit(site, func() { _ = make([]struct{}, length, capacity) })
}

// badSlice takes the limit of a slice, which is its capacity, or else of an array or string.
func (m *machine) badSlice(site int, isSlice bool, limit int, bounds ...int) {
	list := make([]struct{}, limit)
	fault := attempt(func() {
		if len(bounds) == 3 {
			_ = list[bounds[0]:bounds[1]:bounds[2]]
		}
		_ = list[bounds[0]:bounds[1]]
	})
	if !isSlice {
		fault = imitation(strings.Replace(fault.(error).Error(), "with capacity", "with length", 1))
	}
	m.throw(site, fault)
}

func (m *machine) shortSlice(site, have, need int) {
	const format = "runtime error: cannot convert slice with length %d to array or pointer to array with length %d"
	m.throw(site, imitation(fmt.Sprintf(format, have, need)))
}

func (m *machine) badAssertion(site int, x any, from, to int) {
	*m.at = site
	have, want := m.types[from], m.types[to]
	var reason string
	switch {
	case x == nil && want.Kind == reflect.Interface:
		reason = "interface is nil, not " + want.name()
	case x == nil:
		reason = have.name() + " is nil, not " + want.name()
	case want.Kind == reflect.Interface:
		if len(want.Methods) > 1 {
			m.refuse(site, "a failed assertion to an interface of several methods")
		}
		reason = m.typeName(x) + " is not " + want.name() + ": missing method " + m.missingMethod(x, want)
	case m.typeName(x) == want.name():
		reason = have.name() + " is " + want.name() + ", not " + want.name() + " (types from different scopes)"
	default:
		reason = have.name() + " is " + m.typeName(x) + ", not " + want.name()
	}
	*m.at = 0
	m.throw(site, imitation("interface conversion: "+reason))
}

// An imitation is a run-time error that only the runtime could make for real.
type imitation string

func (e imitation) Error() string  { return string(e) }
func (imitation) GoString() string { panic("unknown") } // fmt reports this, and the report is refused
func (imitation) RuntimeError()    {}
