package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

const preamble = `recount includes the fonts and Go modules below, under their own licences.

The fonts are Latin Modern (codeberg.org/go-fonts/latin-modern), Liberation
(codeberg.org/go-fonts/liberation) and the Go fonts (golang.org/x/image), all
unchanged. Go's runtime and standard library are under the same licence as
golang.org/x/text. This software is based in part on the work of the FreeType Team.
`

// notices gathers the licences of every module that is linked into the program.
// A module that has none is an error.
func (r release) notices(p platform) (file, error) {
	const eachModule = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listing, err := r.runGo(p, "list", "-deps", "-f", eachModule, command)
	if err != nil {
		return file{}, err
	}
	text := bytes.NewBufferString(preamble)
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listing)))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		// The last two are where freetype and the Go fonts keep theirs.
		licences, err := readFiles(dir,
			"LICEN[CS]E*", "COPYING*", "NOTICE*", "PATENTS*", "licenses/ftl.txt", "font/gofont/ttfs/README")
		if err != nil {
			return file{}, err
		}
		if len(licences) == 0 {
			return file{}, fmt.Errorf("found no licence in %s", module)
		}
		for _, licence := range licences {
			rule := strings.Repeat("=", 78)
			fmt.Fprintf(text, "\n%s\n%s: %s\n%[1]s\n\n", rule, module, licence.name)
			fmt.Fprintf(text, "%s\n", bytes.TrimRight(licence.data, "\r\n"))
		}
	}
	return file{name: "NOTICES.txt", data: text.Bytes()}, nil
}
