package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestOnlyTheInterpreterTakesOver(t *testing.T) {
	const sources = `{{range .GoFiles}}{{$.ImportPath}} {{$.Dir}}/{{.}}{{"\n"}}{{end}}`
	listing, err := exec.Command("go", "list", "-deps", "-f", sources, ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	var withInit []string
	for line := range strings.Lines(string(listing)) {
		path, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		if pkg, own := strings.CutPrefix(path, module); own && declaresInit(t, name) {
			withInit = append(withInit, pkg)
		}
	}
	if !slices.Equal(withInit, []string{"verify/internal/takeover"}) {
		t.Errorf("these packages run code at start-up: %q", withInit)
	}
}

func declaresInit(t *testing.T, name string) bool {
	file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool {
		fn, ok := decl.(*ast.FuncDecl)
		return ok && fn.Recv == nil && fn.Name.Name == "init"
	})
}

func TestAStrayVariableChangesNothing(t *testing.T) {
	for _, variable := range []string{"OUTPUT=/missing", "CHANNEL=1", "INTERPRET=1", "UNIT=7", "MEMORY=1"} {
		w := workplace{t, t.TempDir(), []string{"RECOUNT_" + variable}}
		w.run(0, "recount --version", "recount ")
	}
}

// Go initialises packages in the order of their imports and then of their paths, so a new import can put the takeover
// behind the start-up of much else, which every interpreter would then pay for.
func TestTheTakeoverComesEarly(t *testing.T) {
	w := workplace{t, t.TempDir(), []string{"GODEBUG=inittrace=1", "RECOUNT_INTERPRET=1", "RECOUNT_CHANNEL=1"}}
	status, trace := w.try("recount --version") // with nothing on standard input, an interpreter gives up
	if status != 1 || !strings.Contains(trace, "init github.com/traefik/yaegi/interp ") {
		t.Fatalf("exit status %d, after:\n%s", status, trace)
	}
	for _, late := range []string{"net/http", "html/template"} {
		if strings.Contains(trace, "init "+late+" ") {
			t.Errorf("an interpreter waits for %s", late)
		}
	}
}
