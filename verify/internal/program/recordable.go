package program

import (
	"go/ast"
	"go/types"
)

func (c *checked) inspectSet(items ast.Expr) {
	t := c.info.TypeOf(items)
	if t == nil || t.Underlying() == types.Typ[types.Invalid] {
		return
	}
	switch t.Underlying().(type) {
	case *types.Slice, *types.Array, *types.Interface:
		if recordable(t, 0) {
			return
		}
	}
	c.failAt(items, "nb.Set takes a slice or array of numbers, strings, bools or such lists, not %s", c.typeName(t))
}

// typeName spells a type as the author would.
func (c *checked) typeName(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == c.pkg {
			return ""
		}
		return pkg.Name()
	})
}

// recordable reports whether nb can encode the type, or only a run can tell.
func recordable(t types.Type, depth int) bool {
	if t == nil || depth > 16 {
		return true
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		const kinds = types.IsInteger | types.IsFloat | types.IsString | types.IsBoolean
		return t.Kind() == types.Invalid || t.Info()&kinds != 0
	case *types.Interface:
		return true
	case *types.Slice:
		return recordable(t.Elem(), depth+1)
	case *types.Array:
		return recordable(t.Elem(), depth+1)
	case *types.Pointer:
		name := types.Unalias(t.Elem()).String()
		return name == "math/big.Int" || name == "math/big.Rat"
	}
	return false
}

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
		c.failAt(e, "%s, not a value of type %s", rule, c.typeName(t))
	}
}
