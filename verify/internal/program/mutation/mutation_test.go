package mutation

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"testing"

	"github.com/recount/recount/verify/internal/allowlist"
)

// changes reports whether the statements may change the v that the declarations declare.
func changes(t *testing.T, declarations, statements string) bool {
	source := declarations + "\nfunc main() { " + statements + " }"
	for _, imported := range []string{"bufio", "bytes", "container/list", "encoding/json", "io", "strconv", "strings"} {
		if regexp.MustCompile(`\b` + path.Base(imported) + `\.`).MatchString(source) {
			source = `import "` + imported + `"; ` + source
		}
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", "package main; "+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{},
		Defs:  map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}
	pkg, err := (&types.Config{Importer: allowlist.Importer()}).Check("main", fset, []*ast.File{file}, info)
	if err != nil {
		t.Fatal(err)
	}
	return len(Writes(file, info, []*types.Var{pkg.Scope().Lookup("v").(*types.Var)})) > 0
}

func TestWritesByWayOfLibrariesAndGenericCode(t *testing.T) {
	const (
		numbers = "var v = []int{1, 2}"
		text    = `var v = []byte("ab")`
		buffer  = `var v = bytes.NewBufferString("ab")`
		reader  = `var v = strings.NewReader("ab")`
		apply   = numbers + "; func apply[T any](x T, f func(T)) { f(x) }"
	)
	for _, c := range []struct {
		declarations, statements string
		changed                  bool
	}{
		{numbers, "kept := v[:0]; kept = append(kept, 2)", true},
		{numbers, "_ = append(v[:1], 3)", true},
		{numbers, "_ = append(v[1:], 3)", false},
		{numbers, "_ = append([]int{}, v[:1]...)", false},
		{text, "strconv.AppendInt(v[:0], 1, 10)", true},
		{text, "bufio.NewScanner(bytes.NewReader(v)).Scan(); io.Discard.Write(v)", false},
		{buffer, "v.Next(1)", true},
		{buffer, "json.NewEncoder(v).Encode(1)", true},
		{buffer, "_, _, _ = v.Len(), v.Bytes(), v.String()", false},
		{reader, "bufio.NewScanner(v).Scan()", true},
		{reader, "io.LimitReader(v, 1).Read(make([]byte, 1))", true},
		{"var v = list.New()", "v.Front().Next()", false},
		{apply, "apply(v, func(s []int) { s[0] = 2 })", true},
		{apply, "apply(v, func(s []int) { _ = s[0] })", false},
	} {
		if got := changes(t, c.declarations, c.statements); got != c.changed {
			t.Errorf("%s; %s: changed is %v", c.declarations, c.statements, got)
		}
	}
}
