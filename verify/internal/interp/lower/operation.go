package lower

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/recount/recount/verify/internal/interp/listing"
	"github.com/recount/recount/verify/internal/interp/lowered"
)

// yaegi calls compiled code by reflection, which takes as long as twenty other
// steps; but it lets the machine take over any conversion at the cost of one. So
// the machine's commonest helpers, its operations, are called by conversions:
//
//	n = copy(a, b)      T1(a)       a conversion to its own type hands the machine a variable
//	                    T1(b)
//	                    T2(n)
//	                    Do(S1)      S1 is the operation Copy
//
// In a loop, the variables are handed over only once, as the function starts: see plan.go.

// maxDirectOperand bounds what is handed over in that way, since yaegi allocates room for each conversion's result.
const maxDirectOperand = 128

// An operation is a request to the machine.
type operation struct {
	kind     lowered.SymbolKind
	name     string
	operands []value
}

// handOver returns the line that hands v to the machine.
func (l *lowerer) handOver(v value) string {
	if types.IsInterface(v.typ) || sizes().Sizeof(v.typ) > maxDirectOperand {
		return "Through(&" + v.code + ")\n"
	}
	return helper(l.spell(v.typ), l.variableOf(v)) + "\n"
}

func (l *lowerer) operationSymbol(op operation) value {
	var list []types.Type
	if !strings.HasPrefix(op.name, "Call ") { // whose plan has the types, and they may be too many for package reflect
		for _, v := range op.operands {
			list = append(list, v.typ)
		}
	}
	return l.symbol(op.kind, signature(list, nil), op.name)
}

// perform writes an operation. It may read and change its inputs, and then sets its outputs.
func (l *lowerer) perform(kind lowered.SymbolKind, name string, inputs []value, outputs ...value) *listing.Line {
	inputs = slices.Clone(inputs)
	for i, v := range inputs {
		if sizes().Sizeof(v.typ) == 1 && has(v.typ, types.IsUnsigned) {
			inputs[i] = l.atom(v) // it may be a byte of a string, which has no address
		}
	}
	op := operation{kind: kind, name: name, operands: slices.Concat(inputs, outputs)}
	var text string
	for _, v := range op.operands {
		text += l.handOver(v)
	}
	ln := l.add(listing.Line{Text: text + "Do", Effect: effectOf(inputs, outputs)})
	if l.fn.loops > 0 {
		l.fn.operations[ln] = op
	} else {
		ln.Text += "(" + l.operationSymbol(op).code + ")"
	}
	return ln
}

func effectOf(inputs, outputs []value) *listing.Effect {
	effect := &listing.Effect{Reads: slices.Collect(listing.Names(codes(inputs)))}
	for _, out := range outputs {
		if out.class == path {
			effect.Reads = slices.AppendSeq(effect.Reads, listing.Names(out.code))
		} else {
			effect.Sets = append(effect.Sets, out.code)
		}
	}
	return effect
}

// do is perform for one of the machine's own operations.
func (l *lowerer) do(name string, inputs []value, outputs ...value) {
	l.perform(lowered.Operation, name, inputs, outputs...)
}

// operation is compute for one of the machine's own operations, whose result has type t.
func (l *lowerer) operation(t types.Type, name string, inputs ...value) value {
	return l.computeBy(lowered.Operation, t, name, inputs)
}

func (l *lowerer) computeBy(kind lowered.SymbolKind, t types.Type, name string, inputs []value) value {
	var redo func(to value)
	redo = func(to value) {
		ln := l.perform(kind, name, inputs, to)
		l.fn.last = computation{line: ln, temporary: to.code, redo: redo}
	}
	v := l.temporary(t)
	redo(v)
	return v
}

// numberList spells numbers for the name of an operation.
func numberList(list []int) string { return strings.Trim(fmt.Sprint(list), "[]") }
