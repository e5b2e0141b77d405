package lower

import (
	"fmt"
	"go/ast"
	"go/types"
	"strings"
)

// A function is a function of the core that is being written.
//
// yaegi allocates every variable of a function at each call, and one more for
// each expression whose result has no variable to go to. So temporaries are
// reused, and are declared where control never passes.
type function struct {
	slots []value
	lines []line
	uses  map[string]int   // how often each temporary is needed
	spare map[int][]string // temporaries by type
	inUse []value
	last  computation
	facts []fact
	loops int       // how many loops are open
	body  *loopBody // set if this is the body of a loop over a function
}

// A computation is the last line, if it only fills a temporary.
type computation struct {
	temporary, expression string
	opposite              string // of a comparison that has one
}

func (l *lowerer) emit(format string, args ...any) { l.add(line{text: fmt.Sprintf(format, args...)}) }

// writeFunction returns a core function from its parameter list to its closing brace.
func (l *lowerer) writeFunction(sig *types.Signature, write func(params []value)) string {
	outer := l.fn
	l.fn = &function{spare: map[int][]string{}, uses: map[string]int{}}
	var params []value
	var in, out []string
	for _, t := range typesOf(sig.Params()) {
		p := value{code: l.name("p"), typ: t, class: local}
		params, in = append(params, p), append(in, p.code+" "+l.spell(t))
	}
	for _, t := range typesOf(sig.Results()) {
		out = append(out, l.spell(t))
	}
	write(params)
	body := render(l.fn.lines)
	var declarations []string
	for _, v := range l.fn.slots {
		if uses, isTemporary := l.fn.uses[v.code]; uses > 0 || !isTemporary {
			declarations = append(declarations, "var "+v.code+" "+l.spell(v.typ)+"\n")
		}
	}
	if len(declarations) > 0 {
		start := l.name("L")
		body = "goto " + start + "\n" + strings.Join(declarations, "") + start + ": ;\n" + body
	}
	l.fn = outer
	return fmt.Sprintf("(%s) (%s) {\n%s}", strings.Join(in, ", "), strings.Join(out, ", "), body)
}

func (l *lowerer) declareFunction(name string, sig *types.Signature, write func(params []value)) {
	text := l.writeFunction(sig, write)
	l.decls.WriteString("func " + name + text + "\n")
}

// closure returns a function of type t, which sees the variables around it.
func (l *lowerer) closure(t types.Type, write func(params []value)) value {
	text := l.writeFunction(t.Underlying().(*types.Signature), write)
	f := l.temporary(t)
	l.emit("%s = func%s", f.code, text)
	return f
}

// slot returns a variable that is made once for each call.
func (l *lowerer) slot(t types.Type) value {
	v := value{code: l.name("v"), typ: t, class: local}
	l.typeID(t)
	l.fn.slots = append(l.fn.slots, v)
	return v
}

// fresh returns a variable that is made anew, as zero, each time control passes here.
func (l *lowerer) fresh(t types.Type) value {
	v := value{code: l.name("v"), typ: t, class: volatile}
	l.emit("var %s %s", v.code, l.spell(t))
	return v
}

func (l *lowerer) temporary(t types.Type) value {
	v := value{typ: t, class: temporary}
	id := l.typeID(t)
	if spare := l.fn.spare[id]; len(spare) > 0 {
		v.code, l.fn.spare[id] = spare[len(spare)-1], spare[:len(spare)-1]
	} else {
		v.code = l.slot(t).code
	}
	l.fn.inUse = append(l.fn.inUse, v)
	l.fn.uses[v.code]++
	return v
}

// scoped runs write, and then frees the temporaries that it took.
func (l *lowerer) scoped(write func()) {
	mark := len(l.fn.inUse)
	write()
	for _, v := range l.fn.inUse[mark:] {
		id := l.typeID(v.typ)
		l.fn.spare[id] = append(l.fn.spare[id], v.code)
	}
	l.fn.inUse = l.fn.inUse[:mark]
	l.fn.last = computation{}
}

// compute puts one operation in a temporary.
func (l *lowerer) compute(t types.Type, format string, args ...any) value {
	v, expression := l.temporary(t), fmt.Sprintf(format, args...)
	l.emit("%s = %s", v.code, expression)
	l.fn.last = computation{temporary: v.code, expression: expression}
	return v
}

// take returns v for its only use. If v has just been computed, that line is
// withdrawn and the operation itself returned.
func (l *lowerer) take(v value) string {
	if last := l.fn.last; last.temporary == v.code {
		l.fn.lines, l.fn.last = l.fn.lines[:len(l.fn.lines)-1], computation{}
		l.fn.uses[v.code]--
		return last.expression
	}
	return v.code
}

func (l *lowerer) store(to, v value) {
	l.emit("%s = %s", to.code, v.code)
	l.forget(to)
}

// move is store for a value that has no other use.
func (l *lowerer) move(to, v value) {
	if to.class != path {
		v.code = l.take(v)
	}
	l.store(to, v)
}

// helper returns a call of one of package machine's helpers.
func helper(name string, args ...value) string { return name + "(" + codes(args) + ")" }

// statement lowers one statement, or the like, with temporaries of its own.
func (l *lowerer) statement(n ast.Node, write func()) {
	outer := l.outline
	l.at(n.Pos())
	l.outline = l.outlineOf(n)
	l.scoped(write)
	l.outline = outer
}
