package compile

import (
	"fmt"
	"strings"

	"github.com/recount/recount/verify/internal/allowlist"
)

// A Home is a module that units are built in.
type Home struct {
	Path     string
	Go       string // the version of the language; empty to give none
	Requires []Requirement
}

// A Requirement is a module, of which there is a copy in a folder.
type Requirement struct{ Path, Version, Dir string }

// PlainHome is that of units which import only the allowlist.
func PlainHome() Home { return Home{Path: Module, Go: allowlist.GoVersion} }

// GoMod returns the text of go.mod. Since every requirement is replaced by a folder, it needs no go.sum and no cache.
func (h Home) GoMod() []byte {
	text := fmt.Appendf(nil, "module %s\n", h.Path)
	if h.Go != "" {
		text = fmt.Appendf(text, "\ngo %s\n", h.Go)
	}
	for _, r := range h.Requires {
		text = fmt.Appendf(text, "\nrequire %s %s\n\nreplace %[1]s => %[3]q\n", r.Path, r.Version, r.Dir)
	}
	return text
}

// Modules returns the paths of the module and of those that it requires.
func (h Home) Modules() []string {
	paths := []string{h.Path}
	for _, r := range h.Requires {
		paths = append(paths, r.Path)
	}
	return paths
}

// Flags are the go command's for compiling in the module. The Switches hold for all but the standard library.
func (h Home) Flags() []string {
	flags := []string{"-trimpath", "-buildvcs=false"}
	for _, path := range h.Modules() {
		flags = append(flags, "-gcflags="+path+"/...="+Switches+" -dwarf=false")
	}
	return flags
}

// rehome points a file's imports of recount's packages at their copies in the module. They all stand before the first
// line that closes a bracket, or on one line each, so that an author's strings are left alone.
func (h Home) rehome(source string) string {
	if h.Path == Module {
		return source
	}
	header, rest, closed := strings.Cut(source, "\n)\n")
	header = strings.ReplaceAll(header, `"`+Module+`/`, `"`+h.Path+`/`)
	if closed {
		return header + "\n)\n" + rest
	}
	return header
}
