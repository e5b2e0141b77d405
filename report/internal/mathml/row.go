package mathml

import (
	"slices"
	"strings"
)

// A class is one of TeX's kinds of atom.
type class uint8

const (
	ordinary class = iota
	operator
	binary
	relation
	opening
	closing
	punctuation
	inner
	spacing // a space or a switch: its neighbours are spaced as if it were not there
)

// gap returns the space between two atoms in eighteenths of an em, by TeX's rules.
func gap(left, right class, s style) int {
	switch {
	case left == opening || right == closing && left != punctuation:
		return 0
	case s >= scriptStyle:
		if left == operator && right <= operator || right == operator && endsOperand(left) {
			return 3
		}
		return 0
	case left == punctuation:
		return 3
	case left == binary || right == binary:
		return 4
	case left == relation && (right == relation || right == punctuation):
		return 0
	case left == relation || right == relation:
		return 5
	case left == inner || right == inner || right == operator || left == operator && right == ordinary:
		return 3
	}
	return 0
}

// A row is atoms side by side. As a node it is a group.
type row []atom

// A switcher is a node that changes the rest of its row. Its mathML is an
// mstyle start tag, which the row closes.
type switcher interface {
	node
	apply(style) style
}

// nextClass returns the class of the first atom that is not spacing.
func (r row) nextClass() (c class, found bool) {
	for _, a := range r {
		if a.class != spacing {
			return a.class, true
		}
	}
	return closing, false
}

// classAt returns the class that atom i is spaced by, given that of the one
// before: a binary sign with nothing to join, such as a leading minus, is ordinary.
func (r row) classAt(i int, before class) class {
	c := r[i].class
	if s, ok := r[i].node.(*symbol); ok && c == ordinary && (s.text == "|" || s.text == "‖") && !endsOperand(before) {
		return opening // so that the minus of |-x| is a sign
	}
	if c != binary {
		return c
	}
	after, _ := r[i+1:].nextClass()
	if !endsOperand(before) || after == relation || after == closing || after == punctuation {
		return ordinary
	}
	return binary
}

func endsOperand(c class) bool { return c == ordinary || c == closing || c == inner }

func (r row) mathML(w *writer) {
	if len(r) == 1 {
		if _, switches := r[0].node.(switcher); !switches {
			r[0].node.mathML(w)
			return
		}
	}
	w.write("<mrow>")
	r.contents(w, false)
	w.write("</mrow>")
}

// contents prints the atoms with TeX's spaces between them, in place of a
// browser's. If breakable, it notes where a line may end.
func (r row) contents(w *writer, breakable bool) {
	outer, switches := w.style, []string(nil)
	before, owed, nesting := opening, 0, 0
	for i, a := range r {
		if s, ok := a.node.(switcher); ok {
			start := len(w.out)
			s.mathML(w)
			switches, w.style = append(switches, string(w.out[start:])), s.apply(w.style)
			continue
		}
		if a.class == spacing {
			a.node.mathML(w)
			if s, ok := a.node.(space); ok && breakable && s >= 1 {
				w.mayBreak(switches, betweenItems)
			}
			continue
		}
		c, after := r.classAt(i, before), 0
		nextClass, more := r[i+1:].nextClass()
		if more {
			if nextClass == binary {
				nextClass = r.classAt(r.nextIndex(i+1), c)
			}
			after = gap(c, nextClass, w.style)
		}
		owed, before = w.spaced(a.node, owed, after, breakable, switches), c
		switch c {
		case opening:
			nesting++
		case closing:
			nesting--
		case binary, relation, punctuation:
			if breakable && more && nextClass != relation {
				w.mayBreak(switches, rankAfter(c, nesting > 0))
			}
		}
	}
	w.write(strings.Repeat("</mstyle>", len(switches)))
	w.style = outer
}

func rankAfter(c class, bracketed bool) rank {
	switch {
	case bracketed || c == binary:
		return anywhere
	case c == relation:
		return afterRelation
	}
	return betweenItems
}

// nextIndex returns the index of the first atom from i on that is not spacing. There must be one.
func (r row) nextIndex(i int) int {
	for r[i].class == spacing {
		i++
	}
	return i
}

// spaced prints a node after the space that is owed, and returns the space then owed.
func (w *writer) spaced(n node, owed, after int, breakable bool, switches []string) int {
	if s, ok := n.(*symbol); ok && s.element == "mo" {
		if s.class == binary || s.class == relation || s.class == punctuation {
			s.operator(w, owed, after)
			return 0
		}
		s.operator(w, owed, 0)
		return after
	}
	if owed > 0 {
		w.write(`<mspace width="`, mu(owed), `"></mspace>`)
	}
	if t, ok := n.(text); ok && breakable {
		t.words(w, switches)
	} else if s, ok := n.(*symbol); ok && breakable && s.isHuge() {
		for digits := range slices.Chunk([]byte(s.text), hugeChunk) {
			w.leaf("mn", "", string(digits))
			w.mayBreak(switches, anywhere)
		}
	} else {
		n.mathML(w)
	}
	return after
}

// mu spells a result of gap as a CSS length.
func mu(n int) string { return [...]string{0: "0", 3: ".167em", 4: ".222em", 5: ".278em"}[n] }

func (r row) tex(w *texWriter) { w.command("", r) }

// texContents lets a long row break after its commas, and within long numbers and texts, if breakable, which TeX never does unasked.
func (r row) texContents(w *texWriter, breakable bool) {
	// A colour is undone just after its group, which must not part that group from what follows.
	if slices.ContainsFunc(r, func(a atom) bool { _, ok := a.node.(colour); return ok }) {
		w.write(`\begingroup`)
		defer w.write(`\endgroup`)
	}
	for _, a := range r {
		if s, ok := a.node.(*symbol); ok && breakable && s.isHuge() {
			for digits := range slices.Chunk([]byte(s.text), hugeChunk) {
				w.write(string(digits), `\allowbreak`)
			}
			continue
		}
		if t, ok := a.node.(text); ok && breakable && len(t.text) > phoneLine {
			for word := range strings.SplitAfterSeq(t.text, " ") {
				text{word, t.face}.tex(w)
				w.write(`\allowbreak`)
			}
			continue
		}
		a.node.tex(w)
		if breakable && a.class == punctuation && len(r) > 8 {
			w.write(`\allowbreak`)
		}
	}
}

// sole returns the class of a row's only atom, for commands that pass it on.
func (r row) sole() class {
	if len(r) == 1 && r[0].class != spacing {
		return r[0].class
	}
	return ordinary
}

// A classed row is spaced as the author says: \mathrel{…} and its kin.
type classed struct {
	class class
	body  row
}

func classCommand(c class) string {
	return [...]string{`\mathord`, `\mathop`, `\mathbin`, `\mathrel`, `\mathopen`, `\mathclose`, `\mathpunct`, `\mathinner`}[c]
}

func (c classed) mathML(w *writer) { c.body.mathML(w) }
func (c classed) tex(w *texWriter) { w.command(classCommand(c.class), c.body) }
