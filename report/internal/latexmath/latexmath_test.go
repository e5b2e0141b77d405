package latexmath

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/internal/tex/texcorpus"
	"github.com/recount/recount/report/internal/latextest"
)

var generated = flag.Int("formulas", 400, "how many random formulas to compile with pdflatex")

func lettersOnly(text string) string {
	return strings.Map(func(r rune) rune {
		if r < 128 && strs.IsLetter(byte(r)) {
			return r
		}
		return '?'
	}, text)
}

func read(f texcorpus.Formula) *book.Math {
	sheet := tex.NewSheet(nil)
	defer sheet.Close()
	return &book.Math{TeX: f.TeX, Display: f.Display, Tree: sheet.Add(f.TeX, f.Display, "")}
}

func display(source string) texcorpus.Formula { return texcorpus.Formula{TeX: source, Display: true} }

// compile sets each formula that is valid, as it stands and in a box, and returns how many were.
func compile(t *testing.T, formulas []texcorpus.Formula) (valid int) {
	var document strings.Builder
	document.WriteString(`\documentclass{article}\usepackage[T1]{fontenc}
		\usepackage{lmodern,amsmath,amssymb,graphicx,xcolor}\makeatletter` + Definitions + `\makeatother
		\hfuzz\maxdimen\vfuzz\maxdimen\hbadness10000\begin{document}` + "\n")
	sheet := New(nil, nil, "", lettersOnly)
	for _, f := range formulas {
		m := read(f)
		if set, ok := sheet.TeX(m); ok {
			inline, _ := sheet.InlineTeX(m)
			document.WriteString(set + "\n\n\\mbox{" + inline + "}\n\n")
			valid++
		}
	}
	dir := latextest.Folder(t, map[string]string{"f.tex": document.String() + `\end{document}`})
	latextest.Compile(t, dir, "f")
	return valid
}

