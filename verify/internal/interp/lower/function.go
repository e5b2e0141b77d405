package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A body is what is known of the function, as the user wrote it, that is being
// lowered. It may span several functions of the core.
type body struct {
	resultTypes []types.Type
	results     []value // variables for the results, if they have names or a return may have to pass through exit
	home        *activation
	exit        *label // where a return goes that cannot leave at once
	labels      map[types.Object]*label
	hoisted     map[ast.Expr]value // what the open loops have worked out beforehand
	targets     []target           // the loops and switches that are open
	deferred    value              // the calls that it has deferred, if it has a defer statement
	dueFlags    []value            // in place of that, one for each defer statement: see plansDefers
	planned     []plannedCall
	recovers    string // if it is itself deferred, the deferred calls of the function that did so
}

// lowerBody writes a function's statements. params begin with the receiver, if there is one.
func (l *lowerer) lowerBody(sig *types.Signature, params []value, block *ast.BlockStmt, recovers string) {
	outer, initialising := l.body, l.initialising
	defer func() { l.body, l.initialising = outer, initialising }()
	l.initialising = false
	block = l.fn.portionOf(block)
	l.body = &body{
		resultTypes: l.concreteAll(typesOf(sig.Results())),
		home:        l.fn.activation,
		labels:      map[types.Object]*label{},
		hoisted:     map[ast.Expr]value{},
		recovers:    recovers,
	}
	if sig.Recv() != nil {
		l.bindParameter(sig.Recv(), params[0])
		params = params[1:]
	}
	for i, p := range params {
		l.bindParameter(sig.Params().At(i), p)
	}
	defers := contains(block, func(*ast.DeferStmt) bool { return true })
	yields := contains(block, func(s *ast.RangeStmt) bool { return is[*types.Signature](l.typeOf(s.X)) })
	if defers || yields || sig.Results().Len() > 0 && sig.Results().At(0).Name() != "" {
		for i, t := range l.resultTypes {
			if v := sig.Results().At(i); l.fn.caller == nil {
				l.results = append(l.results, l.bind(v, l.slot(t)))
			} else {
				l.results = append(l.results, l.declareZero(v))
			}
		}
	}
	if defers {
		l.lowerDeferring(block)
	} else {
		l.lowerToExit(block)
	}
	hasEnded := l.fn.hasReturned && l.fn.end == nil
	if l.fn.fallsThrough() && len(l.results) > 0 && !hasEnded {
		l.returnValues(l.results)
	}
}

func (l *lowerer) lowerToExit(block *ast.BlockStmt) {
	l.exit = l.newLabel()
	l.block(block.List)
	if l.fn.proceed != nil {
		l.jump(l.fn.proceed)
	}
	l.mark(l.exit)
}

// contains reports whether a function's body has such an N, outside its function literals.
func contains[N ast.Node](block *ast.BlockStmt, that func(N) bool) (found bool) {
	ast.Inspect(block, func(n ast.Node) bool {
		if n, ok := n.(N); ok && that(n) {
			found = true
		}
		_, isLiteral := n.(*ast.FuncLit)
		return !found && !isLiteral
	})
	return found
}

func (l *lowerer) returnStmt(s *ast.ReturnStmt) {
	observed := slices.ContainsFunc(l.results, func(v value) bool { return v.class != local })
	atOnce := l.fn.activation == l.home && !observed && l.dueFlags == nil
	isAnswer := len(s.Results) == 1 && len(l.resultTypes) == 1 && has(l.resultTypes[0], types.IsBoolean)
	if atOnce && l.fn.end != nil && isAnswer && l.info.Types[s.Results[0]].Value == nil {
		// The caller will often jump on it, and constants let those jumps be made here.
		fails := l.newLabel()
		l.jumpIf(s.Results[0], false, fails)
		l.returnValues([]value{l.truth(true, l.resultTypes[0])})
		l.mark(fails)
		l.returnValues([]value{l.truth(false, l.resultTypes[0])})
		return
	}
	values := l.results
	if len(s.Results) > 0 {
		values = l.operands(s.Results, l.resultTypes)()
	}
	if atOnce && len(values) > 0 {
		l.returnValues(values)
		return
	}
	if len(s.Results) > 0 {
		for i, v := range values {
			values[i] = l.snapshot(v)
		}
		for i, v := range values {
			l.store(l.results[i], v)
		}
	}
	l.jump(l.exit)
}

func isLogical(e ast.Expr) bool {
	binary, ok := ast.Unparen(e).(*ast.BinaryExpr)
	return ok && (binary.Op == token.LAND || binary.Op == token.LOR)
}

func (l *lowerer) returnValues(values []value) {
	switch {
	case l.fn.caller != nil:
		l.returnFromCopy(values)
	case len(values) == 1:
		l.emit("return %s", l.take(values[0]).expression)
	case len(values) > 1:
		l.emit("return %s", codes(values))
	}
}

type valueKey string

// functionAsValue returns a declared function as a value of type t.
func (l *lowerer) functionAsValue(r *routine, t types.Type) value {
	name := l.functionFor(r)
	l.noteValue(r)
	held, isNew := l.global(valueKey(name), t)
	if isNew {
		fmt.Fprintf(&l.prologue, "Hold(&%s, %s)\n", held, name)
	}
	return value{code: held, typ: t, class: local, known: r}
}
