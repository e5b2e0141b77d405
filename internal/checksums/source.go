package checksums

import _ "embed"

// Source is the text of checksums.go, for a bundle's module.
//
//go:embed checksums.go
var Source []byte
