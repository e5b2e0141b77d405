package mathml

import (
	"strings"
	"unicode/utf8"
)

// Each table lists symbols as a character followed by its commands, without
// their backslashes. The first command is the one that LaTeX is given; the
// character itself is read as the first symbol that has it.
const (
	greekLetters = `α alpha  β beta  γ gamma  δ delta  ϵ epsilon  ε varepsilon  ζ zeta  η eta  θ theta  ϑ vartheta  ι iota
		κ kappa  ϰ varkappa  λ lambda  μ mu  ν nu  ξ xi  π pi  ϖ varpi  ρ rho  ϱ varrho  σ sigma  ς varsigma  τ tau
		υ upsilon  ϕ phi  φ varphi  χ chi  ψ psi  ω omega  ∂ partial  ı imath  ȷ jmath
		𝛤 varGamma  𝛥 varDelta  𝛩 varTheta  𝛬 varLambda  𝛯 varXi  𝛱 varPi  𝛴 varSigma  𝛶 varUpsilon  𝛷 varPhi  𝛹 varPsi  𝛺 varOmega`

	uprightSymbols = `Γ Gamma  Δ Delta  Θ Theta  Λ Lambda  Ξ Xi  Π Pi  Σ Sigma  Υ Upsilon  Φ Phi  Ψ Psi  Ω Omega  ϝ digamma
		∞ infty infin  ∇ nabla  ∅ emptyset empty  ⌀ varnothing  ∀ forall  ∃ exists exist  ∄ nexists  ¬ neg lnot
		⊤ top  ⊥ bot  ℵ aleph alef  ℶ beth  ℷ gimel  ℸ daleth  ℏ hbar hslash  ℓ ell  ℘ wp  ℜ Re  ℑ Im  ℧ mho  ð eth  𝕜 Bbbk
		∁ complement  ∠ angle  ∡ measuredangle  ∢ sphericalangle  △ triangle  ▽ triangledown  ▲ blacktriangle
		▼ blacktriangledown  □ square Box  ■ blacksquare  ◊ lozenge Diamond  ⧫ blacklozenge  ★ bigstar  ′ prime  ‵ backprime
		♣ clubsuit clubs  ♢ diamondsuit diamonds  ♡ heartsuit hearts  ♠ spadesuit spades  ♭ flat  ♮ natural  ♯ sharp
		√ surd  ✓ checkmark  ✠ maltese  ╱ diagup  ╲ diagdown  ⋮ vdots  ® circledR  Ⓢ circledS  ¥ yen  § S  ¶ P`

	binarySigns = `± pm plusmn  ∓ mp  × times  ÷ div  ⋅ cdot centerdot  ∗ ast  ⋆ star  ∘ circ  ∙ bullet  ∩ cap  ∪ cup  ⊎ uplus
		⊓ sqcap  ⊔ sqcup  ∨ vee lor  ∧ wedge land  ∖ setminus smallsetminus  ≀ wr  ⋄ diamond  ⊕ oplus  ⊖ ominus  ⊗ otimes
		⊘ oslash  ⊙ odot  ◯ bigcirc  † dagger dag  ‡ ddagger ddag  ⨿ amalg  △ bigtriangleup  ▽ bigtriangledown  ◁ triangleleft
		▷ triangleright  ⊲ lhd  ⊳ rhd  ⊴ unlhd  ⊵ unrhd  ∔ dotplus  ⋉ ltimes  ⋊ rtimes  ⋋ leftthreetimes  ⋌ rightthreetimes
		⊞ boxplus  ⊟ boxminus  ⊠ boxtimes  ⊡ boxdot  ⊛ circledast  ⊚ circledcirc  ⊝ circleddash  ⊼ barwedge  ⊻ veebar
		⋏ curlywedge  ⋎ curlyvee  ⋒ Cap  ⋓ Cup  ⊺ intercal  ⋇ divideontimes  ⋖ lessdot  ⋗ gtrdot`

	relationSigns = `≤ le leq  ≥ ge geq  ≠ ne neq  ≡ equiv  ≈ approx thickapprox  ∼ sim thicksim  ≃ simeq  ≅ cong  ≍ asymp  ≐ doteq
		∝ propto varpropto  ≪ ll  ≫ gg  ⋘ lll  ⋙ ggg  ≺ prec  ≻ succ  ⪯ preceq  ⪰ succeq  ∈ in isin  ∉ notin  ∋ ni owns
		⊂ subset  ⊃ supset  ⊆ subseteq  ⊇ supseteq  ⊊ subsetneq varsubsetneq  ⊋ supsetneq varsupsetneq  ⊈ nsubseteq  ⊉ nsupseteq
		⫅ subseteqq  ⫆ supseteqq  ⫋ subsetneqq  ⫌ supsetneqq  ⋐ Subset  ⋑ Supset  ⊏ sqsubset  ⊐ sqsupset  ⊑ sqsubseteq  ⊒ sqsupseteq
		∣ mid shortmid  ∤ nmid  ∥ parallel shortparallel  ∦ nparallel  ⟂ perp  ⊢ vdash  ⊣ dashv  ⊨ models vDash  ⊩ Vdash  ⊪ Vvdash
		⊬ nvdash  ⊭ nvDash  ⊮ nVdash  ⌣ smile  ⌢ frown  ⋈ bowtie Join  ⩽ leqslant  ⩾ geqslant  ≦ leqq  ≧ geqq  ≲ lesssim  ≳ gtrsim
		⪅ lessapprox  ⪆ gtrapprox  ≶ lessgtr  ≷ gtrless  ⋚ lesseqgtr  ⋛ gtreqless  ≮ nless  ≯ ngtr  ≰ nleq nleqslant  ≱ ngeq ngeqslant
		⪇ lneq  ⪈ gneq  ≨ lneqq  ≩ gneqq  ≁ nsim  ≇ ncong  ⊀ nprec  ⊁ nsucc  ⋠ npreceq  ⋡ nsucceq  ≼ preccurlyeq  ≽ succcurlyeq
		≾ precsim  ≿ succsim  ≊ approxeq  ∽ backsim  ⋍ backsimeq  ≂ eqsim  ≜ triangleq  ≗ circeq  ≖ eqcirc  ≑ doteqdot Doteq
		≓ risingdotseq  ≒ fallingdotseq  ≏ bumpeq  ≎ Bumpeq  ≬ between  ⋔ pitchfork  ∴ therefore  ∵ because
		⊲ vartriangleleft  ⊳ vartriangleright  ⊴ trianglelefteq  ⊵ trianglerighteq  ⋪ ntriangleleft  ⋫ ntriangleright
		⋬ ntrianglelefteq  ⋭ ntrianglerighteq  ◀ blacktriangleleft  ▶ blacktriangleright  △ vartriangle
		→ to rightarrow rarr  ← gets leftarrow larr  ↔ leftrightarrow harr  ⇒ Rightarrow rArr  ⇐ Leftarrow lArr  ⇔ Leftrightarrow hArr
		⟶ longrightarrow  ⟵ longleftarrow  ⟷ longleftrightarrow  ⟹ Longrightarrow  ⟸ Longleftarrow  ⟺ Longleftrightarrow
		↦ mapsto  ⟼ longmapsto  ↪ hookrightarrow  ↩ hookleftarrow  ↗ nearrow  ↘ searrow  ↙ swarrow  ↖ nwarrow
		⇀ rightharpoonup  ⇁ rightharpoondown  ↼ leftharpoonup  ↽ leftharpoondown  ⇌ rightleftharpoons  ⇋ leftrightharpoons
		↾ upharpoonright restriction  ↿ upharpoonleft  ⇂ downharpoonright  ⇃ downharpoonleft  ⇉ rightrightarrows  ⇇ leftleftarrows
		⇄ rightleftarrows  ⇆ leftrightarrows  ⇈ upuparrows  ⇊ downdownarrows  ↠ twoheadrightarrow  ↞ twoheadleftarrow
		↣ rightarrowtail  ↢ leftarrowtail  ⇝ rightsquigarrow leadsto  ↭ leftrightsquigarrow  ↷ curvearrowright  ↶ curvearrowleft
		↻ circlearrowright  ↺ circlearrowleft  ↬ looparrowright  ↫ looparrowleft  ↰ Lsh  ↱ Rsh  ⇛ Rrightarrow  ⇚ Lleftarrow
		⇢ dashrightarrow  ⇠ dashleftarrow  ↛ nrightarrow  ↚ nleftarrow  ↮ nleftrightarrow  ⇏ nRightarrow  ⇍ nLeftarrow
		⇎ nLeftrightarrow  ⊸ multimap`

	sums = `∑ sum  ∏ prod  ∐ coprod  ⋃ bigcup  ⋂ bigcap  ⨆ bigsqcup  ⨄ biguplus  ⋁ bigvee  ⋀ bigwedge  ⨁ bigoplus  ⨂ bigotimes  ⨀ bigodot`

	integrals = `∫ int  ∬ iint  ∭ iiint  ⨌ iiiint  ∮ oint`

	openingDelimiters  = `{ { lbrace  ⟨ langle lang  ⌊ lfloor  ⌈ lceil  | lvert  ‖ lVert  ⟮ lgroup`
	closingDelimiters  = `} } rbrace  ⟩ rangle rang  ⌋ rfloor  ⌉ rceil  | rvert  ‖ rVert  ⟯ rgroup`
	ordinaryDelimiters = `| vert  ‖ | Vert  \ backslash`
	arrowDelimiters    = `↑ uparrow uarr  ↓ downarrow darr  ↕ updownarrow  ⇑ Uparrow  ⇓ Downarrow  ⇕ Updownarrow`

	functions           = `arccos arcsin arctan arg cos cosh cot coth csc deg dim exp hom ker lg ln log sec sin sinh tan tanh`
	functionsWithLimits = `det gcd inf lim max min Pr sup`
	// LaTeX has no commands for these.
	otherFunctions = `lcm sgn sech csch tg ctg arctg`
)

