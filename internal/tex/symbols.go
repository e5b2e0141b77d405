package tex

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Each table lists symbols as a character followed by its commands, without
// their backslashes. The first command is the one that LaTeX is given; the
// character itself is read as the first symbol that has it.
const (
	greekLetters = `α alpha  β beta  γ gamma  δ delta  ϵ epsilon  ε varepsilon  ζ zeta  η eta  θ theta  ϑ vartheta
		ι iota  κ kappa  ϰ varkappa  λ lambda  μ mu  ν nu  ξ xi  π pi  ϖ varpi  ρ rho  ϱ varrho  σ sigma  ς varsigma
		τ tau  υ upsilon  ϕ phi  φ varphi  χ chi  ψ psi  ω omega  ∂ partial  ı imath  ȷ jmath  𝛤 varGamma
		𝛥 varDelta  𝛩 varTheta  𝛬 varLambda  𝛯 varXi  𝛱 varPi  𝛴 varSigma  𝛶 varUpsilon  𝛷 varPhi  𝛹 varPsi
		𝛺 varOmega`

	uprightSymbols = `Γ Gamma  Δ Delta  Θ Theta  Λ Lambda  Ξ Xi  Π Pi  Σ Sigma  Υ Upsilon  Φ Phi  Ψ Psi  Ω Omega
		ϝ digamma  ∞ infty infin  ∇ nabla  ∅ emptyset empty  ⌀ varnothing  ∀ forall  ∃ exists exist  ∄ nexists
		¬ neg lnot  ⊤ top  ⊥ bot  ℵ aleph alef  ℶ beth  ℷ gimel  ℸ daleth  ℏ hbar hslash  ℓ ell  ℘ wp  ℜ Re  ℑ Im
		℧ mho  ð eth  𝕜 Bbbk  ∁ complement  ∠ angle  ∡ measuredangle  ∢ sphericalangle  △ triangle  ▽ triangledown
		▲ blacktriangle  ▼ blacktriangledown  □ square Box  ■ blacksquare  ◊ lozenge Diamond  ⧫ blacklozenge
		★ bigstar  ′ prime  ‵ backprime  ♣ clubsuit clubs  ♢ diamondsuit diamonds  ♡ heartsuit hearts
		♠ spadesuit spades  ♭ flat  ♮ natural  ♯ sharp  √ surd  ✓ checkmark  ✠ maltese  ╱ diagup  ╲ diagdown
		⋮ vdots  ® circledR  Ⓢ circledS  ¥ yen  § S  ¶ P
		Ⅎ Finv  ⅁ Game`

	binarySigns = `± pm plusmn  ∓ mp  × times  ÷ div  ⋅ cdot centerdot  ∗ ast  ⋆ star  ∘ circ  ∙ bullet  ∩ cap
		∪ cup  ⊎ uplus  ⊓ sqcap  ⊔ sqcup  ∨ vee lor  ∧ wedge land  ∖ setminus smallsetminus  ≀ wr  ⋄ diamond
		⊕ oplus  ⊖ ominus  ⊗ otimes  ⊘ oslash  ⊙ odot  ◯ bigcirc  † dagger dag  ‡ ddagger ddag  ⨿ amalg
		△ bigtriangleup  ▽ bigtriangledown  ◁ triangleleft  ▷ triangleright  ⊲ lhd  ⊳ rhd  ⊴ unlhd  ⊵ unrhd
		∔ dotplus  ⋉ ltimes  ⋊ rtimes  ⋋ leftthreetimes  ⋌ rightthreetimes  ⊞ boxplus  ⊟ boxminus  ⊠ boxtimes
		⊡ boxdot  ⊛ circledast  ⊚ circledcirc  ⊝ circleddash  ⊼ barwedge  ⊻ veebar  ⋏ curlywedge  ⋎ curlyvee  ⋒ Cap
		⋓ Cup  ⊺ intercal  ⋇ divideontimes  ⋖ lessdot  ⋗ gtrdot`

	relationSigns = `≤ le leq  ≥ ge geq  ≠ ne neq  ≡ equiv  ≈ approx thickapprox  ∼ sim thicksim  ≃ simeq  ≅ cong
		≍ asymp  ≐ doteq  ∝ propto varpropto  ≪ ll  ≫ gg  ⋘ lll  ⋙ ggg  ≺ prec  ≻ succ  ⪯ preceq  ⪰ succeq
		∈ in isin  ∉ notin  ∋ ni owns  ⊂ subset  ⊃ supset  ⊆ subseteq  ⊇ supseteq  ⊊ subsetneq varsubsetneq
		⊋ supsetneq varsupsetneq  ⊈ nsubseteq  ⊉ nsupseteq  ⫅ subseteqq  ⫆ supseteqq  ⫋ subsetneqq  ⫌ supsetneqq
		⋐ Subset  ⋑ Supset  ⊏ sqsubset  ⊐ sqsupset  ⊑ sqsubseteq  ⊒ sqsupseteq  ∣ mid shortmid  ∤ nmid
		∥ parallel shortparallel  ∦ nparallel  ⟂ perp  ⊢ vdash  ⊣ dashv  ⊨ models vDash  ⊩ Vdash  ⊪ Vvdash  ⊬ nvdash
		⊭ nvDash  ⊮ nVdash  ⌣ smile  ⌢ frown  ⋈ bowtie Join  ⩽ leqslant  ⩾ geqslant  ≦ leqq  ≧ geqq  ≲ lesssim
		≳ gtrsim  ⪅ lessapprox  ⪆ gtrapprox  ≶ lessgtr  ≷ gtrless  ⋚ lesseqgtr  ⋛ gtreqless  ≮ nless  ≯ ngtr
		≰ nleq nleqslant  ≱ ngeq ngeqslant  ⪇ lneq  ⪈ gneq  ≨ lneqq  ≩ gneqq  ≁ nsim  ≇ ncong  ⊀ nprec  ⊁ nsucc
		⋠ npreceq  ⋡ nsucceq  ≼ preccurlyeq  ≽ succcurlyeq  ≾ precsim  ≿ succsim  ≊ approxeq  ∽ backsim  ⋍ backsimeq
		≂ eqsim  ≜ triangleq  ≗ circeq  ≖ eqcirc  ≑ doteqdot Doteq  ≓ risingdotseq  ≒ fallingdotseq  ≏ bumpeq
		≎ Bumpeq  ≬ between  ⋔ pitchfork  ∴ therefore  ∵ because  ⊲ vartriangleleft  ⊳ vartriangleright
		⊴ trianglelefteq  ⊵ trianglerighteq  ⋪ ntriangleleft  ⋫ ntriangleright  ⋬ ntrianglelefteq
		⋭ ntrianglerighteq  ◀ blacktriangleleft  ▶ blacktriangleright  △ vartriangle  → to rightarrow rarr
		← gets leftarrow larr  ↔ leftrightarrow harr  ⇒ Rightarrow rArr  ⇐ Leftarrow lArr  ⇔ Leftrightarrow hArr
		⟶ longrightarrow  ⟵ longleftarrow  ⟷ longleftrightarrow  ⟹ Longrightarrow  ⟸ Longleftarrow
		⟺ Longleftrightarrow  ↦ mapsto  ⟼ longmapsto  ↪ hookrightarrow  ↩ hookleftarrow  ↗ nearrow  ↘ searrow
		↙ swarrow  ↖ nwarrow  ⇀ rightharpoonup  ⇁ rightharpoondown  ↼ leftharpoonup  ↽ leftharpoondown
		⇌ rightleftharpoons  ⇋ leftrightharpoons  ↾ upharpoonright restriction  ↿ upharpoonleft  ⇂ downharpoonright
		⇃ downharpoonleft  ⇉ rightrightarrows  ⇇ leftleftarrows  ⇄ rightleftarrows  ⇆ leftrightarrows  ⇈ upuparrows
		⇊ downdownarrows  ↠ twoheadrightarrow  ↞ twoheadleftarrow  ↣ rightarrowtail  ↢ leftarrowtail
		⇝ rightsquigarrow leadsto  ↭ leftrightsquigarrow  ↷ curvearrowright  ↶ curvearrowleft  ↻ circlearrowright
		↺ circlearrowleft  ↬ looparrowright  ↫ looparrowleft  ↰ Lsh  ↱ Rsh  ⇛ Rrightarrow  ⇚ Lleftarrow
		⇢ dashrightarrow  ⇠ dashleftarrow  ↛ nrightarrow  ↚ nleftarrow  ↮ nleftrightarrow  ⇏ nRightarrow
		⇍ nLeftarrow  ⇎ nLeftrightarrow  ⊸ multimap  ⌣ smallsmile  ⌢ smallfrown  ⪕ eqslantless  ⪖ eqslantgtr
		⋦ lnsim  ⋧ gnsim  ⪉ lnapprox  ⪊ gnapprox  ⪷ precapprox  ⪸ succapprox  ⋞ curlyeqprec  ⋟ curlyeqsucc
		⪋ lesseqqgtr  ⪌ gtreqqless  ⋨ precnsim  ⋩ succnsim  ⪵ precneqq  ⪶ succneqq  ⊯ nVDash  ϶ backepsilon`

	sums = `∑ sum  ∏ prod  ∐ coprod  ⋃ bigcup  ⋂ bigcap  ⨆ bigsqcup  ⨄ biguplus  ⋁ bigvee  ⋀ bigwedge  ⨁ bigoplus
		⨂ bigotimes  ⨀ bigodot`

	integrals = `∫ int  ∬ iint  ∭ iiint  ⨌ iiiint  ∮ oint`

	openingDelimiters  = `{ { lbrace  ⟨ langle lang  ⌊ lfloor  ⌈ lceil  | lvert  ‖ lVert  ⟮ lgroup`
	closingDelimiters  = `} } rbrace  ⟩ rangle rang  ⌋ rfloor  ⌉ rceil  | rvert  ‖ rVert  ⟯ rgroup`
	ordinaryDelimiters = `| vert  ‖ | Vert  \ backslash`
	arrowDelimiters    = `↑ uparrow uarr  ↓ downarrow darr  ↕ updownarrow  ⇑ Uparrow  ⇓ Downarrow  ⇕ Updownarrow`

	functions = `arccos arcsin arctan arg cos cosh cot coth csc deg dim exp
		hom ker lg ln log sec sin sinh tan tanh`
	functionsWithLimits = `det gcd inf lim max min Pr sup`
	// LaTeX has no commands for these.
	otherFunctions = `lcm sgn sech csch tg ctg arctg`
)

