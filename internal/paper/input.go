package paper

import (
	"os"
	"path/filepath"
	"strings"
)

// fileName reads the argument of \input, which needs no braces.
func (s *scanner) fileName() string {
	if name, ok := s.argument('{'); ok {
		return name
	}
	if !strings.HasPrefix(s.text[s.at:], " ") {
		return "" // as in \let\load\input, or \input@path
	}
	s.skipBlanks()
	rest := s.text[s.at:min(len(s.text), s.at+maxArgument)]
	name := rest[:strings.IndexAny(rest+" ", " \t\n\x00}")]
	s.at += len(name)
	return strings.TrimSuffix(name, `\relax`)
}

func (s *scanner) importFrom(command string) {
	written, _ := s.argument('{')
	base := s.Folder
	if strings.HasPrefix(command, `\sub`) {
		base = s.folder
	}
	name, _ := s.argument('{')
	s.input(resolve(base, written), name, false)
}

func resolve(folder, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(folder, filepath.FromSlash(name))
}

// installed are files that papers read from TeX's own folders.
const installed = " glyphtounicode pdf-trans epsf xy insbox random binhex "

// input reads the file that a command names, from a folder.
func (s *scanner) input(folder, name string, optional bool) {
	name = strings.Trim(name, `"`)
	pos := s.Between(s.start, s.at)
	if name == "" || strings.Contains(installed, " "+strings.TrimSuffix(name, ".tex")+" ") {
		return
	}
	if strings.ContainsAny(name, `\#`) {
		s.Warnf(pos, "recount expands no macro in the name of a file, so any claims in this one are not checked")
		return
	}
	path, found := find(name, folder, s.folder)
	if s.seen[path] || optional && !found {
		return
	}
	s.seen[path] = true
	if len(s.seen) > maxFiles {
		s.errorf("a paper can have at most %d files", maxFiles)
		s.overLimit = true
		return
	}
	input := Input{Pos: pos, Path: path, Missing: !found}
	if !found {
		s.Inputs = append(s.Inputs, input)
		return
	}
	file := s.load(path)
	input.Values = IsValues(file.Text)
	if strings.HasPrefix(file.Text, appendixMark) {
		input.Stamps = readStamps(file.Text)
	}
	s.Inputs = append(s.Inputs, input)
	if !input.Values && input.Stamps == nil {
		s.scan(file, folderOf(folder, s.folder, s.Folder))
	}
}

// folderOf returns the folder for a file's own imports: that of its \import, or else that of the file that reads it.
func folderOf(named, current, main string) string {
	if named == main {
		return current
	}
	return named
}

// find looks for a file as TeX does: with .tex added first. If there is none, it returns the likeliest path.
func find(name string, folders ...string) (path string, found bool) {
	for _, folder := range folders {
		for _, candidate := range []string{name + ".tex", name} {
			path := resolve(folder, candidate)
			if info, err := os.Stat(path); err == nil && !info.IsDir() {
				return path, true
			}
		}
	}
	if filepath.Ext(name) == "" {
		name += ".tex"
	}
	return resolve(folders[0], name), false
}
