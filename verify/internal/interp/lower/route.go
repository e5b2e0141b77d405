package lower

import (
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/internal/interp/listing"
	"github.com/recount/recount/verify/internal/interp/lowered"
)

// An access is an operand of the core, such as (*v1)[v2].F0 or len(v3), that the machine could reach by itself.
type access struct {
	root  value
	steps []accessStep
	typ   types.Type
	cost  int // to yaegi, over that of a variable
}

type accessStep struct {
	lowered.Step
	index *access
}

// accessOf reads an operand. It returns nil for any other text, or if a variable in it does not stay in one place.
func (l *lowerer) accessOf(text string) *access {
	if listing.IsName(text) {
		return l.accessIn(ast.NewIdent(text))
	}
	e, err := parser.ParseExpr(text)
	if err != nil {
		return nil
	}
	return l.accessIn(e)
}

func (l *lowerer) accessIn(e ast.Expr) *access {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v, ok := l.declared[e.Name]; ok && !l.fn.renewed[e.Name] {
			return &access{root: v, typ: v.typ}
		}
	case *ast.StarExpr:
		return l.accessIn(e.X).pointee()
	case *ast.SelectorExpr:
		return l.accessIn(e.X).field(e.Sel.Name)
	case *ast.IndexExpr:
		return l.accessIn(e.X).element(l.accessIn(e.Index))
	case *ast.CallExpr:
		if name, ok := e.Fun.(*ast.Ident); ok && name.Name == "len" {
			return l.accessIn(e.Args[0]).length()
		}
	}
	return nil
}

func (a *access) then(step accessStep, t types.Type, cost int) *access {
	return &access{root: a.root, steps: append(slices.Clip(a.steps), step), typ: t, cost: a.cost + cost}
}

func (a *access) pointee() *access {
	if a == nil {
		return nil
	}
	return a.then(accessStep{Step: lowered.Step{Kind: lowered.ToPointee}}, elem(a.typ), pointeeCost)
}

func (a *access) field(name string) *access {
	if a != nil && isPointer(a.typ) {
		a = a.pointee()
		a.cost -= pointeeCost // yaegi takes both steps at once
	}
	if a == nil || isLibrary(a.typ) {
		return nil
	}
	i, _ := strconv.Atoi(strings.TrimPrefix(name, "F"))
	t := a.typ.Underlying().(*types.Struct).Field(i).Type()
	return a.then(accessStep{Step: lowered.Step{Kind: lowered.ToField, Field: i}}, t, fieldCost)
}

func (a *access) element(index *access) *access {
	if a == nil || index == nil || is[*types.Map](a.typ) {
		return nil
	}
	return a.then(accessStep{lowered.Step{Kind: lowered.ToElement}, index}, elem(a.typ), elementCost+index.cost)
}

func (a *access) length() *access {
	if a == nil || !hasLengthWord(a.typ) {
		return nil
	}
	return a.then(accessStep{Step: lowered.Step{Kind: lowered.ToLength}}, intType(), lengthCost)
}

// route returns the way to an access, whose variables it adds to the plan.
func (p *planner) route(a *access) *lowered.Route {
	route := &lowered.Route{Variable: p.number(a.root)}
	for _, step := range a.steps {
		if step.index != nil {
			step.Index = p.route(step.index)
		}
		route.Steps = append(route.Steps, step.Step)
	}
	return route
}
