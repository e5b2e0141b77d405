package lower

import (
	"go/ast"
	"go/types"
	"slices"
)

// maxCycle bounds the search for a routine's way back to itself. A longer way is made of real calls.
const maxCycle = 40

// wrapperSize stands for the size of a routine that has no syntax of its own.
const wrapperSize = 20

// A routineShape is what decides whether and how a routine is copied.
type routineShape struct {
	size             int
	body             *ast.BlockStmt // nil if there is none
	defers           bool
	recursive        bool
	baseCases        int // of one that is recursive
	returnsOnlyAtEnd bool
	mentions         []ast.Node // declared functions and named closures
}

// shapeOf is for a routine's node.
func (s *source) shapeOf(node ast.Node) routineShape {
	shape := s.surveyRoutine(node)
	shape.recursive = s.leadsTo(shape.mentions, node)
	if shape.recursive {
		shape.baseCases = s.countBaseCases(node, shape.body)
	}
	return shape
}

// leadsTo reports whether any of some routines is node, or may call it.
func (s *source) leadsTo(routines []ast.Node, node ast.Node) bool {
	reached := slices.Clone(routines)
	for i := 0; i < min(len(reached), maxCycle); i++ {
		for _, next := range s.surveyRoutine(reached[i]).mentions {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return slices.Contains(reached, node)
}

// surveyRoutine is shapeOf, less the search for recursion.
func (s *source) surveyRoutine(node ast.Node) (shape routineShape) {
	if known, ok := s.shapes.Load(node); ok {
		return known.(routineShape)
	}
	var body *ast.BlockStmt
	switch node := node.(type) {
	case nil:
		return routineShape{size: wrapperSize}
	case *ast.FuncDecl:
		body = node.Body
	case *ast.FuncLit:
		body = node.Body
	case *ast.RangeStmt:
		body = node.Body
	}
	if body == nil {
		return shape
	}
	shape = s.surveyStatement(body)
	shape.body = body
	if _, isLoopBody := node.(*ast.RangeStmt); !isLoopBody {
		shape.defers = contains(body, func(*ast.DeferStmt) bool { return true })
		shape.returnsOnlyAtEnd = !contains(body, func(r *ast.ReturnStmt) bool {
			return r != body.List[len(body.List)-1] || len(r.Results) == 1 && isLogical(r.Results[0])
		})
	}
	s.shapes.Store(node, shape)
	return shape
}

// surveyStatement returns a shape that has only the size of stmt, and what it mentions.
func (s *source) surveyStatement(stmt ast.Stmt) (shape routineShape) {
	for n := range ast.Preorder(stmt) {
		shape.size++
		for _, callee := range s.routinesNamed(n) {
			if !slices.Contains(shape.mentions, callee) {
				shape.mentions = append(shape.mentions, callee)
			}
		}
	}
	return shape
}

// routinesNamed returns the code of the functions or closure that n may name.
func (s *source) routinesNamed(n ast.Node) []ast.Node {
	name, _ := n.(*ast.Ident)
	switch obj := s.info.Uses[name].(type) {
	case *types.Func:
		if decl := s.funcs[obj.Origin()]; decl != nil {
			return []ast.Node{decl}
		}
		if receiver := obj.Signature().Recv(); receiver != nil && types.IsInterface(receiver.Type()) {
			return s.methods[obj.Name()]
		}
	case *types.Var:
		if literal := s.literalOf[obj]; literal != nil {
			return []ast.Node{literal}
		}
	}
	return nil
}
