package program

import (
	"go/ast"
	"go/types"
)

// inspectObservation checks the arguments of nb.Observe, as far as their types are known before it runs.
func (c *checked) inspectObservation(args []ast.Expr) {
	if len(args) != 3 {
		return
	}
	if vars, ok := ast.Unparen(args[1]).(*ast.CompositeLit); ok {
		for _, element := range vars.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				c.requireScalar(pair.Value, 0, "an unknown of nb.Observe stands for a number")
			}
		}
	}
	c.requireScalar(args[2], types.IsBoolean|types.IsString, "nb.Observe takes a number, a bool or a string")
}

// inspectCellLabels checks the row and the column of nb.Cell.
func (c *checked) inspectCellLabels(args []ast.Expr) {
	if len(args) == 4 {
		c.requireScalar(args[1], types.IsString, "nb.Cell names a row by a string or a number")
		c.requireScalar(args[2], types.IsString, "nb.Cell names a column by a string or a number")
	}
}

// requireScalar finds fault with an expression that can be neither a number nor of the other kind, if one is given.
func (c *checked) requireScalar(e ast.Expr, other types.BasicInfo, rule string) {
	t := c.info.TypeOf(e)
	if t == nil {
		return
	}
	fits := recordable(t, 0)
	switch under := t.Underlying().(type) {
	case *types.Basic:
		fits = under.Kind() == types.Invalid || under.Info()&(types.IsInteger|types.IsFloat|other) != 0
	case *types.Slice, *types.Array:
		fits = false
	}
	if !fits {
		c.failAt(e, "%s, not a value of type %s", rule, c.spell(t))
	}
}
