package latex

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/recount/recount/internal/book/read"
	"github.com/recount/recount/report/internal/latextest"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// unrun is a book, given as the name and then the text of each file, none of whose code has run.
func unrun(namesAndTexts ...string) *view.Book {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return view.New(read.Files(files), &result.Book{})
}

// needsClass skips a test if TeX has no such class.
func needsClass(t *testing.T, class string) {
	dir := latextest.Folder(t, map[string]string{
		"probe.tex": `\IfFileExists{` + class + `.cls}{\typeout{found}}{}\stop`,
	})
	if !strings.Contains(latextest.Compile(t, dir, "probe"), "\nfound") {
		t.Skipf("%s.cls is not installed", class)
	}
}

func TestExportsAreAppendicesOfAnotherDocument(t *testing.T) {
	two := unrun("1.md", "# First\n\n[on](2.md#part)", "2.md", "# Второй\n\n## Part\n\n[1]{claim=a}")
	files := map[string][]byte{}
	for name, b := range map[string]*view.Book{"a": everything(t), "b": two} {
		for file, data := range export(t, name, b) {
			files["checks/"+file] = data
		}
	}
	const needed = `\usepackage{lmodern,amsmath,amssymb,graphicx}`
	const rich = `\usepackage[T1]{fontenc}\usepackage{lmodern,mathtools,amssymb,xcolor,hyperref}`
	for _, host := range []struct{ class, options, packages, appendix, number string }{
		{"article", "", needed, `\tableofcontents\appendix`, "after (1)"},
		{"article", "twocolumn", rich, `\appendix`, "after (1)"},
		{"book", "", rich, `\tableofcontents\appendix`, "after (B.1)"},
		{"llncs", "", needed, `\appendix`, "after (1)"},
		{"revtex4-2", "twocolumn", needed, `\appendix`, "after (B1)"},
	} {
		t.Run(host.class+host.options, func(t *testing.T) {
			t.Parallel()
			needsClass(t, host.class)
			own := maps.Clone(files)
			own["host.tex"] = fmt.Appendf(nil, `\documentclass[%s]{%s}%s\begin{document}
				See \ref{recount:a} and \ref{recount:b}.%s\input{checks/a}\input{checks/b}
				\begin{equation}after\end{equation}\end{document}`,
				host.options, host.class, host.packages, host.appendix)
			dir := latextest.Folder(t, own)
			latextest.Compile(t, dir, "host")
			latextest.Compile(t, dir, "host")
			expectWords(t, latextest.Text(t, dir, "host"), "See A and B.", "Growth & decay", "Второй", host.number)
		})
	}
}

// inColumns compiles an export at the end of a paper in two columns, and returns the folder and what TeX printed.
func inColumns(t *testing.T, b *view.Book, body string) (dir, log string) {
	files := export(t, "a", b)
	files["host.tex"] = []byte(`\documentclass[twocolumn]{article}\usepackage{lmodern,amsmath,amssymb,graphicx}
		\pagestyle{empty}\begin{document}\appendix` + body + `\end{document}`)
	dir = latextest.Folder(t, files)
	return dir, latextest.Compile(t, dir, "host")
}

func TestLongValuesAndWideTablesFitInAColumn(t *testing.T) {
	const long = "265252859812191058636308480000000"
	b := unrun("a.md", "# A\n\n["+long+"]{claim=a_rather_long_name_30}\n\n"+
		"| Hand of cards | Number of ways | Chance in one deal | Odds against it |\n|-|-|-|-|\n"+
		"| Straight flush | 2,598,960 | 0.00154% | 649,739 to 1 |\n\n"+
		"```go norun\nr := 1+2+3+4+5+6+7+8+9+10+11+12+13+14+15+16+17+18+19+20+21+22+23+24+25\n```\n")
	b.Chapters[0].Claims[0].Computed = long
	if _, log := inColumns(t, b, `\input{a}`); strings.Contains(log, `Overfull \hbox`) {
		t.Errorf("something is too wide:\n%s", log)
	}
}

