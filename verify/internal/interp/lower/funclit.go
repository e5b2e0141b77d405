package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

func (l *lowerer) functionLiteral(e *ast.FuncLit, recovers string) value {
	if l.mayBeGuessed(recovers) && l.captured(e) == nil {
		return l.functionAsValue(l.staticLiteral(e), l.typeOf(e))
	}
	f := l.closure(l.typeOf(e), e, l.literalWriter(e, recovers))
	f.known.mayBeGuessed = l.mayBeGuessed(recovers)
	return f
}

// mayBeGuessed reports whether a literal here could be copied anywhere else, given its variables.
func (l *lowerer) mayBeGuessed(recovers string) bool {
	return l.hasty && l.source == l.user && len(l.arguments) == 0 && l.blamed == 0 && recovers == ""
}

// staticLiteral returns a literal of the user's as if it were a declared function.
func (l *lowerer) staticLiteral(e *ast.FuncLit) *routine {
	sig := l.user.info.TypeOf(e).(*types.Signature)
	return &routine{key: e, node: e, scope: newInstance(l.user), pos: e.Pos(), sig: sig, write: l.literalWriter(e, "")}
}

func (l *lowerer) literalWriter(e *ast.FuncLit, recovers string) func(params []value) {
	return func(params []value) { l.lowerBody(l.info.TypeOf(e).(*types.Signature), params, e.Body, recovers) }
}

// nameClosures lowers the statements at the head of list that give closures their
// names, so that they can call themselves and each other, and returns how many there are:
//
//	var even, odd func(int) bool
//	even = func(n int) bool { return n == 0 || odd(n-1) }
//	odd = func(n int) bool { return n != 0 && even(n-1) }
func (l *lowerer) nameClosures(list []ast.Stmt) int {
	var named []value
	for _, s := range list {
		v, literal := l.closureAssignment(s)
		if v == nil || l.literalOf[v] != literal {
			break
		}
		l.at(s.Pos())
		f := l.locals[v]
		f.known = l.newClosure(f.typ, literal, l.literalWriter(literal, ""))
		f.known.mayBeGuessed = l.mayBeGuessed("")
		l.locals[v] = f
		named = append(named, f)
	}
	for _, f := range named {
		f.known.scope = l.fork()
		l.assignClosure(f)
	}
	return len(named)
}

// closureAssignment returns the two sides of v = func…, if s is that.
func (s *source) closureAssignment(stmt ast.Stmt) (*types.Var, *ast.FuncLit) {
	assign, ok := stmt.(*ast.AssignStmt)
	if !ok || assign.Tok != token.ASSIGN || len(assign.Lhs) != 1 {
		return nil, nil
	}
	name, _ := assign.Lhs[0].(*ast.Ident)
	v, isVariable := s.info.Uses[name].(*types.Var)
	literal, isLiteral := assign.Rhs[0].(*ast.FuncLit)
	if !isVariable || !isLiteral || !is[*types.Signature](v.Type()) {
		return nil, nil
	}
	return v, literal
}

// findNamedClosures fills in s.literalOf, with the variables whose one assignment
// is of a literal, in the block that declares them, where no goto can pass it by.
func (s *source) findNamedClosures(file *ast.File) {
	ast.Inspect(file, func(n ast.Node) bool {
		block, ok := n.(*ast.BlockStmt)
		if !ok || slices.ContainsFunc(block.List, s.isGotoTarget) {
			return true
		}
		for _, stmt := range block.List {
			v, literal := s.closureAssignment(stmt)
			if v != nil && s.assignments[v] == 1 && !s.pointedAt[v] && s.declaredBare[v] == block {
				s.literalOf[v] = literal
			}
			s.noteBareDeclarations(stmt, block)
		}
		return true
	})
}

func (s *source) noteBareDeclarations(stmt ast.Stmt, block *ast.BlockStmt) {
	decl, ok := stmt.(*ast.DeclStmt)
	if !ok {
		return
	}
	for _, spec := range decl.Decl.(*ast.GenDecl).Specs {
		if spec, ok := spec.(*ast.ValueSpec); ok && spec.Values == nil {
			for _, name := range spec.Names {
				s.declaredBare[s.info.Defs[name]] = block
			}
		}
	}
}

func (s *source) isGotoTarget(stmt ast.Stmt) bool {
	labelled, ok := stmt.(*ast.LabeledStmt)
	return ok && (s.gotoTargets[s.info.Defs[labelled.Label]] || s.isGotoTarget(labelled.Stmt))
}
