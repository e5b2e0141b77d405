package mathml

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

func formulaAt(line int, tex string, display bool) *book.Math {
	return &book.Math{Pos: book.Pos{File: "a.md", Line: line, Column: 1}, TeX: tex, Display: display}
}

// corpus returns the formulas of a group of testdata/formulas.tsv and testdata/everyday.tsv.
func corpus(t testing.TB, group string) []*book.Math {
	var maths []*book.Math
	for _, file := range []string{"testdata/formulas.tsv", "testdata/everyday.tsv"} {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(data), "\n") {
			if fields := strings.SplitN(line, "\t", 3); fields[0] == group {
				maths = append(maths, formulaAt(i+1, fields[2], fields[1] == "display"))
			}
		}
	}
	if len(maths) == 0 {
		t.Fatalf("no formulas in group %s", group)
	}
	return maths
}

func convert(tex string, display bool, options Options) (html string, problems []result.Problem) {
	m := formulaAt(1, tex, display)
	sheet := Read([]*book.Math{m}, options)
	return sheet.HTML(m), sheet.Problems()
}

// checkMarkup returns an error unless the HTML is balanced, each MathML element
// has the children it needs, and nothing in it could run or load anything.
func checkMarkup(html string) error {
	arity := map[string]int{"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2, "msubsup": 3, "munderover": 3}
	elements := strings.Fields("div span code a wbr math mi mn mo mtext mspace mrow mstyle msqrt mpadded mphantom mtable mtr mtd")
	attributes := strings.Fields(`class id href title style display displaystyle scriptlevel mathvariant lspace rspace stretchy symmetric
		minsize maxsize movablelimits accent accentunder linethickness width height depth voffset columnalign columnspan`)
	decoder := xml.NewDecoder(strings.NewReader(strings.ReplaceAll(html, "<wbr>", "<wbr/>")))
	children := []int{0}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch e := token.(type) {
		case xml.StartElement:
			children[len(children)-1]++
			children = append(children, 0)
			if !slices.Contains(elements, e.Name.Local) && arity[e.Name.Local] == 0 {
				return fmt.Errorf("element %s", e.Name.Local)
			}
			for _, a := range e.Attr {
				name := a.Name.Local
				if !slices.Contains(attributes, name) || name == "href" && a.Value[0] != '#' ||
					name == "style" && (strings.Contains(a.Value, "url") || strings.Contains(a.Value, "position")) {
					return fmt.Errorf("attribute %s=%q", name, a.Value)
				}
			}
		case xml.EndElement:
			if want, got := arity[e.Name.Local], children[len(children)-1]; want != 0 && got != want {
				return fmt.Errorf("%s with %d children", e.Name.Local, got)
			}
			children = children[:len(children)-1]
		}
	}
}

func TestValidFormulasAreAccepted(t *testing.T) {
	for _, m := range slices.Concat(corpus(t, "source"), corpus(t, "hard"), corpus(t, "everyday")) {
		html, problems := convert(m.TeX, m.Display, Options{})
		if err := checkMarkup(html); err != nil || problems != nil || !strings.Contains(html, "<math") {
			t.Errorf("%s: %v %v\n%s", m.TeX, problems, err, html)
		}
	}
}

func TestBadFormulasAreReportedAndShown(t *testing.T) {
	for _, m := range corpus(t, "bad") {
		html, problems := convert(m.TeX, m.Display, Options{})
		if len(problems) != 1 || !strings.Contains(html, "math-error") {
			t.Errorf("%s: %v\n%s", m.TeX, problems, html)
		}
	}
}

func TestInjectedMarkupIsInert(t *testing.T) {
	for _, m := range corpus(t, "inject") {
		for _, display := range []bool{false, true} {
			html, _ := convert(m.TeX, display, Options{})
			if err := checkMarkup(html); err != nil || strings.Contains(html, `="99999`) {
				t.Errorf("%s: %v\n%s", m.TeX, err, html)
			}
		}
	}
}

