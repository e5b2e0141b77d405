package program

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strconv"

	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/internal/allowlist"
)

// shape applies the rules that need no types, and makes the edits that let
// blocks stand in one function.
func (s *scope) shape() {
	hasMain := false
	for i, b := range s.blocks {
		for _, p := range b.pieces {
			if fn, ok := p.decl.(*ast.FuncDecl); ok && fn.Recv == nil {
				hasMain = hasMain || fn.Name.Name == "main"
				s.refuseEntryPoint(p, fn)
			}
			for _, stmt := range p.stmts {
				p.shapeStatement(stmt, i)
			}
		}
	}
	if head := s.blocks[0].pieces[0]; s.whole && !hasMain && !s.anyUnparsed() {
		head.fail(0, "a block that starts with package main needs a func main")
	}
	s.resolveImports()
}

func (s *scope) anyUnparsed() bool {
	for p := range s.pieces() {
		if p.unparsed {
			return true
		}
	}
	return false
}

func (s *scope) refuseEntryPoint(p *piece, fn *ast.FuncDecl) {
	p.entryPoint = !s.whole && (fn.Name.Name == "init" || fn.Name.Name == "main")
	switch {
	case !p.entryPoint:
	case fn.Name.Name == "init":
		p.fail(p.offset(fn.Name.Pos()), "there is no func init in a chapter: "+
			"write its statements in the block, where they run in page order")
	case fn.Name.Name == "main":
		p.fail(p.offset(fn.Name.Pos()), "func main would never run: "+
			"start the block with package main, or write its statements in the block")
	}
}

// shapeStatement refuses what would reach past the end of the block, and makes its labels its own.
func (p *piece) shapeStatement(stmt ast.Stmt, block int) {
	relabel := func(label *ast.Ident) {
		if label != nil && label.Name != "_" {
			p.replace(label, fmt.Sprint(label.Name, reserved, block))
		}
	}
	ast.Inspect(stmt, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.ReturnStmt:
			p.fail(p.offset(n.Pos()), "return is outside a function")
		case *ast.DeferStmt:
			p.fail(p.offset(n.Pos()), "defer is outside a function: wrap the statements in func() { … }()")
		case *ast.LabeledStmt:
			relabel(n.Label)
		case *ast.BranchStmt:
			relabel(n.Label)
		}
		return true
	})
}

// resolveImports finds what each package name means: what the author
// imported, or else the offered package of that name, unless the author declares it.
func (s *scope) resolveImports() {
	declared := map[string]bool{}
	for p := range s.pieces() {
		for _, name := range p.declares() {
			declared[name] = true
		}
	}
	for p := range s.pieces() {
		if p.kind == importing && p.decl != nil {
			for _, spec := range p.decl.(*ast.GenDecl).Specs {
				s.addImport(p, spec.(*ast.ImportSpec), declared)
			}
		}
	}
	for p := range s.pieces() {
		for i := 1; i < len(p.tokens); i++ {
			name := p.tokens[i-1].text
			if p.tokens[i].tok != token.PERIOD || declared[name] || s.imports[name] != "" {
				continue
			}
			if path, ok := s.bareName(name); ok {
				s.imports[name] = path
			}
		}
	}
}

func (s *scope) addImport(p *piece, spec *ast.ImportSpec, declared map[string]bool) {
	target, _ := strconv.Unquote(spec.Path.Value)
	if target == "nb" {
		target = allowlist.NB
	}
	name := nameOf(target)
	if spec.Name != nil {
		name = spec.Name.Name
	}
	switch at := p.offset(spec.Pos()); {
	case !slices.Contains(s.offered(), target):
		hint := nearest.Hint(target, s.offered())
		p.fail(at, "package %q is not offered%s: %s", target, hint, allowlist.WhyNot(target))
	case name == "_" && s.isListed(target):
		p.fail(at, "a blank import does nothing in a snippet: put it in a package of your own, and use that")
	case name == "_", declared[name] && p.block.borrowed():
	case name == ".":
		p.fail(at, "a dot import is not allowed: call the package by its name")
	case declared[name]:
		p.fail(at, "%s is both imported and declared in this chapter", name)
	case s.imports[name] != "" && s.imports[name] != target:
		p.fail(at, "%s already means %q in this chapter: import %q under another name", name, s.imports[name], target)
	default:
		s.imports[name] = target
	}
}
