package program

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/result"
)

// facts are what the type checker found out about a piece.
type facts struct {
	results         []string // the constant names of the results it feeds
	computesNames   bool     // it computes such a name
	calls           []*Call  // those that give a part of a result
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
var typeVerb = strs.Pattern(`%[^a-zA-Z%]*(T|#[^a-zA-Z%]*v)`)

// A giving is a call of nb that gives a result, or a part of one.
type giving struct {
	*ast.CallExpr
	function string // such as "Case"
	name     string // of the result; empty if it is computed
}

// value returns the argument that holds what was computed.
func (g giving) value() ast.Expr {
	if g.function == "Estimate" {
		return g.Args[1]
	}
	return g.Args[len(g.Args)-1]
}

// inspect checks the calls of nb, and gathers each piece's facts.
func (c *checked) inspect() {
	called := map[*ast.Ident]bool{}
	var givings []giving
	for n := range ast.Preorder(c.syntax) {
		p, offset := c.origin(n.Pos())
		if p == nil {
			continue
		}
		switch n := n.(type) {
		case *ast.CallExpr:
			var name *ast.Ident
			if selector, ok := ast.Unparen(n.Fun).(*ast.SelectorExpr); ok {
				name = selector.Sel
			}
			switch function := c.nbName(name); {
			case feedsResult(function) && len(n.Args) > 1:
				called[name] = true
				givings = append(givings, c.inspectGiving(p, function, n))
			case function == "Set" && len(n.Args) == 1:
				c.inspectSet(n.Args[0])
			default:
				c.inspectCall(p, n)
			}
		case *ast.Ident:
			c.inspectName(p, offset, n, called[n])
		case *ast.BasicLit:
			p.namesPackage = p.namesPackage || strings.Contains(n.Value, "%") && typeVerb().MatchString(n.Value)
		}
	}
	c.noteCalls(givings)
	c.warnOfRestated(givings)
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
		name := fn.FullName()
		if name == allowlist.NB+".Tasks" && len(call.Args) == 2 {
			c.inspectTask(call)
		}
		// So does a verb that does not suit its operand.
		if strings.HasPrefix(name, "fmt.") && strings.HasSuffix(name, "f") {
			p.namesPackage = p.namesPackage || slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
				return strings.Contains(types.TypeString(c.info.TypeOf(arg), nil), "main.")
			})
		}
	}
}

// calleeName returns a name such as "fmt.Sprint" or "(*math/big.Int).Add", or "" for a call of no declared function.
func (c *checked) calleeName(call *ast.CallExpr) string {
	if fn, ok := typeutil.Callee(c.info, call).(*types.Func); ok {
		return fn.FullName()
	}
	return ""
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
		p.computesNames = true
		p.faultHidesNames = true
		p.fail(offset, "nb.%s must be called directly, with its arguments written out", call)
	case feedsResult(call):
		p.computesNames = true
	}
	if _, builtin := c.info.Uses[name].(*types.Builtin); builtin && strings.HasPrefix(name.Name, "print") {
		c.warn(p, offset, "what %s writes is not shown on the page: use fmt.P%s", name.Name, name.Name[1:])
	}
}

func (c *checked) inspectGiving(p *piece, function string, call *ast.CallExpr) giving {
	g := giving{CallExpr: call, function: function}
	name := c.info.Types[call.Args[0]].Value
	switch {
	case name != nil && name.Kind() == constant.String:
		g.name = constant.StringVal(name)
		p.results = append(p.results, g.name)
	case needsConstantName(function):
		p.computesNames = true
		p.faultHidesNames = true
		c.failAt(call.Args[0], "nb.%s takes a constant name, so that every block that feeds it is known", function)
	default:
		p.computesNames = true
	}
	switch function {
	case "Case":
		return g
	case "Observe":
		c.inspectObservation(call.Args)
		return g
	case "Cell":
		c.inspectCellLabels(call.Args)
	}
	if t := c.info.TypeOf(g.value()); !recordable(t, 0) {
		c.failAt(g.value(), "nb.%s cannot record a value of type %s: "+
			"give a number, string, bool, *big.Int, *big.Rat, or a slice or array of them", function, c.typeName(t))
	}
	return g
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