// outline reduces HTML to its structure and text: <mfrac><mn>1</mn><mi>x</mi></mfrac> is "mfrac(1 x)".
// The space before and after an operator is shown as _ and a place to break as |.
func outline(html string) string {
	var out strings.Builder
	decoder := xml.NewDecoder(strings.NewReader(strings.ReplaceAll(html, "<wbr>", "<wbr/>")))
	var closers []string
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch e := token.(type) {
		case xml.CharData:
			out.Write(e)
		case xml.EndElement:
			out.WriteString(closers[len(closers)-1])
			closers = closers[:len(closers)-1]
		case xml.StartElement:
			opener, closer := " "+e.Name.Local+"(", ")"
			switch e.Name.Local {
			case "math", "div", "span", "a":
				opener, closer = "", ""
			case "mi", "mn", "mtext", "mo":
				opener, closer = " ", ""
			case "mspace":
				opener, closer = " _", ""
			case "wbr":
				opener, closer = " |", ""
			}
			for _, a := range e.Attr {
				if a.Name.Local == "lspace" && a.Value != "0" {
					opener += "_"
				} else if a.Name.Local == "rspace" && a.Value != "0" {
					closer = "_"
				}
			}
			out.WriteString(opener)
			closers = append(closers, closer)
		}
	}
	return strings.TrimSpace(strings.NewReplacer("( ", "(", "\u00a0", "~").Replace(out.String()))
}

func TestStructure(t *testing.T) {
	for tex, want := range map[string]string{
		`1,4,3`:                          "1 ,_ 4 ,_ 3",
		`3{,}628`:                        "3 , 628",
		`3.14.`:                          "3.14 .",
		`x^23`:                           "msup(x 2) 3",
		`\frac12`:                        "mfrac(1 2)",
		`a-b`:                            "a _−_ b",
		`-a=-b`:                          "− a _=_ − b",
		`|-a|-b`:                         "| − a | _−_ b",
		`\left(1,2,3,4,5,6,7,8,9\right)`: "(1 ,_ | 2 ,_ | 3 ,_ | 4 ,_ | 5 ,_ | 6 ,_ | 7 ,_ | 8 ,_ | 9 )",
		`xy=1234,\quad yz=5678+x`:        "x y _=_ 1234 ,_ | _ | y z _=_ 5678 _+_ x",
		strings.Repeat("7", 32):          strings.Repeat("77777 | ", 6) + "77",
		`x_{i+1}`:                        "msub(x mrow(i + 1))",
		`a\color{red}+b`:                 "a mstyle(_+_ b)",
		`\sin x`:                         "sin _ x",
		`\sin(x)`:                        "sin (x )",
		`f''^2`:                          "msup(f mrow(mpadded(′) mpadded(′) 2))",
		`x²₁`:                            "msubsup(x 1 2)",
		`\sum_1^n`:                       "msubsup(∑ 1 n)",
		`\displaystyle\sum_1^n`:          "mstyle(munderover(∑ 1 n))",
		`\int\limits_0`:                  "munder(∫ 0)",
		`\mathbb{R1}\mathcal{LA}`:        "mrow(ℝ 𝟙) mrow(ℒ 𝒜)",
		`{\bf x}y\bm\alpha`:              "𝐱 y 𝜶",
		`a\not\equiv b`:                  "a _≢_ b",
		`1+\dots,\dots`:                  "1 _+_ … _,_ …",
		`\dots+`:                         "⋯ _+",
		`{a\over b}`:                     "mfrac(a b)",
		`\sqrt[n]x`:                      "mroot(x n)",
		`\text{a--b \'e $x$}`:            "a–b~é~ x",
		"% note\nx":                      "x",
		`\def\p#1#2{#2#1}\p ab`:          "b a",
		`\def\ab{ab}\frac\ab2`:           "mfrac(mrow(a b) 2)",
		`\providecommand\pi{3}\pi`:       "π",
		`11,12,13,14,15,(16,17)`:         "11 ,_ | 12 ,_ | 13 ,_ | 14 ,_ | 15 ,_ | (16 ,_ 17 )",
		`\boxed{1111,2222,3333,4444}`:    "1111 ,_ | 2222 ,_ | 3333 ,_ | 4444",

		`\newcommand\p[2][n]{#1^#2}\p2\p[m]3`: "msup(n 2) msup(m 3)",
	} {
		html, problems := convert(tex, false, Options{})
		if got := outline(html); got != want || problems != nil {
			t.Errorf("%s\n got %s %v\nwant %s", tex, got, problems, want)
		}
	}
}

