package tex

// A macro stands for its body, with arguments in place of #1 to #9.
type macro struct {
	body      []token
	arguments int
	optional  bool    // the first argument is in square brackets
	fallback  []token // stands for an optional argument that is left out
	decorated bool    // a star, or a size in square brackets, may come first, and is skipped
}

// newMacro takes as many arguments as the body mentions.
func newMacro(body string) *macro {
	m := &macro{body: lex(nil, body)}
	for _, t := range m.body {
		m.arguments = max(m.arguments, parameter(t))
	}
	return m
}

// parameter returns n for the token #n, and otherwise 0.
func parameter(t token) int {
	if len(t.text) == 2 && t.text[0] == '#' {
		return int(t.text[1] - '0')
	}
	return 0
}

// macro returns the macro that a token names, if any: the chapter's own, else
// the book's, else a standard one.
func (p *parser) macro(t token) *macro {
	if !t.isCommand() || t.primitive {
		return nil
	}
	if m, ok := p.macros[t.text]; ok {
		return m
	}
	if m, ok := p.inherited[t.text]; ok {
		return m
	}
	body, ok := p.bookMacros[t.text[1:]]
	if ok {
		m := newMacro(body)
		p.define(t, t, m)
		return m
	}
	if body, ok := p.words.macros[t.text]; ok {
		return newMacro(body)
	}
	return nil
}

// define adds a macro. Findings, messages and results.json quote a claim as it was typed,
// so the commands that spell plain values must mean there what they mean on the page.
func (p *parser) define(command, name token, m *macro) {
	switch name.text {
	case `\result`, `\boxed`, `\frac`, `\dfrac`, `\tfrac`, `\text`, `\times`, `\cdot`, `\mathbf`, `\mathrm`,
		`\left`, `\right`, `\begin`, `\end`, `\quad`, `\qquad`, `\displaystyle`, `\textstyle`, `\pounds`,
		`\textrm`, `\textbf`, `\textit`, `\mbox`, `\mathit`, `\mathsf`, `\boldsymbol`, `\thinspace`, `\pm`:
		p.fail(name, "%s cannot be redefined: claims are read by its usual meaning", name.text)
	case `\bm`:
		p.checkSynonym(name, m, `\boldsymbol`)
	case `\emptyset`:
		p.checkSynonym(name, m, `\varnothing`)
	case `\varnothing`:
		p.checkSynonym(name, m, `\emptyset`)
	}
	if !name.isWord() {
		p.fail(name, `%s needs a name of letters, such as \name, not %q`, command.text, name.text)
	}
	for _, t := range m.body {
		if t.text == `\result` {
			p.fail(name, `the macro %s holds \result, which must stand in the formula itself`, name.text)
		}
		if parameter(t) > m.arguments {
			p.fail(name, "the macro %s uses %s but takes %d arguments", name.text, t.text, m.arguments)
		}
	}
	if p.macros == nil {
		p.macros = map[string]*macro{}
	}
	p.macros[name.text] = m
}

func (p *parser) checkSynonym(name token, m *macro, synonym string) {
	if body := spell(m.body); body != synonym && body != synonym+"{#1}" {
		p.fail(name, "%s can be redefined only as %s: claims are read by its usual meaning", name.text, synonym)
	}
}

// expand reads the arguments of a macro and returns what it stands for.
func (p *parser) expand(use token, m *macro) []token {
	outer := p.begin(use.span())
	if m.decorated && !p.accept("*") {
		p.rawOption()
	}
	var arguments [10][]token
	for i := 1; i <= m.arguments; i++ {
		if i == 1 && m.optional {
			arguments[i] = p.optionalArgument(use, m)
		} else {
			arguments[i] = p.rawArgument(use)
		}
		p.spend(use, len(arguments[i]))
	}
	whole := p.taken
	p.finish(nil, outer)

	p.spend(use, 1+len(m.body))
	tokens := make([]token, 0, len(m.body))
	for _, t := range m.body {
		if n := parameter(t); n > 0 {
			p.spend(use, len(arguments[n]))
			tokens = append(tokens, arguments[n]...)
		} else {
			tokens = append(tokens, token{t.text, pack(whole), true, t.primitive})
		}
	}
	return tokens
}

func (p *parser) optionalArgument(use token, m *macro) []token {
	tokens, given := p.rawOption()
	if given {
		return tokens
	}
	for _, t := range m.fallback {
		tokens = append(tokens, token{t.text, use.at, true, t.primitive})
	}
	return tokens
}

// spend counts what macros, references and tables add to the formula, and to the chapter.
func (p *parser) spend(use token, tokens int) {
	p.grown += tokens
	p.chapterGrown += tokens
	if p.grown <= MaxGrowth && p.chapterGrown <= MaxChapterGrowth {
		return
	}
	name, _ := firstToken(p.source[use.span().Start:])
	use.made = false // the message names the macro itself
	if p.grown > MaxGrowth {
		p.fail(use, "%s expands without end, or past the limit of %d symbols in a formula", name, MaxGrowth)
	}
	p.fail(use, "%s takes this chapter's formulas past the limit of %d added symbols", name, MaxChapterGrowth)
}
