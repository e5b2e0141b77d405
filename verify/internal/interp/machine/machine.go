// Package machine is the compiled half of a lowered program: its types and
// constants, its way into the libraries, and Go's panics, defers and interfaces.
// It knows nothing of yaegi but that it takes a table of reflect values.
package machine

import (
	"fmt"
	"reflect"
	"runtime"
	"strconv"
	"unsafe"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

//go:generate go run ./gen

// Members is the package that lowered source imports. A type is given as a nil pointer to it.
type Members = map[string]reflect.Value

// A machine is one run of a program, which has one goroutine at work at a time.
type machine struct {
	program   *lowered.Program
	types     []*dynamicType
	symbols   []reflect.Value
	batches   map[reflect.Type]conversion
	enclosed  map[unsafe.Pointer]*enclosure // by closure
	twins     []reflect.Type                // of the types, for package json; made on first use
	boxDepth  int                           // how many boxes package json is inside
	decoding  bool
	at        *int     // the site of the library call under way, or 0 while lowered code runs
	guards    int      // how many callers would catch a panic
	premature bool     // package-level variables that methods use are still to be initialised
	operands  operands // handed over for the next operation
	stack     stack
	returned  *bool // the flag of the latest subroutine call to return
	ended     bool
	outcome   error
}

// Run has interpret run the program's source, and says how that ended: nil, a *lowered.Panic,
// a *lowered.Refusal or a lowered.Again. interpret returns the value of a panic that
// escaped, or an error of its own, or nil; and it must survive runtime.Goexit.
func Run(program *lowered.Program, interpret func(Members, Converter) any) error {
	m := &machine{
		program:  program,
		batches:  map[reflect.Type]conversion{},
		enclosed: map[unsafe.Pointer]*enclosure{},
		at:       new(int),
		returned: new(bool),
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		escaped := attempt(func() {
			if escaped := interpret(m.members(), m.converter); escaped != nil {
				panic(escaped)
			}
		})
		if escaped != nil {
			m.die(m.classify(escaped))
		}
		if !m.ended {
			m.refuse(1, "a program that yaegi ends early")
		}
	}()
	<-done
	return m.outcome
}

func (m *machine) members() Members {
	members := m.helpers()
	m.buildTypes()
	for i, t := range m.types {
		members["T"+strconv.Itoa(i)] = reflect.Zero(reflect.PointerTo(t.erased))
	}
	for i, s := range m.program.Symbols {
		m.symbols = append(m.symbols, m.symbol(s))
		members["S"+strconv.Itoa(i)] = m.symbols[i]
	}
	for i, p := range m.program.Plans {
		m.addPlan(members, "P"+strconv.Itoa(i), p)
	}
	return members
}

// helpers are the functions that package lower writes calls of.
func (m *machine) helpers() Members {
	members := Members{
		"Do":      reflect.ValueOf((*doing)(nil)),
		"Through": reflect.ValueOf((*through)(nil)),
		"Raise":   reflect.ValueOf((*raising)(nil)),
		"Drop":    reflect.ValueOf((*dropping)(nil)),
		"Attach":  reflect.ValueOf((*attaching)(nil)),
	}
	for name, f := range map[string]any{
		"Start":     func(at *int) { m.at = at },
		"End":       func() { m.ended = true },
		"Premature": func(is bool) { m.premature = is },
		"Refuse":    m.refuse,
		"Hold":      func(into, f any) { reflect.ValueOf(into).Elem().Set(reflect.ValueOf(f)) },

		"Again": func() { m.again("a failed check") },
		"Bind":  func(t int, name string, f any) { m.types[t].methods[name] = reflect.ValueOf(f) },
		"Print": printBasic,

		"NewDeferred": func() any { return new(deferred) },
		"Defer":       func(d any, call func()) { d.(*deferred).calls = append(d.(*deferred).calls, call) },
		"Guard":       m.guard,
		"Recover":     func(d any) any { return d.(*deferred).recover() },
		"Throw":       m.throw,

		"NilPointer":   m.nilPointer,
		"NilMap":       m.nilMap,
		"BadIndex":     m.badIndex,
		"BadSlice":     m.badSlice,
		"BadMake":      m.badMake,
		"BadShift":     m.badShift,
		"BadDivisor":   m.badDivisor,
		"BadAssertion": m.badAssertion,
		"ShortSlice":   m.shortSlice,
		"Unchanged":    m.unchanged,
	} {
		members[name] = reflect.ValueOf(f)
	}
	return members
}

// stop ends the run at once. No deferred call of the program's is made.
func (m *machine) stop(outcome error) {
	m.outcome = outcome
	runtime.Goexit()
}

// again ends the run of a hasty program, which cannot say what has gone wrong.
func (m *machine) again(cause string) { m.stop(lowered.Again(cause)) }

// refuse ends the run, because it has met something that compiled Go might do otherwise.
func (m *machine) refuse(site int, construct string) {
	m.stop(&lowered.Refusal{Pos: m.program.Sites[max(site, -site, 1)-1].Pos, Construct: construct})
}

// refuseCall refuses the library call that is under way.
func (m *machine) refuseCall(format string, args ...any) {
	m.refuse(*m.at, fmt.Sprintf(format, args...))
}
