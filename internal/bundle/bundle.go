// Package bundle writes and reads the zip that holds a book's sources, results
// and pages, and the module that recomputes them.
package bundle

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/result"
)

// Format is the version of the bundles that this package writes.
const Format = 1

const (
	manifestFile  = "bundle.json"
	resultsFile   = "results.json"
	sourceFolder  = "book"
	importsFolder = "imports"
)

// A manifest says what a bundle is.
type manifest struct {
	Format      int    `json:"format"`
	Version     string `json:"version"` // recount's
	Path        string `json:"path"`    // what to give recount check, from the top of the bundle
	Fingerprint string `json:"fingerprint"`
	// Outside names the files above its folder that a lone chapter links to, such as "../notes.md".
	Outside []string `json:"outside,omitempty"`
}

// Parts are what other packages make for a bundle.
type Parts struct {
	HTML, Citation []byte
	Module         map[string][]byte
}

// Zip returns the bundle of a book and its results, and a warning for each file that some systems cannot unpack.
// The same book and results give the same bytes.
func Zip(b *book.Book, res *result.Book, parts Parts) ([]byte, []result.Problem, error) {
	sources, err := gatherSources(b, res)
	if err != nil {
		return nil, nil, err
	}
	data, err := zipSources(b, res, parts, sources)
	return data, unportable(slices.Sorted(maps.Keys(sources))), err
}

func zipSources(b *book.Book, res *result.Book, parts Parts, sources map[string][]byte) ([]byte, error) {
	m := manifest{Format: Format, Version: res.Version, Fingerprint: res.Fingerprint}
	m.Path = path.Join(sourceFolder, b.Asked)
	for _, name := range b.Mentioned {
		if strings.HasPrefix(name, "../") {
			m.Outside = append(m.Outside, name)
		}
	}
	files := map[string][]byte{"book.html": parts.HTML, "CITATION.cff": parts.Citation, "README.md": readme(b, m)}
	files["README.md"] = append(files["README.md"], importsSection(res)...)
	maps.Copy(files, parts.Module)
	for name, data := range sources {
		files[sourceFolder+"/"+name] = data
	}
	results, err := res.JSON()
	if err != nil {
		return nil, err
	}
	files[resultsFile] = results
	text, err := json.MarshalIndent(m, "", " ")
	if err != nil {
		return nil, err
	}
	files[manifestFile] = append(text, '\n')
	files[checksums.File] = checksums.List(files)
	return pack(files)
}

const placeholder = "This file is not part of the bundle. " +
	"It stands here because the book's contents or a link name it.\n"

// gatherSources returns all that reading and running the book takes, with text
// in UTF-8 and LF line ends. It refuses a file that has changed since the run.
func gatherSources(b *book.Book, res *result.Book) (map[string][]byte, error) {
	root, err := os.OpenRoot(b.Root)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	sources := map[string][]byte{}
	addText := func(name string) error {
		if _, ok := sources[name]; ok {
			return nil
		}
		raw, err := root.ReadFile(name)
		if err != nil {
			return err
		}
		text, err := source.Decode(raw)
		sources[name] = []byte(text)
		return err
	}
	if b.Manifest != "" {
		if err := addText(b.Manifest); err != nil {
			return nil, fmt.Errorf("cannot bundle %s: %w", b.Manifest, err)
		}
	}
	for _, file := range slices.Concat(b.CSS, b.Bibliography) {
		if err := addText(file.Name); err != nil {
			return nil, fmt.Errorf("cannot bundle %s: %w", file.Name, err)
		}
	}
	for i, ch := range b.Chapters {
		for _, c := range append([]*book.Chapter{ch}, ch.Uses...) {
			sources[c.File] = []byte(c.Text)
		}
		for _, input := range res.Chapters[i].Inputs {
			if input.Module { // it comes with the bundle's own module
				continue
			}
			if err := addText(input.File); err != nil {
				return nil, fmt.Errorf("cannot bundle %s: %w", input.File, err)
			}
			if checksums.Sum(sources[input.File]) != input.SHA256 {
				return nil, fmt.Errorf("%s changed while the book was running; export it again", input.File)
			}
		}
		for _, image := range ch.Images {
			if _, ok := sources[image.File]; !ok && image.File != "" {
				sources[image.File], err = root.ReadFile(image.File)
				if err != nil {
					return nil, fmt.Errorf("cannot bundle %s: %w", image.File, err)
				}
			}
		}
	}
	for _, name := range b.Mentioned {
		if strings.HasSuffix(name, "/") {
			name += "not-in-the-bundle.txt"
		}
		if _, ok := sources[name]; !ok && checkName(name) == nil {
			sources[name] = []byte(placeholder)
		}
	}
	return sources, nil
}

func readme(b *book.Book, m manifest) []byte {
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
	return fmt.Appendf(nil, text, strings.Join(strings.Fields(b.Title), " "), m.Fingerprint, m.Version)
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