func TestFaults(t *testing.T) {
	macros := map[string]string{"loop": `\loop\loop`, "typo": `\inifty`, "hidden": `\result{x}`, "tfrac": `#1`, "half": `\frac12`}
	for tex, want := range map[string]string{
		`\frac{1}`:                     `1: \frac is missing an argument`,
		`\frac{1}{2`:                   `9: this { is never closed`,
		`x^`:                           `2: ^ is missing an argument`,
		`x^2^3`:                        `4: a second superscript needs braces: write a^{b^c} or {a^b}^c`,
		`a_1_2`:                        `4: a second subscript needs braces: write a_{i_j} or {a_i}_j`,
		`α \farc12`:                    `4: unknown TeX command \farc (did you mean \frac?)`,
		`\hlaf`:                        `1: unknown TeX command \hlaf (did you mean \half?)`,
		`\input{x}`:                    `1: unknown TeX command \input`,
		`x\typo`:                       `2: unknown TeX command \inifty (did you mean \infty?) (in the macro \typo)`,
		`\left( x`:                     `1: this \left has no \right in its group or cell`,
		`x \right)`:                    `3: \right has no \left in its group`,
		`\left x\right)`:               `1: \left must be followed by a bracket such as ( or \{, or by a full stop for none`,
		`\begin{align*}a\end{aligned}`: `16: \begin{align*} is ended by \end{aligned}`,
		`\begin{cases}a`:               `1: \begin{cases} has no \end{cases}`,
		`\begin{case}\end{case}`:       `1: unknown environment "case" (did you mean "cases"?)`,
		`\begin{cases}&&\end{cases}`:   `15: this & starts column 3, but cases has only 2`,
		`x\begin{align}\end{align}`:    `2: align must be the whole of a displayed formula; inside one, use aligned or gathered`,
		`a & b`:                        `3: & belongs between the columns of an environment such as aligned; write \& for the sign`,
		`{a\\b}`:                       `3: \\ ends a line only in an environment, or outside all groups of a display`,
		`x}`:                           `2: this } closes nothing`,
		`\sqrt[3`:                      `6: this [ is never closed`,
		`50% of x`:                     `3: % would hide the rest of the line; write \% for a per cent sign`,
		`x\limits_1`:                   `2: \limits must follow an operator such as \sum`,
		`a\over b\over c`:              `9: \over follows \over in the same group; add braces`,
		`\label{sum}\eqref{far}`:       `12: no equation of this chapter has the label "far"; for one in another chapter, write a link: [text](other.md#eq:far)`,
		`\label{sum}\eqref{sun}`:       `12: no equation of this chapter has the label "sun" (did you mean "sum"?)`,
		`a\label{x}\\b\label{eq:x}`:    `14: another equation of this chapter has the label "eq:x"`,
		`\tag{1}\tag{2}`:               `8: this equation already has a \tag`,
		`\label{a}\tag{\ref{a}}`:       `10: a \tag cannot hold a reference`,
		`\hspace{wide}`:                `1: \hspace needs a length such as 2em or 3pt, not "wide"`,
		`\rule{999em}{1em}`:            `1: the length 999em is past the limit of 100em`,
		`\color{rde}`:                  `1: unknown colour "rde": use a name such as red, or #RRGGBB (did you mean "red"?)`,
		"a\u202eb":                     `2: the character U+202E cannot stand in a formula`,
		`x\loop`:                       `2: \loop expands without end, or past the limit of 50000 symbols in a formula`,
		`\def\a#1{\a{#1#1}}\a x`:       `19: \a expands without end, or past the limit of 50000 symbols in a formula`,
		`\def\emptyset{1}`:             `5: \emptyset can be redefined only as \varnothing: claims are read by its usual meaning`,
		`\def\a#1{#1{x}}\a\result`:     `18: \result must be followed by a name in braces`,
		`x^1\relax^2`:                  `10: a second superscript needs braces: write a^{b^c} or {a^b}^c`,
		`\hidden`:                      `1: the macro \hidden holds \result, which must stand in the formula itself`,
		`\tfrac12`:                     `1: \tfrac cannot be redefined: claims are read by its usual meaning`,
		`\def\boxed#1{7}`:              `5: \boxed cannot be redefined: claims are read by its usual meaning`,
		strings.Repeat("{", 61):        `61: the formula is nested too deeply; the limit is 60 levels`,
		strings.Repeat("x", 20001):     `1: the formula is 20001 bytes long; the limit is 20000`,
	} {
		_, problems := convert(tex, true, Options{Macros: macros})
		if len(problems) != 1 || fmt.Sprintf("%d: %s", problems[0].Column, problems[0].Message) != want {
			t.Errorf("%.70s\n got %v\nwant %s", tex, problems, want)
		}
	}
}

