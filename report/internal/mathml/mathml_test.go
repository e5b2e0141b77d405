package mathml

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/internal/tex/texcorpus"
	"github.com/recount/recount/report/internal/formula"
	"github.com/recount/recount/verify/result"
)

// read reads formulas as those of one chapter.
func read(formulas ...texcorpus.Formula) []*book.Math {
	sheet := tex.NewSheet(nil)
	var maths []*book.Math
	for _, f := range formulas {
		maths = append(maths, &book.Math{TeX: f.TeX, Display: f.Display, Tree: sheet.Add(f.TeX, f.Display, "")})
	}
	sheet.Close()
	return maths
}

func inline(source string) texcorpus.Formula  { return texcorpus.Formula{TeX: source} }
func display(source string) texcorpus.Formula { return texcorpus.Formula{TeX: source, Display: true} }

func convert(f texcorpus.Formula, values formula.Values) (html string, fault *tex.Fault) {
	maths := read(f)
	sheet := New(maths, values, "")
	return sheet.HTML(maths[0]), sheet.Fault(maths[0])
}

// checkMarkup returns an error unless the HTML is balanced, each MathML element
// has the children it needs, and nothing in it could run or load anything.
func checkMarkup(html string) error {
	arity := map[string]int{
		"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2, "msubsup": 3, "munderover": 3,
	}
	elements := strings.Fields(`div span code a wbr
		math mi mn mo mtext mspace mrow mstyle msqrt mpadded mphantom mtable mtr mtd`)
	attributes := strings.Fields(`class id href title style display displaystyle scriptlevel mathvariant
		lspace rspace stretchy symmetric minsize maxsize movablelimits accent accentunder linethickness
		width height depth voffset columnalign columnspan`)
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
	for _, m := range texcorpus.Valid() {
		html, fault := convert(m, nil)
		if err := checkMarkup(html); err != nil || fault != nil || !strings.Contains(html, "<math") {
			t.Errorf("%s: %v %v\n%s", m.TeX, fault, err, html)
		}
	}
}

func TestBadFormulasAreReportedAndShown(t *testing.T) {
	for _, m := range texcorpus.Bad() {
		html, fault := convert(m, nil)
		if fault == nil || !strings.Contains(html, "math-error") {
			t.Errorf("%s: %v\n%s", m.TeX, fault, html)
		}
	}
}

func TestInjectedMarkupIsInert(t *testing.T) {
	for _, m := range texcorpus.Hostile() {
		for _, f := range []texcorpus.Formula{inline(m.TeX), display(m.TeX)} {
			html, _ := convert(f, nil)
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
	for source, want := range map[string]string{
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
		html, fault := convert(inline(source), nil)
		if got := outline(html); got != want || fault != nil {
			t.Errorf("%s\n got %s %v\nwant %s", source, got, fault, want)
		}
	}
}

func TestEquationsAreNumberedThroughAChapter(t *testing.T) {
	maths := read(
		inline(`\eqref{last}`),
		display(`x`),
		display(`\begin{align} a \\ b \notag \\ c \tag{*} \label{star} \\ d \end{align}`),
		display(`y = \ref{star} \label{eq:last}`),
		display(`\newcommand{\two}{2}`),
		display(`\two\tag*{A}`),
	)
	sheet := New(maths, nil, "c1:")
	for i, want := range []string{
		`(3)`,
		`x`,
		`mtable(mtr(mtd() mtd(a) mtd((1))) mtr(mtd() mtd(b) mtd()) ` +
			`mtr(mtd() mtd(c) mtd((*))) mtr(mtd() mtd(d) mtd((2))))`,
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
	m := read(display(`\begin{align} a \label{a} \\ \eqref{a} \end{align}`))[0]
	sheet := New(nil, nil, "")
	if got := sheet.Quote(m); strings.Contains(got, "eq:a") || outline(got) != outline(sheet.HTML(m)) {
		t.Errorf("got %s", got)
	}
}

func TestResults(t *testing.T) {
	number := func(kind result.Kind, text string) result.Value { return result.Value{Kind: kind, Text: text} }
	one := number(result.Integer, "1")
	pair := result.Value{Kind: result.List, Items: []result.Value{one, number(result.Integer, "2")}}
	values := map[string]result.Value{
		"n_1": number(result.Integer, "84"), "minus": number(result.Integer, "-3"),
		"big": number(result.Integer, "2666600"), "third": number(result.Rational, "-1/3"),
		"tiny": number(result.Float, "2.5e-07"), "word": number(result.String, `<b>\x`), "pair": pair,
		"pairs": {Kind: result.Set, Items: []result.Value{pair, pair}}, "empty": {Kind: result.List},
		"mean": {Kind: result.Estimate, Text: "0.5", StdErr: "0.01"},
	}
	valueOf := func(name string) (result.Value, bool) {
		v, ok := values[name]
		return v, ok
	}
	for source, want := range map[string]string{
		`2^\result{n_1}`:                   "msup(2 84)",
		`\result{n_1}^2`:                   "msup(84 2)",
		`\result{minus}^2`:                 "msup(mrow((mrow(− 3) )) 2)",
		`\result{third}`:                   "− mfrac(1 3)",
		`\result{tiny}`:                    "2.5 _×_ msup(10 mrow(− 7))",
		`\result{word}`:                    `<b>\x`,
		`\result{pair}`:                    "1 ,_ 2",
		`\result{pairs}`:                   "(1 ,_ 2 ) ,_ (1 ,_ 2 )",
		`\result{empty}`:                   "none",
		`\result{mean}`:                    "0.500 _±_ 0.010",
		`\result{{n_1}}`:                   "84",
		`\result{big}`:                     "2,666,600",
		`\mathbf{\result{n_1}}`:            "𝟖𝟒",
		`\result[digits=2 percent]{third}`: "− 33 %",
		`\result{absent}`:                  "no value: absent",
	} {
		html, fault := convert(inline(source), valueOf)
		if got := outline(html); got != want || fault != nil {
			t.Errorf("%s\n got %s %v\nwant %s", source, got, fault, want)
		}
	}
}

func TestEveryEnclosureHasMarkup(t *testing.T) {
	for _, name := range tex.Enclosures() {
		if enclosures()[name].before == "" {
			t.Errorf("%s would vanish from the page", name)
		}
	}
}

func TestValuesAreBounded(t *testing.T) {
	long := func(string) (result.Value, bool) {
		return result.Value{Kind: result.Integer, Text: strings.Repeat("7", 30_000)}, true
	}
	for source, want := range map[string]string{
		`\result{a}+\result{a}`: "this result is too long for a formula; the limit is 50000 symbols",
		`x\tag{$\result{a}$}`:   "this result is too long for a tag; the limit is 200 symbols",
	} {
		if _, fault := convert(display(source), long); fault == nil || fault.Message != want {
			t.Errorf("%s: got %v", source, fault)
		}
	}
}
