// Package allowlist is the list of packages that snippets may use, with their
// type information, so that a chapter is checked without a Go toolchain.
package allowlist

import (
	"go/types"
	"path"
	"strings"
)

//go:generate go run ./gen

// GoVersion is the language version of snippets, for go/types and the compiler alike.
const GoVersion = "1.26"

// The import paths of recount's own packages. Harness is for assembled code only.
const (
	NB      = "github.com/recount/recount/verify/nb"
	Harness = "github.com/recount/recount/verify/internal/harness"
)

// Paths returns the packages that an author may import. None of them reaches
// files, the network, the clock, other processes or raw memory.
func Paths() []string {
	return []string{
		"bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring",
		"crypto/md5", "crypto/sha256", "encoding/hex", "errors", "fmt", "hash/fnv", "io", "iter", "maps",
		"math", "math/big", "math/bits", "math/cmplx", "math/rand", "math/rand/v2", "regexp",
		"slices", "sort", "strconv", "strings", "sync", "sync/atomic", "text/tabwriter",
		"unicode", "unicode/utf16", "unicode/utf8", NB,
	}
}

// Path returns the package that a bare name means where nothing is imported.
func Path(name string) (string, bool) {
	if name == "rand" {
		return "math/rand/v2", true
	}
	for _, p := range Paths() {
		if path.Base(p) == name && name != "v2" {
			return p, true
		}
	}
	return "", false
}

// Refusal says why a member of an offered package may not be used, or returns "".
// The reason is a whole sentence that names the member.
func Refusal(obj types.Object) string {
	fn, ok := obj.(*types.Func)
	if !ok || fn.Pkg() == nil || fn.Signature().Recv() != nil {
		return ""
	}
	name := fn.Pkg().Name() + "." + fn.Name()
	switch from := fn.Pkg().Path(); {
	case from == "math/rand/v2" && !strings.HasPrefix(fn.Name(), "New"):
		return name + " is unseeded, so no two runs would agree: use rand.New(rand.NewPCG(1, 2))"
	case from == "math/rand" && !strings.HasPrefix(fn.Name(), "New"):
		return name + " uses the unseeded generator, so no two runs would agree: use rand.New(rand.NewSource(1))"
	case from == "fmt" && strings.HasPrefix(fn.Name(), "Scan"):
		return name + " reads standard input, which a snippet does not have: use nb.Data and fmt.Sscan"
	case from == "sync/atomic" && strings.HasSuffix(fn.Name(), "Pointer"):
		return name + " works on unsafe pointers: use atomic.Pointer"
	}
	return ""
}
