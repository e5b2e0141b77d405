package parallel

import _ "embed"

// Source is the text of parallel.go, for a bundle's module.
//
//go:embed parallel.go
var Source []byte
