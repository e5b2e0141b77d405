package imports

// This file lets a long search see what its tasks change in the author's own packages. In the copy that is compiled,
//
//	package model
//	var bad int
//
// becomes, with every line where it stood,
//
//	package model; import _recountRegistry "recount.invalid/variables"
//	var bad int
//	func init() { _recountRegistry.All["example.org/paper/model.bad"] = &bad }
//
// A module that has a version is left alone: the author could do nothing about a cache inside one.

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"

	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/internal/long/guard"
)

// addRegistry adds guard.Registry to the files that layOut gave for top, and has the packages fill it.
func (s *Set) addRegistry(files map[string][]byte, paths []string, top string) compile.Requirement {
	for _, src := range s.closure(paths) {
		if src.module.version != "" {
			continue
		}
		for _, name := range src.goFiles {
			files[path.Join(copyFolder, src.module.path, name)] = registering(src.path, src.files[name])
		}
	}
	files["registry/go.mod"] = compile.Home{Path: guard.Registry, Go: allowlist.GoVersion}.GoMod()
	files["registry/all.go"] = []byte("package variables\n\nvar All = map[string]any{}\n")
	return compile.Requirement{Path: guard.Registry, Version: noVersion(guard.Registry), Dir: top + "/registry"}
}

// registering returns a file of a package with the code that registers its variables.
func registering(importPath string, content []byte) []byte {
	file, err := parser.ParseFile(token.NewFileSet(), "", content, parser.SkipObjectResolution)
	if err != nil { // which the compiler will report
		return content
	}
	var inits []byte
	for _, name := range variablesOf(file) {
		inits = fmt.Appendf(inits, "\nfunc init() { _recountRegistry.All[%q] = &%s }", importPath+"."+name, name)
	}
	if inits == nil {
		return content
	}
	at := file.Name.End() - file.FileStart
	clause := fmt.Appendf(nil, "; import _recountRegistry %q", guard.Registry)
	return slices.Concat(content[:at], clause, content[at:], inits)
}

func variablesOf(file *ast.File) (names []string) {
	for _, decl := range file.Decls {
		group, ok := decl.(*ast.GenDecl)
		if !ok || group.Tok != token.VAR {
			continue
		}
		for _, spec := range group.Specs {
			for _, name := range spec.(*ast.ValueSpec).Names {
				if name.Name != "_" {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}
