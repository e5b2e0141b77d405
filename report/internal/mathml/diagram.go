package mathml

// diagram reads the body of CD, a commutative diagram: rows of objects joined
// by arrows, and between them rows of upright arrows, one under each object.
func (p *parser) diagram(begin token, t *table) {
	t.layout = matrix
	for more := true; more && p.peek().text != `\end`; {
		var r tableRow
		for {
			object := p.diagramPart(begin, "@")
			if r.cells = append(r.cells, object); !p.accept("@") {
				break
			}
			if len(r.cells) >= maxColumns {
				p.fail(begin, "a diagram has at most %d columns", maxColumns)
			}
			arrow, upright := p.diagramArrow(begin)
			if last := len(r.cells) - 1; len(object) == 0 && (upright || arrow == nil && len(t.rows)%2 == 1) {
				r.cells[last], arrow = arrow, nil
			}
			r.cells = append(r.cells, arrow)
		}
		for n := len(r.cells); n > 1 && len(r.cells[n-1]) == 0; n-- {
			r.cells = r.cells[:n-1]
		}
		more = p.rowEnd(&r)
		t.rows = append(t.rows, r)
	}
}

// diagramPart reads maths up to a token, or to the end of the row.
func (p *parser) diagramPart(begin token, until string) row {
	var tokens []token
	for {
		t := p.peekSolid()
		if t.text == until || t.text == "" || t.text == `\\` || t.text == `\end` || t.text == "}" {
			break
		}
		if tokens = append(tokens, p.nextRaw()); t.text == "{" {
			tokens = append(append(tokens, p.rawUntil(t, "}")...), token{"}", t.at, t.made})
		}
	}
	p.pushGroup(begin, tokens)
	return p.costly(begin)
}

// diagramArrow reads what follows @, such as >f>g> or VfVgV.
func (p *parser) diagramArrow(begin token) (arrow row, upright bool) {
	kind := p.nextRaw()
	var labels [2]row
	name := ""
	switch kind.text {
	case ".":
		return nil, false
	case "=":
		return row{{node: longArrow{arrow: p.words.symbols["="]}}}, false
	case "|":
		return row{{node: big{`\Big`, 1, p.words.symbols[`\|`]}}}, true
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
	for i := range labels {
		if labels[i] = p.diagramPart(begin, kind.text); !p.accept(kind.text) {
			p.fail(kind, "this arrow needs %s three times, with any labels between", kind.text)
		}
	}
	if kind.text == ">" || kind.text == "<" {
		wide := space(1).atom()
		return row{{node: longArrow{p.words.symbols[name], row{wide, {node: labels[0]}, wide}, labels[1]}}}, false
	}
	beside := func(lap string, label row) atom {
		gap := space(0.1).atom()
		return atom{node: enclosed{enclosures()[lap], row{{node: scriptStyle, class: spacing}, gap, {node: label}, gap}}}
	}
	return row{beside(`\mathllap`, labels[0]), {node: big{`\Big`, 1, p.words.symbols[name]}}, beside(`\mathrlap`, labels[1])}, true
}
