package lower

import (
	"cmp"
	"slices"
	"strings"
)

// A line is a statement of the core. Each one that is reached costs yaegi a
// step, so labels and jumps are kept apart from the text, to be tidied at the end.
type line struct {
	text string // for a jump, its condition, if it has one
	to   *label // a jump's destination
	mark *label
}

// A label is a place in a core function.
type label struct {
	name    string
	fn      *function
	reached bool   // by a jump already written
	facts   []fact // that hold at all such jumps
}

func (l *lowerer) newLabel() *label { return &label{name: l.name("L"), fn: l.fn} }

func (l *lowerer) add(ln line) {
	l.fn.lines = append(l.fn.lines, ln)
	l.fn.last = computation{}
}

// mark places a label that no later line jumps to.
func (l *lowerer) mark(at *label) {
	if l.fn.fallsThrough() {
		at.arrive(l.fn.facts)
	}
	l.fn.facts = at.facts
	l.add(line{mark: at})
}

// markLoop places a label that later lines may jump back to.
func (l *lowerer) markLoop(at *label) {
	l.fn.facts = nil
	l.add(line{mark: at})
}

func (at *label) arrive(facts []fact) {
	if at.reached {
		fails := func(f fact) bool { return !slices.ContainsFunc(facts, f.same) }
		at.facts = slices.DeleteFunc(slices.Clone(at.facts), fails)
	} else {
		at.reached, at.facts = true, slices.Clone(facts)
	}
}

func (fn *function) fallsThrough() bool {
	if len(fn.lines) == 0 {
		return true
	}
	last := fn.lines[len(fn.lines)-1]
	leaves := last.to != nil && last.text == "" || strings.HasPrefix(last.text, "return ")
	return !leaves
}

// jump goes to a label, which may lie outside the loop body that this function is.
func (l *lowerer) jump(to *label) {
	switch {
	case !l.fn.fallsThrough():
	case to.fn == l.fn:
		to.arrive(l.fn.facts)
		l.add(line{to: to})
	default:
		l.leaveBody(to)
	}
}

// jumpWhen goes to a label if cond, which has no other use, is as wanted.
func (l *lowerer) jumpWhen(cond value, want bool, to *label) {
	if to.fn == l.fn {
		to.arrive(l.fn.facts)
		l.add(line{text: l.ifHead(cond, want), to: to})
		return
	}
	stay := l.newLabel()
	l.jumpWhen(cond, !want, stay)
	l.jump(to)
	l.mark(stay)
}

// when runs one statement if cond, which has no other use, is as wanted.
func (l *lowerer) when(cond value, want bool, statement string) {
	l.emit("%s { %s }", l.ifHead(cond, want), statement)
}

// ifHead returns the head of an if statement.
func (l *lowerer) ifHead(cond value, want bool) string {
	cond = l.variableOf(cond)
	if last := &l.fn.last; !want && last.temporary == cond.code && last.opposite != "" {
		last.expression, want = last.opposite, true
		l.fn.lines[len(l.fn.lines)-1].text = cond.code + " = " + last.opposite
	}
	if l.fn.loops > 0 { // fewer steps for each turn, but a variable more for each call
		cond.code = l.take(cond)
	}
	if want {
		return "if " + cond.code
	}
	return "if " + cond.code + " {} else"
}

// render returns a function's statements, less the jumps and labels that do nothing.
func render(lines []line) string {
	same := map[*label]*label{} // a label that stands just before another
	for i := len(lines) - 2; i >= 0; i-- {
		if at, next := lines[i].mark, lines[i+1].mark; at != nil && next != nil {
			same[at] = cmp.Or(same[next], next)
		}
	}
	final := func(at *label) *label { return cmp.Or(same[at], at) }
	used := map[*label]bool{}
	for i, ln := range lines {
		if ln.to != nil && ln.text == "" && i+1 < len(lines) && final(lines[i+1].mark) == final(ln.to) {
			lines[i] = line{}
		} else if ln.to != nil {
			used[final(ln.to)] = true
		}
	}
	var text strings.Builder
	for _, ln := range lines {
		switch {
		case used[ln.mark]:
			text.WriteString(ln.mark.name + ": ;\n")
		case ln.to != nil && ln.text == "":
			text.WriteString("goto " + final(ln.to).name + "\n")
		case ln.to != nil:
			text.WriteString(ln.text + " { goto " + final(ln.to).name + " }\n")
		case ln.text != "":
			text.WriteString(ln.text + "\n")
		}
	}
	return text.String()
}
