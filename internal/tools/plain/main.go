// Plain lists the lines of Go files that do too much at once: those wider than 120 columns, and the headers of if and
// switch statements that hide a side effect, such as
//
//	if w.write("<math"); s == displayStyle {
//
// A header may only declare what the statement goes on to test. Generated files are passed over.
//
// Usage: plain FILE...
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strings"
	"unicode/utf8"
)

const (
	maxColumns = 120
	tab        = "    "
)

func main() {
	status := 0
	for _, name := range os.Args[1:] {
		findings, err := checkFile(name)
		if err != nil {
			findings = []string{err.Error()}
		}
		for _, finding := range findings {
			fmt.Println(finding)
			status = 1
		}
	}
	os.Exit(status)
}

func checkFile(name string) ([]string, error) {
	source, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return check(name, string(source))
}

func check(name, source string) ([]string, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil || ast.IsGenerated(file) {
		return nil, err
	}
	var findings []string
	for i, line := range strings.Split(source, "\n") {
		columns := utf8.RuneCountInString(strings.ReplaceAll(line, "\t", tab))
		if columns > maxColumns {
			findings = append(findings, fmt.Sprintf("%s:%d: %d columns", name, i+1, columns))
		}
	}
	for node := range ast.Preorder(file) {
		statement := header(node)
		if statement != nil && !declares(statement) {
			line := files.PositionFor(statement.Pos(), false).Line
			findings = append(findings, fmt.Sprintf("%s:%d: a side effect in a header", name, line))
		}
	}
	return findings, nil
}

// header returns the statement that an if or a switch opens with, or nil.
func header(node ast.Node) ast.Stmt {
	switch n := node.(type) {
	case *ast.IfStmt:
		return n.Init
	case *ast.SwitchStmt:
		return n.Init
	case *ast.TypeSwitchStmt:
		return n.Init
	}
	return nil
}

func declares(statement ast.Stmt) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	return ok && assignment.Tok == token.DEFINE
}
