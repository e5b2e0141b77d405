package interp

import (
	"fmt"
	"slices"
	"strings"
)

// literal returns a constant, or a composite literal of operands of the given depth.
func (g *generator) literal(k *kind, depth int) string {
	part := func(k *kind) string {
		if depth <= 0 {
			return g.literal(k, 0)
		}
		return g.operand(k, depth-1)
	}
	var parts []string
	switch k.form {
	case integer:
		return pick(g, []string{"0", "1", "2", "3", "5", "7", "100", "127", "'a'", "1e1", "(7/2)"})
	case float:
		return pick(g, []string{"0.0", "0.1", "1.5", "(-2.0)", "3e7", "(1.0/3)"})
	case boolean:
		return pick(g, []string{"true", "false"})
	case text:
		return pick(g, []string{`""`, `"a"`, `"bc"`, `"añb"`, `"\xffz"`, `"héllo"`})
	case record:
		keyed := g.oneIn(2)
		for _, f := range k.fields {
			if !keyed {
				parts = append(parts, part(f.kind))
			} else if !g.oneIn(3) {
				parts = append(parts, f.name+": "+part(f.kind))
			}
		}
	case array:
		for range k.length - g.IntN(2) {
			parts = append(parts, part(k.elem))
		}
	case slice:
		for range 3 + g.IntN(2) {
			parts = append(parts, part(k.elem))
		}
	case table:
		parts = append(parts, part(k.key)+": "+part(k.elem))
	case pointer:
		if g.oneIn(2) && k.elem.form != integer {
			return "(&" + g.literal(k.elem, depth) + ")"
		}
		return "new(" + k.elem.name + "(" + part(k.elem) + "))"
	case function:
		if depth <= 0 || g.full() {
			return "func(n int) int { return n + " + g.literal(kInt, 0) + " }"
		}
		return "func" + g.function(k, 2)
	case dynamic:
		held := pick(g, k.holds)
		return k.name + "(" + held.name + "(" + part(held) + "))"
	}
	return "(" + k.name + "{" + strings.Join(parts, ", ") + "})"
}

// operand returns an expression that may be constant.
func (g *generator) operand(k *kind, depth int) string {
	switch {
	case g.oneIn(5):
		return g.literal(k, depth)
	case k.form == dynamic && g.oneIn(2):
		return g.expr(pick(g, k.holds), depth)
	}
	return g.expr(k, depth)
}

// expr returns an expression of exactly type k that is not a constant.
func (g *generator) expr(k *kind, depth int) string {
	if depth <= 0 || g.oneIn(4) {
		if place := g.place(k, depth, false); place != "" {
			return place
		}
		if k.form > text {
			return g.literal(k, depth)
		}
		return fmt.Sprintf("same[%s](%s)", k.name, g.literal(k, 0))
	}
	depth--
	specific := func() string { return g.operation(k, depth) }
	return g.first(specific, specific, specific,
		func() string { return g.place(k, depth, false) },
		func() string { return g.call([]*kind{k}, depth) },
		func() string { return g.call([]*kind{k}, depth) },
		func() string {
			if !g.oneIn(4) {
				return ""
			}
			return fmt.Sprintf("choose(%s, %s, %s)", g.expr(kBool, depth), g.expr(k, depth), g.expr(k, depth))
		},
		func() string {
			if g.full() || !g.oneIn(3) {
				return ""
			}
			return "func" + g.function(&kind{results: []*kind{k}}, 1) + "()"
		},
		func() string { return g.expr(k, 0) },
	)
}

// call returns a call of a declared function with the given results, or "".
func (g *generator) call(results []*kind, depth int) string {
	for _, i := range g.Perm(len(g.functions)) {
		if f := g.functions[i]; slices.Equal(f.kind.results, results) {
			var args []string
			for _, p := range f.kind.fields {
				args = append(args, g.operand(p.kind, depth))
			}
			return f.name + "(" + strings.Join(args, ", ") + ")"
		}
	}
	return ""
}

