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
type operands = []operand

type operand struct {
	reflect.Value
	at unsafe.Pointer // nil if it has no address, as a byte of a string has not
}

func operandOf(v reflect.Value) operand {
	if !v.CanAddr() {
		return operand{Value: v}
	}
	return operand{v, unsafe.Pointer(v.UnsafeAddr())}
}

// variable returns the address of v, which is a T.
func variable[T any](v operand) *T { return (*T)(v.at) }

// An operation is a helper that lowered code calls by way of conversions: see convert.go.
type operation struct {
	operands int
	run      func(operands) // nil for those that call and end a subroutine, which only a plan has
}

func (m *machine) newOperation(s lowered.Symbol) *operation {
	ids := m.types[s.Type].In
	op := &operation{operands: len(ids)}
	switch name, detail, _ := strings.Cut(string(s.Text), " "); {
	case s.Kind == lowered.QuickCall:
		op.run = m.quickCall(numbers(string(s.Text)))
	case name != "Call" && name != "Return":
		op.run = m.operation(name, detail, ids)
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
