// Package bundle writes and reads the zip that holds a book's sources, results
// and pages, and the module that recomputes them.
package bundle

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/result"
)

// format is the version of the bundles that this package writes.
const format = 1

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
	m := manifest{Format: format, Version: res.Version, Fingerprint: res.Fingerprint}
	m.Path = path.Join(sourceFolder, b.Asked)
	for _, name := range b.Mentioned {
		if strings.HasPrefix(name, "../") {
			m.Outside = append(m.Outside, name)
		}
	}
	files := map[string][]byte{"book.html": parts.HTML, "CITATION.cff": parts.Citation}
	files["README.md"] = readme(b.Title, res)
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
