package imports

// This file asks the go command where the packages are.

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/recount/recount/internal/scratch"
	"github.com/recount/recount/verify/internal/compile"
)

// A listing is what "go list" says of a package.
type listing struct {
	ImportPath, Name, Dir string
	Export                string // the file of its export data
	Standard              bool
	Module                *struct{ Path, Version, GoVersion string }
	Deps, EmbedFiles      []string
	Error                 *struct{ Pos, Err string }
}

// parseListings reads the output of "go list -json", which has every package after those that it imports.
func parseListings(output string) (listings []*listing, err error) {
	decoder := json.NewDecoder(strings.NewReader(output))
	for {
		next := new(listing)
		if err := decoder.Decode(next); errors.Is(err, io.EOF) {
			return listings, nil
		} else if err != nil {
			return nil, err
		}
		listings = append(listings, next)
	}
}

// A finder looks for packages from the author's go.mod.
type finder struct {
	*Set
	toolchain *compile.Toolchain
	dir       string // of go.mod or, where there is none, an empty one
	goMod     string // that file, named from the book's root; empty if there is none
	cache     string // the user's module cache
	listings  map[string]*listing
	modules   map[string]*origin
}

// find reads every listed package, and all that it imports on any system.
func (s *Set) find(toolchain *compile.Toolchain) *Obstacle {
	f := &finder{Set: s, toolchain: toolchain, listings: map[string]*listing{}, modules: map[string]*origin{}}
	f.locate()
	if f.goMod == "" { // the standard library needs none
		dir, remove, err := scratch.Make("imports")
		if err != nil {
			return wanting("needs a temporary folder, and none can be made")
		}
		defer remove()
		f.dir = dir
	}
	f.cache = toolchain.ModuleCache(s.ctx)
	s.sources = map[string]*source{}
	for wanted := s.paths; len(wanted) > 0; wanted = f.unlisted() {
		if obstacle := f.list(wanted); obstacle != nil {
			return obstacle
		}
	}
	for _, path := range s.paths {
		if obstacle := f.obstacle(path); obstacle != nil {
			s.obstacles[path] = obstacle
		}
	}
	return nil
}

// locate finds go.mod as the go command would from the book's folder.
func (f *finder) locate() {
	root, err := filepath.Abs(f.root)
	if err != nil {
		return
	}
	dir := root
	if f.config.Module != "" {
		dir, _ = filepath.Abs(f.config.Module)
	}
	for {
		name := filepath.Join(dir, "go.mod")
		f.config.Reading(name)
		if info, err := os.Stat(name); err == nil && !info.IsDir() {
			f.config.Reading(filepath.Join(dir, "go.sum"))
			f.dir = dir
			f.goMod = "go.mod"
			if relative, err := filepath.Rel(root, name); err == nil {
				f.goMod = filepath.ToSlash(relative)
			}
			return
		}
		if f.config.Module != "" || dir == filepath.Dir(dir) {
			return
		}
		dir = filepath.Dir(dir)
	}
}

// list adds the packages, and those that they import on this system.
func (f *finder) list(paths []string) *Obstacle {
	args := []string{"-deps", "-json=ImportPath,Name,Dir,Standard,Module,Deps,EmbedFiles,Error"}
	output, err := f.toolchain.List(f.ctx, f.dir, f.cache, append(args, paths...))
	if err != nil {
		return f.explainFailure(err.Error())
	}
	listings, err := parseListings(output)
	if err != nil {
		return broken("cannot be found: go list gave no JSON: %v", err)
	}
	for _, l := range listings {
		if f.listings[l.ImportPath] != nil {
			continue
		}
		f.listings[l.ImportPath] = l
		if !l.Standard && l.Dir != "" && l.Module != nil {
			f.sources[l.ImportPath] = f.read(l)
		}
	}
	for _, path := range paths {
		if f.listings[path] == nil { // so that it is not asked for again
			f.listings[path] = &listing{ImportPath: path}
		}
	}
	return nil
}

// unlisted returns what only files for other systems import.
func (f *finder) unlisted() []string {
	wanted := map[string]bool{}
	for _, src := range f.sources {
		for _, path := range src.imports {
			if f.listings[path] == nil {
				wanted[path] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(wanted))
}
