// Package allowlist is the list of packages that snippets may use, with their
// type information, so that a chapter is checked without a Go toolchain.
package allowlist

import (
	"path"
	"slices"
)

//go:generate go run ./gen

// GoVersion is the language version of snippets, for go/types and the compiler alike.
const GoVersion = "1.26"

// The import paths of recount's own packages. Harness is for assembled code only.
const (
	NB      = "github.com/recount/recount/verify/nb"
	Harness = "github.com/recount/recount/verify/internal/harness"
)

// Paths returns the packages that an author may import. Less the members that have a
// Refusal, none of them reaches files, the network, the clock, other processes or raw memory.
func Paths() []string { return slices.Clone(paths) }

var paths = []string{
	"bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring",
	"crypto/md5", "crypto/sha256", "encoding/csv", "encoding/hex", "encoding/json",
	"errors", "fmt", "hash/fnv", "io", "iter", "maps",
	"math", "math/big", "math/bits", "math/cmplx", "math/rand", "math/rand/v2", "regexp",
	"slices", "sort", "strconv", "strings", "sync", "sync/atomic", "text/tabwriter", "time",
	"unicode", "unicode/utf16", "unicode/utf8", NB,
}

// Path returns the package that a bare name means where nothing is imported.
func Path(name string) (string, bool) {
	if name == "rand" {
		return "math/rand/v2", true
	}
	for _, p := range paths {
		if path.Base(p) == name && name != "v2" {
			return p, true
		}
	}
	return "", false
}