// Greek capitals that look like Latin ones, for which LaTeX has no commands: the letter, its twin and its name.
const greekTwins = `Α A Alpha,Β B Beta,Ε E Epsilon,Ζ Z Zeta,Η H Eta,Ι I Iota,Κ K Kappa,Μ M Mu,Ν N Nu,` +
	`Ο O Omicron,Ρ P Rho,Τ T Tau,Χ X Chi`

// addSymbols lists a table's symbols, each like the model.
func (v *vocabulary) addSymbols(table string, model Symbol) {
	for entry := range strings.SplitSeq(strings.ReplaceAll(table, "\n\t\t", "  "), "  ") {
		text, names, _ := strings.Cut(entry, " ")
		s := model
		s.Text = text
		if s.Kind == Letter && !strings.ContainsFunc(s.Text, unicode.IsLetter) {
			s.Kind = Mark
		}
		for name := range strings.SplitSeq(names, " ") {
			command := `\` + name
			s.Spelling = cmp.Or(s.Spelling, command)
			v.symbols[command] = &s
		}
		if _, taken := v.symbols[s.Text]; !taken && s.Text[0] >= utf8.RuneSelf {
			v.symbols[s.Text] = &s
		}
	}
}

// addSymbol lists one symbol under each of some blank-separated tokens.
func (v *vocabulary) addSymbol(tokens string, s Symbol) {
	for name := range strings.FieldsSeq(tokens) {
		v.symbols[name] = &s
	}
}

func (v *vocabulary) addAllSymbols() {
	v.addSymbols(greekLetters, Symbol{Kind: Letter})
	v.addSymbols(uprightSymbols, Symbol{Kind: Letter, Upright: true})
	v.addSymbols(binarySigns, Symbol{Kind: Sign, Class: Binary})
	v.addSymbols(relationSigns, Symbol{Kind: Sign, Class: Relation})
	v.addSymbols(sums, Symbol{Kind: Sign, Class: Operator, Limits: LimitsInDisplay})
	v.addSymbols(integrals, Symbol{Kind: Sign, Class: Operator})
	v.addSymbols(ordinaryDelimiters, Symbol{Kind: Sign, Delimiter: true})
	v.addSymbols(openingDelimiters, Symbol{Kind: Sign, Class: Opening, Delimiter: true})
	v.addSymbols(closingDelimiters, Symbol{Kind: Sign, Class: Closing, Delimiter: true})
	v.addSymbols(arrowDelimiters, Symbol{Kind: Sign, Class: Relation, Delimiter: true})
	v.addSymbols(`… ldots mathellipsis  ⋯ cdots  ⋱ ddots`, Symbol{Kind: Sign, Class: Inner})
	v.addSymbols(`⌜ ulcorner  ⌞ llcorner`, Symbol{Kind: Sign, Class: Opening})
	v.addSymbols(`⌝ urcorner  ⌟ lrcorner`, Symbol{Kind: Sign, Class: Closing})
	v.addSymbols(`% %  # #  & &  _ _  $ $`, Symbol{Kind: Mark})
	v.addKeyboardSymbols()
	v.addFunctions()

	for entry := range strings.SplitSeq(greekTwins, ",") {
		fields := strings.Fields(entry)
		twin := Symbol{Kind: Letter, Text: fields[0], Spelling: `\mathrm{` + fields[1] + "}", Upright: true}
		v.addSymbol(fields[0]+` \`+fields[2], twin)
	}
	v.addSymbol(`ο \omicron`, Symbol{Kind: Letter, Text: "ο", Spelling: "o"})
}

func (v *vocabulary) addFunctions() {
	add := func(name, spelling string, limits Limits) {
		v.addSymbol(`\`+name, Symbol{Kind: Function, Text: name, Spelling: spelling, Class: Operator, Limits: limits})
	}
	for name := range strings.FieldsSeq(functions) {
		add(name, `\`+name, NoLimits)
	}
	for name := range strings.FieldsSeq(functionsWithLimits) {
		add(name, `\`+name, LimitsInDisplay)
	}
	for name := range strings.FieldsSeq(otherFunctions) {
		add(name, functionSpelling(name, NoLimits), NoLimits)
	}
	v.addSymbol(`\bmod`, Symbol{Kind: Function, Text: "mod", Spelling: `\mathbin{\mathrm{mod}}`, Class: Binary})
}

// functionSpelling makes a function of any word. The kern keeps TeX from centring a single letter on the axis.
func functionSpelling(name string, limits Limits) string {
	spelling := `\mathop{\kern0pt\mathrm{` + name + "}}"
	if limits == NoLimits {
		return spelling + `\nolimits`
	}
	return spelling
}

// addKeyboardSymbols lists the signs that are typed as themselves, and those that LaTeX must be given another way.
func (v *vocabulary) addKeyboardSymbols() {
	sign := func(tokens, text, spelling string, class Class) {
		v.addSymbol(tokens, Symbol{Kind: Sign, Text: text, Spelling: spelling, Class: class})
	}
	bracket := func(tokens, text string, class Class) {
		v.addSymbol(tokens, Symbol{Kind: Sign, Text: text, Spelling: text, Class: class, Delimiter: true})
	}
	sign("+", "+", "+", Binary)
	sign("- − –", "−", "-", Binary)
	sign("*", "∗", "*", Binary)
	sign("=", "=", "=", Relation)
	sign(`< \lt`, "<", "<", Relation)
	sign(`> \gt`, ">", ">", Relation)
	sign(":", ":", ":", Relation)
	sign(",", ",", ",", Punctuation)
	sign(";", ";", ";", Punctuation)
	sign("!", "!", "!", Closing)
	sign("?", "?", "?", Closing)
	bracket(`( \lparen`, "(", Opening)
	bracket(`) \rparen`, ")", Closing)
	bracket(`[ \lbrack`, "[", Opening)
	bracket(`] \rbrack`, "]", Closing)
	bracket("|", "|", Ordinary)
	bracket("/", "/", Ordinary)
	sign(`. \ldotp`, ".", ".", Ordinary)
	sign(`· \cdotp`, "⋅", `\cdot`, Binary)
	sign(`\And`, "&", `\mathbin{\&}`, Binary)
	sign(`⋰ \iddots`, "⋰", `\mathinner{\reflectbox{$\ddots$}}`, Inner)
	sign(`\*`, "∗", "*", Binary) // as typed to keep Markdown from seeing emphasis
	sign("≔", "≔", `\mathrel{{:}{=}}`, Relation)
	sign("≢", "≢", `\not\equiv`, Relation)
	v.addSymbol(`£ \pounds \mathsterling`, Symbol{Kind: Mark, Text: "£"})
	v.addSymbol(`€ \euro`, Symbol{Kind: Mark, Text: "€"})
	v.addSymbol(`© \copyright`, Symbol{Kind: Mark, Text: "©"})
}
