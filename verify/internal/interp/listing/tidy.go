package listing

import "slices"

// Every jump and label that is reached costs yaegi a step, so
//
//	top:   if i >= n { goto done }              top:   if i >= n { goto done }
//	       found = true; goto test       ⇒      body:  goto hit
//	       …                                           …
//	test:  if found { goto hit }                       if found { goto hit }
//	       goto top                                    if i < n { goto body }
//	done:                                       done:

// maxHops bounds the following of jumps, which may go round for ever.
const maxHops = 16

// A graph is lines, none empty, that are being tidied.
type graph struct {
	lines    []*Line
	at       map[string]int  // where each label stands
	added    map[*Line]*Line // lines to be put after others
	newLabel func() string
}

// Tidy returns a function's lines with fewer jumps, and none empty. newLabel gives labels that nothing has.
func Tidy(lines []*Line, newLabel func() string) []*Line {
	lines = slices.DeleteFunc(slices.Clone(lines), (*Line).IsEmpty)
	g := &graph{lines: lines, added: map[*Line]*Line{}, newLabel: newLabel}
	passes := []func(){
		g.skipTests, g.shorten, g.prune, g.join, g.prune, g.testAtBottom, g.shorten, g.prune, g.partAtLoopEnds,
	}
	for _, pass := range passes {
		g.at = labelPlaces(g.lines)
		pass()
		g.commit()
	}
	return g.lines
}

// Repeats reports of each tidy line whether it lies between a label and a jump back to that.
func Repeats(lines []*Line) []bool {
	at, repeats := labelPlaces(lines), make([]bool, len(lines))
	top := len(lines)
	for i, ln := range slices.Backward(lines) {
		if ln.Goto != "" {
			top = min(top, at[ln.Goto])
		}
		repeats[i] = top <= i
	}
	return repeats
}

func labelPlaces(lines []*Line) map[string]int {
	at := map[string]int{}
	for i, ln := range lines {
		if ln.Label != "" {
			at[ln.Label] = i
		}
	}
	return at
}

// commit takes out the lines that a pass has emptied, and puts in those that it has asked for.
func (g *graph) commit() {
	var lines []*Line
	for _, ln := range g.lines {
		if !ln.IsEmpty() {
			lines = append(lines, ln)
		}
		if added, ok := g.added[ln]; ok {
			lines = append(lines, added)
		}
	}
	g.lines = lines
	clear(g.added)
}

func (g *graph) labelAfter(ln *Line) string {
	if g.added[ln] == nil {
		g.added[ln] = &Line{Label: g.newLabel()}
	}
	return g.added[ln].Label
}

func (ln *Line) isJump() bool   { return ln.Goto != "" && ln.Text == "" && ln.If.Test == "" }
func (ln *Line) isBranch() bool { return ln.Goto != "" && ln.Text == "" && ln.If.Test != "" }

// landing returns the first line from i on that does anything, following jumps. It may be len(g.lines).
func (g *graph) landing(i int) int {
	for hops := 0; i < len(g.lines); {
		switch ln := g.lines[i]; {
		case ln.Label != "" || ln.IsEmpty():
			i++
		case ln.isJump() && hops < maxHops:
			i = g.at[ln.Goto]
			hops++
		default:
			return i
		}
	}
	return i
}

// skipTests turns an answer that is only going to be tested into a jump to where the test would lead.
func (g *graph) skipTests() {
	for i, ln := range g.lines {
		if ln.Answer == nil {
			continue
		}
		next := g.landing(i + 1)
		if next == len(g.lines) {
			continue
		}
		test := g.lines[next]
		if !test.isBranch() || !test.If.LastUse || test.If.Test != ln.Answer.Variable {
			continue
		}
		if ln.Answer.Value != test.If.Negated {
			*ln = Line{Goto: test.Goto}
		} else {
			*ln = Line{Goto: g.labelAfter(test)}
		}
	}
}

// shorten sends each jump straight to where it ends up.
func (g *graph) shorten() {
	for _, ln := range g.lines {
		if ln.Goto == "" {
			continue
		}
		if end := g.landing(g.at[ln.Goto]); end > 0 && g.lines[end-1].Label != "" {
			ln.Goto = g.lines[end-1].Label
		}
	}
}

// prune drops lines that cannot be reached, jumps to the next line, and labels that nothing jumps to.
func (g *graph) prune() {
	reached := make([]bool, len(g.lines))
	for starts := []int{0}; len(starts) > 0; starts = starts[1:] {
		for i := starts[0]; i < len(g.lines) && !reached[i]; i++ {
			reached[i] = true
			if to := g.lines[i].Goto; to != "" {
				starts = append(starts, g.at[to])
			}
			if g.lines[i].Leaves() {
				break
			}
		}
	}
	used := map[string]bool{}
	next := len(g.lines) // the nearest line below that does anything
	for i, ln := range slices.Backward(g.lines) {
		idle := ln.isJump() && i < g.at[ln.Goto] && g.at[ln.Goto] < next
		switch {
		case !reached[i] && !ln.declares(), idle:
			*ln = Line{}
		case ln.Label == "":
			used[ln.Goto] = true
			next = i
		}
	}
	for _, ln := range g.lines {
		if !used[ln.Label] {
			ln.Label = ""
		}
	}
}

// join makes one line of a branch around a jump.
func (g *graph) join() {
	for i, ln := range g.lines {
		if ln.isBranch() && g.at[ln.Goto] == i+2 && g.lines[i+1].isJump() {
			*ln = Line{If: ln.If.Not(), Goto: g.lines[i+1].Goto}
			*g.lines[i+1] = Line{}
		}
	}
}

// testAtBottom puts a copy of a loop's test in place of the jump back to it.
func (g *graph) testAtBottom() {
	for i, ln := range g.lines {
		if !ln.isJump() || g.at[ln.Goto] > i {
			continue
		}
		top := g.landing(i)
		if top == len(g.lines) || !g.lines[top].isBranch() || g.lines[top].If.Opposite == "" {
			continue
		}
		if added := g.added[g.lines[top]]; added != nil && added.Label == "" {
			continue // that test is itself such a copy
		}
		test := g.lines[top]
		*ln = Line{If: test.If.Not(), Goto: g.labelAfter(test)}
		g.added[ln] = &Line{Goto: test.Goto}
	}
}

// partAtLoopEnds puts a label after a loop's last test, so that the run that has the test is short enough to copy.
func (g *graph) partAtLoopEnds() {
	for i, ln := range g.lines {
		isLastTest := ln.isBranch() && g.at[ln.Goto] < i
		if isLastTest && i+1 < len(g.lines) && g.lines[i+1].Text != "" {
			g.labelAfter(ln)
		}
	}
}
