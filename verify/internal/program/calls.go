package program

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/result"
)

// facts are what the type checker found out about a piece.
type facts struct {
	results         []string // the constant names of the results it feeds
	computesNames   bool     // it computes such a name
	tasks           bool     // it refers to nb.Tasks
	faultHidesNames bool     // of the cases, readings, observations or cells that it feeds
	alone           bool     // it would burden other units in its executable
	namesPackage    bool     // it might print the name of its package
	clashes         bool     // it is borrowed, and the chapter has taken a name it uses

	name                 string // of a global
	initialised, untyped bool
}

// bulky is the size of a global from which it counts noticeably against the memory of every unit linked with it.
const bulky = 1 << 20

// typeVerb matches %T and %#v, which print the name of the package.
var typeVerb = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[^a-zA-Z%]*(T|#[^a-zA-Z%]*v)`) })

// inspect checks the calls of nb, and gathers each piece's facts.
func (c *checked) inspect() {
	called := map[*ast.Ident]bool{}
	for n := range ast.Preorder(c.file) {
		p, offset := c.origin(n.Pos())
		if p == nil {
			continue
		}
		switch n := n.(type) {
		case *ast.CallExpr:
			if selector, ok := ast.Unparen(n.Fun).(*ast.SelectorExpr); ok && feedsResult(c.nbName(selector.Sel)) && len(n.Args) > 1 {
				called[selector.Sel] = true
				c.inspectResult(p, selector.Sel.Name, n.Args)
			} else if ok && c.nbName(selector.Sel) == "Set" && len(n.Args) == 1 {
				c.inspectSet(n.Args[0])
			} else {
				c.inspectCall(p, n)
			}
		case *ast.Ident:
			c.inspectName(p, offset, n, called[n])
		case *ast.BasicLit:
			p.namesPackage = p.namesPackage || strings.Contains(n.Value, "%") && typeVerb().MatchString(n.Value)
		}
	}
	for p := range c.pieces() {
		if p.unparsed {
			c.guessResults(p)
		}
		if obj := c.pkg.Scope().Lookup(p.name); p.kind == global && obj != nil {
			size := sizes().Sizeof(obj.Type())
			p.alone = p.alone || size < 0 || size >= bulky
		}
	}
}

func (c *checked) inspectCall(p *piece, call *ast.CallExpr) {
	switch fn := typeutil.Callee(c.info, call).(type) {
	case *types.Builtin:
		p.namesPackage = p.namesPackage || fn.Name() == "recover" // a failed assertion names its types
	case *types.Func:
		if fn.FullName() == allowlist.NB+".Tasks" && len(call.Args) == 2 {
			c.inspectTask(call)
		}
		if name := fn.FullName(); strings.HasPrefix(name, "fmt.") && strings.HasSuffix(name, "f") { // so does a verb that does not suit its operand
			p.namesPackage = p.namesPackage || slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
				return strings.Contains(types.TypeString(c.info.TypeOf(arg), nil), "main.")
			})
		}
	}
}

// nbName returns the name if it is that of a function of nb.
func (c *checked) nbName(name *ast.Ident) string {
	if fn, ok := c.info.Uses[name].(*types.Func); ok && fn.Pkg() != nil && fn.Pkg().Path() == allowlist.NB {
		return fn.Name()
	}
	return ""
}

func feedsResult(call string) bool {
	return call == "Result" || call == "Estimate" || needsConstantName(call)
}

func needsConstantName(call string) bool {
	return call == "Case" || call == "Reading" || call == "Observe" || call == "Cell"
}

func (c *checked) inspectName(p *piece, offset int, name *ast.Ident, called bool) {
	switch call := c.nbName(name); {
	case call == "Tasks":
		p.tasks = true
	case called:
	case needsConstantName(call):
		p.computesNames, p.faultHidesNames = true, true
		p.fail(offset, "nb.%s must be called directly, with its arguments written out", call)
	case feedsResult(call):
		p.computesNames = true
	}
	if _, builtin := c.info.Uses[name].(*types.Builtin); builtin && strings.HasPrefix(name.Name, "print") {
		c.warn(p, offset, "what %s writes is not shown on the page: use fmt.P%s", name.Name, name.Name[1:])
	}
}

