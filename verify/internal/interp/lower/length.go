package lower

import (
	"go/types"

	"github.com/recount/recount/verify/internal/interp/listing"
)

// A keptLength is the length of a slice or string variable that is never assigned.
// It is worked out where the variable is declared, if a loop further in asks for it.
type keptLength struct {
	variable value
	line     *listing.Line
	fn       *function
	loops    int // how many were open there
}

// keepLength makes room for the length of v, which has just been given its value.
func (l *lowerer) keepLength(v *types.Var) {
	list := l.locals[v]
	if !hasLengthWord(list.typ) || l.changed[v] || list.length != nil {
		return
	}
	n := l.slot(intType())
	n.natural = true
	list.length = &keptLength{n, l.add(listing.Line{}), l.fn, l.fn.loops}
	l.locals[v] = list
}

func (l *lowerer) keptLengthOf(list value) (value, bool) {
	kept := list.length
	if kept == nil || kept.fn != l.fn || kept.loops >= l.fn.loops {
		return value{}, false
	}
	kept.line.Text = kept.variable.code + " = len(" + list.code + ")"
	return kept.variable, true
}
