// Package imports brings in the packages that book.yaml lists under imports:, from the author's go.mod.
//
// The go command says where each package is. Its files, and those of all that it imports, are then read once. What is
// hashed, what a bundle carries and, but for variables.go, what is compiled are those same bytes, laid out as
//
//	imports/gonum.org/v1/gonum/go.mod    written here: the module's path and its version of Go
//	imports/gonum.org/v1/gonum/LICENSE
//	imports/gonum.org/v1/gonum/stat/stat.go
//
// Nothing is done until a snippet uses one of the packages, and nothing at all without trust.
package imports

import (
	"context"
	"fmt"
	"go/types"
	"slices"
	"strings"
	"sync"

	"golang.org/x/mod/module"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/result"
)

// A Config says how a book's imports may be had.
type Config struct {
	Trust     bool
	Module    string // the folder of go.mod; if empty, the nearest at or above the book's
	Toolchain func() (*compile.Toolchain, error)
	Reading   func(path string)    // told of each of the author's files and folders before it is read
	Compiling func() (done func()) // told when the packages are compiled, which may take a while
}

// A Set is the imports of one book. Any number of goroutines may use it.
type Set struct {
	// Problems are the faults of the list itself.
	Problems []result.Problem

	config Config
	ctx    context.Context
	root   string
	paths  []string

	once      sync.Once
	sources   map[string]*source // of each package outside the standard library that the list leads to
	obstacles map[string]*Obstacle
	types     map[string]*types.Package
	home      compile.Home
	remove    func() // the copy on disk
}

// An Obstacle is why a package cannot be used.
type Obstacle struct {
	Message string
	// Broken says that the author has something to mend. Otherwise it is this machine, or this run, that falls short.
	Broken bool
}

func broken(format string, args ...any) *Obstacle {
	return &Obstacle{fmt.Sprintf(format, args...), true}
}
func wanting(format string, args ...any) *Obstacle {
	return &Obstacle{fmt.Sprintf(format, args...), false}
}

// New does no work. Close the set when no more is to be compiled.
func New(ctx context.Context, b *book.Book, config Config) *Set {
	s := &Set{config: config, ctx: ctx, root: b.Root, remove: func() {}}
	for _, listed := range b.Imports {
		isPattern := slices.Contains([]string{"all", "std", "cmd", "tool", "work"}, listed.Name)
		switch {
		case isPattern || strings.Contains(listed.Name, "..."):
			s.Problems = append(s.Problems, listed.Pos.Errorf("%q is a pattern: list each package", listed.Name))
		case module.CheckImportPath(listed.Name) != nil:
			s.Problems = append(s.Problems, listed.Pos.Errorf("%q is not an import path", listed.Name))
		case listed.Name == "nb", slices.Contains(allowlist.Paths(), listed.Name): // snippets have it anyway
		case !slices.Contains(s.paths, listed.Name):
			s.paths = append(s.paths, listed.Name)
		}
	}
	return s
}

// Paths returns the packages that snippets may use beyond the allowlist.
func (s *Set) Paths() []string { return s.paths }

// Load finds, reads and compiles the packages, if that has not been done. Every method that needs them calls it.
func (s *Set) Load() {
	s.once.Do(func() {
		s.obstacles = map[string]*Obstacle{}
		if obstacle := s.load(); obstacle != nil {
			for _, path := range s.usable() {
				s.obstacles[path] = obstacle
			}
		}
	})
}

// load returns what stands in the way of all the packages. What stops only some is in s.obstacles.
func (s *Set) load() *Obstacle {
	toolchain, err := s.config.Toolchain()
	switch {
	case err != nil && !s.config.Trust:
		return wanting("needs the compiler (%v), and --trust", err)
	case err != nil:
		return wanting("needs the compiler (%v)", err)
	case !s.config.Trust:
		return wanting("runs only with --trust, since the type check cannot confine it")
	}
	if obstacle := s.find(toolchain); obstacle != nil {
		return obstacle
	}
	return s.compile(toolchain)
}

// usable returns the listed packages against which nothing is known so far.
func (s *Set) usable() []string {
	return slices.DeleteFunc(slices.Clone(s.paths), func(path string) bool { return s.obstacles[path] != nil })
}

// Obstacle returns one of the paths that cannot be used, and why; or nil. What is broken comes first.
func (s *Set) Obstacle(paths []string) (path string, obstacle *Obstacle) {
	for _, p := range paths {
		s.Load()
		if found := s.obstacles[p]; found != nil && (obstacle == nil || found.Broken && !obstacle.Broken) {
			path = p
			obstacle = found
		}
	}
	return path, obstacle
}

// Home returns the module in which to build units that use the packages.
func (s *Set) Home() compile.Home {
	s.Load()
	return s.home
}

// Close removes the copy that was compiled.
func (s *Set) Close() {
	s.once.Do(func() {}) // it waits for a Load under way
	s.remove()
}
