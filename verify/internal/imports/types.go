package imports

// This file compiles the copy, for the types of its packages. A later build of units finds them in Go's build cache.

import (
	"bufio"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/recount/recount/internal/scratch"
	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/compile"
)

// Import gives the packages of the allowlist too, so that a type such as io.Reader is the same in all.
func (s *Set) Import(path string) (*types.Package, error) {
	s.Load()
	switch pkg := s.types[path]; {
	case s.obstacles[path] != nil:
		return nil, errors.New(s.obstacles[path].Message)
	case pkg != nil && pkg.Complete():
		return pkg, nil
	}
	return allowlist.Importer().Import(path)
}

func (s *Set) compile(toolchain *compile.Toolchain) *Obstacle {
	innermost := innermostParent(s.usable())
	for _, path := range s.usable() {
		if parent := parentOfInternal(path); parent != "" && !within(innermost, parent) {
			const message = "is internal to %s, and another of the imports to %s; no code can import both"
			s.obstacles[path] = broken(message, parent, innermost)
		}
	}
	paths := s.usable()
	if len(paths) == 0 {
		return nil
	}
	dir, err := s.write(paths)
	if err != nil {
		return wanting("needs a temporary folder, and none can be written")
	}
	defer s.config.Compiling()()
	args := append(s.home.Flags(), "-deps", "-export", "-json=ImportPath,Export,Deps,Error")
	output, err := toolchain.List(s.ctx, dir, "", append(args, paths...))
	var listings []*listing
	if err == nil {
		listings, err = parseListings(output)
	}
	if err != nil {
		return broken("cannot be compiled: %s", oneLine(strings.ReplaceAll(err.Error(), dir, ".")))
	}
	s.noteFaults(listings, dir)
	if err := s.readTypes(listings); err != nil {
		return wanting("was compiled by %s, whose export data this recount cannot read: %v", toolchain.Version, err)
	}
	return nil
}

// write puts the copy in a temporary folder, with a go.mod that requires it.
func (s *Set) write(paths []string) (string, error) {
	dir, remove, err := scratch.Make("imports")
	if err != nil {
		return "", err
	}
	s.remove = remove
	files, home := s.layOut(paths, compile.Module, filepath.ToSlash(dir))
	home.Requires = append(home.Requires, s.addRegistry(files, paths, filepath.ToSlash(dir)))
	s.home = home
	files["go.mod"] = home.GoMod()
	for name, content := range files {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, content, 0o666)); err != nil {
			return "", err
		}
	}
	return dir, nil
}

// noteFaults gives each listed package the first complaint of the compiler about it, or about one that it needs.
func (s *Set) noteFaults(listings []*listing, dir string) {
	faults := map[string]*Obstacle{}
	const inCopy = copyFolder + string(filepath.Separator)
	withoutCopy := strings.NewReplacer(dir+string(filepath.Separator)+inCopy, "", "\n"+inCopy, "\n")
	for _, l := range listings {
		if l.Error != nil {
			said := strings.TrimPrefix(l.Error.Err, "# "+l.ImportPath)
			faults[l.ImportPath] = broken("does not compile: %s", oneLine(withoutCopy.Replace(said)))
		}
		for _, needed := range append(l.Deps, l.ImportPath) {
			if faults[needed] != nil && s.obstacles[l.ImportPath] == nil {
				s.obstacles[l.ImportPath] = through(l.ImportPath, needed, faults[needed])
			}
		}
	}
}

// readTypes reads them all now, so that no type check under way sees a package change.
func (s *Set) readTypes(listings []*listing) error {
	packages, err := allowlist.Packages()
	if err != nil {
		return err
	}
	for _, l := range listings {
		unseen := s.sources[l.ImportPath] == nil && strings.Contains("/"+l.ImportPath+"/", "/internal/")
		if known := packages[l.ImportPath]; l.Export == "" || unseen || known != nil && known.Complete() {
			continue
		}
		if err := readExport(packages, l); err != nil {
			return fmt.Errorf("%.200s", strings.ReplaceAll(err.Error(), l.Export, l.ImportPath))
		}
	}
	s.types = packages
	return nil
}

func readExport(packages map[string]*types.Package, l *listing) error {
	file, err := os.Open(l.Export)
	if err != nil {
		return err
	}
	defer file.Close()
	//nolint:staticcheck // Before Go 1.28, go list names an archive, and only NewReader finds the data in one.
	data, err := gcexportdata.NewReader(bufio.NewReader(file))
	if err == nil {
		_, err = gcexportdata.Read(data, token.NewFileSet(), packages, l.ImportPath)
	}
	return err
}
