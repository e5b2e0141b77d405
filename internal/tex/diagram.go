package tex

// diagram reads the body of CD, a commutative diagram: lines of objects joined
// by arrows, and between them lines of upright arrows, one under each object.
//
//	A @>f>> B \\        A  →  B
//	@VgVV @VVhV \\      ↓     ↓
//	C @>>k> D           C  →  D
func (p *parser) diagram(begin token, t *Table) {
	for more := true; more && p.peek().text != `\end`; {
		line := Line{Cells: p.diagramCells(begin, len(t.Lines)%2 == 1)}
		more = p.lineEnd(&line)
		t.Lines = append(t.Lines, line)
	}
}

// diagramCells reads one line. If it lies between lines of objects, the empty arrow @. is an upright one.
func (p *parser) diagramCells(begin token, between bool) []Cell {
	var cells []Cell
	for {
		object := p.diagramPart(begin, "@")
		if !p.accept("@") {
			cells = append(cells, Cell{Body: object})
			break
		}
		if len(cells)+1 >= maxColumns {
			p.fail(begin, "a diagram has at most %d columns", maxColumns)
		}
		arrow, upright := p.diagramArrow(begin)
		if len(object) == 0 && (upright || arrow == nil && between) {
			cells = append(cells, Cell{Body: arrow}, Cell{})
		} else {
			cells = append(cells, Cell{Body: object}, Cell{Body: arrow})
		}
	}
	for len(cells) > 1 && len(cells[len(cells)-1].Body) == 0 {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// diagramPart reads maths up to a token, or to the end of the line.
func (p *parser) diagramPart(begin token, until string) Row {
	var tokens []token
	for {
		t := p.peekSolid()
		if t.text == until || t.text == "" || t.text == `\\` || t.text == `\end` || t.text == "}" {
			break
		}
		tokens = append(tokens, p.rawUnit()...)
	}
	p.pushGroup(begin, tokens)
	return p.costly(begin)
}

// diagramArrow reads what follows @, such as >f>g> or VfVgV.
func (p *parser) diagramArrow(begin token) (arrow Row, upright bool) {
	kind := p.nextRaw()
	name := ""
	switch kind.text {
	case ".":
		return nil, false
	case "=":
		return Row{&Arrow{Span: kind.span(), Sign: p.named("=", kind)}}, false
	case "|":
		return Row{p.tallSign(`\|`, kind)}, true
	case ">":
		name = "→"
	case "<":
		name = "←"
	case "V":
		name = "↓"
	case "A":
		name = "↑"
	default:
		p.fail(kind, "an arrow of CD is @>>>, @<<<, @VVV, @AAA, @=, @| or @.")
	}
	var labels [2]Row
	for i := range labels {
		labels[i] = p.diagramPart(begin, kind.text)
		if !p.accept(kind.text) {
			p.fail(kind, "this arrow needs %s three times, with any labels between", kind.text)
		}
	}
	at := p.taken
	padded := func(label Row, ems float64) Row {
		return Row{&Space{at, ems}, &Group{Span: at, Body: label}, &Space{at, ems}}
	}
	if kind.text == ">" || kind.text == "<" {
		return Row{&Arrow{Span: at, Sign: p.named(name, kind), Over: padded(labels[0], 1), Under: labels[1]}}, false
	}
	beside := func(lap string, label Row) Node {
		small := append(Row{&StyleSwitch{at, ScriptStyle}}, padded(label, 0.1)...)
		return &Enclosed{Span: at, Command: lap, Body: small}
	}
	return Row{beside(`\mathllap`, labels[0]), p.tallSign(name, kind), beside(`\mathrlap`, labels[1])}, true
}

func (p *parser) tallSign(name string, at token) *Symbol {
	s := p.named(name, at)
	s.Size = 2
	s.Class = Ordinary
	return s
}