// The table is pushed down the last column of a page, a few points at a time.
func TestAShortTableStaysWithItsCaption(t *testing.T) {
	b := unrun("a.md", "# A\n\n| First | b |\n|-|-|\n| 1 | 2 |\n| 3 | 4 |\n\n: Caption {#tbl-a}\n")
	var body strings.Builder
	for room := 100; room < 200; room += 8 {
		fmt.Fprintf(&body, `\clearpage\null\newpage\hrule height0pt\vbox to\dimexpr\textheight-%dpt{}\input{a}`, room)
	}
	dir, _ := inColumns(t, b, body.String())
	pages := strings.Split(latextest.Run(t, dir, "pdftotext", "-raw", "host.pdf", "-"), "\f")
	for i, page := range pages {
		if strings.Contains(page, "First") != strings.Contains(page, "Caption") {
			t.Errorf("page %d has\n%s", i+1, page)
		}
	}
}

func TestEachPictureIsNamedByALiteralCommand(t *testing.T) {
	source := string(export(t, "a", everything(t))["a.tex"])
	for _, want := range []string{`\includegraphics[width=6bp]{a-figure-1.png}`, `\includegraphics{a-figure-2.pdf}`} {
		if !strings.Contains(source, want) {
			t.Errorf("no %s", want)
		}
	}
}

const citing = `---
bibliography: refs.bib
sources: {own: {author: Bo Own, title: Own notes, year: 2001}}
---
# A

@roe [p. 3] has it [see @own]. By @eq-one and \eqref{two}, see @tbl-t and @fig-f.

$$x = 1$$ {#eq-one}

\begin{align} y &= 2 \\ z &= 3 \label{two} \end{align}

| a |
|---|
| 1 |

: Cells {#tbl-t}

::: {#fig-f}
Body

Drawn
:::
`

func TestAnAppendixSharesThePapersNumbersAndReferences(t *testing.T) {
	const refs = `@article{roe, author={Ann Roe}, title={Tiles}, journal={Puzzles}, year=1999}`
	host := &Host{Has: func(key string) bool { return key == "roe" }}
	files, _, err := Export("a", unrun("a.md", citing, "refs.bib", refs), host)
	if err != nil || fmt.Sprint(host.Lacks) != "[own]" {
		t.Fatal(err, host.Lacks)
	}
	files["refs.bib"] = []byte(refs)
	paper := func(packages, style string) []byte {
		return []byte(`\documentclass{article}\usepackage{lmodern,amsmath,amssymb,graphicx` + packages + `}
			\begin{document}\cite{roe}\begin{equation}w\end{equation}
			\begin{figure}\caption{F}\end{figure}\begin{table}\caption{T}\end{table}
			\bibliographystyle{` + style + `}\bibliography{refs,a}\appendix\input{a}\end{document}`)
	}
	files["plain.tex"] = paper("", "plain")
	files["rich.tex"] = paper(",natbib,hyperref", "plainnat")
	dir := latextest.Folder(t, files)
	cited := map[string]string{
		"plain": "Roe [2, p. 3] has it (see [1]).", "rich": "Roe [1999, p. 3] has it [see Own, 2001].",
	}
	for name, want := range cited {
		latextest.Compile(t, dir, name)
		latextest.Run(t, dir, "bibtex", name)
		latextest.Compile(t, dir, name)
		latextest.Compile(t, dir, name)
		text := latextest.Text(t, dir, name)
		expectWords(t, text, want, "By (2) and (4), see Table 2 and Figure 2.", "x = 1 (2)", "z = 3 (4)")
		expectWords(t, text, "Table 2 Cells", "Figure 2 Drawn")
		if strings.Count(text, "References") != 1 || strings.Count(text, "Tiles") != 1 {
			t.Errorf("the references are not listed once:\n%s", text)
		}
	}
	latextest.Compile(t, dir, "a")
	expectWords(t, latextest.Text(t, dir, "a"), "Roe (1999, p. 3) has it (see Own 2001).",
		"By (1) and (3), see Table 1 and Figure 1.", "Ann Roe (1999). Tiles. Puzzles.")
}
