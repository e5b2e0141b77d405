package tex

import (
	"slices"
	"strings"
)

// delimiter reads a bracket that can grow; nil for the full stop that stands for none.
func (p *parser) delimiter(command token) *Symbol {
	t := p.next()
	if t.text == "{" {
		p.push(p.rawUntil(t, "}")...)
		t = p.next()
	}
	name := t.text
	switch name {
	case ".":
		return nil
	case "<", `\lt`:
		name = `\langle`
	case ">", `\gt`:
		name = `\rangle`
	case `\mid`:
		name = "|"
	}
	if s, ok := p.words.symbols[name]; !ok || !s.Delimiter {
		p.fail(command, `%s must be followed by a bracket such as ( or \{, or by a full stop for none`, command.text)
	}
	return p.named(name, t)
}

func (p *parser) fenced(left token) Node {
	f := &Fenced{Brackets: []*Symbol{p.delimiter(left)}}
	for {
		f.Parts = append(f.Parts, p.row())
		t := p.next()
		if t.text != `\middle` && t.text != `\right` {
			p.fail(left, `this \left has no \right in its group or cell`)
		}
		f.Brackets = append(f.Brackets, p.delimiter(t))
		if t.text == `\right` {
			return f
		}
	}
}

const bigSizes = `\big \Big \bigg \Bigg`

// big reads a bracket of a fixed size. The last letter of the command gives its class.
func (p *parser) big(command token) Node {
	s := p.delimiter(command)
	if s == nil {
		return &Space{}
	}
	size := strings.TrimRight(command.text, "lrm")
	s.Size = uint8(1 + slices.Index(strings.Fields(bigSizes), size))
	switch command.text[len(size):] {
	case "l":
		s.Class = Opening
	case "r":
		s.Class = Closing
	case "m":
		s.Class = Relation
	default:
		s.Class = Ordinary
	}
	return s
}
