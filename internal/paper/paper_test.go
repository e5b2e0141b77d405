package paper

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// readFiles reads paper.tex, among files given as a name and then its text.
func readFiles(t *testing.T, namesAndTexts ...string) *Paper {
	dir := t.TempDir()
	for i := 0; i < len(namesAndTexts); i += 2 {
		path := filepath.Join(dir, namesAndTexts[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(namesAndTexts[i+1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return Read(filepath.Join(dir, "paper.tex"), dir)
}

func listUses(p *Paper) string {
	var uses []string
	for _, use := range p.Uses {
		uses = append(uses, fmt.Sprint(use.Pos, " ", use.Name))
	}
	return strings.Join(uses, ", ")
}

func TestOnlyWhatTeXObeysIsRead(t *testing.T) {
	const text = `5\% \recountvalue{a} % \recountvalue{no}
\\% \recountvalue{no}
\verb|\recountvalue{no}| \url{a%20b} \recountvalue [digits=3] %
   {b}
\begin{verbatim}
\recountvalue{no}
\end{verbatim}
\iffalse \ifx\a\b \iff \ifthenelse{1}{2}{3} \fi \recountvalue{no} \else \recountvalue{c} \fi
\let\ifdraft\iffalse \recountvalue{d} \recountvalues{no}
\iffalse \recountvalue{e}
\end{document}
\recountvalue{no}`
	const want = "paper.tex:1:5 a, paper.tex:3:38 b, paper.tex:8:73 c, paper.tex:9:22 d, paper.tex:10:10 e"
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		p := readFiles(t, "paper.tex", saved)
		if got := listUses(p); got != want || p.Problems != nil {
			t.Errorf("\n got %s %v\nwant %s", got, p.Problems, want)
		}
	}
}

func TestFilesAreFollowed(t *testing.T) {
	p := readFiles(t,
		"paper.tex", `\input{values}\input glyphtounicode \input{s/one}\include{gone}\input s/two.tex \import{t/}{3}`+
			`\input{old}\bibliography{refs,own}\bibitem[A]{item}`,
		"values.tex", ValuesHeader+"\n"+`\recountvalue{no}`,
		"old.tex", appendixMark+"\n"+Stamp("é 1.md", "f00")+`\recounttable\small`,
		"s/one.tex", `\recountvalue{a}\input{s/one}\input{paper}`,
		"s/two.tex", `\recounttable{b}`,
		"t/3.tex", `\input{four}`,
		"t/four.tex", `\recountfigure{c}`,
		"refs.bib", "@misc{ref}", "own.bib", "@misc{own}",
	)
	if got := listUses(p); got != "s/one.tex:1:1 a, s/two.tex:1:1 b, t/four.tex:1:1 c" || p.Problems != nil {
		t.Errorf("got %s %v", got, p.Problems)
	}
	const missing = "[paper.tex:1:50: warning: there is no file gone.tex, so any claims in it are not checked]"
	if got := fmt.Sprint(p.Unread()); got != missing {
		t.Errorf("got %s", got)
	}
	if !p.Inputs[0].Values || p.Inputs[len(p.Inputs)-1].Stamps["é 1.md"] != "f00" {
		t.Errorf("got %+v", p.Inputs)
	}
	keys, listed := p.Keys(filepath.Join(p.Folder, "own.bib"))
	if fmt.Sprint(keys) != "map[item:true ref:true]" || !listed {
		t.Errorf("got %v, %v", keys, listed)
	}
}

func TestWhatCannotBeFollowedIsAProblem(t *testing.T) {
	for text, want := range map[string]string{
		`\let\v\recountvalue`:                         `1:7: this must have the form \recountvalue{NAME}`,
		`\recountclaim{a}{5`:                          `1:1: this must have the form \recountclaim{NAME}{TEXT}`,
		`\def\v#1{\recountvalue{#1}}`:                 `1:10: recount expands no macro here`,
		`\def\c#1{\recountclaim{n}{#1}}`:              `1:10: recount expands no macro here`,
		`\recountvalue[digits=0]{a}`:                  `1:1: digits= must be a whole number from 1 to 100`,
		`\input{\part}`:                               `1:1: warning: recount expands no macro in the name of a file`,
		"caf\xe9":                                     `1:4: `,
		strings.Repeat(`\recounttable{a}`, maxUses+1): `a paper can hold at most 10000 of these commands`,
	} {
		if got := fmt.Sprint(readFiles(t, "paper.tex", text).Problems); !strings.Contains(got, want) {
			t.Errorf("%.40s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestClaimsAreReadAsTheyPrint(t *testing.T) {
	const macros = `\newcommand{\n}{342}\def\twice{1}\def\twice{2}\def\p{2^{1+1}}`
	for written, want := range map[string]string{
		`{a}{about~37\%}`:        "about 37%",
		`{a}{2{,}598{,}960}`:     "2,598,960",
		`{a}{12\,345}`:           "12\u202f345",
		"{a}{3%\n  4}":           "34",
		`{a}{\textbf{\n} birds}`: "342 birds",
		`{a}{\num{5}}`:           "5",
		`{a}{$\frac12$}`:         `$\frac12$`,
		`{a}{just \( 2^5 \) *}`:  `just $2^5$ *`,
		`{a}{2^{10}}`:            `$2^{10}$`,
		`{a}{\approx 0.5}`:       `$\approx 0.5$`,
		`{a}{10$^3$}`:            `10${^3}$`,
		`{a}{\p}`:                `$\p$`,
		`{a}{a\_b}`:              "a_b",
		`{a}{[1]}`:               "[1]",

		`[tol = 1\%, actual={1, 2} unit="g"]{a}{5}`: "5 tol=1% actual=1, 2 unit=g",
		`[tool=1]{a}{5}`: `claim "a": unknown attribute "tool" (did you mean "tol"?)`,
		`{a}{\twice}`:    `claim "a": unknown TeX command \twice`,
		`{a}{$x$ = \p}`:  `claim "a": a ^ or _ stands outside its formulas`,
		`{a}{56}\,000`:   `claim "a": `,
		`{a}{56},000`:    `claim "a": `,
	} {
		p := readFiles(t, "paper.tex", macros+` \recountclaim`+written)
		chapter, problems := p.Chapter(p.Uses[0], &book.Chapter{}, "a")
		if problems != nil {
			if !strings.HasPrefix(problems[0].Message, want) || problems[0].Column != len(macros)+2 {
				t.Errorf("%s: got %v", written, problems)
			}
			continue
		}
		claim := chapter.Claims[0]
		got := claim.Text
		if claim.Tol != "" {
			got += fmt.Sprintf(" tol=%s actual=%s unit=%s", claim.Tol, claim.Actual, claim.Unit)
		}
		if got != want || claim.Of != "a" {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}

func TestAMacroThatIsGivenAnotherMeaningHasNone(t *testing.T) {
	for second, kept := range map[string]bool{
		`\renewcommand\n{342}`: true, `\let\m\n`: true, `\ifdef{\n}{}{}`: true, `\definecolor{n}{gray}{0}`: true,

		`\let\n\m`: false, `\edef\n{343}`: false, `\DeclareRobustCommand{\n}{343}`: false,
		`\RenewDocumentCommand{\n}{}{343}`: false, `\expandafter\def\csname n\endcsname{343}`: false,
		`\csdef{n}{343}`: false, `\appto\n{0}`: false, `\pgfmathsetmacro{\n}{7*49}`: false,
	} {
		p := readFiles(t, "paper.tex", `\newcommand{\n}{342}`+second+`\recountclaim{a}{\n}`)
		if _, problems := p.Chapter(p.Uses[0], &book.Chapter{}, "a"); kept != (problems == nil) {
			t.Errorf("%s: got %v", second, problems)
		}
	}
}

func TestALimitIsReportedOnce(t *testing.T) {
	var inputs strings.Builder
	for i := range 2 * maxFiles {
		fmt.Fprintf(&inputs, `\input{%d}`, i)
	}
	for _, text := range []string{inputs.String(), strings.Repeat(`\recounttable{a}`, 2*maxUses)} {
		if problems := readFiles(t, "paper.tex", text).Problems; len(problems) != 1 {
			t.Errorf("%.20s: got %d problems", text, len(problems))
		}
	}
}

func TestOnlyValuesAndClaimsNameResults(t *testing.T) {
	uses := []*Use{{Kind: Value, Name: "n"}, {Kind: Claim, Name: "b:m"}, {Kind: Figure, Name: "f"}}
	if got := fmt.Sprint(ResultNames(uses, "p/b.md")); got != "[n b:m m]" {
		t.Errorf("got %s", got)
	}
}

func TestANameInTwoChaptersNeedsItsChapter(t *testing.T) {
	n := []result.Result{{Name: "n"}}
	chapters := []result.Chapter{{File: "a.md", Results: n}, {File: "p/b.md", Results: n}}
	finder := NewFinder(&result.Book{Chapters: chapters})
	for name, want := range map[string]string{
		"a:n": "0", "b:n": "1", "p/b:n": "1", "p/b.md:n": "1",
		"n":   `a.md and p/b.md both have a result "n"; say which is meant, as in a:n`,
		"c:m": `no chapter has a result named "c:m"`,
	} {
		target, problem := finder.Find(&Use{Kind: Value, Name: name})
		got := fmt.Sprint(target.Chapter)
		if problem != nil {
			got = problem.Message
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func FuzzScan(f *testing.F) {
	f.Add(`\def\a#1{#1}\recountclaim[tol={1}, by="x"]{n}{\a{$2^3$} 5\%} % x` + "\n\\iffalse\\fi\\verb*|a|\\url{%}")
	f.Add("\\begin{comment}\n\\end{comment}\\recountvalue[percent]{a}\\bibitem{a}\\newcommand*\\")
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "nput") || strings.Contains(text, "port") || strings.Contains(text, "clude") ||
			strings.Contains(text, "file") {
			t.Skip("it could name any file")
		}
		p := readFiles(t, "paper.tex", text)
		for _, use := range p.Uses {
			if use.Kind != Claim {
				continue
			}
			if chapter, problems := p.Chapter(use, &book.Chapter{}, "n"); chapter == nil && problems == nil {
				t.Errorf("the claim at %v is lost", use.Pos)
			}
		}
	})
}
