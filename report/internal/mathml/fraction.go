package mathml

import "strconv"

// A fraction is two rows stacked, with or without a bar and brackets.
type fraction struct {
	over, under row
	left, right *symbol // nil for none
	bar         string  // its thickness; empty for the usual one
	style       style
	styled      bool // style replaces that of the surroundings
}

const noBar = "0pt"

func bracket(text, spelling string) *symbol {
	return &symbol{element: "mo", text: text, spelling: spelling, delimiter: true}
}

func (p *parser) fraction(command token) atom {
	f := new(fraction)
	switch command.text {
	case `\cfrac`:
		p.rawOption()
		f.styled = true
	case `\dfrac`, `\dbinom`:
		f.styled = true
	case `\tfrac`, `\tbinom`:
		f.style, f.styled = textStyle, true
	}
	if command.text[len(command.text)-1] == 'm' {
		f.left, f.right, f.bar = bracket("(", "("), bracket(")", ")"), noBar
	}
	f.over = p.argument(command)
	f.under = p.argument(command)
	return atom{node: f}
}

// generalFraction reads \genfrac{left}{right}{bar}{style}{over}{under}.
func (p *parser) generalFraction(command token) atom {
	f := new(fraction)
	for _, side := range []**symbol{&f.left, &f.right} {
		if tokens := p.rawArgument(command); len(tokens) == 1 {
			p.push(tokens...)
			*side = p.delimiter(command)
		} else if len(tokens) > 1 {
			p.fail(command, `\genfrac needs a bracket, not %q`, spell(tokens))
		}
	}
	if bar := p.word(command); bar != "" {
		if f.bar = noBar; p.length(command, bar) > 0 {
			f.bar = ems(p.length(command, bar))
		}
	}
	if word := p.word(command); word != "" {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > 3 {
			p.fail(command, `the style of \genfrac is 0, 1, 2, 3 or empty, not %q`, word)
		}
		f.style, f.styled = style(n), true
	}
	f.over = p.argument(command)
	f.under = p.argument(command)
	return atom{node: f}
}

func isInfix(t token) bool {
	switch t.text {
	case `\over`, `\atop`, `\choose`, `\brace`, `\brack`:
		return true
	}
	return false
}

func infixFraction(infix token, over, under row) atom {
	f := &fraction{over: over, under: under, bar: noBar}
	switch infix.text {
	case `\over`:
		f.bar = ""
	case `\choose`:
		f.left, f.right = bracket("(", "("), bracket(")", ")")
	case `\brace`:
		f.left, f.right = bracket("{", `\{`), bracket("}", `\}`)
	case `\brack`:
		f.left, f.right = bracket("[", "["), bracket("]", "]")
	}
	return atom{node: f}
}

func (f *fraction) mathML(w *writer) {
	s, wrapper := w.style, ""
	if f.styled {
		s, wrapper = f.style, "mstyle"
		f.style.mathML(w)
	} else if f.left != nil || f.right != nil {
		wrapper = "mrow"
		w.write("<mrow>")
	}
	w.stretched(f.left, "")
	if f.bar == "" {
		w.write("<mfrac>")
	} else {
		w.write(`<mfrac linethickness="`, f.bar, `">`)
	}
	w.in(s.fraction(), f.over)
	w.in(s.fraction(), f.under)
	w.write("</mfrac>")
	w.stretched(f.right, "")
	if wrapper != "" {
		w.write("</", wrapper, ">")
	}
}

func (f *fraction) tex(w *texWriter) {
	if f.left == nil && f.right == nil && f.bar == "" && f.style <= textStyle {
		name := `\frac`
		if f.styled {
			name = [...]string{`\dfrac`, `\tfrac`}[f.style]
		}
		w.command(name, f.over, f.under)
		return
	}
	s := ""
	if f.styled {
		s = strconv.Itoa(int(f.style))
	}
	w.write(`\genfrac{`, delimiterTeX(f.left), "}{", delimiterTeX(f.right), "}{", f.bar, "}{", s, "}")
	w.command("", f.over, f.under)
}

// A root has no index if it is a square root.
type root struct{ index, body row }

func (p *parser) root(command token) atom {
	if index := p.option(command); len(index) > 0 {
		return atom{node: root{index, p.costly(command)}}
	}
	return atom{node: root{body: p.argument(command)}}
}

func (r root) mathML(w *writer) {
	if r.index == nil {
		w.write("<msqrt>")
		r.body.contents(w, false)
		w.write("</msqrt>")
		return
	}
	w.write("<mroot>")
	r.body.mathML(w)
	w.in(scriptScriptStyle, r.index)
	w.write("</mroot>")
}

func (r root) tex(w *texWriter) {
	w.write(`\sqrt`)
	w.option(r.index)
	w.command("", r.body)
}
