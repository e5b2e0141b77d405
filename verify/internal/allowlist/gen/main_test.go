package main

import (
	"go/types"
	"go/version"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/verify/internal/allowlist"
)

func TestExportDataIsCurrent(t *testing.T) {
	packages, err := installed()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range packages {
		standard := !strings.Contains(want.Path(), ".")
		if standard && version.Lang(runtime.Version()) != "go"+allowlist.GoVersion {
			continue // a later Go has more members
		}
		got, err := allowlist.Importer().Import(want.Path())
		if err != nil || !slices.Equal(api(got), api(want)) {
			t.Errorf("the export data of %s is stale (%v): run make generate", want.Path(), err)
		}
	}
}

// api lists a package's exported members, with their exported fields and methods.
func api(pkg *types.Package) (lines []string) {
	add := func(obj types.Object) {
		if obj.Exported() {
			lines = append(lines, strings.ReplaceAll(types.ObjectString(obj, nil), "interface{}", "any"))
		}
	}
	for _, name := range pkg.Scope().Names() {
		obj := pkg.Scope().Lookup(name)
		named, isNamed := obj.Type().(*types.Named)
		if _, isType := obj.(*types.TypeName); !isType || !isNamed || !obj.Exported() {
			add(obj)
			continue
		}
		if fields, ok := named.Underlying().(*types.Struct); ok {
			lines = append(lines, name)
			for field := range fields.Fields() {
				add(field)
			}
		} else {
			add(obj)
		}
		for method := range named.Methods() {
			add(method)
		}
	}
	return lines
}
