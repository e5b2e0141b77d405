package verify

import (
	"embed"

	"github.com/recount/recount/verify/internal/standalone"
)

// moduleSupport is the source that a bundle's module needs besides the snippets.
//
//go:embed nb/*.go result/*.go internal/drift/*.go internal/standalone/harness/*.go internal/standalone/rerun/*.go
var moduleSupport embed.FS

// Module returns, by name, the files of a Go module that holds the snippets of a
// book that is not broken. In a bundle, "go run ." then recomputes the results.
func Module(b *Book) (map[string][]byte, error) { return standalone.Module(b.Chapters, moduleSupport) }
