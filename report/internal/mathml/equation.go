package mathml

import (
	"fmt"
	"html"
	"strings"
	"unicode"
)

// An equation is a display, or one line of it, that may have a number.
type equation struct {
	automatic  bool // its environment numbers it
	suppressed bool // \notag
	tag        row  // nil for none; the sheet fills in automatic numbers
	bare       bool // \tag*: no brackets
	label      string
	labelled   token
}

func (p *parser) newEquation(automatic bool) *equation {
	p.equation = &equation{automatic: automatic}
	p.formula.equations = append(p.formula.equations, p.equation)
	return p.equation
}

// current returns the equation that a command applies to.
func (p *parser) current(command token) *equation {
	if p.equation == nil {
		p.fail(command, "%s belongs in a displayed formula, between $$", command.text)
	}
	return p.equation
}

func (p *parser) tag(command token) atom {
	e, references := p.current(command), len(p.formula.references)
	if e.tag != nil {
		p.fail(command, `this equation already has a \tag`)
	}
	e.bare, e.tag = p.accept("*"), row{}
	start := len(p.input) - p.grown
	tag := p.textArgument(command, 0, row{})
	if len(p.formula.references) > references {
		p.fail(command, `a \tag cannot hold a reference`)
	}
	if start-len(p.input)+p.grown > maxTag {
		p.fail(command, `a \tag is at most %d symbols long`, maxTag)
	}
	e.tag = tag // only now, as references print the tag of a faulty equation too
	return atom{}
}

func (p *parser) noTag(token) atom {
	if p.equation != nil {
		p.equation.suppressed = true
	}
	return atom{}
}

func (p *parser) label(command token) atom {
	e, name := p.current(command), p.labelName(command)
	if e.label != "" {
		p.fail(command, "this equation already has the label %q", e.label)
	}
	e.label, e.labelled = name, command
	return atom{}
}

func (p *parser) labelName(command token) string {
	name := p.word(command)
	if name == "" || len(name) > maxTag || strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(":-_.+/' ", r)
	}) {
		p.fail(command, "a label is 1 to %d letters, digits and : - _ . + / ', not %q", maxTag, name)
	}
	return name
}

// anchor returns the id of a label, less any prefix. The labels a and eq:a are the same.
func anchor(label string) string {
	return "eq:" + strings.ReplaceAll(strings.TrimPrefix(label, "eq:"), " ", "-")
}

// id returns the equation's id attribute, if it has a label.
func (e *equation) id(w *writer) string {
	if e.label == "" || w.quoting {
		return ""
	}
	return ` id="` + html.EscapeString(w.sheet.options.Prefix+anchor(e.label)) + `"`
}

// shown returns the equation's number, in brackets if asked.
func (e *equation) shown(brackets bool) row {
	if !brackets {
		return e.tag
	}
	return append(append(row{{node: text{text: "("}}}, e.tag...), atom{node: text{text: ")"}})
}

// tex prints the number as a tag, so that it is the same as on the page and leaves a host document's counter alone.
func (e *equation) tex(w *texWriter) {
	if e == nil || e.tag == nil {
		return
	}
	if w.inline {
		w.command(`\qquad`, e.shown(!e.bare))
		return
	}
	w.command(`\tag*{$`, e.shown(!e.bare))
	w.write("$")
	if e.label != "" {
		w.write(`\recountanchor{` + w.sheet.texAnchor(e.label) + "}")
	}
	w.write("}")
}

// texAnchor spells an id in the few characters that are safe in every TeX argument.
func (s *Sheet) texAnchor(label string) string { return TeXName(s.options.Prefix + anchor(label)) }

// TeXName spells any text, one to one, in letters, digits, full stops and hyphens.
func TeXName(name string) string {
	var safe strings.Builder
	for _, c := range []byte(name) {
		if isLetter(c) || isDigit(c) || c == '-' {
			safe.WriteByte(c)
		} else {
			fmt.Fprintf(&safe, ".%02x", c)
		}
	}
	return safe.String()
}

// A reference is \ref or \eqref.
type reference struct {
	command token
	label   string
}

func (p *parser) reference(command token) atom {
	r := &reference{command, p.labelName(command)}
	p.spend(command, maxTag/4) // for the number that it will repeat
	p.formula.references = append(p.formula.references, r)
	return atom{node: r}
}

func (r *reference) shown(s *Sheet) row {
	return s.labels[anchor(r.label)].shown(r.command.text == `\eqref`)
}

// mathML sets the link as HTML inside mtext, since MathML Core has no links.
func (r *reference) mathML(w *writer) {
	w.write("<mtext><span>")
	r.html(w)
	w.write("</span></mtext>")
}

func (r *reference) html(w *writer) {
	if w.quoting {
		w.prose(r.shown(w.sheet))
		return
	}
	w.write(`<a class="math-ref" href="#`, html.EscapeString(w.sheet.options.Prefix+anchor(r.label)), `">`)
	w.prose(r.shown(w.sheet))
	w.write("</a>")
}

// prose prints an equation's number as HTML: plain text as it is, and the rest as maths.
func (w *writer) prose(r row) {
	for _, a := range r {
		if t, ok := a.node.(text); ok && t.face == 0 {
			w.text(t.text)
			continue
		}
		w.write("<math>")
		w.in(textStyle, row{a})
		w.write("</math>")
	}
}

func (r *reference) tex(w *texWriter) {
	w.command(`\text{\recountlink{`+w.sheet.texAnchor(r.label)+"}{$", r.shown(w.sheet))
	w.write("$}}")
}
