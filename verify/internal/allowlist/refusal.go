package allowlist

import (
	"go/types"
	"slices"
	"strings"
)

// WhyNot says why the package at path, which is not among Paths, is not offered.
func WhyNot(path string) string {
	within := func(folders ...string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool {
			return path == folder || strings.HasPrefix(path, folder+"/")
		})
	}
	first, _, _ := strings.Cut(path, "/")
	switch {
	case within("os/exec", "os/signal", "plugin", "syscall"):
		return "it reaches other processes and the operating system"
	case within("os", "io/ioutil", "path/filepath", "embed"):
		return "it reaches files: use nb.Data"
	case within("net") && !within("net/url", "net/netip", "net/mail"), within("crypto/tls"):
		return "it reaches the network"
	case within("crypto/rand", "hash/maphash"):
		return "it is unseeded, so no two runs would agree"
	case within("log", "context", "testing"):
		return "it reads the clock"
	case within("unsafe", "reflect", "runtime", "C"):
		return "it reaches raw memory or the runtime"
	case strings.Contains(first, "."):
		return notStandard
	}
	return notCarried
}

const (
	notStandard = "it is not in the standard library; list it under imports: in book.yaml"
	notCarried  = "it is not among the standard packages that recount carries; list it under imports: in book.yaml"
)

// Escapes reports whether a standard package is left out because it would reach beyond the snippet.
func Escapes(path string) bool { return WhyNot(path) != notStandard && WhyNot(path) != notCarried }

// Refusal says why a member of an offered package may not be used, or returns "".
// The reason is a whole sentence that names the member.
func Refusal(obj types.Object) string {
	if obj.Pkg() == nil {
		return ""
	}
	name := obj.Pkg().Name() + "." + obj.Name()
	if obj.Pkg().Path() == "time" {
		return timeRefusal(name, obj)
	}
	fn, ok := obj.(*types.Func)
	if !ok || fn.Signature().Recv() != nil {
		return ""
	}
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

// timeRefusal leaves the calendar, and takes away the clock and the machine's zones.
func timeRefusal(name string, obj types.Object) string {
	if obj.Name() == "Local" || obj.Name() == "LoadLocation" {
		return name + " depends on the machine's time zones: use time.UTC or time.FixedZone"
	}
	if obj.Pkg().Scope().Lookup(obj.Name()) != obj {
		return "" // a method, such as Time.After
	}
	switch obj.Name() {
	case "Now", "Since", "Until":
		return name + " reads the clock, so no two runs would agree: use time.Date"
	case "Sleep", "After", "AfterFunc", "Tick", "NewTicker", "NewTimer":
		return name + " waits for the clock, which a snippet does not have"
	}
	return ""
}
