package lower

import (
	"go/ast"
	"go/types"
	"slices"
)

// initialisePackage gives package-level variables their values.
//
// Go's order for that does not see through interfaces, and the compiler fills
// in some variables ahead of it. So while a variable that a method can reach is
// still to come, a call of a method through an interface is refused.
func (l *lowerer) initialisePackage() {
	order, reached := l.info.InitOrder, l.reachedByMethods()
	safeFrom := 0
	for i, init := range order {
		if slices.ContainsFunc(init.Lhs, func(v *types.Var) bool { return reached[v] }) {
			safeFrom = i
		}
	}
	l.initialising = true
	l.initialisesEarly = safeFrom > 0
	for i, init := range order {
		if safeFrom > 0 && (i == 0 || i == safeFrom) {
			l.emit("%s", helper("Premature", l.boolean(i < safeFrom)))
		}
		l.statement(init.Rhs, func() { l.initialise(init) })
	}
	l.initialising = false
}

// reachedByMethods returns what the user's methods refer to, directly or through functions and initialisers.
func (l *lowerer) reachedByMethods() map[types.Object]bool {
	if len(l.info.InitOrder) < 2 {
		return nil
	}
	code := map[types.Object]ast.Node{}
	var queue []types.Object
	for fn, decl := range l.funcs {
		code[fn] = decl
		if decl.Recv != nil {
			queue = append(queue, fn)
		}
	}
	for _, init := range l.info.InitOrder {
		for _, v := range init.Lhs {
			code[v] = init.Rhs
		}
	}
	reached := map[types.Object]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		ast.Inspect(code[queue[0]], func(n ast.Node) bool {
			name, _ := n.(*ast.Ident)
			if obj := l.info.Uses[name]; code[obj] != nil && !reached[obj] {
				reached[obj], queue = true, append(queue, obj)
			}
			return true
		})
	}
	return reached
}

func (l *lowerer) initialise(init *types.Initializer) {
	var to []types.Type
	for _, v := range init.Lhs {
		to = append(to, v.Type())
	}
	for i, x := range l.operands([]ast.Expr{init.Rhs}, to)() {
		if v := init.Lhs[i]; v.Name() != "_" {
			l.store(l.variable(v), x)
		}
	}
}
