package book_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// printers lists the functions that must name every kind of node of one sort. Where several
// share the work, any of them may name it. A page's search entries are gathered as it is set.
var printers = []struct {
	folder, sort string
	functions    []string
}{
	{"../../report/internal/pages", "block", []string{"block"}},
	{"../../report/internal/pages", "inline", []string{"inlineAt", "inline"}},
	{"../../report/internal/latex", "block", []string{"block"}},
	{"../../report/internal/latex", "inline", []string{"inlineAt"}},
	{".", "inline", []string{"writeVisible"}},
}

// A type switch passes over a node that it lacks in silence, and a claim inside it would vanish from the page.
func TestEveryNodeIsPrinted(t *testing.T) {
	kinds := map[string][]string{} // by sort, which is the name of the method that marks it
	for _, f := range functionsIn(t, ".") {
		if f.Recv != nil && (f.Name.Name == "block" || f.Name.Name == "inline") {
			kinds[f.Name.Name] = append(kinds[f.Name.Name], typeName(f.Recv.List[0].Type))
		}
	}
	if !slices.Contains(kinds["block"], "Paragraph") || !slices.Contains(kinds["inline"], "Text") {
		t.Fatalf("the kinds of node were not found: %v", kinds)
	}
	for _, printer := range printers {
		named := map[string]bool{}
		for _, f := range functionsIn(t, printer.folder) {
			if slices.Contains(printer.functions, f.Name.Name) {
				maps.Copy(named, casesIn(f))
			}
		}
		for _, kind := range kinds[printer.sort] {
			if !named[kind] {
				t.Errorf("%s: %v has no case for the %s *book.%s",
					printer.folder, printer.functions, printer.sort, kind)
			}
		}
	}
}

func functionsIn(t *testing.T, folder string) (functions []*ast.FuncDecl) {
	names, _ := filepath.Glob(filepath.Join(filepath.FromSlash(folder), "*.go"))
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && !strings.HasSuffix(name, "_test.go") {
				functions = append(functions, f)
			}
		}
	}
	return functions
}

// casesIn returns the types that a function's cases name.
func casesIn(f *ast.FuncDecl) map[string]bool {
	named := map[string]bool{}
	for node := range ast.Preorder(f) {
		if clause, ok := node.(*ast.CaseClause); ok {
			for _, expression := range clause.List {
				named[typeName(expression)] = true
			}
		}
	}
	return named
}

// typeName returns T for *T and *book.T, and otherwise "".
func typeName(expression ast.Expr) string {
	pointer, ok := expression.(*ast.StarExpr)
	if !ok {
		return ""
	}
	switch name := pointer.X.(type) {
	case *ast.Ident:
		return name.Name
	case *ast.SelectorExpr:
		return name.Sel.Name
	}
	return ""
}
