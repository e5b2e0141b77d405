package imports

// This file hashes what was read, and lays it out as modules.

import (
	"fmt"
	"go/version"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/result"
)

// copyFolder holds the copy, in a bundle.
const copyFolder = "imports"

// hashRecipe names how a module is hashed. Records and fingerprints rest on it, so it must never change.
const hashRecipe = "recount module 1"

// Inputs returns an input for each module that the packages need, in order of path. Its hash covers the module's
// version, and the files of just those packages.
func (s *Set) Inputs(paths []string) (inputs []result.Input) {
	if len(paths) == 0 {
		return nil
	}
	s.Load()
	byModule := s.byModule(paths)
	for _, modulePath := range slices.Sorted(maps.Keys(byModule)) {
		m := byModule[modulePath][0].module
		text := fmt.Appendf(nil, "%s\n%s\n%s\n%s\n", hashRecipe, m.path, m.version, m.goVersion)
		for _, src := range byModule[modulePath] {
			text = fmt.Appendf(text, "%s  %s\n", src.sum, src.path)
		}
		sum := checksums.Sum(text)
		inputs = append(inputs, result.Input{File: m.path, SHA256: sum, Module: true, Version: m.version})
	}
	return inputs
}

func (s *Set) byModule(paths []string) map[string][]*source {
	byModule := map[string][]*source{}
	for _, src := range s.closure(paths) {
		byModule[src.module.path] = append(byModule[src.module.path], src)
	}
	return byModule
}

// Digest identifies a package by its source and version, and those of all that it imports.
func (s *Set) Digest(path string) string {
	var text []byte
	for _, input := range s.Inputs([]string{path}) {
		text = fmt.Appendf(text, "%s\n", input.SHA256)
	}
	return checksums.Sum(text)
}

// layOut returns the files of the packages and of all that they import, by their names under copyFolder, and a
// module that can build with them if that is in top. It has the usual path, unless it must see an internal package.
func (s *Set) layOut(paths []string, usual, top string) (map[string][]byte, compile.Home) {
	home := compile.Home{Path: usual, Go: allowlist.GoVersion}
	if parent := innermostParent(paths); parent != "" {
		home.Path = parent + "/recount-snippets"
	}
	files := map[string][]byte{}
	byModule := s.byModule(paths)
	for _, modulePath := range slices.Sorted(maps.Keys(byModule)) {
		folder := path.Join(copyFolder, modulePath)
		for _, src := range byModule[modulePath] {
			for name, content := range src.files {
				files[path.Join(folder, name)] = content
			}
		}
		m := byModule[modulePath][0].module
		files[folder+"/go.mod"] = compile.Home{Path: m.path, Go: m.goVersion}.GoMod()
		required := compile.Requirement{Path: m.path, Version: m.version, Dir: top + "/" + folder}
		if m.version == "" {
			required.Version = noVersion(m.path)
		}
		home.Requires = append(home.Requires, required)
		if version.Compare("go"+m.goVersion, "go"+home.Go) > 0 {
			home.Go = m.goVersion
		}
	}
	return files, home
}

// parentOfInternal returns the path under which alone a package may be imported, or "" if any may import it.
func parentOfInternal(path string) string {
	return path[:max(strings.LastIndex(path+"/", "/internal/"), 0)]
}

func innermostParent(paths []string) (innermost string) {
	for _, path := range paths {
		if parent := parentOfInternal(path); len(parent) > len(innermost) {
			innermost = parent
		}
	}
	return innermost
}

// Bundle returns what a bundle must carry of the packages, with their licences, by name from its top; and the module
// that the bundle is to be, whose path is as a rule the usual one. The packages must have no Obstacle.
func (s *Set) Bundle(paths []string, usual string) (map[string][]byte, compile.Home, error) {
	if len(paths) > 0 {
		s.Load()
	}
	files, home := s.layOut(paths, usual, ".")
	if slices.ContainsFunc(home.Requires, func(r compile.Requirement) bool { return r.Path == home.Path }) {
		home.Path += "/recount-snippets"
	}
	seen := map[string]bool{}
	for _, src := range s.closure(paths) {
		top := path.Join(copyFolder, src.module.path)
		for folder := src.folder; !seen[path.Join(top, folder)]; folder = path.Dir(folder) {
			seen[path.Join(top, folder)] = true
			if err := addLicences(files, top, os.DirFS(src.module.dir), folder); err != nil {
				return nil, home, fmt.Errorf("cannot read the licence of %s: %w", src.module.path, err)
			}
		}
	}
	return files, home, nil
}

// addLicences copies to top the files in one folder of a module that give its terms and its authors, and all that is
// in a folder of such files.
func addLicences(files map[string][]byte, top string, module fs.FS, folder string) error {
	return fs.WalkDir(module, folder, func(name string, entry fs.DirEntry, err error) error {
		direct := path.Dir(name) == folder
		switch {
		case err != nil || name == folder:
			return err
		case entry.IsDir() && direct && !isLegal(entry.Name()):
			return fs.SkipDir
		case entry.IsDir(), direct && !isLegal(entry.Name()), path.Ext(name) == ".go":
			return nil
		}
		if files[path.Join(top, name)] == nil {
			files[path.Join(top, name)], err = fs.ReadFile(module, name)
		}
		return err
	})
}

func isLegal(name string) bool {
	name = strings.ToUpper(name)
	stem, _, _ := strings.Cut(name, ".")
	others := []string{"AUTHORS", "CONTRIBUTORS", "COPYLEFT", "COPYRIGHT", "LEGAL", "NOTICE", "NOTICES", "PATENTS"}
	return strings.Contains(name, "LICENSE") || strings.Contains(name, "LICENCE") ||
		strings.HasPrefix(name, "COPYING") || slices.Contains(others, stem)
}