func TestTeXIsPrintedFromTheTree(t *testing.T) {
	for source, want := range map[string]string{
		`\def\half#1{\frac{#1}2}\half\alpha x`: `\(\frac{\alpha}{2}x\)`,
		`{{\hat x^2}}^3`:                       `\({{{{\hat{x}}^{2}}}{}}^{3}\)`,
		`α≤b²`:                                 `\(\alpha\le b^{2}\)`,
		`\R\to\text{a}`:                        `\({\mathbb{R}}\to\text{\normalfont a}\)`,
		`\sqrt[{]}]x`:                          `\(\sqrt[{{]}}]{x}\)`,
	} {
		if got, _ := New(nil, nil, "", lettersOnly).TeX(read(texcorpus.Formula{TeX: source})); got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestTheCorpusCompiles(t *testing.T) {
	if valid := compile(t, slices.Concat(texcorpus.Valid(), texcorpus.Hostile())); valid < len(texcorpus.Valid()) {
		t.Errorf("only %d formulas were printed", valid)
	}
}

// uses gives a valid use of each command that does not take up to four plain arguments.
func uses() map[string]string {
	uses := map[string]string{}
	for names, form := range map[string]string{
		`\genfrac`:                    `@(]{1pt}{2}ab`,
		`\sideset`:                    `@{_a}{^b}\sum_c`,
		`\left`:                       `@(a\middle|b\right.`,
		`\color \textcolor \colorbox`: `@{red}a`,
		`\let`:                        `@\a=\alpha\a`,
		`\DeclarePairedDelimiter`:     `@\a()\a[\big]x`,
		`\root`:                       `@3\of x`,
		`\buildrel`:                   `@ a\over=`,
		`\raise \lower \raisebox`:     `@{1pt}a`,
		`\enclose`:                    `@{top}a`,
		`\fcolorbox`:                  `@{red}{blue}a`,
		`\definecolor`:                `@{a}{gray}{.5}\color{a}b`,
		`\rule`:                       `@[-1pt]{1em}{1ex}`,
		`\ref \eqref`:                 `\label{a}@{a}`,
		`\begin`:                      `@{matrix}a\end{matrix}`,
		`\DeclareMathOperator`:        `@*\f{f}\f_a`,
		`\hline \hdashline \toprule \midrule \bottomrule`: `\begin{matrix}@ a\\@\end{matrix}`,
		`\cline`:                     `\begin{matrix}@{1-1}a&b\\@{2-9}\end{matrix}`,
		`\multicolumn`:               `\begin{array}{c}@{2}{|r|}a\\b&@{2}lc\end{array}`,
		`\intertext \shortintertext`: `\begin{gather}@{a}b\\@{c}d\end{gather}`,

		`\newcommand \renewcommand \providecommand \def \gdef`: `@\f{a}\f`,
		`\hspace \mspace \kern \mkern \hskip \mskip`:           `a@{-2mu}b`,
	} {
		for name := range strings.FieldsSeq(names) {
			uses[name] = strings.ReplaceAll(form, "@", name)
		}
	}
	return uses
}

func TestEveryCommandCompiles(t *testing.T) {
	uses := uses()
	var formulas []texcorpus.Formula
	add := func(form, name string) {
		f := display(strings.ReplaceAll(form, "@", name))
		if fault := read(f).Tree.Fault; fault != nil {
			t.Errorf("%s: %v", f.TeX, fault)
		}
		formulas = append(formulas, f)
	}
	for _, name := range tex.Vocabulary() {
		symbol, isSymbol := tex.Lookup(name)
		switch {
		case isSymbol:
			add(`a@ b^{@}c@_d\bm{@}\not{@}`, name)
		case uses[name] != "":
			add(uses[name], name)
		case strings.HasPrefix(strings.ToLower(name), `\big`):
			add("@(", name)
		default:
			add("a^{@{Ab1}{c}{d}{e}}", name)
		}
		if symbol.Delimiter {
			add(`\left@ a\middle@ b\right@\Bigm@\genfrac{@}{@}{}{}ab`, name)
		}
	}
	arguments := map[string]string{
		"alignat": "{1}", "alignedat": "{1}", "array": "{c}", "darray": "{c}", "subarray": "{l}", "tabular": "{c}",
	}
	for _, name := range append(tex.Environments(), "align*", "gather*") {
		add(`\begin{@}`+arguments[name]+`a\\b\end{@}`, name)
		add(`\left(\begin{@}`+arguments[name]+`a\\b\end{@}\right)`, name)
	}
	compile(t, formulas)
}

const (
	leaves = `a 1 + - = , ( ] [ * \sum \int \lim \sin \, \! \quad \dots \alpha {} \hat{x} \displaystyle \scriptstyle
		\bf \color{red} \text{a} \big| \not= \bmod ' \label{a} \notag \tag{1} \kern-1em \rule{1pt}{1pt} \result{r}
		\mathstrut \Large \limits \cancel{} \vec{v}^2 \operatorname{f}`
	forms = `@@ @@@ {@} @^{@} @_{@} {@}^{@}_{@} \frac{@}{@} {@\over@} \binom{@}{@} \sqrt[@]{@} \sqrt{@}
		\left(@\middle|@\right. \hat{@} \dddot{@} \widetilde{@} \overline{@} \underbrace{@} \overrightarrow{@}
		\boxed{@} \xcancel{@} \sout{@} \phantom{@} \smash{@} \mathclap{@} \mathop{@} \mathrel{@} \mathbb{@} \bm{@}
		\text{a$@$} \operatorname*{@} \overset{@}{@} \xrightarrow[@]{@} \xmapsto{@} \not{@} \pmod{@} \nicefrac{@}{@}
		\substack{@\\@} \sideset{}{^{@}}\sum \tag{$@$} @\\@ @&@\\@ \colorbox{red}{$@$}
		\begin{pmatrix}@&@\\[1pt]@\end{pmatrix} \begin{cases}@&@\end{cases} \begin{aligned}@&@\\@\end{aligned}
		\begin{array}{|c|}\hline@\\\hline\end{array} \begin{array}{c}\multicolumn2c{@}\\\cline{2-2}@\end{array}
		\begin{smallmatrix}@\\@\end{smallmatrix} \begin{gathered}\end{gathered}
		\begin{align}@&@\\\intertext{$@$}@\end{align} \begin{multline}@\\@\end{multline}
		\begin{gather*}@\\@\end{gather*} \begin{alignat}{1}@&@\end{alignat} \begin{align}\hline@\\\hline\end{align}
		\begin{multline}\hline@\\\hline@\end{multline} @\\\hline@`
)

// randomFormula fills each @ of a random form with another random formula.
func randomFormula(random *rand.Rand, depth int) string {
	pick := func(choices string) string {
		fields := strings.Fields(choices)
		return fields[random.IntN(len(fields))]
	}
	if depth == 0 {
		return " " + pick(leaves) + " "
	}
	parts := strings.Split(pick(forms), "@")
	for i := range parts[1:] {
		parts[i] += " " + randomFormula(random, random.IntN(depth))
	}
	return strings.Join(parts, "")
}

func TestWhateverIsAcceptedCompiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var formulas []texcorpus.Formula
	for i := range *generated {
		formulas = append(formulas, texcorpus.Formula{TeX: randomFormula(random, 4), Display: i%4 > 0})
	}
	nest := func(before, after string, depth int) {
		formulas = append(formulas, display(strings.Repeat(before, depth)+"x"+strings.Repeat(after, depth)))
	}
	for _, form := range []string{`\frac1{`, `\boxed{`, `\sqrt{`, `x^{`, `\overset a{`, `\mathbf{`, `\operatorname{`} {
		nest(form, "}", tex.MaxDepth)
	}
	for depth := range tex.MaxDepth {
		nest(`\begin{pmatrix}`, `\end{pmatrix}`, depth)
	}
	for _, form := range []string{"@", `@\tag{1}`, `\frac{@}2`, `@\\@`} {
		formulas = append(formulas, display(strings.ReplaceAll(form, "@", strings.Repeat("9", 9000))))
	}
	if valid := compile(t, formulas); valid < len(formulas)/2 {
		t.Errorf("only %d of %d formulas were valid", valid, len(formulas))
	}
}
