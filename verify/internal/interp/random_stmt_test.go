package interp

import (
	"fmt"
	"strings"
)

type loop struct {
	label string
	used  bool
}

const exprDepth = 2

func (g *generator) statements(n int) string {
	g.depth++
	defer func() { g.depth-- }()
	var text string
	for range 1 + g.IntN(n) {
		if g.calm && g.oneIn(3) && (g.full() || g.oneIn(2)) {
			text += g.callAny()
		} else if g.calm && !g.full() && g.oneIn(4) {
			text += g.callStatement()
		} else if g.full() || !g.oneIn(3) {
			text += g.first(g.declare, g.declare, g.assign, g.assign, g.assignSeveral, g.update, g.update,
				g.commaOK, g.builtin, g.print, g.print, g.leave)
		} else {
			text += g.first(g.ifStatement, g.forStatement, g.rangeStatement, g.rangeStatement,
				g.switchStatement, g.typeSwitch, g.deferStatement, g.gotoLoop, g.tableLoop)
		}
	}
	return text
}

// block returns statements in a scope of their own, which has the given variables and prints them.
func (g *generator) block(variables ...variable) string {
	scope := g.scope
	defer g.enterScope()()
	g.scope = append(g.scope, variables...)
	text := g.statements(3)
	if len(g.scope) > len(scope) {
		text += g.show(g.scope[len(scope):])
	}
	return text
}

func (g *generator) declare() string {
	k := g.kind()
	x, start := g.expr(k, exprDepth), g.literal(k, 1)
	name := g.introduce(k)
	switch {
	case g.oneIn(6) && k.form <= array:
		return fmt.Sprintf("var %s %s\n_ = %[1]s\n", name, k.name)
	case g.oneIn(2):
		return fmt.Sprintf("var %s %s = %s\n_ = %[1]s\n", name, k.name, start)
	}
	return fmt.Sprintf("%s := %s\n_ = %[1]s\n", name, x)
}

// target returns something of type k that can be assigned to, or "".
func (g *generator) target(k *kind) string {
	for _, v := range g.scope {
		if v.kind.form == table && v.kind.elem == k && g.oneIn(2) {
			return v.name + "[" + g.key(v.kind.key, exprDepth) + "]"
		}
	}
	return g.place(k, exprDepth, true)
}

func (g *generator) someKind() *kind {
	if k := pick(g, g.scope).kind; g.oneIn(2) && k.elem != nil {
		return k.elem
	} else if g.oneIn(2) {
		return k
	}
	return g.kind()
}

func (g *generator) assign() string {
	k := g.someKind()
	if target := g.target(k); target != "" {
		return target + " = " + g.operand(k, exprDepth) + "\n"
	}
	return ""
}

func (g *generator) assignSeveral() string {
	ks := []*kind{g.someKind(), g.someKind()}
	if len(g.functions) > 0 && g.oneIn(2) {
		if results := pick(g, g.functions).kind.results; len(results) == 2 {
			ks = results
		}
	} else if g.oneIn(2) {
		ks[1] = ks[0]
	}
	a, b := g.target(ks[0]), g.target(ks[1])
	if a == "" || b == "" {
		return ""
	}
	return a + ", " + b + " = " + g.first(
		func() string { return g.call(ks, 1) },
		func() string { return g.operand(ks[0], 1) + ", " + g.operand(ks[1], 1) },
		func() string { return "both(" + g.expr(ks[1], 1) + ", " + g.expr(ks[0], 1) + ")" },
		func() string {
			if ks[0] != ks[1] {
				return ""
			}
			return b + ", " + a
		},
	) + "\n"
}

func (g *generator) update() string {
	k := g.someKind()
	target := g.target(k)
	switch {
	case target == "":
	case k.form <= float && g.oneIn(4):
		return target + pick(g, []string{"++\n", "--\n"})
	case k.form <= float:
		op, operand := g.operator(k, exprDepth)
		return target + " " + op + "= " + operand + "\n"
	case k.form == text:
		return target + " += " + g.literal(k, 0) + "\n"
	case k.form == slice:
		return target + " = append(" + target + ", " + g.operand(k.elem, 1) + ")\n"
	}
	return ""
}

