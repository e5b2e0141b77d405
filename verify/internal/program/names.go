package program

import (
	"go/ast"
	"go/token"
	"iter"
)

// mentions yields the identifiers in the piece that do not follow a dot.
func (p *piece) mentions() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, t := range p.tokens {
			selected := i > 0 && p.tokens[i-1].tok == token.PERIOD
			if t.tok == token.IDENT && t.text != "_" && !selected && !yield(t.text) {
				return
			}
		}
	}
}

// declares returns the names that a declaration adds to the package.
func (p *piece) declares() []string {
	var names []string
	switch decl := p.decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			names = append(names, decl.Name.Name)
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}

// receiver returns the name of the type whose method the piece declares, if
// any. It reads tokens, so it serves for a method that does not parse.
func (p *piece) receiver() string {
	if p.kind != declaration || len(p.tokens) < 2 || p.tokens[0].tok != token.FUNC || p.tokens[1].tok != token.LPAREN {
		return ""
	}
	name := ""
	for _, t := range p.tokens[2:] {
		if t.tok == token.RPAREN || t.tok == token.LBRACK {
			break
		}
		if t.tok == token.IDENT {
			name = t.text
		}
	}
	return name
}

// A variable is a name declared at the top level of a block.
type variable struct {
	piece *piece
	name  *ast.Ident
	stmt  ast.Stmt
	spec  *ast.ValueSpec // nil where := declares it
}

// variables returns those that the piece's statements declare, or assign to with :=.
func (p *piece) variables() []variable {
	var found []variable
	add := func(e ast.Expr, stmt ast.Stmt, spec *ast.ValueSpec) {
		if name, ok := e.(*ast.Ident); ok && name.Name != "_" {
			found = append(found, variable{p, name, stmt, spec})
		}
	}
	for _, stmt := range p.stmts {
		stmt = unlabeled(stmt)
		if assign, ok := stmt.(*ast.AssignStmt); ok && assign.Tok == token.DEFINE {
			for _, e := range assign.Lhs {
				add(e, stmt, nil)
			}
		}
		if decl := varDecl(stmt); decl != nil {
			for _, spec := range decl.Specs {
				for _, name := range spec.(*ast.ValueSpec).Names {
					add(name, stmt, spec.(*ast.ValueSpec))
				}
			}
		}
	}
	return found
}

func unlabeled(stmt ast.Stmt) ast.Stmt {
	if labeled, ok := stmt.(*ast.LabeledStmt); ok {
		return unlabeled(labeled.Stmt)
	}
	return stmt
}

func varDecl(stmt ast.Stmt) *ast.GenDecl {
	if stmt, ok := stmt.(*ast.DeclStmt); ok {
		if decl := stmt.Decl.(*ast.GenDecl); decl.Tok == token.VAR {
			return decl
		}
	}
	return nil
}
