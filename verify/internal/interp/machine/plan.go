package machine

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A plan is a [lowered.Plan], ready to be attached to the variables of each call of its function.
type plan struct {
	variables []reflect.Type
	calls     []*action // those that call a subroutine
}

// A frame is a plan's variables in one call of its function.
type frame struct {
	variables operands
	calls     []call
}

// A handle holds a plan or a frame for lowered code. With a tag of its own, it is also the type of a batch.
type handle = struct {
	Plan  *plan
	Frame *frame
}

// addPlan adds a plan, and the types of its batches, to the members.
func (m *machine) addPlan(members Members, name string, described lowered.Plan) {
	p := new(plan)
	for _, id := range described.Variables {
		p.variables = append(p.variables, m.types[id].erased)
	}
	members[name] = reflect.ValueOf(handle{Plan: p})
	for i, actions := range described.Batches {
		t := batchType(len(m.batches))
		members[name+"B"+strconv.Itoa(i)] = reflect.Zero(reflect.PointerTo(t))
		m.batches[t] = m.newBatch(p, actions)
	}
}

func batchType(n int) reflect.Type {
	t := reflect.TypeFor[handle]()
	tagged := t.Field(0)
	tagged.Tag = reflect.StructTag(strconv.Itoa(n))
	return reflect.StructOf([]reflect.StructField{tagged, t.Field(1)})
}

// attach makes a frame of the variables that have been handed over.
func (m *machine) attach(p *plan) *frame {
	f := &frame{variables: slices.Clone(m.take(len(p.variables))), calls: make([]call, len(p.calls))}
	for i, v := range f.variables {
		if v.Type() != p.variables[i] || v.at == nil {
			panic(fmt.Sprint("a ", v.Type(), " is handed over for a variable of type ", p.variables[i]))
		}
	}
	for i, a := range p.calls {
		list := make(operands, len(a.variables))
		f.fetch(list, a.variables)
		f.calls[i] = newCall(a.counts, list)
	}
	return f
}

// fetch puts the variables that have some numbers in a list, but for those that are open.
func (f *frame) fetch(list operands, numbers []int) {
	for i, n := range numbers {
		if n != lowered.Open {
			list[i] = f.variables[n]
		}
	}
}
