package tex

import (
	"strings"
	"unicode"
)

// An Equation is a display, or one line of it, that may have a number.
type Equation struct {
	Tag  Row  // what \tag gave it, or else the number that the Sheet did; nil for none
	Bare bool // \tag*: no brackets round the Tag
	// Number counts, from 1, the equations that the Sheet numbered. It is 0 for the others.
	Number int

	labels     []label
	automatic  bool // its environment numbers it
	suppressed bool // \notag
}

type label struct {
	name string
	at   Span
}

// Anchor returns the id by which links find the equation, or "" if it has no label.
func (e *Equation) Anchor() string {
	if len(e.labels) == 0 {
		return ""
	}
	return Anchor(e.labels[0].name)
}

// Anchor returns the id for a label. The labels a and eq:a are the same.
func Anchor(label string) string {
	return "eq:" + strings.ReplaceAll(strings.TrimPrefix(label, "eq:"), " ", "-")
}

// labelLast labels the last line of a display.
func (f *Formula) labelLast(name string, at Span) {
	if len(f.equations) == 0 {
		f.fail(at, "only a displayed formula that shows something can have a label")
		f.equations = []*Equation{{}}
	}
	last := f.equations[len(f.equations)-1]
	last.labels = append(last.labels, label{name, at})
}

func (p *parser) newEquation(automatic bool) *Equation {
	p.equation = &Equation{automatic: automatic}
	p.formula.equations = append(p.formula.equations, p.equation)
	return p.equation
}

// current returns the equation that a command applies to.
func (p *parser) current(command token) *Equation {
	if p.equation == nil {
		p.fail(command, "%s belongs in a displayed formula, between $$", command.text)
	}
	return p.equation
}

func (p *parser) tag(command token) Node {
	e := p.current(command)
	if e.Tag != nil {
		p.fail(command, `this equation already has a \tag`)
	}
	e.Bare = p.accept("*")
	e.Tag = Row{}
	references := len(p.formula.references)
	unread := len(p.input) - p.grown
	tag := p.textArgument(command, 0, Row{})
	if len(p.formula.references) > references {
		p.fail(command, `a \tag cannot hold a reference`)
	}
	if unread-(len(p.input)-p.grown) > maxTag {
		p.fail(command, `a \tag is at most %d symbols long`, maxTag)
	}
	e.Tag = tag // only now, as references print the tag of a faulty equation too
	return nil
}

func (p *parser) noTag(token) Node {
	if p.equation != nil {
		p.equation.suppressed = true
	}
	return nil
}

func (p *parser) label(command token) Node {
	e := p.current(command)
	name := p.labelName(command)
	if len(e.labels) > 0 {
		p.fail(command, "this equation already has the label %q", e.labels[0].name)
	}
	e.labels = append(e.labels, label{name, p.taken})
	return nil
}

// atBookdownLabel reports whether (\#eq:name) comes next, which is bookdown's spelling of \label{eq:name}.
func (p *parser) atBookdownLabel() bool {
	for i, text := range [...]string{"(", `\#`, "e", "q", ":"} {
		if p.ahead(i).text != text {
			return false
		}
	}
	return p.equation != nil
}

func (p *parser) bookdownLabel() {
	open := p.nextRaw()
	p.nextRaw()
	p.pushGroup(open, p.rawUntil(open, ")"))
	p.node(open.respelt(`\label`), false)
}

func (p *parser) labelName(command token) string {
	name := p.word(command)
	foreign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(":-_.+/' ", r)
	}
	if name == "" || len(name) > maxTag || strings.ContainsFunc(name, foreign) {
		p.fail(command, "a label is 1 to %d letters, digits and : - _ . + / ', not %q", maxTag, name)
	}
	return name
}

func (p *parser) reference(command token) Node {
	r := &Reference{Label: p.labelName(command), Brackets: command.text == `\eqref`}
	p.spend(command, maxTag/4) // for the number that it will repeat
	p.formula.references = append(p.formula.references, r)
	return r
}
