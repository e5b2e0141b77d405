package lower

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

func (l *lowerer) call(c callee, args []value, pos token.Pos) []value {
	args = append(c.receiver[:len(c.receiver):len(c.receiver)], args...)
	if c.kind == dynamic || c.kind == functionValue && c.fn.known == nil {
		return l.dispatch(c, args, pos)
	}
	return l.callKnown(c, args, nil, pos)
}

// callKnown is call for a callee that needs no guess. args begin with any receiver, and into is as for copyCall.
func (l *lowerer) callKnown(c callee, args, into []value, pos token.Pos) []value {
	results, isCopied := l.copyCall(c.fn.known, args, into)
	if isCopied {
		l.called()
		return results
	}
	return l.realCall(c, args, pos)
}

// realCall is call for a callee that is not copied in place. args begin with any receiver.
func (l *lowerer) realCall(c callee, args []value, pos token.Pos) []value {
	sig := c.fn.typ.Underlying().(*types.Signature)
	if (c.kind == library || c.kind == harmless) && !slices.ContainsFunc(typesOf(sig.Params()), is[*types.Signature]) {
		return l.callQuickly(c, args, pos)
	}
	switch c.kind {
	case declared:
		c.fn.code = l.functionFor(c.fn.known)
		if holdsFloat(sig.Params()) { // a direct call would turn -0 into 0
			c.fn = l.functionAsValue(c.fn.known, sig)
		}
	case functionValue:
		l.checkNil(c.fn, "", pos)
	case dynamic:
		l.checkNil(args[0], "", pos)
	}
	if c.kind == library || c.kind == dynamic {
		l.emit("at = %s", l.integer(l.site(pos)).code)
		defer l.emit("at = %s", l.integer(0).code)
	}
	if c.kind != harmless {
		defer l.called()
	}
	return l.receive(helper(c.fn.code, args...), typesOf(sig.Results()))
}

// callQuickly writes the call of a library's function as an operation.
func (l *lowerer) callQuickly(c callee, args []value, pos token.Pos) []value {
	sig := c.fn.typ.Underlying().(*types.Signature)
	if c.kind == library {
		l.called()
	}
	name := numberList([]int{symbolNumber(c.fn), l.site(pos)})
	if sig.Results().Len() == 1 {
		return []value{l.computeBy(lowered.QuickCall, sig.Results().At(0).Type(), name, args)}
	}
	results := l.temporaries(typesOf(sig.Results()))
	l.perform(lowered.QuickCall, name, args, results...)
	return results
}

func (l *lowerer) receive(call string, out []types.Type) []value {
	switch {
	case len(out) == 0:
		l.emit("%s", call)
		return nil
	case len(out) == 1 && is[*types.Signature](out[0]): // yaegi would replace the variable, not fill it
		v := value{code: l.name("v"), typ: out[0]}
		l.emit("%s := %s", v.code, call)
		return []value{l.copyOf(v)}
	case len(out) == 1:
		return []value{l.compute(out[0], "%s", call)}
	}
	values := l.temporaries(out)
	l.emit("%s = %s", codes(values), call)
	return values
}

// holdsFloat reports whether a value of type t has a float in it, other than behind a pointer.
func holdsFloat(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Array:
		return holdsFloat(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			if holdsFloat(field.Type()) {
				return true
			}
		}
	case *types.Tuple:
		return slices.ContainsFunc(typesOf(t), holdsFloat)
	}
	return has(t, types.IsFloat|types.IsComplex)
}
