package scan

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

func scanned(name, text string, explain bool) *Report {
	report := NewReport(explain)
	report.Add(name, text)
	return report
}

// cases calls each for every document in the table of relations.
func cases(t testing.TB, each func(name, want, text string)) {
	table, err := os.ReadFile("testdata/relations.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimSpace(line), " ¦ ")
		name, want, _ := strings.Cut(fields[0], " ")
		for _, text := range fields[1:] {
			each(name, want, strings.NewReplacer("⏎", "\n", "␌", "\f").Replace(text))
		}
	}
}

func TestRelations(t *testing.T) {
	cases(t, func(name, want, text string) {
		report := scanned(name, text, true)
		holds := report.Checked - len(report.Problems)
		got := [...]int{holds, len(report.Problems), len(report.Skipped)}
		if got != [...]int{strings.Count(want, "T"), strings.Count(want, "F"), strings.Count(want, "-")} {
			others := slices.Concat(report.Problems, report.Skipped)
			t.Errorf("%s %q: want %s, got %d true and %v", name, text, want, holds, others)
		}
		if quiet := scanned(name, text, false); quiet.Checked != report.Checked || len(quiet.Skipped) > 0 {
			t.Errorf("%s %q: %d checked without -v, and %d with it", name, text, quiet.Checked, report.Checked)
		}
	})
}

func TestReportsPointAtTheRelation(t *testing.T) {
	for _, c := range []struct{ name, text, stretch, message string }{
		{"a.md", "Für **so**, 7 ×\n8 = 54.", "7 ×\n8 = 54", "7 × 8 = 54 is false: the left side is 56"},
		{"a.md", "and 17 of 40 (47.5%) did", "17 of 40 (47.5%", "17 of 40 is 42.5%, not 47.5%"},
		{"a.tex", `so $x = 1+2 = \frac{8}{2}.$`, `1+2 = \frac{8}{2}`,
			"1+2 = 8/2 is false: the left side is 3 and the right side 4"},
		{"a.tex", "\\[ x = 1+2 \\\\\n = 4 \\]", "= 4", "1+2 = 4 is false: the left side is 3"},
		{"a.md", "45 out of 60 = 70%", "45 out of 60 = 70%", "45 out of 60 = 70% is false: the left side is 75%"},
		{"a.txt", "2^5 ≡ 3 (mod 7)", "2^5 ≡ 3 (mod 7", "2^5 ≡ 3 (mod 7) is false: the sides leave 4 and 3"},
	} {
		problems := scanned(c.name, c.text, false).Problems
		if len(problems) != 1 {
			t.Errorf("%q: got %v", c.text, problems)
			continue
		}
		if got := stretchOf(c.text, problems[0]); got != c.stretch || problems[0].Message != c.message {
			t.Errorf("%q: got %q at %q", c.text, problems[0].Message, got)
		}
	}
}

func stretchOf(text string, p result.Problem) string {
	lines := strings.SplitAfter(text, "\n")
	offset := func(line, column int) int { return len(strings.Join(lines[:line-1], "")) + column - 1 }
	return text[offset(p.Line, p.Column):offset(cmp.Or(p.EndLine, p.Line), p.EndColumn)]
}

func TestMacrosServeOnlyWhatFollowsThem(t *testing.T) {
	const text = "\\newcommand{\\n}{2}\n\n$\\n + 1 = 3$\n\nSo $1+1=2$ \\renewcommand{\\n}{5} and $\\n + 1 = 6$.\n"
	if report := scanned("a.tex", text, false); report.Checked != 3 || len(report.Problems) > 0 {
		t.Errorf("%d checked, with %v", report.Checked, report.Problems)
	}
}

func FuzzScan(f *testing.F) {
	cases(f, func(_, _, text string) { f.Add(text) })
	f.Fuzz(survives)
}

var splices = flag.Int("splices", 500, "how many spliced documents to scan")

func TestSplicedDocuments(t *testing.T) {
	var texts []string
	cases(t, func(_, _, text string) { texts = append(texts, text) })
	r := rand.New(rand.NewPCG(3, 4))
	for range *splices {
		var spliced strings.Builder
		for range 1 + r.IntN(4) {
			text := texts[r.IntN(len(texts))]
			from := r.IntN(2) * r.IntN(len(text))
			to := len(text) - r.IntN(2)*r.IntN(len(text)-from)
			spliced.WriteString(text[from:to])
		}
		survives(t, spliced.String())
	}
}

// survives scans any text as each kind of markup, with and without explaining.
func survives(t *testing.T, text string) {
	defer func() {
		if fault := recover(); fault != nil {
			t.Errorf("%q: %v", text, fault)
		}
	}()
	text = strings.ToValidUTF8(text, "?")
	for _, name := range []string{"a.md", "a.tex", "a.txt"} {
		report := scanned(name, text, true)
		for _, p := range slices.Concat(report.Problems, report.Skipped) {
			stretchOf(text, p) // panics unless the problem lies in the text
		}
		if quiet := scanned(name, text, false); len(quiet.Problems) > quiet.Checked {
			t.Errorf("%s %q: %d false of %d checked", name, text, len(quiet.Problems), quiet.Checked)
		}
	}
}

// BenchmarkShapes shows that time grows with size alone: each shape has about the same MB/s at both sizes.
func BenchmarkShapes(b *testing.B) {
	for name, unit := range map[string]string{
		"prose":        "Some words, and then 12 × 12 = 144 of them.\n\n",
		"formulas":     "So $\\frac{12}{8} + x = 2 = 1 + 1$.\n\n",
		"one chain":    "1 + 1 = ",
		"brackets":     "(1 = ",
		"dollars":      "$1 ",
		"braces":       "${ ",
		"openings":     "\\[ \\( <!-- ` [ ",
		"shares":       "1 of 2 (50%) ",
		"blank lines":  "1 +\n \n",
		"environments": "\\begin{align} = 1 ",
		"macros":       "$\\def\\a{1}$ 1=1 ",
	} {
		for size, bytes := range map[string]int{"100kB": 100_000, "1MB": 1_000_000} {
			text := strings.Repeat(unit, bytes/len(unit))
			b.Run(name+"/"+size, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					scanned("-", text, false)
				}
			})
		}
	}
}
