package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"
)

func (l *lowerer) composite(e *ast.CompositeLit) lazy {
	t := l.typeOf(e)
	if isPointer(t) { // an element whose & is left out
		x := l.compositeOf(e, elem(t))
		return func() value { return l.allocate(x()) }
	}
	return l.compositeOf(e, t)
}

func (l *lowerer) compositeOf(e *ast.CompositeLit, t types.Type) lazy {
	switch t.Underlying().(type) {
	case *types.Struct:
		return l.structLiteral(e, t)
	case *types.Map:
		return ready(l.mapLiteral(e, t))
	}
	return l.listLiteral(e, t)
}

// maxFilled bounds the parts of a literal that the machine fills in.
const maxFilled = 16

// literal builds a struct from some of its fields, or else a list from its first elements, for which fields is nil.
func (l *lowerer) literal(t types.Type, fields []int, parts []value) value {
	list := make([]string, len(parts))
	for i, part := range parts {
		parts[i] = l.atom(part)
		list[i] = parts[i].code
		if fields != nil {
			list[i] = l.fieldName(t, fields[i]) + ": " + list[i]
		}
	}
	if l.fn.loops > 0 && len(parts) <= maxFilled {
		return l.operation(t, "Fill "+numberList(fields), parts...)
	}
	v := l.temporary(t)
	// Without the parentheses yaegi would replace the variable, and part it from all that points to it.
	l.emit("%s = (%s{%s})", v.code, l.spell(t), strings.Join(list, ", "))
	return v
}

func (l *lowerer) structLiteral(e *ast.CompositeLit, t types.Type) lazy {
	fields := t.Underlying().(*types.Struct)
	var given []int
	var parts []lazy
	for i, part := range e.Elts {
		if pair, ok := part.(*ast.KeyValueExpr); ok {
			for i, part = 0, pair.Value; fields.Field(i).Name() != pair.Key.(*ast.Ident).Name; {
				i++
			}
		}
		x := l.operand(part, fields.Field(i).Type())
		if fields.Field(i).Name() == "_" {
			evaluate := x
			x = func() value { return l.zero(evaluate().typ) }
		}
		given = append(given, i)
		parts = append(parts, x)
	}
	return func() value { return l.literal(t, given, force(parts)) }
}

func (l *lowerer) listLiteral(e *ast.CompositeLit, t types.Type) lazy {
	var indices []int
	var parts []lazy
	index, length, keyed := 0, 0, false
	for _, part := range e.Elts {
		if pair, ok := part.(*ast.KeyValueExpr); ok {
			key, _ := constant.Int64Val(constant.ToInt(l.info.Types[pair.Key].Value))
			index, part, keyed = int(key), pair.Value, true
		}
		indices, parts = append(indices, index), append(parts, l.operand(part, elem(t)))
		index++
		length = max(length, index)
	}
	if !keyed {
		return func() value { return l.literal(t, nil, force(parts)) }
	}
	return func() (list value) {
		if is[*types.Slice](t) {
			list = l.compute(t, "make(%s, %s)", l.spell(t), l.integer(length).code)
		} else {
			list = l.literal(t, nil, nil)
		}
		for i, part := range force(parts) {
			l.emit("%s[%s] = %s", list.code, l.integer(indices[i]).code, part.code)
		}
		return list
	}
}

// mapLiteral adds the entries in order. The compiler does not, which shows only if a key comes twice.
func (l *lowerer) mapLiteral(e *ast.CompositeLit, t types.Type) value {
	m, keyType := l.compute(t, "make(%s)", l.spell(t)), t.Underlying().(*types.Map).Key()
	distinct := true // constant keys are known to differ
	for _, entry := range e.Elts {
		distinct = distinct && l.info.Types[entry.(*ast.KeyValueExpr).Key].Value != nil
	}
	for _, entry := range e.Elts {
		pair := entry.(*ast.KeyValueExpr)
		l.scoped(func() {
			key, item := l.earlyOrLate(pair.Key, l.operand(pair.Key, keyType)), l.operand(pair.Value, elem(t))
			l.emit("%s[%s] = %s", m.code, l.atom(key()).code, l.atom(item()).code)
		})
	}
	if !distinct {
		refusal := l.refusal(e.Pos(), "a map literal that has a key twice")
		l.failIf(l.length(m), token.NEQ, l.integer(len(e.Elts)), refusal)
	}
	return m
}
