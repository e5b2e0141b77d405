package program

import (
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/internal/allowlist"
)

// Imports are the packages that a book adds to the allowlist. Only a chapter that names one asks for more than Paths.
type Imports interface {
	Paths() []string
	// Import gives those, the allowlist's, and all that they mention. It fails for one that cannot be had here.
	Import(path string) (*types.Package, error)
	// Digest identifies one by its source, and that of all that it imports.
	Digest(path string) string
}

// noImports is those of a book that lists none.
type noImports struct{}

func (noImports) Import(path string) (*types.Package, error) {
	return allowlist.Importer().Import(path)
}

func (noImports) Paths() []string      { return nil }
func (noImports) Digest(string) string { return "" }

var pathAffixes = strs.Pattern(`[/.]v\d+$|[-.]go$`)

// nameOf returns what snippets call a package: the last word of its path, less a version, as in math/rand/v2 and
// gopkg.in/yaml.v3. The path alone decides, so that a chapter means the same where the package cannot be read.
func nameOf(importPath string) string {
	last := path.Base(pathAffixes().ReplaceAllString(importPath, ""))
	return strings.NewReplacer("-", "", ".", "").Replace(strings.TrimPrefix(last, "go-"))
}

// MayImport reports, without reading any Go, whether assembling the chapter might ask for one of the packages.
func MayImport(ch *book.Chapter, paths []string) bool {
	for _, path := range paths {
		names := func(code *book.Code) bool {
			return !code.NoRun && (strings.Contains(code.Text, nameOf(path)+".") || strings.Contains(code.Text, path))
		}
		uses := func(used *book.Chapter) bool { return slices.ContainsFunc(used.Code, names) }
		if uses(ch) || slices.ContainsFunc(ch.Uses, uses) {
			return true
		}
	}
	return false
}

func (s *scope) isListed(path string) bool { return slices.Contains(s.extra.Paths(), path) }

// offered returns every package that may be imported.
func (s *scope) offered() []string { return append(allowlist.Paths(), s.extra.Paths()...) }

func (s *scope) listedAs(name string) []string {
	return slices.DeleteFunc(slices.Clone(s.extra.Paths()), func(path string) bool { return nameOf(path) != name })
}

// bareName returns the package that a name means where nothing is imported. The allowlist comes first, so that
// listing a package changes no chapter that worked without it.
func (s *scope) bareName(name string) (string, bool) {
	if path, ok := allowlist.Path(name); ok {
		return path, true
	}
	if paths := s.listedAs(name); len(paths) == 1 {
		return paths[0], true
	}
	return "", false
}

// importHint says why an undefined name is not that of a listed package, if it may have been meant as one.
func (s *scope) importHint(name string) string {
	if paths := s.listedAs(name); len(paths) > 1 {
		return " (it could be " + strings.Join(paths, " or ") + ": import the one that is meant)"
	}
	for _, path := range s.imports {
		if pkg, err := s.importer().Import(path); err == nil && pkg.Name() == name && s.isListed(path) {
			return " (name it in the import: import " + name + ` "` + path + `")`
		}
	}
	return ""
}

func (s *scope) importer() types.Importer {
	for _, path := range s.imports {
		if s.isListed(path) {
			return s.extra
		}
	}
	return allowlist.Importer()
}

// lacks reports whether a package is listed, but cannot be had here.
func (s *scope) lacks(path string) bool {
	if !s.isListed(path) {
		return false
	}
	_, err := s.extra.Import(path)
	return err != nil
}

func (s *scope) lacksAny() bool {
	for _, path := range s.imports {
		if s.lacks(path) {
			return true
		}
	}
	return false
}

// excuseUntyped returns the means to take back, after the type check, the faults that it found in code that rests on
// a package which it lacked. They may be no faults, and that code does not run.
func (s *scope) excuseUntyped() (excuse func()) {
	if !s.lacksAny() {
		return func() {}
	}
	before := map[*piece]int{}
	for p := range s.pieces() {
		before[p] = len(p.faults)
	}
	isUnparsed := func(p *piece) bool { return p.unparsed }
	return func() {
		for p := range s.restingOnLacks() {
			p.faults = p.faults[:before[p]]
			p.faultElsewhere = p.faultElsewhere && slices.ContainsFunc(p.needs, isUnparsed)
		}
	}
}

func (s *scope) restingOnLacks() map[*piece]bool {
	neededBy := map[*piece][]*piece{}
	var waiting []*piece
	for p := range s.pieces() {
		for _, needed := range p.needs {
			neededBy[needed] = append(neededBy[needed], p)
		}
		for _, path := range p.imports {
			if s.lacks(path) {
				waiting = append(waiting, p)
			}
		}
	}
	resting := map[*piece]bool{}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		if p := waiting[0]; !resting[p] {
			resting[p] = true
			waiting = append(waiting, neededBy[p]...)
		}
	}
	return resting
}

// noteImports fills in Imports from the pieces that the unit reaches.
func (u *Unit) noteImports() {
	for _, p := range u.reached {
		for _, path := range p.imports {
			if u.scope.isListed(path) && !slices.Contains(u.Imports, path) {
				u.Imports = append(u.Imports, path)
			}
		}
	}
	slices.Sort(u.Imports)
	u.Compiled = u.Compiled || len(u.Imports) > 0
}

// identify spells a package for a digest: by its path and, if it is listed, by its source too.
func (s *scope) identify(path string) string {
	if s.isListed(path) {
		return path + " " + s.extra.Digest(path)
	}
	return path
}

// ByImports sorts units into those that may share an executable, keeping their order. A package is initialised
// whether or not it is called, so it must be in no program but that of a unit whose digest covers it.
func ByImports(units []*Unit) (sets [][]*Unit) {
	for _, u := range units {
		i := slices.IndexFunc(sets, func(set []*Unit) bool { return slices.Equal(set[0].Imports, u.Imports) })
		if i < 0 {
			i = len(sets)
			sets = append(sets, nil)
		}
		sets[i] = append(sets[i], u)
	}
	return sets
}

// Importer returns the one that the unit's code was checked with.
func (u *Unit) Importer() types.Importer { return u.scope.importer() }
