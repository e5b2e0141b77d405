package lower

import (
	"go/types"
	"strings"
)

// A value is an operand in the core. Naming it has no effect and cannot fail.
// Variables and paths are read when they are used, not when the value is made.
type value struct {
	code    string
	typ     types.Type
	class   class
	pointer string   // for what a pointer points to, that pointer
	symbol  string   // for a variable that stands for a symbol, that
	natural bool     // an integer known not to be negative
	known   *routine // for a function, the one that it is sure to be
	length  *keptLength
}

type class int

const (
	temporary class = iota // assigned once, and reused after the statement
	symbol                 // a constant, or a library's function
	local                  // a variable that only assignments to it change
	volatile               // a variable that calls and pointers may change too
	path                   // a field, an element, what a pointer points to, or a converted number; all checks made
)

// A lazy value has had its calls made. Calling it reads its variables and does the rest.
type lazy func() value

func ready(v value) lazy { return func() value { return v } }

func codes(values []value) string {
	list := make([]string, len(values))
	for i, v := range values {
		list[i] = v.code
	}
	return strings.Join(list, ", ")
}

// atom returns v as a single name.
func (l *lowerer) atom(v value) value {
	if v.class == path {
		return l.copyOf(v)
	}
	return v
}

// snapshot returns v as it is now, whatever is assigned later.
func (l *lowerer) snapshot(v value) value {
	if v.class == temporary || v.class == symbol || v.known != nil {
		return v
	}
	return l.copyOf(v)
}

// reusable returns v for several uses, where the first might otherwise take its computation or its variable.
func reusable(v value) value {
	if v.class == temporary {
		v.class = local
	}
	return v
}

// variableOf returns v as something other than a symbol, which yaegi would try to fold.
func (l *lowerer) variableOf(v value) value {
	if v.class != symbol {
		return v
	}
	name, isNew := l.global(valueKey(v.code), v.typ)
	if isNew {
		l.prologue.WriteString(name + " = " + v.code + "\n")
	}
	return value{code: name, typ: v.typ, class: local, natural: v.natural, symbol: v.code}
}

// constantOf undoes variableOf for an integer, since an operator is quicker with a constant.
func constantOf(v value) value {
	if v.symbol == "" || !has(v.typ, types.IsInteger) {
		return v
	}
	return value{code: v.symbol, typ: v.typ, class: symbol, natural: v.natural}
}

func (l *lowerer) copyOf(v value) value {
	t := l.compute(v.typ, "%s", l.copied(v.typ, v))
	l.fn.last.arithmetic = has(v.typ, types.IsInteger)
	t.natural = v.natural
	return t
}

// keep returns v in a variable of its own, for a closure that outlives the statement.
func (l *lowerer) keep(v value) value {
	kept := l.capturable(v.typ, false)
	l.store(kept, v)
	return kept
}

// variable returns a variable of the user's that is already declared.
func (l *lowerer) variable(v *types.Var) value {
	switch {
	case !isGlobal(v):
		return l.locals[v]
	case v.Pkg() != l.user.pkg:
		return l.libraryVariable(v)
	}
	name, _ := l.global(v, v.Type())
	return value{code: name, typ: v.Type(), class: volatile}
}

// declare brings a new variable of the user's into being. It may hold what it held on the last turn of a loop.
func (l *lowerer) declare(v *types.Var) value {
	switch t := l.concrete(v.Type()); {
	case l.pointedAt[v] && (l.fn.inSubroutine() || l.hasty && !is[*types.Basic](t)):
		// A variable that is made anew cannot be saved around a call, or be part of a plan. A pointer to it can.
		address := l.capturable(types.NewPointer(t), false)
		l.move(address, l.addressOf(l.fresh(t)))
		l.locals[v] = pointee(address)
		return l.locals[v]
	case l.pointedAt[v]:
		return l.bind(v, l.fresh(t))
	case l.shared[v]:
		return l.bind(v, l.capturable(t, false))
	default:
		return l.bind(v, l.slot(t))
	}
}

// declareZero is declare for a variable that starts as zero.
func (l *lowerer) declareZero(v *types.Var) value {
	if l.pointedAt[v] {
		return l.declare(v)
	}
	if t := l.concrete(v.Type()); l.shared[v] || l.literalOf[v] != nil {
		return l.bind(v, l.capturable(t, true))
	}
	declared := l.declare(v)
	l.store(declared, l.zero(declared.typ))
	return declared
}

func (l *lowerer) bind(v *types.Var, to value) value {
	to.class = local
	if l.volatile(v) {
		to.class = volatile
	}
	l.locals[v] = to
	return to
}

type zeroKey int

// zero returns the zero value of t: a variable that nothing assigns.
func (l *lowerer) zero(t types.Type) value {
	name, _ := l.global(zeroKey(l.typeID(t)), t)
	return value{code: name, typ: t, class: local}
}