func (c *checked) inspectResult(p *piece, call string, args []ast.Expr) {
	name := "this result"
	if value := c.info.Types[args[0]].Value; value != nil && value.Kind() == constant.String {
		p.results = append(p.results, constant.StringVal(value))
		name = "result " + strconv.Quote(constant.StringVal(value))
	} else if p.computesNames = true; needsConstantName(call) {
		p.faultHidesNames = true
		c.failAt(args[0], "nb.%s takes a constant name, so that every block that feeds it is known", call)
	}
	value := args[len(args)-1]
	switch call {
	case "Case":
		return
	case "Estimate":
		value = args[1]
	case "Observe":
		c.inspectObservation(args)
		return
	case "Cell":
		c.inspectCellLabels(args)
	}
	if t := c.info.TypeOf(value); !recordable(t, 0) {
		c.failAt(value, "nb.%s cannot record a value of type %s: give a number, string, bool, *big.Int, *big.Rat, or a slice or array of them", call, c.spell(t))
	} else if c.isConstant(value) {
		c.warnAt(value, "%s is a compile-time constant, so a claim about it checks nothing; compute it from the problem", name)
	}
}

func (c *checked) inspectSet(items ast.Expr) {
	t := c.info.TypeOf(items)
	if t == nil || t.Underlying() == types.Typ[types.Invalid] {
		return
	}
	switch t.Underlying().(type) {
	case *types.Slice, *types.Array, *types.Interface:
		if recordable(t, 0) {
			return
		}
	}
	c.failAt(items, "nb.Set takes a slice or array of numbers, strings, bools or such lists, not %s", c.spell(t))
}

func (c *checked) spell(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == c.pkg {
			return ""
		}
		return pkg.Name()
	})
}

// recordable reports whether nb can encode the type, or only a run can tell.
func recordable(t types.Type, depth int) bool {
	if t == nil || depth > 16 {
		return true
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Kind() == types.Invalid || t.Info()&(types.IsInteger|types.IsFloat|types.IsString|types.IsBoolean) != 0
	case *types.Interface:
		return true
	case *types.Slice:
		return recordable(t.Elem(), depth+1)
	case *types.Array:
		return recordable(t.Elem(), depth+1)
	case *types.Pointer:
		name := types.Unalias(t.Elem()).String()
		return name == "math/big.Int" || name == "math/big.Rat"
	}
	return false
}

// isConstant reports whether the expression is a constant, or a list, set or big number made of nothing else.
func (c *checked) isConstant(e ast.Expr) bool {
	all := func(list []ast.Expr) bool {
		return len(list) > 0 && !slices.ContainsFunc(list, func(e ast.Expr) bool { return !c.isConstant(e) })
	}
	if c.info.Types[e].Value != nil {
		return true
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.CompositeLit:
		return all(e.Elts)
	case *ast.CallExpr:
		if selector, ok := e.Fun.(*ast.SelectorExpr); ok {
			fn, _ := c.info.Uses[selector.Sel].(*types.Func)
			wraps := fn != nil && slices.Contains([]string{allowlist.NB + ".Set", "math/big.NewInt", "math/big.NewRat"}, fn.FullName())
			return wraps && all(e.Args)
		}
	}
	return false
}

// guessResults reads the names of results from the tokens of a piece that does not parse.
func (c *checked) guessResults(p *piece) {
	for i := 0; i+4 < len(p.tokens); i++ {
		t := p.tokens[i:]
		if t[0].tok != token.PERIOD || !feedsResult(t[1].text) {
			continue
		}
		name, err := strconv.Unquote(t[3].text)
		if named, ok := c.pkg.Scope().Lookup(t[3].text).(*types.Const); ok && named.Val().Kind() == constant.String {
			name, err = constant.StringVal(named.Val()), nil
		}
		if err == nil && t[4].tok == token.COMMA {
			p.results = append(p.results, name)
		} else {
			p.computesNames = true
		}
	}
}

func (c *checked) failAt(n ast.Node, format string, args ...any) {
	p, offset := c.origin(n.Pos())
	p.fail(offset, format, args...)
}

func (c *checked) warnAt(n ast.Node, format string, args ...any) {
	p, offset := c.origin(n.Pos())
	c.warn(p, offset, format, args...)
}

func (s *scope) warn(p *piece, offset int, format string, args ...any) {
	if !p.block.borrowed() {
		warning := p.block.problem(offset, format, args...)
		warning.Severity = result.Warning
		s.warnings = append(s.warnings, warning)
	}
}
