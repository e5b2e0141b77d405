package latex

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book/read"
	"github.com/recount/recount/report/internal/latextest"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

func integer(n int) result.Value { return result.Value{Kind: result.Integer, Text: fmt.Sprint(n)} }

// everything is a chapter with every kind of node, and an outcome with every kind of verdict.
func everything(t *testing.T) *view.Book {
	text, err := os.ReadFile("testdata/everything.md")
	var dot bytes.Buffer
	if err != nil || png.Encode(&dot, image.NewGray16(image.Rect(0, 0, 9, 9))) != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{"a.md": text, "dot.png": dot.Bytes(), "vector.svg": []byte("<svg/>")}
	b := read.Book(filepath.Join(latextest.Folder(t, files), "a.md"))
	if len(b.Problems) != 1 { // its bad TeX
		t.Fatal(b.Problems)
	}
	engines := []result.Engine{result.Yaegi, result.Compiler}
	chapter := b.Chapters[0]
	const printed = "printed \\end{recountlisting} % \x1b\xff\n"
	growth := &result.Plot{Series: []result.Series{{X: []string{"1", "2"}, Y: []string{"3", "5"}}}}
	numbers := &result.Table{Columns: []result.Column{{Label: "n_1 or $n^2$", Values: []result.Value{integer(-7)}}}}
	line := chapter.Code[1].Pos.Line
	outcome := result.Chapter{
		File: "a.md", Fingerprint: strings.Repeat("0123456789abcdef", 4),
		Blocks: []result.Block{{Line: line, Status: result.Ran, Engines: engines, Stdout: printed}},
		Results: []result.Result{
			{Name: "count", Value: integer(84)}, {Name: "far", Value: integer(41), Recorded: true},
		},
		Figures: []result.Figure{
			{Name: "growth", Block: line, Caption: "Growth & decay", Plot: growth},
			{Name: "numbers", Block: line, Caption: "Numbers", Table: numbers},
		},
	}
	for _, node := range chapter.Claims {
		claim := result.Claim{
			ID: node.ID, Of: node.Of, By: node.By, Text: node.Text,
			Computed: "84", Verdict: result.Confirmed, Expected: true, Engines: engines,
		}
		switch node.ID {
		case "count":
			claim.Verdict = result.Refuted
			claim.Claimed = "40"
			claim.Actual = "84"
		case "printed":
			claim.Verdict = result.Refuted
			claim.Expected = false
			claim.Computed = "printed\n\nlines"
		case "long":
			claim.Recorded = true
		case "mean":
			claim.Sampled = true
		case "open":
			claim.Verdict = result.Unchecked
			claim.Computed = ""
			claim.Detail = node.Unchecked
		case "unrun":
			claim.Verdict = result.NotRun
			claim.Computed = ""
			claim.Expected = false
		}
		outcome.Claims = append(outcome.Claims, claim)
	}
	return view.New(b, &result.Book{Version: "v1", Chapters: []result.Chapter{outcome}})
}

func export(t *testing.T, name string, b *view.Book) map[string][]byte {
	files, _, err := Export(name, b, nil)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// expectWords ignores blanks, which a PDF does not keep faithfully.
func expectWords(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.ReplaceAll(text, " ", ""), strings.ReplaceAll(phrase, " ", "")) {
			t.Errorf("the PDF lacks %q", phrase)
		}
	}
	if t.Failed() {
		t.Logf("%.6000s", text)
	}
}

func TestAChapterCompilesAlone(t *testing.T) {
	dir := latextest.Folder(t, export(t, "a", everything(t)))
	latextest.Compile(t, dir, "a")
	text := latextest.Text(t, dir, "a")
	expectWords(t, text,
		"Квант & 100% of {everything}", `\input{secret} \write18{x} ^^5cinput ♠♥♦♣ Ωμέγα ёж 中 🎲`,
		`bad TeX: \input{secret}`, "forty ✗", "refuted: 84", "H. E. Dudeney: 40. Computed: 84.",
		"confirmed, recorded", "confirmed, sampled", "41 recorded and 41 recorded", "= 41 recorded",
		"refuted, unexpected", "Nothing could show it.", "not run", "absent: not computed", "no value: absent",
		"This chapter has a surprise", "See Figure 1, Table 1 and (1)", "Growth & decay", "deepest",
		"Inside details", "in a note", `\end{document}`, "Published data witness",
		`printed \end{recountlisting} %`, "this code is not run", "Hidden code, at line", "image vector.svg",
		"Findings", "References", "Amusements_1", "Cite and reproduce", "0123456789abcdef", "recount check",
	)
	if strings.Contains(text, "hiddenCode") {
		t.Error("hidden code is shown")
	}
}

func TestLargeThingsCompile(t *testing.T) {
	row := func(cell string) string { return strings.Repeat("|"+cell, 40) + "|\n" }
	text := "# Large\n\n" + strings.Repeat("♠", 5000) + "\n\n" + row("head") + row("-") + row("cell") +
		"\n|n|\n|-|\n" + strings.Repeat("|row|\n", 600) + "\n```text\n" + strings.Repeat("x", 30000) + "\n```\n\n" +
		strings.Repeat("> ", 45) + "deep ![damaged](bad.png)\n"
	b := read.Book(latextest.Folder(t, map[string]string{"a.md": text, "bad.png": "\x89PNG\r\n\x1a\n"}))
	dir := latextest.Folder(t, export(t, "a", view.New(b, &result.Book{})))
	if log := latextest.Compile(t, dir, "a"); strings.Contains(log, "Overfull") {
		t.Errorf("something runs off the page:\n%.3000s", log)
	}
	printed := latextest.Text(t, dir, "a")
	for word, want := range map[string]int{"♠": 5000, "row": 600, "x": 30000, "cell": 40, "deep": 1, "damaged": 1} {
		if got := strings.Count(printed, word); got < want {
			t.Errorf("%s is printed %d times, not %d", word, got, want)
		}
	}
}

func TestSameBytesUnderSafeNames(t *testing.T) {
	first := export(t, "my %paper", everything(t))
	second := export(t, "my %paper", everything(t))
	if !maps.EqualFunc(first, second, bytes.Equal) {
		t.Error("two exports differ")
	}
	want := []string{"my %paper.bib", "my %paper.tex", "my-paper-figure-1.png", "my-paper-figure-2.pdf"}
	if got := slices.Sorted(maps.Keys(first)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
