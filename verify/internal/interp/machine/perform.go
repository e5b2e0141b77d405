package machine

import (
	"reflect"
	"strconv"
	"strings"
	"unsafe"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// operands are the variables that an operation is handed: its inputs, and then its outputs.
// An output may also be an input, so none is set until all have been read.
type operands = []reflect.Value

// An operation is a helper that lowered code calls by way of conversions: see convert.go.
type operation struct {
	pattern string // has an a for each operand that is attached beforehand, and a dot for each that is not
	counts  []int  // of the operation Call
	run     func(operands)

	// Once it has been attached:
	operands operands
	open     []int // those of them that are handed over each time
	call     *call // in place of run, for the operation Call
}

func (m *machine) newOperation(s lowered.Symbol) *operation {
	pattern, name, _ := strings.Cut(string(s.Text), " ")
	op := &operation{pattern: pattern}
	if counts, isCall := strings.CutPrefix(name, "Call "); isCall {
		op.counts = numbers(counts)
	} else if s.Kind == lowered.QuickCall {
		op.run = m.quickCall(numbers(name))
	} else {
		op.run = m.operation(name, m.types[s.Type].In)
	}
	return op
}

func numbers(text string) (list []int) {
	for field := range strings.FieldsSeq(text) {
		n, err := strconv.Atoi(field)
		if err != nil {
			panic(err)
		}
		list = append(list, n)
	}
	return list
}

// take returns the operands that have been handed over, of which there must be n.
func (m *machine) take(n int) operands {
	handed := m.operands
	if len(handed) != n {
		panic("an operation has lost its operands")
	}
	m.operands = handed[:0]
	return handed
}

func (m *machine) attach(op *operation) *operation {
	attached := *op
	handed := m.take(strings.Count(op.pattern, "a"))
	attached.operands = make(operands, len(op.pattern))
	for i, mark := range op.pattern {
		if mark == 'a' {
			attached.operands[i] = handed[0]
			handed = handed[1:]
		} else {
			attached.open = append(attached.open, i)
		}
	}
	if op.counts != nil {
		attached.call = newCall(op.counts, attached.operands)
	}
	return &attached
}

func (m *machine) perform(op *operation) {
	switch {
	case op.call != nil:
		m.enter(op.call)
	case op.operands == nil:
		op.run(m.take(len(op.pattern)))
	default:
		for i, v := range m.take(len(op.open)) {
			op.operands[op.open[i]] = v
		}
		op.run(op.operands)
	}
}

// variable returns the address of v, which is a T.
func variable[T any](v reflect.Value) *T { return (*T)(unsafe.Pointer(v.UnsafeAddr())) }
