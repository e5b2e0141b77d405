package verify

import (
	"embed"

	"github.com/recount/recount/verify/internal/standalone"
)

// unitSupport is the source that every compiled unit is built with. The go command ignores the tests among it.
//
//go:embed nb/*.go result/*.go internal/protocol/*.go internal/harness/*.go
var unitSupport embed.FS

// rerunSupport is what a bundle's module needs besides, to run its units and compare their results.
//
//go:embed internal/worker/*.go internal/merge/*.go internal/standalone/rerun/*.go
//go:embed internal/compare/computed.go internal/compare/same.go
var rerunSupport embed.FS

// Module returns, by name, the files of a Go module that holds the snippets of a
// book that is not broken. In a bundle, "go run ." then recomputes the results.
func Module(b *Book) (map[string][]byte, error) {
	return standalone.Module(b, unitSupport, rerunSupport)
}