func TestMacrosAreBoundedOverAChapter(t *testing.T) {
	maths := []*book.Math{formulaAt(1, `\def\a{xxxxxxxxxxxxxxxxxxxx}\def\b#1{#1#1#1#1#1#1#1#1#1#1}`, false)}
	for line := range 120 {
		maths = append(maths, formulaAt(line+2, `\def\c{\b{\b{\b\a}}}\c`, false))
	}
	problems := Read(maths, Options{}).Problems()
	if len(problems) == 0 || problems[0].Line < 50 || !strings.Contains(problems[0].Message, "this chapter's formulas past the limit of 2000000") {
		t.Errorf("got %.1v", problems)
	}
}

func TestEquationsAreNumberedThroughAChapter(t *testing.T) {
	maths := []*book.Math{
		formulaAt(1, `\eqref{last}`, false),
		formulaAt(2, `x`, true),
		formulaAt(3, `\begin{align} a \\ b \notag \\ c \tag{*} \label{star} \\ d \end{align}`, true),
		formulaAt(4, `y = \ref{star} \label{eq:last}`, true),
		formulaAt(5, `\newcommand{\two}{2}`, true),
		formulaAt(6, `\two\tag*{A}`, true),
	}
	sheet := Read(maths, Options{Prefix: "c1:"})
	for i, want := range []string{
		`(3)`,
		`x`,
		`mtable(mtr(mtd() mtd(a) mtd((1))) mtr(mtd() mtd(b) mtd()) mtr(mtd() mtd(c) mtd((*))) mtr(mtd() mtd(d) mtd((2))))`,
		`y _=_ *(3)`,
		``,
		`2A`,
	} {
		if got := outline(sheet.HTML(maths[i])); got != want {
			t.Errorf("%s\n got %s\nwant %s", maths[i].TeX, got, want)
		}
	}
	for i, want := range map[int]string{0: `href="#c1:eq:last"`, 2: `id="c1:eq:star"`, 3: `id="c1:eq:last"`} {
		if got := sheet.HTML(maths[i]); !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func TestAQuoteHasNoIdsOrLinks(t *testing.T) {
	m := formulaAt(1, `\begin{align} a \label{a} \\ \eqref{a} \end{align}`, true)
	sheet := Read([]*book.Math{m}, Options{})
	if got := sheet.Quote(m); strings.Contains(got, "eq:a") || outline(got) != outline(sheet.HTML(m)) {
		t.Errorf("got %s", got)
	}
}

func TestAFaultyEquationFaultsNoReferenceToIt(t *testing.T) {
	maths := []*book.Math{formulaAt(1, `\label{a}\nope`, true), formulaAt(2, `\eqref{a}`, false)}
	if problems := Read(maths, Options{}).Problems(); len(problems) != 1 || problems[0].Line != 1 {
		t.Errorf("got %v", problems)
	}
}

func TestResults(t *testing.T) {
	number := func(kind result.Kind, text string) result.Value { return result.Value{Kind: kind, Text: text} }
	pair := result.Value{Kind: result.List, Items: []result.Value{number(result.Integer, "1"), number(result.Integer, "2")}}
	values := map[string]result.Value{
		"n_1": number(result.Integer, "84"), "minus": number(result.Integer, "-3"), "third": number(result.Rational, "-1/3"),
		"tiny": number(result.Float, "2.5e-07"), "word": number(result.String, `<b>\x`), "pair": pair,
		"pairs": {Kind: result.Set, Items: []result.Value{pair, pair}}, "empty": {Kind: result.List},
		"mean": {Kind: result.Estimate, Text: "0.5", StdErr: "0.01"},
	}
	options := Options{Result: func(name string) (result.Value, bool) { v, ok := values[name]; return v, ok }}
	for tex, want := range map[string]string{
		`2^\result{n_1}`:   "msup(2 84)",
		`\result{n_1}^2`:   "msup(84 2)",
		`\result{minus}^2`: "msup(mrow((mrow(− 3) )) 2)",
		`\result{third}`:   "− mfrac(1 3)",
		`\result{tiny}`:    "2.5 _×_ msup(10 mrow(− 7))",
		`\result{word}`:    `<b>\x`,
		`\result{pair}`:    "1 ,_ 2",
		`\result{pairs}`:   "(1 ,_ 2 ) ,_ (1 ,_ 2 )",
		`\result{empty}`:   "none",
		`\result{mean}`:    "0.500 _±_ 0.010",
		`\result{absent}`:  "no value: absent",
	} {
		html, problems := convert(tex, false, options)
		if got := outline(html); got != want || problems != nil {
			t.Errorf("%s\n got %s %v\nwant %s", tex, got, problems, want)
		}
	}
}
