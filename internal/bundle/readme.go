package bundle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/verify/result"
)

func readme(title string, res *result.Book) []byte {
	const text = `# A recount bundle

    Title:       %s
    Fingerprint: %s
    Made by:     recount %s

Open book.html to read it. To recompute its results you need Go, but neither recount nor a network:

    go run .

That fails if a result, a figure or any printed output differs from results.json. Long searches are
replayed from their records, and it says so; "go run . -long" recomputes them. "go run . -v" prints
every result. To judge the claims afresh as well, run "recount audit" on the zip or on this folder.

| File | What it is |
|---|---|
| book.html | The pages, as one file |
| results.json | Every result and verdict |
| book/ | The chapters, with their data, images and records |
| snippets/ | The chapters' Go code, a program for each |
| main.go, internal/ | What runs that code and compares |
| CITATION.cff | How to cite it |
| bundle.json | The bundle's format, and which chapters of book/ it is about |
| SHA256SUMS | For "sha256sum -c SHA256SUMS" |
`
	oneLine := strings.Join(strings.Fields(title), " ")
	return append(fmt.Appendf(nil, text, oneLine, res.Fingerprint, res.Version), importsSection(res)...)
}

// importsSection tells the reader of a bundle whose code it carries. It is empty if there is none.
func importsSection(res *result.Book) string {
	var rows []string
	for _, ch := range res.Chapters {
		for _, input := range ch.Inputs {
			if input.Module {
				rows = append(rows, strings.TrimSpace("- "+input.File+" "+input.Version)+"\n")
			}
		}
	}
	if len(rows) == 0 {
		return ""
	}
	slices.Sort(rows)
	return `
## Imported code

The snippets use packages of these modules, which are in imports/ with their licences. That code can do
whatever a Go program can, so "recount audit" runs it only if it is given --trust.

` + strings.Join(slices.Compact(rows), "")
}
