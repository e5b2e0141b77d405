package program

import (
	"go/ast"
	"go/token"
)

// The type checker runs outside the cage, and a few lines that each double the
// last can make it write out a vast string or walk a vast type.
const (
	maxConstantBytes = 16 << 20
	maxTypeParts     = 1 << 20
)

// An expansion is a constant or type: a size of its own, and the names that are written out in it.
type expansion struct {
	piece *piece
	name  *ast.Ident
	own   int
	parts []string
	seen  bool
	total int // zero if it is refused, so that what is built on it is not refused again
}

// refuseExpansions withholds from the type checker each piece with a constant
// or type past the limits. It goes by names alone, so it may overestimate.
func (s *scope) refuseExpansions() {
	var constants, types []*expansion
	for p := range s.pieces() {
		var nodes []ast.Node
		if p.decl != nil {
			nodes = append(nodes, p.decl)
		}
		for _, stmt := range p.stmts {
			nodes = append(nodes, stmt)
		}
		for _, node := range nodes {
			ast.Inspect(node, func(n ast.Node) bool {
				if spec, ok := n.(*ast.TypeSpec); ok {
					types = append(types, &expansion{piece: p, name: spec.Name, own: 1, parts: partsOfType(spec.Type)})
				} else if decl, ok := n.(*ast.GenDecl); ok && decl.Tok == token.CONST {
					constants = append(constants, constantsOf(p, decl)...)
				}
				return true
			})
		}
	}
	refusePast(constants, maxConstantBytes, "constant %s may come to more than %d bytes, the limit")
	refusePast(types, maxTypeParts, "type %s has more than %d parts when written out, the limit")
}

func constantsOf(p *piece, decl *ast.GenDecl) (constants []*expansion) {
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		for i := range min(len(spec.Names), len(spec.Values)) {
			e := &expansion{piece: p, name: spec.Names[i]}
			ast.Inspect(spec.Values[i], func(n ast.Node) bool {
				switch n := n.(type) {
				case *ast.BasicLit:
					if n.Kind == token.STRING {
						e.own += len(n.Value)
					}
				case *ast.CallExpr:
					name, _ := n.Fun.(*ast.Ident)
					return name == nil || name.Name != "len"
				case *ast.Ident:
					e.parts = append(e.parts, n.Name)
				}
				return true
			})
			constants = append(constants, e)
		}
	}
	return constants
}

// partsOfType returns the names of the types that a type holds by value.
func partsOfType(t ast.Expr) (parts []string) {
	switch t := ast.Unparen(t).(type) {
	case *ast.Ident:
		return []string{t.Name}
	case *ast.ArrayType:
		if t.Len != nil {
			return partsOfType(t.Elt)
		}
	case *ast.StructType:
		for _, field := range t.Fields.List {
			inner := partsOfType(field.Type)
			for range max(len(field.Names), 1) {
				if len(parts) <= maxTypeParts {
					parts = append(parts, inner...)
				}
			}
		}
	}
	return parts
}

func refusePast(all []*expansion, limit int, format string) {
	byName := map[string]*expansion{}
	for _, e := range all {
		byName[e.name.Name] = e
	}
	var measure func(*expansion) int
	measure = func(e *expansion) int {
		if e.seen {
			return e.total
		}
		e.seen = true
		sum := e.own
		for _, name := range e.parts {
			if part := byName[name]; part != nil {
				sum += measure(part)
			}
		}
		if sum > limit || len(e.parts) > limit {
			e.piece.unparsed = true
			e.piece.fail(e.piece.offset(e.name.Pos()), format, e.name.Name, limit)
		} else {
			e.total = sum
		}
		return e.total
	}
	for _, e := range all {
		measure(e)
	}
}
