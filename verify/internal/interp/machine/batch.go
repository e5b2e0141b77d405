package machine

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A batch is some actions of a plan. They point straight at the variables of the frame that they last ran on.
type batch struct {
	plan    *plan
	actions []*action
	links   []*link
	bound   *handle // holds that frame
}

// A link is a pointer, within an action, that is to lead into a variable.
type link struct {
	to       *unsafe.Pointer
	variable int
	offset   uintptr
}

type action struct {
	kind      actionKind
	to, from  route
	layout    layout
	index     int // that it has fetched
	indexKind reflect.Kind

	run       func(operands)
	variables []int // the numbers of its operands
	operands  operands
	counts    []int // for newCall
	call      int   // among the frame's
}

type actionKind int

const (
	copiesWord  actionKind = iota // that is no pointer, and where neither route has a hop
	loadsWord                     // where only the route from has
	assignsWord                   // otherwise
	assigns                       // anything else
	fetchesIndex
	takesOpen // operands, and then performs
	performs
	enters // a subroutine
	leaves
)

// newBatch returns the conversion that performs some actions on a frame.
func (m *machine) newBatch(p *plan, actions []lowered.Action) conversion {
	b := &batch{plan: p}
	for _, a := range actions {
		if a.To != nil {
			b.addAssignment(a.To, a.From)
		} else {
			b.addOperation(m, a)
		}
	}
	return func(src, _ reflect.Value) {
		held := (*handle)(unsafe.Pointer(src.UnsafeAddr()))
		for _, a := range b.actions {
			if b.bound != held { // even between actions, since a library may call the function again
				b.bind(held)
			}
			switch a.kind {
			case copiesWord:
				*(*word)(a.to.start) = *(*word)(a.from.start)
			case loadsWord:
				*(*word)(a.to.start) = *(*word)(a.from.find())
			case assignsWord:
				*(*word)(a.to.find()) = *(*word)(a.from.find())
			case assigns:
				a.layout.copy(a.to.find(), a.from.find())
			case fetchesIndex:
				a.index = indexAt(a.from.find(), a.indexKind)
			case takesOpen:
				m.takeOpen(a)
				a.run(a.operands)
			case performs:
				a.run(a.operands)
			case enters:
				m.enter(&held.Frame.calls[a.call])
			case leaves:
				m.leave()
			}
		}
	}
}

func (b *batch) bind(held *handle) {
	b.bound = held
	for _, l := range b.links {
		*l.to = unsafe.Add(held.Frame.variables[l.variable].at, l.offset)
	}
	for _, a := range b.actions {
		if a.run != nil {
			held.Frame.fetch(a.operands, a.variables)
		}
	}
}

func (b *batch) addAssignment(to, from *lowered.Route) {
	a := new(action)
	b.addRoute(&a.to, to)
	b.addRoute(&a.from, from)
	if a.to.typ != a.from.typ {
		panic(fmt.Sprint("an assignment of a ", a.from.typ, " to a ", a.to.typ))
	}
	a.layout = layoutOf(a.to.typ)
	switch {
	case !a.layout.isWord:
		a.kind = assigns
	case a.to.hops != nil:
		a.kind = assignsWord
	case a.from.hops != nil:
		a.kind = loadsWord
	}
	b.actions = append(b.actions, a)
}

func (b *batch) addOperation(m *machine, described lowered.Action) {
	a := &action{kind: performs, variables: described.Operands}
	switch name, detail, _ := strings.Cut(string(m.program.Symbols[described.Symbol].Text), " "); name {
	case "Call":
		a.kind, a.counts, a.call = enters, numbers(detail), len(b.plan.calls)
		b.plan.calls = append(b.plan.calls, a)
	case "Return":
		a.kind = leaves
	default:
		a.run = m.symbols[described.Symbol].Interface().(*operation).run
		a.operands = make(operands, len(a.variables))
		if slices.Contains(a.variables, lowered.Open) {
			a.kind = takesOpen
		}
	}
	b.actions = append(b.actions, a)
}

// takeOpen gives an action the operands that have just been handed over.
func (m *machine) takeOpen(a *action) {
	taken := 0
	for i, n := range a.variables {
		if n == lowered.Open {
			a.operands[i] = m.operands[taken]
			taken++
		}
	}
	m.take(taken)
}
