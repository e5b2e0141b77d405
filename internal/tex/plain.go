package tex

import "slices"

// addPlainTeX lists the older spellings that MathJax still takes.
func (v *vocabulary) addPlainTeX() {
	environments := map[string]string{
		`\matrix`: "matrix", `\pmatrix`: "pmatrix", `\cases`: "cases*",
		`\eqalign`: "aligned", `\displaylines`: "gathered",
	}
	for name, environment := range environments {
		v.add(name, func(p *parser, t token) Node {
			body := p.rawArgument(t)
			p.push(slices.Concat(spelt(`{`+environment+`}`, t), body, spelt(`\end{`+environment+`}`, t))...)
			return p.environment(t)
		})
	}
	v.add(`\root`, func(p *parser, t token) Node {
		index := p.reread(t, p.rawUntil(t, `\of`))
		return &Root{Index: index, Body: p.costly(t)}
	})
	v.add(`\buildrel`, func(p *parser, t token) Node {
		mark := p.reread(t, p.rawUntil(t, `\over`))
		return &Stack{Mark: mark, Base: p.argument(t)}
	})
	// What is raised or lowered by hand stays on the line.
	v.add(`\raise \lower`, func(p *parser, t token) Node {
		p.length(t, p.lengthWord(t))
		return &Group{Command: t.text, Body: p.argument(t)}
	})
	v.add(`\raisebox`, func(p *parser, t token) Node {
		p.length(t, p.word(t))
		return &Group{Command: t.text, Body: p.textArgument(t, 0, nil)}
	})
	v.add(`\enclose`, (*parser).enclose)
}

// spelt returns the tokens of some TeX, all at the place of one.
func spelt(source string, at token) []token {
	tokens := lex(nil, source)
	for i, t := range tokens {
		tokens[i] = at.respelt(t.text)
	}
	return tokens
}

// enclose reads MathJax's \enclose{notation}[style]{maths}. Any closed shape is drawn as a box.
func (p *parser) enclose(command token) Node {
	notation := p.word(command)
	p.rawOption()
	strokes := map[string]string{
		"updiagonalstrike": `\cancel`, "downdiagonalstrike": `\bcancel`, "horizontalstrike": `\sout`,
		"top": `\overline`, "bottom": `\underline`,
	}
	if stroke, ok := strokes[notation]; ok {
		return &Enclosed{Command: stroke, Body: p.costly(command)}
	}
	if notation != "box" && notation != "roundedbox" && notation != "circle" {
		p.fail(command, `\enclose can draw a box, a circle, a line or a stroke, but not %q`, notation)
	}
	return &Boxed{Command: command.text, Framed: true, Body: p.argument(command)}
}