// tableLoop is dense with arithmetic on elements, where one line's index may be what the last has set.
func (g *generator) tableLoop() string {
	small := func() string { return pick(g, []string{"up", "down", "mid", "*held", "last", "1"}) }
	cell := func() string { return "cells[" + small() + "][" + small() + "]" }
	term := func() string { return g.first(cell, cell, small, func() string { return "mix(up, " + cell() + ")" }) }
	operator := func() string { return pick(g, []string{"+", "-", "*", "&", "|", "^", "&^"}) }
	sum := func() string { return cell() + " " + operator() + " " + term() + " " + operator() + " " + term() }
	line := func() string {
		return pick(g, []string{
			"mid = " + sum() + "\nmid &= 3",
			"total " + operator() + "= " + sum(),
			cell() + " " + operator() + "= " + term() + " " + operator() + " " + term(),
			"if " + sum() + pick(g, []string{" < ", " == ", " >= "}) + sum() + " { total++ }",
			"total, up = " + sum() + ", up&last",
			"up, total = last-down, " + sum(),
		}) + "\n"
	}
	return fmt.Sprintf(`{
		total, last, mid := %s, 3, 0
		cells, held := [4][4]int{{1, 2, 3, 4}, {8, 7, 6, 5}, {2, 0, 9, 1}, {7, 3, 1, 5}}, %s
		mix := func(a, b int) int { return (a + last) * (b - 1) }
		for up, down := 0, last; down >= 0; up, down = up+1, down-1 {
			%s
		}
		fmt.Println(cells, mix(total, mid), *held)
	}
	`, g.expr(kInt, 1), pick(g, []string{"&mid", "new(2)"}), line()+line()+line()+line())
}

func (g *generator) commaOK() string {
	var source string
	var k *kind
	switch v := pick(g, g.scope); v.kind.form {
	case table:
		source, k = v.name+"["+g.key(v.kind.key, exprDepth)+"]", v.kind.elem
	case dynamic:
		k = pick(g, v.kind.holds)
		source = v.name + ".(" + k.name + ")"
	default:
		return ""
	}
	if a, b := g.target(k), g.target(kBool); a != "" && b != "" && g.oneIn(2) {
		return a + ", " + b + " = " + source + "\n"
	}
	return g.introduce(k) + ", " + g.introduce(kBool) + " := " + source + "\n" + g.show(g.scope[len(g.scope)-2:])
}

func (g *generator) builtin() string {
	switch v := pick(g, g.scope); {
	case v.kind.form == table && !g.oneIn(4):
		return "delete(" + v.name + ", " + g.key(v.kind.key, exprDepth) + ")\n"
	case v.kind.form == table, v.kind.form == slice && g.oneIn(4):
		return "clear(" + v.name + ")\n"
	case v.kind.form == slice && v.kind.elem.form == integer && g.oneIn(2):
		return "slices.Sort(" + v.name + ")\n"
	case v.kind.form == slice:
		return "slices.Reverse(" + v.name + ")\n"
	}
	return ""
}

func (g *generator) print() string {
	var operands []string
	for range 1 + g.IntN(3) {
		if k := g.someKind(); k.form != pointer && k.form != function {
			operands = append(operands, g.expr(k, exprDepth))
		}
	}
	return "fmt.Println(" + strings.Join(operands, ", ") + ")\n"
}

func (g *generator) returnStatement() string {
	if call := g.call(g.results, 1); call != "" && g.oneIn(3) {
		return "return " + call + "\n"
	}
	var results []string
	for _, k := range g.results {
		results = append(results, g.operand(k, 1))
	}
	return "return " + strings.Join(results, ", ") + "\n"
}

// leave returns a conditional return, panic, break or continue.
func (g *generator) leave() string {
	exit := pick(g, []string{"break", "continue"})
	switch {
	case g.depth < 2:
		return ""
	case g.seldom(12):
		exit = "panic(" + g.expr(pick(g, []*kind{kString, kCard, kPoint}), 1) + ")"
	case len(g.loops) == 0 || g.oneIn(5):
		exit = g.returnStatement()
	case g.oneIn(2):
		outer := pick(g, g.loops)
		exit, outer.used = exit+" "+outer.label, true
	}
	return "if " + g.header(kBool) + " {\n" + exit + "\n}\n"
}

