package mathml

import (
	"slices"
	"strings"
)

// delimiter reads a bracket that can grow; nil for the full stop that stands for none.
func (p *parser) delimiter(command token) *symbol {
	t := p.next()
	if t.text == "{" {
		p.push(p.rawUntil(t, "}")...)
		t = p.next()
	}
	switch t.text {
	case ".":
		return nil
	case "<", `\lt`:
		t.text = `\langle`
	case ">", `\gt`:
		t.text = `\rangle`
	case `\mid`:
		t.text = "|"
	}
	s, ok := p.words.symbols[t.text]
	if !ok || !s.delimiter {
		p.fail(command, `%s must be followed by a bracket such as ( or \{, or by a full stop for none`, command.text)
	}
	return s
}

func delimiterTeX(s *symbol) string {
	if s == nil {
		return "."
	}
	return s.spelling
}

// stretched prints a bracket, if any, as tall as its row or as the attributes say.
func (w *writer) stretched(s *symbol, attributes string) {
	if s != nil {
		w.leaf("mo", ` lspace="0" rspace="0" stretchy="true" symmetric="true"`+attributes, s.text)
	}
}

// A fenced has one bracket more than it has parts: \left, any \middle, and \right.
type fenced struct {
	brackets []*symbol
	parts    []row
}

func (p *parser) fenced(left token) atom {
	f := fenced{brackets: []*symbol{p.delimiter(left)}}
	for {
		f.parts = append(f.parts, p.row())
		t := p.next()
		if t.text != `\middle` && t.text != `\right` {
			p.fail(left, `this \left has no \right in its group or cell`)
		}
		f.brackets = append(f.brackets, p.delimiter(t))
		if t.text == `\right` && f.isList() {
			return atom{node: run{row: slices.Concat(row{{node: f.brackets[0], class: opening}}, f.parts[0], row{{node: f.brackets[1], class: closing}})}}
		} else if t.text == `\right` {
			return atom{node: f, class: inner}
		}
	}
}

// isList reports whether the brackets hold a long run of plain symbols. They
// need not grow for it, and as ordinary brackets they let it break across lines.
func (f fenced) isList() bool {
	return len(f.parts) == 1 && len(f.parts[0]) > shortLine && f.brackets[0] != nil && f.brackets[1] != nil &&
		!slices.ContainsFunc(f.parts[0], func(a atom) bool {
			_, plain := a.node.(*symbol)
			_, blank := a.node.(space)
			return !blank && (!plain || a.class == operator)
		})
}

func (f fenced) mathML(w *writer) {
	w.write("<mrow>")
	for i, part := range f.parts {
		w.stretched(f.brackets[i], "")
		part.mathML(w)
	}
	w.stretched(f.brackets[len(f.parts)], "")
	w.write("</mrow>")
}

func (f fenced) tex(w *texWriter) {
	name := `\left`
	for i, part := range f.parts {
		w.write(name, delimiterTeX(f.brackets[i]))
		part.texContents(w, false)
		name = `\middle`
	}
	w.write(`\right`, delimiterTeX(f.brackets[len(f.parts)]))
}

// A big is a bracket of a fixed size.
type big struct {
	command string
	size    int // an index of bigSizes
	bracket *symbol
}

func bigSizes() []string { return []string{`\big`, `\Big`, `\bigg`, `\Bigg`} }

func (p *parser) big(command token) atom {
	size := strings.TrimRight(command.text, "lrm")
	a := atom{node: big{command.text, slices.Index(bigSizes(), size), p.delimiter(command)}}
	switch command.text[len(size):] {
	case "l":
		a.class = opening
	case "r":
		a.class = closing
	case "m":
		a.class = relation
	}
	return a
}

func (b big) mathML(w *writer) {
	height := [...]string{"1.19em", "1.79em", "2.39em", "2.99em"}[b.size]
	w.write("<mrow>")
	w.stretched(b.bracket, ` minsize="`+height+`" maxsize="`+height+`"`)
	w.write("</mrow>")
}

func (b big) tex(w *texWriter) { w.write(b.command, delimiterTeX(b.bracket)) }
