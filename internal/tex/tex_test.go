package tex

import (
	"fmt"
	"strings"
	"testing"
)

// outline spells a row with a name before each compound node: \frac1{x^2} is "Fraction(1; Scripts(x; ; 2))".
func outline(row Row) string {
	var parts []string
	for _, node := range row {
		var inside []string
		for _, child := range node.children() {
			inside = append(inside, outline(child))
		}
		name := strings.TrimPrefix(fmt.Sprintf("%T", node), "*tex.")
		switch n := node.(type) {
		case *Symbol:
			name = n.Text
		case *Text:
			name = `"` + n.Text + `"`
		case *Result:
			name = strings.TrimSpace(name + " " + n.Name + " " + n.Options)
		case *ColourSwitch:
			name = "#" + string(n.Colour)
		case *Enclosed:
			name = n.Command
		case *Table:
			name = fmt.Sprintf("Table%dx%d", len(n.Lines), n.Columns())
		}
		if inside != nil {
			name += "(" + strings.Join(inside, "; ") + ")"
		}
		parts = append(parts, name)
	}
	return strings.Join(parts, " ")
}

func TestTrees(t *testing.T) {
	for source, want := range map[string]string{
		`2\sqrt{x}+\frac1{n^2} \pmod 4`:     `2 Root(; x) + Fraction(1; Scripts(n; ; 2)) Modulus(4)`,
		`3.14{,}5 6`:                        `3.14 Group(,) 5 6`,
		`x^23`:                              `Scripts(x; ; 2) 3`,
		`x²₁`:                               `Scripts(x; 1; 2)`,
		`a \bmod b \not= c \pmod 10`:        `a mod b ≠ c Modulus(10)`,
		`\operatorname{lcm}\bigl(2\bigr)`:   `lcm ( 2 )`,
		`\mathbf{12}\mathrm{km}`:            `Group(12) Group(km)`,
		`0.\overline{3}`:                    `0 . \overline(3)`,
		`\left|x\middle/y\right.`:           `Fenced(x; y)`,
		`\def\b#1{\boxed{#1}}\b7`:           `Boxed(7)`,
		`\text{max_run #1, 5% & $x$}`:       `Group("max_run #1, 5% & " Group(x))`,
		`\result{{q}}`:                      `Result q`,
		`\result[digits = 3, percent]{r_1}`: `Result r_1 digits = 3, percent`,
		"% \\result{old}\n1":                `1`,
		"a \\\\ % the first\n{%\nb}":        `Table2x1(; a; ; Group(b))`,
		`\require{cancel}\cancel5`:          `\cancel(5)`,
		`\color{Goldenrod}\color{red!50}`:   `#DAA520 #F08080`,
		`\color[rgb]{1,0,.2}`:               `#FF0033`,

		`x \let\e\epsilon \def\epsilon{2}\e\epsilon`: `x ϵ 2`,
		`\DeclarePairedDelimiter\abs||\abs*{x}`:      `Fenced(x)`,
		`\cases{1 & if $x$ \cr 2 & else}`:            `Table2x2(; 1; "if " Group(x); ; 2; "else")`,
		`\root 3 \of x \buildrel ? \over =`:          `Root(3; x) Stack(?; =)`,
		`\begin{eqnarray}1&=&2&=&3\end{eqnarray}`:    `Table1x2(; 1; = 2 = 3)`,
		`x (\#eq:a-1) \eqref{eq:a-1}`:                `x Reference`,
		`\definecolor{c}{HTML}{a0b0c0}\color{c}`:     `#A0B0C0`,
		`a &= b \\ &= c`:                             `Table2x2(; a; = b; ; ; = c)`,
		`\begin{align}a\\b\end{align}.`:              `Table2x1(; a; ; b) .`,
		`\begin{align}a\label{a}\\b\end{align} .`:    `Table2x1(; a; ; b .)`,
		`\begin{array}{l}1&2\end{array}`:             `Table1x2(; 1; 2)`,

		`\begin{matrix}\multicolumn{3}{c}{s}\\\cline{2-2}1\end{matrix}`: `Table2x3(; Group(s); ; 1)`,
	} {
		f := Parse(source, true)
		if got := outline(f.Body); got != want || f.Fault != nil {
			t.Errorf("%s\n got %s %v\nwant %s", source, got, f.Fault, want)
		}
	}
}

func TestSymbolsSayHowTheyWereSpelt(t *testing.T) {
	var got []string
	Walk(Parse(`1.5\leq ≤\sin\mathbf x\pi\infty\Bigl(`, false).Body, func(node Node) bool {
		if s, ok := node.(*Symbol); ok {
			got = append(got, fmt.Sprint(s.Text, ":", s.Command, ":", s.Kind, s.Font, s.Size))
		}
		return true
	})
	const want = `1.5::0 0 0, ≤:\leq:3 0 0, ≤::3 0 0, sin:\sin:2 0 0, x::1 3 0, π:\pi:1 0 0, ∞:\infty:4 0 0, (::3 0 2`
	if strings.Join(got, ", ") != want {
		t.Errorf("\n got %s\nwant %s", strings.Join(got, ", "), want)
	}
}

func TestFractionsKnowWhatTheyAre(t *testing.T) {
	for source, want := range map[string][2]bool{
		`\frac12`: {true, false}, `1\over2`: {true, false}, `\nicefrac12`: {true, false},
		`\tbinom52`: {false, true}, `5\choose2`: {false, true}, `\genfrac(){0pt}{}52`: {false, true},
		`5\brace2`: {}, `5\atop2`: {}, `\genfrac(){}{}52`: {},
	} {
		f := Parse(source, false).Body[0].(*Fraction)
		if got := [2]bool{f.IsQuotient(), f.IsBinomial()}; got != want {
			t.Errorf("%s: got %v", source, got)
		}
	}
}

func TestSpans(t *testing.T) {
	sheet := NewSheet(map[string]string{"sq": `#1^2`, "two": "2"})
	for source, want := range map[string]string{
		`12.5 + \frac{a}{b} `: `12.5|+|\frac{a}{b}|a|b`,
		`x_i^2 \two`:          `x_i^2|x|i|2|\two`,
		`\sq{y}-1`:            `\sq{y}|y|\sq{y}|-|1`,
		`{a \over b}`:         `{a \over b}|a \over b|a|b`,
		`\text{a $b$ c}`:      `\text{a $b$ c}|a |$b$|b| c`,
		`\dots \result{r}`:    `\dots|\result{r}`,
	} {
		var got []string
		Walk(sheet.Parse(source, false).Body, func(node Node) bool {
			got = append(got, source[node.Pos().Start:node.Pos().End])
			return true
		})
		if strings.Join(got, "|") != want {
			t.Errorf("%s\n got %s\nwant %s", source, strings.Join(got, "|"), want)
		}
	}
}

func TestAFormulaOffTheSheetUsesItsMacrosAndAddsNone(t *testing.T) {
	sheet := NewSheet(nil)
	sheet.Add(`\def\n{5} x`, true, "five")
	sheet.Close()
	f := sheet.Parse(`\def\m{6}\n\m\eqref{five}`, false)
	if got := outline(f.Body); got != "5 6 Reference" || f.Body[2].(*Reference).Target.Anchor() != "eq:five" {
		t.Errorf("got %s %v", got, f.Fault)
	}
	if sheet.Parse(`\m`, false).Fault == nil || Parse(`\n`, false).Fault == nil {
		t.Error("a macro escaped from its formula or its sheet")
	}
}

func BenchmarkParse(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		Parse(`\sum_{k=1}^{n} k^2 = \frac{n(n+1)(2n+1)}{6}`, false)
	}
}
