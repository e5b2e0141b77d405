package lower

import (
	"fmt"
	"go/ast"
	"go/types"
	"strings"

	"github.com/recount/recount/verify/internal/interp/listing"
)

// A function is a function of the core that is being written.
//
// yaegi allocates every variable of a function at each call, and one more for
// each expression whose result has no variable to go to. So temporaries are
// reused, and are declared where control never passes.
type function struct {
	*activation // whose statements are being written: the function's own, or those of a call copied into it

	slots      []value
	lines      []*listing.Line
	spare      map[int][]string // temporaries by type
	inUse      []value
	scopeStart int // in inUse
	last       computation
	facts      []fact
	loops      int // how many loops are open

	needless   []impliedCheck
	operations map[*listing.Line]operation // those that wait for its plan
	renewed    map[string]bool             // variables made anew each time control passes their declaration
	unmade     []*unmadeClosure
	capturable []*capturable
	captured   map[string]bool // the names in its closures
	copies     map[any]int     // how often each routine has been copied into it
	copied     int             // and their size in all
}

func (l *lowerer) emit(format string, args ...any) *listing.Line {
	return l.add(listing.Line{Text: fmt.Sprintf(format, args...)})
}

func (l *lowerer) add(ln listing.Line) *listing.Line {
	l.dropChecksImpliedBy(ln)
	l.fn.lines = append(l.fn.lines, &ln)
	l.fn.last = computation{}
	return &ln
}

// writeFunction returns a core function from its parameter list to its closing brace.
func (l *lowerer) writeFunction(sig *types.Signature, write func(params []value)) string {
	outer := l.fn
	l.fn = &function{
		activation: &activation{},
		spare:      map[int][]string{},
		captured:   map[string]bool{},
		copies:     map[any]int{},
		operations: map[*listing.Line]operation{},
		renewed:    map[string]bool{},
	}
	var params []value
	var in, out []string
	for _, t := range typesOf(sig.Params()) {
		p := l.introduce(value{code: l.name("p"), typ: t, class: local})
		params = append(params, p)
		in = append(in, p.code+" "+l.spell(t))
	}
	for _, t := range typesOf(sig.Results()) {
		out = append(out, l.spell(t))
	}
	write(params)
	l.makeClosures(0)
	l.placeCapturable()
	lines, start := l.planLoops(listing.Tidy(l.fn.lines, func() string { return l.name("L") }))
	body := start + listing.Print(lines)
	body = l.declarations(body) + body
	l.fn = outer
	return fmt.Sprintf("(%s) (%s) {\n%s}", strings.Join(in, ", "), strings.Join(out, ", "), body)
}

// declarations returns those of the slots that body mentions, with a jump around them.
func (l *lowerer) declarations(body string) string {
	mentioned := map[string]bool{}
	for name := range listing.Names(body) {
		mentioned[name] = true
	}
	var list strings.Builder
	for _, v := range l.fn.slots {
		if mentioned[v.code] {
			list.WriteString("var " + v.code + " " + l.spell(v.typ) + "\n")
		}
	}
	if list.Len() == 0 {
		return ""
	}
	start := l.name("L")
	return "goto " + start + "\n" + list.String() + start + ": ;\n"
}

func (l *lowerer) declareFunction(name string, sig *types.Signature, write func(params []value)) {
	text := l.writeFunction(sig, write)
	l.decls.WriteString("func " + name + text + "\n")
}

// helper returns a call of one of package machine's helpers.
func helper(name string, args ...value) string { return name + "(" + codes(args) + ")" }

// statement lowers one statement, or the like, with temporaries of its own.
func (l *lowerer) statement(n ast.Node, write func()) {
	outer := l.outline
	l.at(n.Pos())
	l.outline = l.outlineOf(n)
	l.fn.needless = nil
	l.scoped(write)
	l.outline = outer
}
