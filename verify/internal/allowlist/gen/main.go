// Command gen writes the export data of the offered packages, from the installed Go.
package main

import (
	"bytes"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/recount/recount/verify/internal/allowlist"
)

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	packages, err := installed()
	if err != nil {
		return err
	}
	files := map[string][]byte{}
	for _, pkg := range packages {
		files[allowlist.ExportFile(pkg.Path())], err = export(pkg)
		if err != nil {
			return err
		}
	}
	if err := os.RemoveAll("exports"); err != nil {
		return err
	}
	if err := os.Mkdir("exports", 0o777); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(name, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func paths() []string { return append(allowlist.Paths(), allowlist.Harness) }

// installed returns the packages as the installed compiler sees them.
func installed() ([]*types.Package, error) {
	list := exec.Command("go", append([]string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, paths()...)...)
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	files := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		files[path] = file
	}
	compiler := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(files[path])
	})
	var packages []*types.Package
	for _, path := range paths() {
		pkg, err := compiler.Import(path)
		if err != nil {
			return nil, err
		}
		if path == allowlist.Harness {
			pkg = onlyBlock(pkg)
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}

// onlyBlock returns the part of the harness that assembled code calls.
func onlyBlock(pkg *types.Package) *types.Package {
	part := types.NewPackage(pkg.Path(), pkg.Name())
	params := types.NewTuple(types.NewParam(token.NoPos, part, "n", types.Typ[types.Int]))
	sig := types.NewSignatureType(nil, nil, nil, params, nil, false)
	part.Scope().Insert(types.NewFunc(token.NoPos, part, "Block", sig))
	return part
}

// export leaves positions out: they would name folders of this machine.
func export(pkg *types.Package) ([]byte, error) {
	var data bytes.Buffer
	if err := gcexportdata.Write(&data, nil, pkg); err != nil {
		return nil, err
	}
	seen := map[string]*types.Package{}
	if _, err := gcexportdata.Read(bytes.NewReader(data.Bytes()), token.NewFileSet(), seen, pkg.Path()); err != nil {
		return nil, err
	}
	mentioned := slices.DeleteFunc(paths(), func(path string) bool { return seen[path] == nil || path == pkg.Path() })
	return append([]byte(strings.Join(mentioned, " ")+"\n"), data.Bytes()...), nil
}
