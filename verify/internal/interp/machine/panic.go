package machine

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A thrown is a panic of the program's own.
type thrown struct {
	value any
	site  int
}

// attempt returns the value of f's panic, or nil.
func attempt(f func()) (escaped any) {
	defer func() { escaped = recover() }()
	f()
	return nil
}

// throw is the built-in panic.
func (m *machine) throw(site int, value any) {
	if value == nil {
		value = new(runtime.PanicNilError)
	}
	t := m.sure(&thrown{value, site})
	if m.guards == 0 {
		m.die(t) // yaegi is very slow to unwind
	}
	panic(t)
}

func (m *machine) sure(t *thrown) *thrown {
	if m.program.Unguarded {
		m.again("a panic")
	}
	if t.site < 0 || m.guards > 0 && m.program.Sites[t.site-1].Doubtful {
		m.refuse(t.site, "a panic that compiled Go may raise at another moment or line")
	}
	return t
}

// classify returns a panic as the program's own, or refuses the program if it is yaegi's.
func (m *machine) classify(escaped any) *thrown {
	if t, ok := escaped.(*thrown); ok {
		return t
	}
	site, text := *m.at, fmt.Sprint(escaped)
	if site == 0 || strings.HasPrefix(text, "reflect") {
		if m.program.Hasty {
			m.again(text)
		}
		m.refuse(site, "code that yaegi fails on ("+text+")")
	}
	*m.at = 0
	return m.sure(&thrown{escaped, site})
}

// catch returns the panic of f, which is lowered code, or nil.
func (m *machine) catch(f func()) *thrown {
	site := *m.at
	*m.at = 0
	before := m.stack
	m.guards++
	escaped := attempt(f)
	m.guards--
	var t *thrown
	if escaped != nil {
		t = m.classify(escaped)
	}
	m.stack.cutBack(&before)
	*m.at = site
	return t
}

// deferred is the deferred calls of one call of a function.
type deferred struct {
	calls     []func()
	panicking *thrown
}

func (d *deferred) recover() any {
	t := d.panicking
	d.panicking = nil
	if t == nil {
		return nil
	}
	return t.value
}

// guard runs the body of a function, and then the calls that it has deferred.
func (m *machine) guard(calls any, body func()) {
	d := calls.(*deferred)
	d.panicking = m.catch(body)
	for i := len(d.calls) - 1; i >= 0; i-- {
		if t := m.catch(d.calls[i]); t != nil {
			d.panicking = t
		}
	}
	if t := d.panicking; t != nil {
		m.throw(t.site, t.value)
	}
}

// die ends the run with a panic that nothing recovered.
func (m *machine) die(t *thrown) {
	var message string
	failed := m.catch(func() {
		*m.at = t.site
		message = m.panicMessage(t.value)
	})
	if failed != nil {
		m.refuse(t.site, "a panic whose own message panics")
	}
	m.stop(&lowered.Panic{Pos: m.program.Sites[t.site-1].Pos, Message: message})
}

// panicMessage returns a value as the runtime prints it, less any address.
func (m *machine) panicMessage(x any) string {
	switch x := x.(type) {
	case error:
		return x.Error()
	case fmt.Stringer:
		return x.String()
	case box:
		if text, ok := x.text(); ok {
			return text
		}
	}
	v, name := reflect.ValueOf(unbox(x)), m.typeName(x)
	switch kind := v.Kind(); {
	case kind > reflect.Complex128 && kind != reflect.String:
		return "(" + name + ")"
	case name == kind.String():
		return fmt.Sprint(v)
	case kind == reflect.String:
		return name + `("` + v.String() + `")`
	case v.CanComplex():
		return fmt.Sprint(name, v)
	}
	return fmt.Sprintf("%s(%v)", name, v)
}
