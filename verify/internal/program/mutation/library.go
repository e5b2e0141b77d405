package mutation

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/internal/allowlist"
)

// isLibrary reports whether a call is of a built-in function, or of one whose body is not in the file.
func (a *analysis) isLibrary(call *ast.CallExpr) bool {
	switch callee := typeutil.Callee(a.info, call).(type) {
	case *types.Builtin:
		return true
	case *types.Func:
		return callee.Pkg() != a.pkg
	}
	return false
}

// A libraryCall is a call of Go's own or of an imported package's.
type libraryCall struct {
	path, name string // the path is empty for a built-in function
	receiver   ast.Expr
	args       []ast.Expr
	// returnsReceiver says that a method's first result has its receiver's type, as with the arithmetic of math/big.
	returnsReceiver bool
}

func (a *analysis) describe(call *ast.CallExpr) libraryCall {
	callee := typeutil.Callee(a.info, call)
	c := libraryCall{name: callee.Name(), args: call.Args}
	if callee.Pkg() != nil {
		c.path = callee.Pkg().Path()
	}
	fn, _ := callee.(*types.Func)
	selector, _ := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	if fn != nil && selector != nil && fn.Signature().Recv() != nil {
		c.receiver = selector.X
		results := fn.Signature().Results()
		c.returnsReceiver = results.Len() > 0 && types.Identical(results.At(0).Type(), fn.Signature().Recv().Type())
	}
	return c
}

func (c libraryCall) is(names string) bool { return strs.Among(c.name, names) }

func (a *analysis) libraryResultRefers(call *ast.CallExpr) bool {
	c := a.describe(call)
	itemsRefer := hasReferences(itemOf(a.typeOf(call)))
	switch {
	case c.path == "" && c.is("append") && !itemsRefer:
		return a.refers(c.args[0])
	case (c.path == "slices" || c.path == "maps" || c.path == "bytes") && !itemsRefer &&
		c.is("Clone Collect Sorted SortedFunc SortedStableFunc Concat Repeat"):
		return false
	case c.path == "math/big" && c.receiver != nil:
		return a.refersByAddress(c.receiver)
	}
	return a.anyRefers(c.args) || c.receiver != nil && a.refersByAddress(c.receiver)
}

func (a *analysis) changedByLibrary(call *ast.CallExpr) bool {
	if !a.isLibrary(call) {
		return false
	}
	c := a.describe(call)
	if c.receiver != nil && c.changesReceiver() && (a.isPart(c.receiver) || a.pointsInside(c.receiver)) {
		return true
	}
	if a.shortened && c.appends() && a.pointsInside(c.args[0]) {
		return true
	}
	return slices.ContainsFunc(c.changedArguments(), a.pointsInside)
}

// appends reports whether a call may write past the end of its first argument.
func (c libraryCall) appends() bool {
	return len(c.args) > 0 && (c.is("append Sum Expand ExpandString NewBuffer") || strings.HasPrefix(c.name, "Append"))
}

func (c libraryCall) changesReceiver() bool {
	switch c.path {
	case "math/big":
		return c.returnsReceiver || strings.HasPrefix(c.name, "Unmarshal") || c.is("Scan GobDecode")
	case "math/rand", "math/rand/v2", "regexp", "time", "cmp":
		return false
	case "container/list", "container/ring":
		return !c.is("Len Front Back Next Prev Do")
	case "sync", "sync/atomic":
		return !c.is("Load Range Lock Unlock RLock RUnlock")
	case "bytes", "strings":
		return !c.is("Len Cap Size String Bytes Replace")
	}
	return !c.is("Len Size String Error Unwrap")
}

// changedArguments returns those that a function may write through. One that is not known may write through any.
func (c libraryCall) changedArguments() []ast.Expr {
	first := c.args[:min(len(c.args), 1)]
	only := func(writes bool, args []ast.Expr) []ast.Expr {
		if writes {
			return args
		}
		return nil
	}
	switch c.path {
	case "":
		return only(c.is("copy clear delete close"), first)
	case "slices":
		const inPlace = "Sort SortFunc SortStableFunc Reverse Insert Delete DeleteFunc Replace Compact CompactFunc"
		return only(c.is(inPlace), first)
	case "maps":
		return only(c.is("Copy Insert DeleteFunc"), first)
	case "sort":
		return only(c.is("Sort Stable Slice SliceStable Ints Strings Float64s"), first)
	case "fmt":
		return slices.Concat(only(strings.Contains(c.name, "scan"), c.args), only(c.name[0] == 'F', first))
	case "math/big":
		outputs := only(c.is("DivMod QuoRem"), c.args[max(len(c.args)-1, 0):])
		inputsToo := only(c.is("GCD"), c.args[:min(len(c.args), 2)])
		return slices.Concat(outputs, inputsToo, only(c.is("FillBytes Int Rat MantExp"), first))
	case "container/heap":
		return first
	case "encoding/json":
		return only(c.is("Unmarshal Decode Compact Indent NewDecoder NewEncoder"), c.args)
	case "io":
		return only(c.receiver == nil || !c.is("Write"), c.args)
	case "bufio", "encoding/hex", "encoding/csv", "text/tabwriter": // whose readers and writers work on another
		return only(strings.HasPrefix(c.name, "New") || c.is("Read ReadFrom WriteTo Encode Decode"), c.args)
	case "bytes", "strings", "unicode/utf8", "math/rand", "math/rand/v2":
		return only(strings.HasPrefix(c.name, "Read") || c.is("EncodeRune WriteTo"), c.args)
	case "errors":
		return only(c.is("As"), c.args[max(len(c.args)-1, 0):])
	case "cmp", "math", "regexp", "strconv", "time", "unicode", "unicode/utf16",
		"container/list", "container/ring", "sync", "hash", "crypto/md5", "crypto/sha256", allowlist.NB:
		return nil
	}
	return c.args
}