// place returns a variable of type k or such a part of one, or "". If addressable, it is not in a map.
func (g *generator) place(k *kind, depth int, addressable bool) string {
	for _, i := range g.Perm(len(g.scope)) {
		if s := g.part(g.scope[i].name, g.scope[i].kind, k, depth, addressable); s != "" {
			return s
		}
	}
	return ""
}

func (g *generator) part(whole string, have, want *kind, depth int, addressable bool) string {
	var suffix func() string
	switch have.form {
	case record:
		for _, i := range g.Perm(len(have.fields)) {
			if s := g.part(whole+"."+have.fields[i].name, have.fields[i].kind, want, depth, addressable); s != "" {
				return s
			}
		}
	case pointer:
		if have.elem.form != record || have.elem == want {
			whole := "(*" + whole + ")"
			if s := g.part(whole, have.elem, want, depth, addressable); s != "" {
				return s
			}
		} else if s := g.part(whole, have.elem, want, depth, addressable); s != "" {
			return s
		}
	case array, slice:
		suffix = func() string { return g.index(depth) }
	case table:
		// An absent key gives a slice with nothing in it.
		if !addressable && (have.elem == want || have.elem.form != slice || g.oneIn(20)) {
			suffix = func() string { return g.key(have.key, depth) }
		}
	}
	if suffix != nil {
		if rest := g.part("$", have.elem, want, depth, addressable); rest != "" {
			return strings.Replace(rest, "$", whole+"["+suffix()+"]", 1)
		}
	}
	if have == want {
		return whole
	}
	return ""
}

// index is seldom out of range.
func (g *generator) index(depth int) string {
	if depth <= 0 || g.oneIn(3) {
		return fmt.Sprint(g.IntN(2))
	}
	if g.seldom(8) {
		return g.expr(g.integerKind(), depth-1) + "%3"
	}
	return g.expr(g.integerKind(), depth-1) + "&1"
}

func (g *generator) key(k *kind, depth int) string {
	if depth <= 0 {
		return g.literal(k, 0)
	}
	return g.operand(k, depth-1)
}

func (g *generator) integerKind() *kind {
	for {
		if k := g.kind(); k.form == integer {
			return k
		}
	}
}

// operation returns an expression of a sort that is peculiar to k.
func (g *generator) operation(k *kind, depth int) string {
	x := func() string { return g.expr(k, depth) }
	switch k.form {
	case integer, float:
		return g.arithmetic(k, depth)
	case boolean:
		return g.condition(depth)
	case text:
		return g.first(
			func() string { return "clip(" + x() + " + " + g.operand(k, depth) + ")" },
			func() string { return "(" + x() + `+"xy")[` + g.index(depth) + ":]" },
			func() string { return "string(rune(" + g.expr(g.integerKind(), depth) + "))" },
			func() string { return "string([]" + pick(g, []string{"byte", "rune"}) + "(" + x() + "))" },
			func() string { return "clip(fmt.Sprint(" + g.expr(kAny, depth) + ", " + g.expr(kCard, depth) + "))" },
		)
	case slice:
		return g.first(
			func() string { return "append(" + x() + "[:2], " + g.operand(k.elem, depth) + ")" },
			func() string {
				return "append(" + x() + "[:1:2], " + g.operand(k.elem, depth) + ", " + g.operand(k.elem, depth) + ")"
			},
			func() string { return "append(" + x() + "[:0], " + g.expr(k.elem, 0) + ", " + g.expr(k.elem, 0) + ")" },
			func() string { return "append(" + x() + "[:1], " + x() + "[:2]...)" },
			func() string {
				if !g.seldom(1) {
					return ""
				}
				return x() + "[" + g.index(depth) + ":]"
			},
			func() string { return "make(" + k.name + ", 2+" + g.index(depth) + ", 5)" },
			func() string { return "slices.Clone(" + x() + ")" },
			func() string {
				return "slices.Insert(" + x() + "[:2], int(" + g.index(depth) + "), " + g.expr(k.elem, depth) + ")"
			},
			func() string {
				if !g.seldom(1) {
					return ""
				}
				return "slices.Delete(" + x() + ", int(" + g.index(depth) + "), 2)"
			},
			func() string {
				if place := g.place(kTrio, depth, true); k == kInts && place != "" {
					return place + "[:]"
				}
				return ""
			},
		)
	case table:
		return "maps.Clone(" + x() + ")"
	case pointer:
		if place := g.place(k.elem, depth, true); place != "" {
			return "(&" + place + ")"
		}
	case function:
		if place := g.place(kPoint, depth, true); place != "" && g.oneIn(2) {
			return place + pick(g, []string{".size", ".shift"})
		}
	}
	return g.literal(k, depth+1)
}

