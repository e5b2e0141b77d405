package verify

import "embed"

// support is the source that every compiled unit is built with. The go command ignores the tests among it.
//
//go:embed nb/*.go internal/harness/*.go
var support embed.FS
