package mathml

import "strconv"

// A macro stands for its body, with arguments in place of #1 to #9.
type macro struct {
	body      []token
	arguments int
	optional  bool    // the first argument is in square brackets
	fallback  []token // stands for an optional argument that is left out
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
	if !t.isCommand() {
		return nil
	}
	if m, ok := p.macros[t.text]; ok {
		return m
	}
	body, ok := p.options.Macros[t.text[1:]]
	if !ok {
		return p.words.macros[t.text]
	}
	m := newMacro(body)
	p.define(t, t, m)
	return m
}

// define refuses what would let the page show one value while another is
// checked: claims and results are read from a formula as written, unexpanded.
func (p *parser) define(command, name token, m *macro) {
	switch name.text {
	case `\result`, `\boxed`, `\frac`, `\dfrac`, `\tfrac`, `\text`, `\times`, `\cdot`, `\mathbf`, `\mathrm`,
		`\left`, `\right`, `\begin`, `\end`, `\quad`, `\qquad`, `\displaystyle`, `\textstyle`, `\pounds`,
		`\textrm`, `\textbf`, `\textit`, `\mbox`, `\mathit`, `\mathsf`, `\boldsymbol`, `\thinspace`, `\pm`:
		p.fail(name, "%s cannot be redefined: claims are read by its usual meaning", name.text)
	}
	if synonym, ok := map[string]string{`\bm`: `\boldsymbol`, `\emptyset`: `\varnothing`, `\varnothing`: `\emptyset`}[name.text]; ok {
		if body := spell(m.body); body != synonym && body != synonym+"{#1}" {
			p.fail(name, "%s can be redefined only as %s: claims are read by its usual meaning", name.text, synonym)
		}
	}
	if !name.isWord() {
		p.fail(name, "%s needs a name of letters, such as \\name, not %q", command.text, name.text)
	}
	for _, t := range m.body {
		if t.text == `\result` {
			p.fail(name, `the macro %s holds \result, which must stand in the formula itself`, name.text)
		}
		if parameter(t) > m.arguments {
			p.fail(name, "the macro %s uses %s but takes %d arguments", name.text, t.text, m.arguments)
		}
	}
	p.macros[name.text] = m
}

// expand reads the arguments of a macro and returns what it stands for.
func (p *parser) expand(use token, m *macro) []token {
	var arguments [10][]token
	for i := 1; i <= m.arguments; i++ {
		if i > 1 || !m.optional {
			arguments[i] = p.rawArgument(use)
		} else if option, given := p.rawOption(); given {
			arguments[i] = option
		} else {
			for _, t := range m.fallback {
				arguments[i] = append(arguments[i], token{t.text, use.at, true})
			}
		}
		p.spend(use, len(arguments[i]))
	}
	p.spend(use, 1+len(m.body))
	tokens := make([]token, 0, len(m.body))
	for _, t := range m.body {
		if n := parameter(t); n > 0 {
			p.spend(use, len(arguments[n]))
			tokens = append(tokens, arguments[n]...)
		} else {
			tokens = append(tokens, token{t.text, use.at, true})
		}
	}
	return tokens
}

// spend counts what macros, results, references and tables add to the formula, and to the chapter.
func (p *parser) spend(use token, tokens int) {
	p.grown += tokens
	p.chapterGrown += tokens
	if p.grown <= maxGrowth && p.chapterGrown <= maxChapterGrowth {
		return
	}
	name, _ := firstToken(p.source[use.at:])
	if use.made = false; p.grown > maxGrowth {
		p.fail(use, "%s expands without end, or past the limit of %d symbols in a formula", name, maxGrowth)
	}
	p.fail(use, "%s takes this chapter's formulas past the limit of %d added symbols", name, maxChapterGrowth)
}

// macroName reads the name that a definition gives, with or without braces.
func (p *parser) macroName(command token) token {
	name := p.rawArgument(command)
	if len(name) != 1 {
		p.fail(command, "%s needs a name of letters, such as \\name, not %q", command.text, spell(name))
	}
	return name[0]
}