// header returns an expression that is sure to be used, and safe before a block.
func (g *generator) header(k *kind) string { return "(" + g.expr(k, exprDepth) + ")" }

func (g *generator) ifStatement() string {
	text := "if " + g.header(kBool) + " {\n" + g.block() + "}"
	if g.oneIn(2) {
		text += " else {\n" + g.block() + "}"
	}
	return text + "\n"
}

func (g *generator) loop(head string, variables ...variable) string {
	l := &loop{label: g.name("L")}
	g.loops = append(g.loops, l)
	text := fmt.Sprintf("for %s {\nif fuel++; fuel > %d { break }\n%s}\n", head, g.fuel(90), g.block(variables...))
	g.loops = g.loops[:len(g.loops)-1]
	if l.used {
		return l.label + ":\n" + text
	}
	return text
}

func (g *generator) forStatement() string {
	i, other := variable{name: g.name("i"), kind: kInt}, variable{name: g.name("v"), kind: g.kind()}
	head := fmt.Sprintf("%s, %s := 0, %s; %[1]s < 3; %[1]s++", i.name, other.name, g.header(other.kind))
	return g.loop(head, i, other)
}

func (g *generator) rangeStatement() string {
	key, item := variable{name: g.name("k"), kind: kInt}, variable{name: g.name("v")}
	both := key.name + ", " + item.name + " := range "
	switch k := g.someKind(); {
	case k.form == integer:
		key.kind = k
		return g.loop(key.name+" := range "+g.header(k)+"&3", key)
	case k.form == array, k.form == slice:
		item.kind = k.elem
		if a, b := g.target(kInt), g.target(k.elem); a != "" && b != "" && g.oneIn(4) && !strings.Contains(a+b, "(") {
			return g.loop(a + ", " + b + " = range " + g.header(k))
		}
		return g.loop(both+g.header(k), key, item)
	case k.form == text:
		item.kind = numbers[5]
		return g.loop(both+g.header(k), key, item)
	case k.form == table && k.key == kInt:
		return g.loop("_, "+key.name+" := range slices.Sorted(maps.Keys("+g.header(k)+"))", key)
	}
	item.kind = kString
	return g.loop(both+pick(g, []string{"upTo(3)", "tree(2)", "odds(2)"}), key, item)
}

func (g *generator) switchStatement() string {
	k, tag := kBool, ""
	if other := g.kind(); other.comparable() && g.oneIn(2) {
		k, tag = other, g.header(other)
	}
	n := 1 + g.IntN(3)
	text, defaultAt := "switch "+tag+" {\n", g.IntN(n+1)
	for i := range n {
		switch {
		case i == defaultAt:
			text += "default:\n"
		case g.oneIn(3):
			text += "case " + g.expr(k, 1) + ", " + g.expr(k, 1) + ":\n"
		default:
			text += "case " + g.expr(k, 1) + ":\n"
		}
		text += g.block()
		if i < n-1 && g.oneIn(3) {
			text += "fallthrough\n"
		}
	}
	return text + "}\n"
}

func (g *generator) typeSwitch() string {
	name := g.name("v")
	text := "switch " + name + " := " + g.header(kAny) + ".(type) {\n"
	for _, i := range g.Perm(len(kAny.holds))[:2] {
		text += "case " + kAny.holds[i].name + ":\n" + g.block(variable{name: name, kind: kAny.holds[i]})
	}
	text += pick(g, []string{"default:\n", "case nil, []int:\n"})
	return text + g.block(variable{name: name, kind: kAny}) + "}\n"
}

func (g *generator) deferStatement() string {
	if g.recovers && !g.seldom(1) {
		return ""
	}
	if g.oneIn(2) {
		return "defer " + g.print()
	}
	k := g.kind()
	return "defer func" + g.function(&kind{fields: []variable{{kind: k}}}, 2) + "(" + g.operand(k, 1) + ")\n"
}

func (g *generator) gotoLoop() string {
	label, n := g.name("L"), g.name("n")
	return fmt.Sprintf("%s := 0\n%s:\n{\n%s}\nif %[1]s++; %[1]s < 2 { goto %[2]s }\n", n, label, g.block())
}
