package lower

import (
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
// In a loop, the variables are handed over once, as the function starts:
//
//	T1(a); T1(b); T2(n); v7 = Attach(S1)
//	…
//	Do(v7)

// maxDirectOperand bounds what is handed over in that way, since yaegi allocates room for each conversion's result.
const maxDirectOperand = 128

// A loopOperation is a line in a loop that performs an operation.
type loopOperation struct {
	line     *listing.Line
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

// operationSymbol returns an operation. pattern has an a for each operand that is attached, and otherwise a dot.
func (l *lowerer) operationSymbol(op loopOperation, pattern string) value {
	var list []types.Type
	for _, v := range op.operands {
		list = append(list, v.typ)
	}
	return l.symbol(op.kind, signature(list, nil), pattern+" "+op.name)
}

// perform writes an operation. It may read and change its inputs, and then sets its outputs.
func (l *lowerer) perform(kind lowered.SymbolKind, name string, inputs []value, outputs ...value) *listing.Line {
	op := loopOperation{kind: kind, name: name, operands: slices.Concat(inputs, outputs)}
	var text string
	for _, v := range op.operands {
		text += l.handOver(v)
	}
	op.line = l.add(listing.Line{Text: text, Effect: effectOf(inputs, outputs)})
	if l.fn.loops > 0 {
		l.fn.operations = append(l.fn.operations, op)
	} else {
		op.line.Text += helper("Do", l.operationSymbol(op, strings.Repeat(".", len(op.operands))))
	}
	return op.line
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

// attachOperations finishes the operations in loops, and returns the lines that must start the function.
func (l *lowerer) attachOperations() string {
	var start strings.Builder
	for _, op := range l.fn.operations {
		if op.line.IsEmpty() { // withdrawn
			continue
		}
		var pattern, eachTurn string
		for _, v := range op.operands {
			if v.class == path || l.fn.renewed[v.code] {
				pattern += "."
				eachTurn += l.handOver(v)
			} else {
				pattern += "a"
				start.WriteString(l.handOver(v))
			}
		}
		attached := l.name("v")
		start.WriteString(attached + " := " + helper("Attach", l.operationSymbol(op, pattern)) + "\n")
		op.line.Text = eachTurn + "Do(" + attached + ")"
	}
	return start.String()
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
