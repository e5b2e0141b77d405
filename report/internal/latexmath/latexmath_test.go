package mathml

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/latextest"
)

var generated = flag.Int("formulas", 400, "how many random formulas to compile with pdflatex")

func lettersOnly(text string) string {
	return strings.Map(func(r rune) rune {
		if r < 128 && isLetter(byte(r)) {
			return r
		}
		return '?'
	}, text)
}

// compile sets each formula that is valid, as it stands and in a box, and returns how many were.
func compile(t *testing.T, maths []*book.Math) (valid int) {
	var document strings.Builder
	document.WriteString(`\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,amsmath,amssymb,graphicx,xcolor}` + "\n")
	document.WriteString(`\makeatletter` + TeXDefinitions + `\makeatother\hfuzz\maxdimen\vfuzz\maxdimen\hbadness10000\begin{document}` + "\n")
	for _, m := range maths {
		sheet := Read([]*book.Math{m}, Options{})
		if set, ok := sheet.TeX(m, lettersOnly); ok {
			inline, _ := sheet.InlineTeX(m, lettersOnly)
			document.WriteString(set + "\n\n\\mbox{" + inline + "}\n\n")
			valid++
		}
	}
	latextest.Compile(t, latextest.Folder(t, map[string]string{"f.tex": document.String() + `\end{document}`}), "f")
	return valid
}

func TestTeXIsPrintedFromTheTree(t *testing.T) {
	for tex, want := range map[string]string{
		`\def\half#1{\frac{#1}2}\half\alpha x`: `\(\frac{\alpha}{2}x\)`,
		`{{\hat x^2}}^3`:                       `\({{{{\hat{x}}^{2}}}{}}^{3}\)`,
		`α≤b²`:                                 `\(\alpha\le b^{2}\)`,
		`\R\to\text{a}`:                        `\({\mathbb{R}}\to\text{\normalfont a}\)`,
		`\sqrt[{]}]x`:                          `\(\sqrt[{{]}}]{x}\)`,
	} {
		m := formulaAt(1, tex, false)
		if got, _ := Read([]*book.Math{m}, Options{}).TeX(m, lettersOnly); got != want {
			t.Errorf("%s\n got %s\nwant %s", tex, got, want)
		}
	}
}

func TestTheCorpusCompiles(t *testing.T) {
	compile(t, slices.Concat(corpus(t, "source"), corpus(t, "hard"), corpus(t, "everyday"), corpus(t, "inject")))
}

// uses gives a valid use of each command that does not take up to four plain arguments.
func uses() map[string]string {
	uses := map[string]string{
		`\genfrac`: `\genfrac(]{1pt}{2}ab`, `\sideset`: `\sideset{_a}{^b}\sum_c`, `\left`: `\left(a\middle|b\right.`,
		`\color`: `\color{red}a`, `\textcolor`: `\textcolor{red}a`, `\rule`: `\rule[-1pt]{1em}{1ex}`, `\ref`: `\label{a}\ref{a}`, `\eqref`: `\label{a}\eqref{a}`,
		`\begin`: `\begin{matrix}a\end{matrix}`, `\DeclareMathOperator`: `\DeclareMathOperator*\f{f}\f_a`,
	}
	for names, form := range map[string]string{
		`\newcommand \renewcommand \providecommand \def \gdef`: `@\f{a}\f`,
		`\hspace \mspace \kern \mkern \hskip \mskip`:           `a@{-2mu}b`,
		`\hline \hdashline`:          `\begin{matrix}@ a\\@\end{matrix}`,
		`\intertext \shortintertext`: `\begin{gather}@{a}b\\@{c}d\end{gather}`,
	} {
		for name := range strings.FieldsSeq(names) {
			uses[name] = strings.ReplaceAll(form, "@", name)
		}
	}
	return uses
}

