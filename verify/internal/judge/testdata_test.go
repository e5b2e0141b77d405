package judge

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/read"
	"github.com/recount/recount/verify/result"
)

// eachLine calls row with the fields of each line of a table in testdata.
func eachLine(t *testing.T, name string, row func(fields []string)) {
	t.Helper()
	table, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		if line != "\n" && line[0] != '#' {
			row(strings.Split(strings.TrimSuffix(line, "\n"), " ¦ "))
		}
	}
}

// observed gives the items of a list as observations, at which one unknown is 1, 2, 3 and so on.
func observed(name string, of value) value {
	for i := range of.Items {
		of.Items[i].Unknowns = []result.Unknown{{Name: name, Kind: result.Integer, Text: strconv.Itoa(i + 1)}}
	}
	return value{Kind: result.Observations, Items: of.Items, Total: len(of.Items)}
}

// makers are the names by which the tables spell values.
var makers = map[string]any{
	"integer": integer, "ratio": ratio, "float": float, "str": str, "truth": truth, "list": list, "set": set,
	"readings": readings, "under": under, "estimate": estimate, "cases": cases, "ints": ints, "each": each,
	"observed": observed, "true": true, "false": false, "none": value{},
}

// valueOf makes the value that a table spells as a call, such as list(ints(1, 2), str("a")).
func valueOf(t *testing.T, call string) value {
	t.Helper()
	tree, err := parser.ParseExpr(call)
	if err != nil {
		t.Fatalf("%s: %v", call, err)
	}
	return evaluate(tree).Interface().(value)
}

func evaluate(tree ast.Expr) reflect.Value {
	switch node := tree.(type) {
	case *ast.Ident:
		return reflect.ValueOf(makers[node.Name])
	case *ast.UnaryExpr:
		return reflect.ValueOf(-int(evaluate(node.X).Int()))
	case *ast.BasicLit:
		if node.Kind == token.INT {
			n, _ := strconv.Atoi(node.Value)
			return reflect.ValueOf(n)
		}
		text, _ := strconv.Unquote(node.Value)
		return reflect.ValueOf(text)
	}
	call := tree.(*ast.CallExpr)
	var args []reflect.Value
	for _, arg := range call.Args {
		args = append(args, evaluate(arg))
	}
	return evaluate(call.Fun).Call(args)[0]
}

const manifest = `
macros: {five: '5', answer: '\boxed{#1}'}
sources: {dudeney: {title: Amusements}}
units: {troy: {grain: 1, dwt: 24, oz: 480}}
`

// page reads a chapter, which must have no fault, in a book with a few macros, sources and units.
func page(t *testing.T, markdown string) *book.Chapter {
	t.Helper()
	b := read.Files(fstest.MapFS{"book.yaml": {Data: []byte(manifest)}, "a.md": {Data: []byte(markdown)}})
	if len(b.Problems) > 0 {
		t.Fatalf("%s: %v", markdown, b.Problems)
	}
	return b.Chapters[0]
}

// judgeSpan judges a span that lacks its id, at a.md:3:7.
func judgeSpan(t *testing.T, span string, v value) Judgement {
	t.Helper()
	braces := strings.LastIndex(span, "]{") + len("]{")
	ch := page(t, "\n\nSo, a "+span[:braces]+"claim=x "+span[braces:]+"\n")
	if v.Kind == "" {
		return Chapter(ch, Evidence{})
	}
	return Chapter(ch, Evidence{Results: []result.Result{named("x", v)}})
}