// addSymbols lists a table's symbols, each like the model.
func (v *vocabulary) addSymbols(table string, model symbol) {
	for entry := range strings.SplitSeq(strings.NewReplacer("\n", "  ", "\t", "").Replace(table), "  ") {
		fields := strings.Fields(entry)
		s := model
		s.text, s.spelling = fields[0], `\`+fields[1]
		for _, name := range fields[1:] {
			v.symbols[`\`+name] = &s
		}
		if _, taken := v.symbols[s.text]; !taken && s.text[0] >= utf8.RuneSelf {
			v.symbols[s.text] = &s
		}
	}
}

// addSymbol lists one symbol under each of some blank-separated tokens.
func (v *vocabulary) addSymbol(tokens string, s symbol) {
	for name := range strings.FieldsSeq(tokens) {
		v.symbols[name] = &s
	}
}

func (v *vocabulary) addAllSymbols() {
	v.addSymbols(greekLetters, symbol{element: "mi"})
	v.addSymbols(uprightSymbols, symbol{element: "mi", upright: true})
	v.addSymbols(binarySigns, symbol{element: "mo", class: binary})
	v.addSymbols(relationSigns, symbol{element: "mo", class: relation})
	v.addSymbols(sums, symbol{element: "mo", class: operator, limits: limitsInDisplay})
	v.addSymbols(integrals, symbol{element: "mo", class: operator})
	v.addSymbols(ordinaryDelimiters, symbol{element: "mo", delimiter: true})
	v.addSymbols(openingDelimiters, symbol{element: "mo", class: opening, delimiter: true})
	v.addSymbols(closingDelimiters, symbol{element: "mo", class: closing, delimiter: true})
	v.addSymbols(arrowDelimiters, symbol{element: "mo", class: relation, delimiter: true})
	v.addSymbols(`… ldots mathellipsis  ⋯ cdots  ⋱ ddots`, symbol{element: "mo", class: inner})
	v.addSymbols(`⌜ ulcorner  ⌞ llcorner`, symbol{element: "mo", class: opening})
	v.addSymbols(`⌝ urcorner  ⌟ lrcorner`, symbol{element: "mo", class: closing})
	v.addSymbols(`% %  # #  & &  _ _  $ $`, symbol{element: "mi"})
	v.addKeyboardSymbols()

	for name := range strings.FieldsSeq(functions) {
		v.addSymbol(`\`+name, symbol{element: "mi", text: name, spelling: `\` + name, class: operator})
	}
	for name := range strings.FieldsSeq(functionsWithLimits) {
		v.addSymbol(`\`+name, symbol{element: "mi", text: name, spelling: `\` + name, class: operator, limits: limitsInDisplay})
	}
	for name := range strings.FieldsSeq(otherFunctions) {
		v.addSymbol(`\`+name, symbol{element: "mi", text: name, spelling: `\operatorname{` + name + "}", class: operator})
	}
	for _, entry := range strings.Split("Α A Alpha,Β B Beta,Ε E Epsilon,Ζ Z Zeta,Η H Eta,Ι I Iota,Κ K Kappa,Μ M Mu,Ν N Nu,Ο O Omicron,Ρ P Rho,Τ T Tau,Χ X Chi", ",") {
		f := strings.Fields(entry)
		v.addSymbol(f[0]+` \`+f[2], symbol{element: "mi", text: f[0], spelling: `\mathrm{` + f[1] + "}", upright: true})
	}
	v.addSymbol(`ο \omicron`, symbol{element: "mi", text: "ο", spelling: "o"})
}

// addKeyboardSymbols lists the signs that are typed as themselves, and those that LaTeX must be given another way.
func (v *vocabulary) addKeyboardSymbols() {
	sign := func(tokens, text, spelling string, c class, delimiter bool) {
		v.addSymbol(tokens, symbol{element: "mo", text: text, spelling: spelling, class: c, delimiter: delimiter})
	}
	sign("+", "+", "+", binary, false)
	sign("- − –", "−", "-", binary, false)
	sign("*", "∗", "*", binary, false)
	sign("=", "=", "=", relation, false)
	sign(`< \lt`, "<", "<", relation, false)
	sign(`> \gt`, ">", ">", relation, false)
	sign(":", ":", ":", relation, false)
	sign(",", ",", ",", punctuation, false)
	sign(";", ";", ";", punctuation, false)
	sign("!", "!", "!", closing, false)
	sign("?", "?", "?", closing, false)
	sign(`( \lparen`, "(", "(", opening, true)
	sign(`) \rparen`, ")", ")", closing, true)
	sign(`[ \lbrack`, "[", "[", opening, true)
	sign(`] \rbrack`, "]", "]", closing, true)
	sign("|", "|", "|", ordinary, true)
	sign("/", "/", "/", ordinary, true)
	sign(`. \ldotp`, ".", ".", ordinary, false)
	sign(`· \cdotp`, "⋅", `\cdot`, binary, false)
	sign(`\And`, "&", `\mathbin{\&}`, binary, false)
	sign(`⋰ \iddots`, "⋰", `\mathinner{\reflectbox{$\ddots$}}`, inner, false)
	sign("≔", "≔", `\mathrel{{:}{=}}`, relation, false)
	sign("≢", "≢", `\not\equiv`, relation, false)
	v.addSymbol(`£ \pounds \mathsterling`, symbol{element: "mi", text: "£"})
	v.addSymbol(`€ \euro`, symbol{element: "mi", text: "€"})
	v.addSymbol(`© \copyright`, symbol{element: "mi", text: "©"})
}