func (g *generator) arithmetic(k *kind, depth int) string {
	x := func() string { return g.expr(k, depth) }
	binary := func() string {
		op, y := g.operator(k, depth)
		return "(" + x() + " " + op + " " + y + ")"
	}
	options := []func() string{binary, binary, binary,
		func() string { return "(" + g.literal(k, 0) + " - " + x() + ")" },
		func() string { return "(-" + x() + ")" },
		func() string { return pick(g, []string{"min(", "max("}) + x() + ", " + g.operand(k, depth) + ")" },
		func() string {
			from := pick(g, numbers)
			if from.form == float && k.form == integer {
				return k.name + "(min(max(" + g.expr(from, depth) + ", 0), 99))"
			}
			return k.name + "(" + g.expr(from, depth) + ")"
		},
	}
	if k.form == integer {
		options = append(options, func() string { return "(^" + x() + ")" },
			func() string { return "(" + x() + " | 1<<(" + g.expr(kByte, depth) + "%70))" })
	}
	if k == kInt {
		options = append(options,
			func() string { return "len(" + g.expr(pick(g, []*kind{kString, kInts}), depth) + ")" },
			func() string { return g.expr(kStep, depth) + "(" + g.operand(k, depth) + ")" },
			func() string {
				return g.expr(pick(g, []*kind{kShape, kPoint, kTo, kBoard}), depth) + ".size(" + x() + ")"
			},
			func() string { return g.expr(kTo, depth) + ".shift(" + x() + ")" },
			func() string { return "copy(" + g.expr(kInts, depth) + ", " + g.expr(kInts, depth) + ")" },
		)
	}
	return g.first(options...)
}

// operator returns a binary operator for k, and a right operand.
func (g *generator) operator(k *kind, depth int) (op, operand string) {
	op = pick(g, []string{"+", "-", "*", "/"})
	if k.form == integer && g.oneIn(2) {
		op = pick(g, []string{"%", "&", "|", "^", "&^", "<<", ">>"})
	}
	switch op {
	case "/", "%":
		if k.form == integer && !g.seldom(8) {
			return op, "(" + g.expr(k, depth) + "|1)"
		}
		return op, g.expr(k, depth)
	case "<<", ">>":
		bound := pick(g, []string{"&7)", "&127)"})
		if g.seldom(3) {
			bound = "%9)"
		}
		count := "(" + g.expr(g.integerKind(), depth) + bound
		return op, pick(g, []string{"3", count})
	}
	return op, g.operand(k, depth)
}

func (g *generator) condition(depth int) string {
	k := g.kind()
	switch {
	case g.oneIn(3):
		return "(" + g.expr(kBool, depth) + pick(g, []string{" && ", " || "}) + g.operand(kBool, depth) + ")"
	case g.oneIn(6):
		return "(!" + g.expr(kBool, depth) + ")"
	case k.form <= text && k.form != boolean:
		comparisons := []string{" < ", " <= ", " > ", " >= ", " == ", " != "}
		return "(" + g.expr(k, depth) + pick(g, comparisons) + g.operand(k, depth) + ")"
	case k.comparable():
		return "(" + g.expr(k, depth) + pick(g, []string{" == ", " != "}) + g.operand(k, depth) + ")"
	case k.form == record:
		return g.condition(depth)
	}
	return "(" + g.expr(k, depth) + " != nil)"
}
