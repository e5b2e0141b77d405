package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// appended is the last call of append, with checks to repeat if its result is stored at once.
type appended struct {
	call   *ast.CallExpr
	checks []func()
}

type grownKey int

// grown returns the flag that says whether append or a conversion has allocated
// a slice with the elements of t. How much room that leaves is the optimiser's choice.
func (l *lowerer) grown(t types.Type) value {
	name, _ := l.global(grownKey(l.typeID(elem(t))), boolType())
	return value{code: name, typ: boolType(), class: volatile}
}

func (l *lowerer) noteGrowth(t types.Type) {
	if l.user.usesCap {
		l.store(l.grown(t), l.boolean(true))
	}
}

func (l *lowerer) appendCall(e *ast.CallExpr) value {
	t := l.typeOf(e)
	to := []types.Type{t}
	for range l.countValues(e.Args) - 1 {
		to = append(to, elem(t))
	}
	spread := ""
	if e.Ellipsis.IsValid() {
		to[1], spread = t, "..."
		if has(l.typeOf(e.Args[1]), types.IsString) {
			to[1] = nil
		}
	}
	args := l.operands(e.Args, to)()
	if len(args) == 1 {
		return l.snapshot(args[0])
	}
	// The compiler reads a large element only as it stores it: after the elements
	// before it and, in s = append(s, …), after the new length of s.
	var checks []func()
	if item := elem(t); spread == "" && (is[*types.Struct](item) || is[*types.Array](item)) {
		for i, arg := range args[1:] {
			if arg.class != temporary && (i > 0 || reaches(item.Underlying(), t, true, map[types.Type]bool{})) {
				checks = append(checks, l.watch(arg, e.Lparen))
			}
		}
	}
	for i, arg := range args {
		if len(args) > 2 { // one store must not change the next argument
			arg = l.snapshot(arg)
		}
		args[i] = l.atom(arg)
	}
	if spread != "" && to[1] == nil {
		args[1] = l.cast(args[1], t)
	}
	l.called()
	longer := l.growing(e, args, func() []value {
		if len(args) == 2 && spread == "" {
			return []value{l.operation(t, "Append", args...)}
		}
		if spread != "" && l.fn.loops > 0 {
			return []value{l.operation(t, "Extend", args...)}
		}
		return []value{l.compute(t, "append(%s%s)", codes(args), spread)}
	})[0]
	if l.user.usesCap {
		same := l.newLabel()
		l.jumpWhen(l.compare(l.length(longer), token.LEQ, l.compute(intType(), "cap(%s)", args[0].code)), true, same)
		l.noteGrowth(t)
		l.mark(same)
	}
	for _, check := range checks {
		check()
	}
	l.appended = appended{e, checks}
	return longer
}

// watch returns a check that v, which append is about to store, still is what it is now.
func (l *lowerer) watch(v value, pos token.Pos) func() {
	address, was := l.snapshot(l.addressOf(v)), l.copyOf(v)
	return func() { l.emit("%s", l.callAt("Unchanged", pos, was, pointee(address))) }
}
