package lower

import (
	"go/constant"
	"go/types"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A value is an operand in the core. Naming it has no effect and cannot fail.
// Variables and paths are read when they are used, not when the value is made.
type value struct {
	code    string
	typ     types.Type
	class   class
	pointer string // for what a pointer points to, that pointer
	natural bool   // an integer known not to be negative
}

type class int

const (
	temporary class = iota // assigned once, and reused after the statement
	symbol                 // a constant, or a library's function
	local                  // a variable that only assignments to it change
	volatile               // a variable that calls and pointers may change too
	path                   // a field, an element or what a pointer points to, all checks made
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
	if v.class == temporary || v.class == symbol {
		return v
	}
	return l.copyOf(v)
}

// variableOf returns v as something other than a symbol, which yaegi would try to fold.
func (l *lowerer) variableOf(v value) value {
	if v.class == symbol {
		return l.copyOf(v)
	}
	return v
}

func (l *lowerer) copyOf(v value) value {
	t := l.compute(v.typ, "%s", v.code)
	t.natural = v.natural
	return t
}

// keep returns v in a variable of its own, for a closure that outlives the statement.
func (l *lowerer) keep(v value) value {
	kept := l.fresh(v.typ)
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

// declare brings a new variable of the user's into being. Unless it is shared,
// it may hold what it held on the last turn of a loop.
func (l *lowerer) declare(v *types.Var) value {
	var declared value
	if t := l.concrete(v.Type()); l.shared[v] {
		declared = l.fresh(t)
	} else {
		declared = l.slot(t)
	}
	return l.bind(v, declared)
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

type symbolKey struct {
	kind lowered.SymbolKind
	typ  int
	text string
}

func (l *lowerer) symbol(kind lowered.SymbolKind, t types.Type, text string) value {
	key := symbolKey{kind, l.typeID(t), text}
	id, ok := l.symbols[key]
	if !ok {
		id = len(l.program.Symbols)
		l.symbols[key] = id
		l.program.Symbols = append(l.program.Symbols, lowered.Symbol{Kind: kind, Type: key.typ, Text: []byte(text)})
	}
	return value{code: "S" + strconv.Itoa(id), typ: t, class: symbol}
}

// constant returns c as a value of the basic type t. yaegi never sees a literal.
func (l *lowerer) constant(c constant.Value, t types.Type) value {
	float := func(c constant.Value) string {
		f, _ := constant.Float64Val(c)
		if t.Underlying().(*types.Basic).Kind() == types.Float32 {
			narrow, _ := constant.Float32Val(c)
			f = float64(narrow)
		}
		if f == 0 {
			return "0" // a constant is never -0
		}
		return strconv.FormatFloat(f, 'g', -1, 64)
	}
	switch {
	case has(t, types.IsString):
		return l.symbol(lowered.Constant, t, constant.StringVal(c))
	case has(t, types.IsBoolean):
		return l.symbol(lowered.Constant, t, c.String())
	case has(t, types.IsFloat):
		return l.symbol(lowered.Constant, t, float(constant.ToFloat(c)))
	case has(t, types.IsComplex):
		return l.symbol(lowered.Constant, t, float(constant.Real(c))+" "+float(constant.Imag(c)))
	}
	v := l.symbol(lowered.Constant, t, constant.ToInt(c).ExactString())
	v.natural = constant.Sign(c) >= 0
	return v
}

func (l *lowerer) number(n int, t types.Type) value {
	return l.constant(constant.MakeInt64(int64(n)), t)
}
func (l *lowerer) integer(n int) value  { return l.number(n, intType()) }
func (l *lowerer) boolean(b bool) value { return l.constant(constant.MakeBool(b), boolType()) }
func (l *lowerer) text(s string) value  { return l.constant(constant.MakeString(s), stringType()) }

// integerValue returns the value of v, if it is a constant that fits an int.
func (l *lowerer) integerValue(v value) (int, bool) {
	if v.class != symbol || !has(v.typ, types.IsInteger) {
		return 0, false
	}
	id, _ := strconv.Atoi(v.code[1:])
	sym := l.program.Symbols[id]
	n, err := strconv.Atoi(string(sym.Text))
	return n, err == nil && sym.Kind == lowered.Constant
}
