package tex

import (
	"fmt"
	"strings"
	"testing"
)

func TestFaults(t *testing.T) {
	macros := map[string]string{
		"loop": `\loop\loop`, "typo": `\inifty`, "hidden": `\result{x}`, "tfrac": `#1`, "half": `\frac12`,
	}
	for _, test := range []struct{ source, want string }{
		{`\frac{1}`, `1: \frac is missing an argument`},
		{`\frac{1}{2`, `9: this { is never closed`},
		{`x^`, `2: ^ is missing an argument`},
		{`x^2^3`, `4: a second superscript needs braces: write a^{b^c} or {a^b}^c`},
		{`a_1_2`, `4: a second subscript needs braces: write a_{i_j} or {a_i}_j`},
		{`α \farc12`, `4: unknown TeX command \farc (did you mean \frac?)`},
		{`\hlaf`, `1: unknown TeX command \hlaf (did you mean \half?)`},
		{`\input{x}`, `1: unknown TeX command \input`},
		{`x\typo`, `2: unknown TeX command \inifty (did you mean \infty?) (in the macro \typo)`},
		{`\left( x`, `1: this \left has no \right in its group or cell`},
		{`x \right)`, `3: \right has no \left in its group`},
		{`\left x\right)`, `1: \left must be followed by a bracket such as ( or \{, or by a full stop for none`},
		{`\begin{align*}a\end{aligned}`, `16: \begin{align*} is ended by \end{aligned}`},
		{`\begin{cases}a`, `1: \begin{cases} has no \end{cases}`},
		{`\begin{case}\end{case}`, `1: unknown environment "case" (did you mean "cases"?)`},
		{`\begin{alignat}1&&\end{alignat}`, `18: this & starts column 3, but alignat has only 2`},
		{`a & b`, `3: & belongs between the columns of an environment such as aligned; write \& for the sign`},
		{`{a\\b}`, `3: \\ ends a line only in an environment, or outside all groups of a display`},
		{`x}`, `2: this } closes nothing`},
		{`\sqrt[3`, `6: this [ is never closed`},
		{`50% of x`, `3: % would hide the rest of the line; write \% for a per cent sign`},
		{`x\limits_1`, `2: \limits must follow an operator such as \sum`},
		{`a\over b\over c`, `9: \over follows \over in the same group; add braces`},
		{`\label{sum}\eqref{far}`,
			`12: no equation of this chapter has the label "far"; for one in another chapter,` +
				` write a link: [text](other.md#eq:far)`},
		{`\label{sum}\eqref{sun}`, `12: no equation of this chapter has the label "sun" (did you mean "sum"?)`},
		{`a\label{x}\\b\label{eq:x}`, `14: another equation of this chapter has the label "eq:x"`},
		{`\tag{1}\tag{2}`, `8: this equation already has a \tag`},
		{`\label{a}\tag{\ref{a}}`, `10: a \tag cannot hold a reference`},
		{`\hspace{wide}`, `1: \hspace needs a length such as 2em or 3pt, not "wide"`},
		{`\rule{999em}{1em}`, `1: the length 999em is past the limit of 100em`},
		{`\color{rde}`, `1: unknown colour "rde": use a name such as red, or #RRGGBB (did you mean "red"?)`},
		{"a\u202eb", `2: the character U+202E cannot stand in a formula`},
		{`x\loop`, `2: \loop expands without end, or past the limit of 50000 symbols in a formula`},
		{`\def\a#1{\a{#1#1}}\a x`, `19: \a expands without end, or past the limit of 50000 symbols in a formula`},
		{`\def\emptyset{1}`,
			`5: \emptyset can be redefined only as \varnothing: claims are read by its usual meaning`},
		{`\def\a#1{#1{x}}\a\result`, `18: \result must be followed by a name in braces`},
		{`x^1\relax^2`, `10: a second superscript needs braces: write a^{b^c} or {a^b}^c`},
		{`\hidden`, `1: the macro \hidden holds \result, which must stand in the formula itself`},
		{`\tfrac12`, `1: \tfrac cannot be redefined: claims are read by its usual meaning`},
		{`\def\boxed#1{7}`, `5: \boxed cannot be redefined: claims are read by its usual meaning`},
		{strings.Repeat("{", 61), `61: the formula is nested too deeply; the limit is 60 levels`},
		{strings.Repeat("x", 20001), `1: the formula is 20001 bytes long; the limit is 20000`},
	} {
		sheet := NewSheet(macros)
		f := sheet.Add(test.source, true, "")
		sheet.Close()
		if f.Fault == nil || fmt.Sprintf("%d: %s", f.Fault.Start+1, f.Fault.Message) != test.want || f.Body != nil {
			t.Errorf("%.70s\n got %#v\nwant %s", test.source, f.Fault, test.want)
		}
	}
}

func TestMacrosAreBoundedOverAChapter(t *testing.T) {
	sheet := NewSheet(nil)
	sheet.Add(`\def\a{xxxxxxxxxxxxxxxxxxxx}\def\b#1{#1#1#1#1#1#1#1#1#1#1}`, false, "")
	for n := range 120 {
		fault := sheet.Add(`\def\c{\b{\b{\b\a}}}\c`, false, "").Fault
		if fault == nil {
			continue
		}
		if n < 50 || !strings.Contains(fault.Message, "this chapter's formulas past the limit of 2000000") {
			t.Errorf("formula %d: %v", n, fault)
		}
		return
	}
	t.Error("no formula was stopped")
}

func TestATreeOutlivesTheFormulasAfterIt(t *testing.T) {
	first := Parse(`a^{b+c}`, false)
	_ = append(first.Body[0].(*Scripts).Sup, &Text{Text: "appended"})
	for range 100 {
		Parse(`x^{y+{z`, false)
		Parse(`1+2`, false)
	}
	if got := outline(first.Body); got != "Scripts(a; ; b + c)" {
		t.Errorf("got %s", got)
	}
}

func TestAFaultyEquationFaultsNoReferenceToIt(t *testing.T) {
	sheet := NewSheet(nil)
	equation := sheet.Add(`\label{a}\nope`, true, "")
	reference := sheet.Add(`\eqref{a}`, false, "")
	sheet.Close()
	if equation.Fault == nil || reference.Fault != nil {
		t.Errorf("got %v and %v", equation.Fault, reference.Fault)
	}
}