// newCommand reads \newcommand{\name}[arguments][fallback]{body} and its kin.
func (p *parser) newCommand(command token) atom {
	p.accept("*")
	name, m := p.macroName(command), new(macro)
	if count, given := p.rawOption(); given {
		n, err := strconv.Atoi(spell(count))
		if err != nil || n < 0 || n > 9 {
			p.fail(command, "a macro takes 0 to 9 arguments, not %q", spell(count))
		}
		m.arguments = n
		m.fallback, m.optional = p.rawOption()
	}
	m.body = p.rawArgument(command)
	if command.text != `\providecommand` || p.macro(name) == nil && !p.words.has(name.text) {
		p.define(command, name, m)
	}
	return atom{}
}

// def reads \def\name#1#2{body}.
func (p *parser) def(command token) atom {
	name, m := p.macroName(command), new(macro)
	for parameter(p.peekSolid()) == m.arguments+1 {
		p.nextRaw()
		m.arguments++
	}
	if p.peekSolid().text != "{" {
		p.fail(command, `%s must have the form %[1]s\name#1#2{…}`, command.text)
	}
	m.body = p.rawArgument(command)
	p.define(command, name, m)
	return atom{}
}

func (p *parser) declareOperator(command token) atom {
	body := []token{{text: `\operatorname`}}
	if p.accept("*") {
		body = append(body, token{text: "*"})
	}
	name := p.macroName(command)
	body = append(append(body, token{text: "{"}), p.rawArgument(command)...)
	p.define(command, name, &macro{body: append(body, token{text: "}"})})
	return atom{}
}

// standardMacros are the commands that can be spelt in others: a name and its body on each line.
const standardMacros = `\iff \;\Longleftrightarrow\;
\implies \;\Longrightarrow\;
\impliedby \;\Longleftarrow\;
\colon \mkern2mu{:}\mkern6mu
\coloneqq \mathrel{{:}{=}}
\coloneq \coloneqq
\eqqcolon \mathrel{{=}{:}}
\Coloneqq \mathrel{{:}{:}{=}}
\bmod \mathbin{\mathrm{mod}}
\pmod \pod{\mathrm{mod}\mkern6mu#1}
\pod \mathchoice{\mkern18mu}{\mkern8mu}{\mkern8mu}{\mkern8mu}(#1)
\mod \mathchoice{\mkern18mu}{\mkern12mu}{\mkern12mu}{\mkern12mu}\mathrm{mod}\mkern6mu#1
\limsup \operatorname*{lim\,sup}
\liminf \operatorname*{lim\,inf}
\argmax \operatorname*{arg\,max}
\argmin \operatorname*{arg\,min}
\injlim \operatorname*{inj\,lim}
\projlim \operatorname*{proj\,lim}
\varlimsup \mathop{\overline{\mathrm{lim}}}
\varliminf \mathop{\underline{\mathrm{lim}}}
\varinjlim \mathop{\underrightarrow{\mathrm{lim}}}
\varprojlim \mathop{\underleftarrow{\mathrm{lim}}}
\stackrel \mathrel{\overset{#1}{#2}}
\substack \begin{subarray}{c}#1\end{subarray}
\prescript {}^{#1}_{#2}{#3}
\nicefrac {{}^{#1}\!/\!{}_{#2}}
\sfrac \nicefrac{#1}{#2}
\mathstrut \vphantom{(}
\strut \vphantom{\big(}
\textcolor {\color{#1}#2}
\fbox \boxed{\text{#1}}
\framebox \fbox{#1}
\llap \mathllap{\text{#1}}
\rlap \mathrlap{\text{#1}}
\clap \mathclap{\text{#1}}
\bra \mathinner{\langle{#1}|}
\ket \mathinner{|{#1}\rangle}
\braket \mathinner{\langle{#1}\rangle}
\set \{\,#1\,\}
\Set \left\{\,#1\,\right\}
\llbracket \mathopen{[\![}
\rrbracket \mathclose{]\!]}
\idotsint \int\cdots\int
\dotsb \cdots
\dotsm \cdots
\dotsi \!\cdots
\dotsc \ldots
\dotso \ldots
\degree {}^\circ
\N \mathbb{N}
\Z \mathbb{Z}
\Q \mathbb{Q}
\R \mathbb{R}
\C \mathbb{C}
\TeX \text{TeX}
\LaTeX \text{LaTeX}
\shoveleft #1
\shoveright #1
\ensuremath {#1}`
