package imports

// This file reads a package. It takes the files of every system, as "go mod vendor" does, so that a hash is the
// same on all, and a bundle builds on all.

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"

	"github.com/recount/recount/internal/checksums"
)

// An origin is a module that provides packages.
type origin struct {
	path      string
	version   string // empty for one that has none, such as the author's own
	goVersion string // of its language; may be empty
	dir       string
}

// A source is one package outside the standard library.
type source struct {
	path    string
	module  *origin
	folder  string            // within the module, with slashes; "." for its top
	files   map[string][]byte // by name within the module
	goFiles []string          // those of them that are compiled as Go, and not embedded
	sum     string            // of the files
	imports []string
	err     error
}

func (f *finder) read(l *listing) *source {
	inside := strings.TrimPrefix(l.ImportPath, l.Module.Path)
	if f.modules[l.Module.Path] == nil {
		m := &origin{l.Module.Path, l.Module.Version, l.Module.GoVersion, l.Dir}
		m.dir = strings.TrimSuffix(l.Dir, filepath.FromSlash(inside)) // which holds in a vendor folder too
		if m.version == noVersion(m.path) || module.IsZeroPseudoVersion(m.version) {
			m.version = ""
		}
		f.modules[m.path] = m
	}
	src := &source{path: l.ImportPath, module: f.modules[l.Module.Path], folder: path.Clean("." + inside)}
	src.files = map[string][]byte{}
	reading := f.config.Reading
	if f.cache != "" && within(filepath.ToSlash(l.Dir), filepath.ToSlash(f.cache)) {
		reading = func(string) {} // nobody edits these
	}
	src.err = errors.Join(src.readCode(l.Dir, reading), src.readEmbedded(l, reading))
	src.sum = checksums.Sum(checksums.List(src.files))
	slices.Sort(src.imports)
	src.imports = slices.Compact(src.imports)
	return src
}

// noVersion is the version by which a go.mod requires a module that has none.
func noVersion(modulePath string) string {
	_, major, _ := module.SplitPathVersion(modulePath)
	if major == "" {
		return "v0.0.0"
	}
	return module.PathMajorPrefix(major) + ".0.0-00010101000000-000000000000"
}

func (src *source) readCode(dir string, reading func(string)) error {
	reading(dir)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || !isCode(name) {
			continue
		}
		reading(filepath.Join(dir, name))
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		if path.Ext(name) != ".syso" { // a checkout may change line ends, which mean nothing to Go
			content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
		}
		file := path.Join(src.folder, name)
		switch {
		case path.Ext(name) != ".go":
			src.files[file] = content
		case src.scan(content):
			src.files[file] = content
			src.goFiles = append(src.goFiles, file)
		}
	}
	return nil
}

// isCode reports whether a build without cgo may use a file of that name.
func isCode(name string) bool {
	hidden := strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".") || strings.HasSuffix(name, "_test.go")
	return !hidden && slices.Contains([]string{".go", ".s", ".h", ".syso"}, path.Ext(name))
}

// scan notes the imports of a Go file, unless it is part of no build. A fault in it is for the compiler to report.
func (src *source) scan(content []byte) (isBuilt bool) {
	const mode = parser.ImportsOnly | parser.ParseComments | parser.SkipObjectResolution
	file, _ := parser.ParseFile(token.NewFileSet(), "", content, mode)
	if isIgnored(file) {
		return false
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if imported != "C" && module.CheckImportPath(imported) == nil {
			src.imports = append(src.imports, imported)
		}
	}
	return true
}

// isIgnored reports whether a file is marked "//go:build ignore", as a generator is.
func isIgnored(file *ast.File) bool {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			expression, err := constraint.Parse(comment.Text)
			if err == nil && comment.Pos() < file.Package && expression.String() == "ignore" {
				return true
			}
		}
	}
	return false
}

func (src *source) readEmbedded(l *listing, reading func(string)) error {
	for _, name := range l.EmbedFiles {
		file := filepath.Join(l.Dir, filepath.FromSlash(name))
		reading(filepath.Dir(file))
		reading(file)
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		if !fs.ValidPath(name) || strings.ContainsAny(name, "\\\n") {
			return fmt.Errorf("it embeds a file named %q", name)
		}
		name = path.Join(src.folder, name)
		src.files[name] = content
		src.goFiles = slices.DeleteFunc(src.goFiles, func(code string) bool { return code == name })
	}
	return nil
}

// closure returns the sources of the packages and of all that they import, in order of path.
func (s *Set) closure(paths []string) []*source {
	reached := map[string]*source{}
	for waiting := slices.Clone(paths); len(waiting) > 0; waiting = waiting[1:] {
		if src := s.sources[waiting[0]]; src != nil && reached[src.path] == nil {
			reached[src.path] = src
			waiting = append(waiting, src.imports...)
		}
	}
	return slices.SortedFunc(maps.Values(reached), func(a, b *source) int { return strings.Compare(a.path, b.path) })
}
