package listing

import (
	"slices"
	"strings"
)

// yaegi takes a step for each goto; and one at the end of each if, block and labelled statement,
// unless it has jumped out. So what follows a branch is printed as its else, and lines that
// only one jump leads to are printed in place of that jump:
//
//	top:   if a { goto yes }            top: { if a {
//	       x++                    ⇒                 y++; goto top
//	       goto top                            } else {
//	yes:   y++                                      x++; goto top
//	       goto top                            } }
//
// It also takes a step at the end of a statement that is only an expression. So a conversion is printed as
// switch { case P0B1(v2): … }, with what follows as its clause: yaegi goes on to that, whatever the value.

// maxNested bounds the lines in one nest, since yaegi looks for each name in every block around it.
const maxNested = 64

// maxCopied bounds the lines of a run that is printed in place of each of several jumps.
const maxCopied = 4

// A run is the lines from a label, which may be "", up to the next.
type run struct {
	label     string
	lines     []*Line
	nests     bool // it ends in a jump or a return, and declares nothing
	scope     int  // how many runs before it declare anything
	index     int
	jumps     int  // that lead to it
	isCopied  bool // in place of those jumps
	isPrinted bool
}

type printer struct {
	strings.Builder
	runs     map[string]*run
	current  *run // at the top of the nest
	room     int  // for more lines in the nest
	isInCopy bool
}

// Print returns tidy lines as the statements of a function.
func Print(lines []*Line) string {
	runs := splitRuns(lines)
	p := printer{runs: map[string]*run{}}
	for _, r := range runs {
		p.runs[r.label] = r
	}
	p.countJumps(runs)
	for _, r := range runs {
		if !r.isPrinted {
			p.printRun(r)
		}
	}
	return p.String()
}

// countJumps settles which runs may be printed in place of a jump.
func (p *printer) countJumps(runs []*run) {
	for i, r := range runs {
		for _, ln := range r.lines {
			if ln.Goto != "" {
				p.runs[ln.Goto].jumps++
			}
		}
		if i > 0 && !runs[i-1].leaves() {
			r.jumps += 2 // it must stay where it is
		}
	}
	for _, r := range runs {
		isShort := len(r.lines) <= maxCopied && !slices.ContainsFunc(r.lines, (*Line).isLong)
		r.isCopied = r.jumps > 1 && r.nests && isShort
	}
	for _, r := range runs {
		for _, ln := range r.lines {
			if r.isCopied && ln.Goto != "" {
				p.runs[ln.Goto].jumps++
			}
		}
	}
}

func splitRuns(lines []*Line) []*run {
	runs := []*run{{}}
	for _, ln := range lines {
		if ln.Label != "" {
			runs = append(runs, &run{label: ln.Label, index: len(runs)})
		} else {
			runs[len(runs)-1].lines = append(runs[len(runs)-1].lines, ln)
		}
	}
	scope := 0
	for i, r := range runs {
		r.scope = scope
		if slices.ContainsFunc(r.lines, (*Line).declares) {
			scope++
		} else if len(r.lines) <= maxNested {
			if !r.leaves() && i+1 < len(runs) {
				r.lines = append(r.lines, &Line{Goto: runs[i+1].label})
			}
			r.nests = r.leaves()
		}
	}
	return runs
}

func (r *run) leaves() bool { return len(r.lines) > 0 && r.lines[len(r.lines)-1].Leaves() }

func (p *printer) printRun(r *run) {
	if r.label != "" {
		p.WriteString(r.label + ": ")
	}
	if r.nests {
		p.current = r
		p.room = maxNested - len(r.lines)
		p.WriteString("{\n")
		p.nest(r.lines)
		p.WriteString("}\n")
		return
	}
	if len(r.lines) == 0 || r.lines[0].Leaves() || r.lines[0].declares() {
		p.WriteString(";\n")
	}
	for _, ln := range r.lines {
		p.WriteString(ln.statement() + "\n")
	}
}

// nest prints lines that end in a jump or a return.
func (p *printer) nest(lines []*Line) {
	for i, ln := range lines {
		switch {
		case ln.isJump():
			p.jump(ln.Goto)
		case ln.If.Test != "" && (ln.isBranch() || ln.Text == Stop):
			p.fork(ln, lines[i+1:])
			return
		case ln.IsConversion:
			p.WriteString("switch { case " + ln.Text + ":\n")
			p.nest(lines[i+1:])
			p.WriteString("}\n")
			return
		default:
			p.WriteString(ln.statement() + "\n")
		}
	}
}

// fork prints a line that may leave, with the rest as its other arm.
func (p *printer) fork(ln *Line, rest []*Line) {
	taken := []*Line{{Text: ln.Text, Goto: ln.Goto}}
	if ln.If.Negated {
		taken, rest = rest, taken
	}
	p.WriteString("if " + ln.If.Test + " {\n")
	p.nest(taken)
	p.WriteString("} else {\n")
	p.nest(rest)
	p.WriteString("}\n")
}

func (p *printer) jump(label string) {
	r := p.runs[label]
	fits := r.nests && r.scope == p.current.scope && len(r.lines) <= p.room && !p.isInCopy
	switch {
	case fits && r.isCopied:
		p.room -= len(r.lines)
		p.isInCopy = true
		p.nest(r.lines)
		p.isInCopy = false
	case fits && r.jumps == 1 && r.index > p.current.index:
		p.room -= len(r.lines)
		r.isPrinted = true
		p.nest(r.lines)
	default:
		p.WriteString("goto " + label + "\n")
	}
}

func (ln *Line) isLong() bool { return strings.Contains(ln.Text, "\n") }

func (ln *Line) declares() bool {
	first, _, _ := strings.Cut(ln.Text, "\n")
	return strings.HasPrefix(first, "var ") || strings.Contains(first, ":=")
}

func (ln *Line) statement() string {
	body := ln.Text
	if ln.Goto != "" {
		body = strings.TrimPrefix(body+"\ngoto "+ln.Goto, "\n")
	}
	switch {
	case ln.If.Test == "":
		return body
	case ln.If.Negated:
		return "if " + ln.If.Test + " {} else { " + body + " }"
	}
	return "if " + ln.If.Test + " { " + body + " }"
}
