package program

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/recount/recount/verify/internal/allowlist"
)

// A trace follows a value back, to see whether it is constants that were only copied on their way:
//
//	answer := 56                    copied, and so is answer() with "func answer() int { return 56 }"
//	n := 7; n * 8                   not: it is computed
//	ok := true; if … { ok = false } not: what ran decides it
type trace struct {
	*checked
	followed map[*ast.Ident]bool
	sources  map[types.Object]bool // the variables and functions that it came through
}

func (c *checked) newTrace() *trace {
	return &trace{checked: c, followed: map[*ast.Ident]bool{}, sources: map[types.Object]bool{}}
}

func (t *trace) copied(e ast.Expr) bool {
	if t.info.Types[e].Value != nil {
		return true
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return t.copiedThrough(e)
	case *ast.CompositeLit:
		return len(e.Elts) > 0 && t.allCopied(e.Elts)
	case *ast.KeyValueExpr:
		return t.copied(e.Value)
	case *ast.SelectorExpr:
		return t.copied(e.X)
	case *ast.IndexExpr:
		return t.copied(e.X) && t.copied(e.Index)
	case *ast.StarExpr:
		return t.copied(e.X)
	case *ast.UnaryExpr:
		return e.Op != token.ARROW && t.copied(e.X)
	case *ast.FuncLit:
		return t.copiedBy(e.Body)
	case *ast.CallExpr:
		return t.copiedByCall(e)
	}
	return false
}

func (t *trace) allCopied(list []ast.Expr) bool {
	return !slices.ContainsFunc(list, func(e ast.Expr) bool { return !t.copied(e) })
}

func (t *trace) copiedThrough(name *ast.Ident) bool {
	obj := t.info.Uses[name]
	t.followed[name] = true
	if t.sources[obj] { // it has passed already, or will fail where it was first met
		return true
	}
	t.sources[obj] = true
	if fn := t.usage().functions[obj]; fn != nil {
		return t.copiedBy(fn.Body)
	}
	values := t.usage().values[obj]
	return len(values) > 0 && !t.usage().varies[obj] && t.allCopied(values)
}

// copiedBy reports whether a function does nothing but declare variables and return a copied value.
func (t *trace) copiedBy(body *ast.BlockStmt) bool {
	if body == nil {
		return false
	}
	for _, stmt := range body.List {
		switch stmt := stmt.(type) {
		case *ast.DeclStmt, *ast.AssignStmt:
		case *ast.ReturnStmt:
			return len(stmt.Results) > 0 && t.allCopied(stmt.Results)
		default:
			return false
		}
	}
	return false
}

// respellings are the functions that give a value another form, and work nothing out.
var respellings = []string{
	allowlist.NB + ".Set", "math/big.NewInt", "math/big.NewRat", "strconv.Atoi", "strconv.Itoa", "strconv.ParseInt",
	"strconv.ParseUint", "strconv.ParseFloat", "strconv.ParseBool", "fmt.Sprint", "strings.Fields", "strings.Split",
}

func (t *trace) copiedByCall(call *ast.CallExpr) bool {
	name := t.calleeName(call)
	_, method, _ := strings.Cut(name, ").")
	setsBig := strings.HasPrefix(name, "(*math/big.") &&
		slices.Contains([]string{"SetString", "SetInt64", "SetUint64", "SetFrac64"}, method)
	if t.info.Types[call.Fun].IsType() || setsBig || slices.Contains(respellings, name) {
		return len(call.Args) > 0 && t.allCopied(call.Args)
	}
	_, isMember := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	return !isMember && t.copied(call.Fun)
}

// servesNothingElse reports whether the value's sources are otherwise only shown. One that the code goes on to use is
// a premise or a witness, which a claim may fairly repeat.
func (t *trace) servesNothingElse() bool {
	for obj := range t.sources {
		if slices.ContainsFunc(t.usage().active[obj], func(name *ast.Ident) bool { return !t.followed[name] }) {
			return false
		}
	}
	return true
}
