package imports

// This file says why a package cannot be had, and what would mend it. No message holds a path of this machine.
// Each goes on from "it uses PATH, which".

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/compile"
)

// offline is in what the go command says when it would have downloaded something.
const offline = "GOPROXY=off"

// obstacle returns what is wrong with a listed package, or with any that it needs.
func (f *finder) obstacle(path string) *Obstacle {
	l := f.listings[path]
	switch {
	case l.Standard && allowlist.Escapes(path):
		return broken("is not for snippets, even under imports: %s", allowlist.WhyNot(path))
	case l.Name == "main":
		return broken("is a program: move what the snippets need into a package of another name")
	}
	for _, needed := range append([]string{path}, l.Deps...) {
		if obstacle := f.own(needed); obstacle != nil {
			return through(path, needed, obstacle)
		}
	}
	// What other systems need must be here too, or the hash would depend on what had been downloaded.
	for _, src := range f.closure([]string{path}) {
		if src.err != nil {
			return through(path, src.path, broken("cannot be read: %s", f.withoutPaths(src.err.Error())))
		}
		for _, needed := range src.imports {
			if obstacle := f.own(needed); obstacle != nil && !obstacle.Broken {
				return through(path, needed, obstacle)
			}
		}
	}
	return nil
}

func through(path, needed string, obstacle *Obstacle) *Obstacle {
	if needed == path {
		return obstacle
	}
	return &Obstacle{"needs " + needed + ", which " + obstacle.Message, obstacle.Broken}
}

// own returns what is wrong with one package itself.
func (f *finder) own(path string) *Obstacle {
	l := f.listings[path]
	switch {
	case within(path, compile.Module):
		return broken("is part of recount: only a snippet can call nb, so return the values to it")
	case l == nil || l.Error == nil:
		return nil
	case f.goMod == "":
		return broken("is not in the standard library, and there is no go.mod in the book's folder or above it; " +
			`make one with "go mod init"`)
	case strings.Contains(l.Error.Err, "build constraints exclude all"):
		return broken("has no Go files for this system without cgo")
	case l.Dir != "":
		return broken("does not compile: %s", f.withoutPaths(strings.TrimPrefix(l.Error.Pos+": "+l.Error.Err, ": ")))
	}
	switch provider, own := f.provider(path); {
	case own:
		return broken("is not in the module of %s: it has no such folder with Go files", f.goMod)
	case provider == "":
		return broken("no module in %s provides; beside that file, run: go get %s", f.goMod, path)
	case strings.Contains(l.Error.Err, "go.sum"):
		return broken("has no checksum in go.sum; beside %s, run: go mod download %s", f.goMod, provider)
	case strings.Contains(l.Error.Err, offline) && !f.downloaded(provider):
		return wanting("is not downloaded; beside %s, run: go mod download %s", f.goMod, provider)
	case strings.Contains(l.Error.Err, offline), strings.Contains(l.Error.Err, "no required module provides"):
		return broken("is not among the packages of %s", provider)
	}
	return broken("cannot be found: %s", f.withoutPaths(l.Error.Err))
}

func within(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }

// downloaded reports whether any package of a module, given as PATH@VERSION, could be found.
func (f *finder) downloaded(provider string) bool {
	path, _, _ := strings.Cut(provider, "@")
	return f.modules[path] != nil
}

// provider returns the module in go.mod, as PATH@VERSION, that a package would be in; or says that it is the author's.
func (f *finder) provider(path string) (provider string, own bool) {
	text, _ := os.ReadFile(filepath.Join(f.dir, "go.mod"))
	file, err := modfile.ParseLax("go.mod", text, nil)
	if err != nil {
		return "", false
	}
	longest := 0
	if file.Module != nil && within(path, file.Module.Mod.Path) {
		longest = len(file.Module.Mod.Path)
		own = true
	}
	for _, required := range file.Require {
		if within(path, required.Mod.Path) && len(required.Mod.Path) > longest {
			longest = len(required.Mod.Path)
			provider = required.Mod.String()
			own = false
		}
	}
	return provider, own
}

// explainFailure is for a go command that could list nothing at all.
func (f *finder) explainFailure(said string) *Obstacle {
	goMod := cmp.Or(f.goMod, "go.mod")
	switch {
	case strings.Contains(said, offline):
		return wanting("needs modules that are not downloaded; beside %s, run: go mod download", goMod)
	case strings.Contains(said, "GOTOOLCHAIN=local"):
		return wanting("needs a newer Go: %s", f.withoutPaths(said))
	}
	return broken("cannot be found from %s: %s", goMod, f.withoutPaths(said))
}

// withoutPaths puts on one line what the go command said, with the folders of modules named by their paths.
func (f *finder) withoutPaths(said string) string {
	folders := [][2]string{{f.dir, "."}, {f.cache, "GOMODCACHE"}}
	for path, m := range f.modules {
		folders = append(folders, [2]string{m.dir, path})
	}
	slices.SortFunc(folders, func(a, b [2]string) int { return cmp.Or(len(b[0])-len(a[0]), len(b[1])-len(a[1])) })
	for _, folder := range folders {
		if folder[0] != "" {
			said = strings.ReplaceAll(said, folder[0], folder[1])
		}
	}
	return oneLine(regexp.MustCompile(` \((/|[A-Z]:\\)[^)]*\)`).ReplaceAllString(said, ""))
}

func oneLine(said string) string {
	const longest = 400
	line := []rune(strings.TrimPrefix(strings.Join(strings.Fields(said), " "), "go: "))
	if len(line) > longest {
		return string(line[:longest]) + "…"
	}
	return string(line)
}