func TestEveryCommandCompiles(t *testing.T) {
	words, uses := standardWords(), uses()
	var formulas []string
	for _, name := range slices.Sorted(maps.Keys(words.symbols)) {
		formulas = append(formulas, strings.ReplaceAll(`a@ b^{@}c@_d\bm{@}\not{@}`, "@", name))
		if words.symbols[name].delimiter {
			formulas = append(formulas, strings.ReplaceAll(`\left@ a\middle@ b\right@\Bigm@\genfrac{@}{@}{}{}ab`, "@", name))
		}
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(words.commands)), slices.Sorted(maps.Keys(words.macros))) {
		switch {
		case uses[name] != "":
			formulas = append(formulas, uses[name])
		case strings.HasPrefix(strings.ToLower(name), `\big`):
			formulas = append(formulas, name+"(")
		default:
			formulas = append(formulas, "a^{"+name+"{Ab1}{c}{d}{e}}")
		}
	}
	for name := range strings.FieldsSeq(displayEnvironments + " align* gather* " + innerEnvironments) {
		argument := map[string]string{"alignat": "{1}", "alignedat": "{1}", "array": "{c}", "darray": "{c}", "subarray": "{l}"}[name]
		formulas = append(formulas, `\begin{`+name+"}"+argument+`a\\b\end{`+name+"}")
	}
	var maths []*book.Math
	for _, tex := range formulas {
		if _, problems := convert(tex, true, Options{}); problems != nil {
			t.Errorf("%s: %v", tex, problems)
		}
		maths = append(maths, formulaAt(1, tex, true))
	}
	compile(t, maths)
}

// randomFormula fills each @ of a random form with another random formula.
func randomFormula(random *rand.Rand, depth int) string {
	leaves := strings.Fields(`a 1 + - = , ( ] [ * \sum \int \lim \sin \, \! \quad \dots \alpha {} \hat{x} \displaystyle \scriptstyle \bf \color{red}
		\text{a} \big| \not= \bmod ' \label{a} \notag \tag{1} \kern-1em \rule{1pt}{1pt} \result{r} \mathstrut \Large \limits \cancel{} \vec{v}^2`)
	forms := strings.Fields(`@@ @@@ {@} @^{@} @_{@} {@}^{@}_{@} \frac{@}{@} {@\over@} \binom{@}{@} \sqrt[@]{@} \sqrt{@} \left(@\middle|@\right.
		\hat{@} \dddot{@} \widetilde{@} \overline{@} \underbrace{@} \overrightarrow{@} \boxed{@} \xcancel{@} \sout{@} \phantom{@} \smash{@} \mathclap{@}
		\mathop{@} \mathrel{@} \mathbb{@} \bm{@} \text{a$@$} \operatorname*{@} \overset{@}{@} \xrightarrow[@]{@} \xmapsto{@} \not{@} \pmod{@}
		\substack{@\\@} \sideset{}{^{@}}\sum \tag{$@$} @\\@ \begin{pmatrix}@&@\\[1pt]@\end{pmatrix} \begin{cases}@&@\end{cases}
		\begin{aligned}@&@\\@\end{aligned} \begin{array}{|c|}\hline@\\\hline\end{array} \begin{smallmatrix}@\\@\end{smallmatrix} \begin{gathered}\end{gathered}
		\begin{align}@&@\\\intertext{$@$}@\end{align} \begin{multline}@\\@\end{multline} \begin{gather*}@\\@\end{gather*} \begin{alignat}{1}@&@\end{alignat}`)
	if depth == 0 {
		return " " + leaves[random.IntN(len(leaves))] + " "
	}
	parts := strings.Split(forms[random.IntN(len(forms))], "@")
	for i := range parts[1:] {
		parts[i] += " " + randomFormula(random, random.IntN(depth))
	}
	return strings.Join(parts, "")
}

func TestWhateverIsAcceptedCompiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	maths := make([]*book.Math, *generated)
	for i := range maths {
		maths[i] = formulaAt(1, randomFormula(random, 4), i%4 > 0)
	}
	for _, form := range []string{`\frac1{`, `\boxed{`, `\sqrt{`, `x^{`, `\overset a{`, `\mathbf{`, `\operatorname{`} {
		maths = append(maths, formulaAt(1, strings.Repeat(form, maxDepth)+"x"+strings.Repeat("}", maxDepth), true))
	}
	for depth := range maxDepth {
		maths = append(maths, formulaAt(1, strings.Repeat(`\begin{pmatrix}`, depth)+"x"+strings.Repeat(`\end{pmatrix}`, depth), true))
	}
	for _, form := range []string{"@", `@\tag{1}`, `\frac{@}2`, `@\\@`} {
		maths = append(maths, formulaAt(1, strings.ReplaceAll(form, "@", strings.Repeat("9", 9000)), true))
	}
	if valid := compile(t, maths); valid < len(maths)/2 {
		t.Errorf("only %d of %d formulas were valid", valid, len(maths))
	}
}
