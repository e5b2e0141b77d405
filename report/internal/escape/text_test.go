package escape

import (
	"strings"
	"testing"
	"unicode"

	"github.com/recount/recount/report/internal/latextest"
)

func TestSpellings(t *testing.T) {
	for _, c := range []struct {
		spell      func(string) string
		text, want string
	}{
		{Text, `\input{x} 5% ^^41`,
			`{\textbackslash}input{\textbraceleft}x{\textbraceright} 5\% {\textasciicircum}{\textasciicircum}41`},
		{Text, "a\n\n--b", `a -{}-b`},
		{Text, "Erdo\u030bs £", `Erd{\H{o}}s {\pounds}`},
		{Text, "Я", `{\recountchar{042F}{\recountcyrillic{23}}}`},
		{Text, "🎲", `{\recountchar{D83CDFB2}{\recountunknown{1F3B2}}}`},
		{Code, "  'a'", `\ \ \textquotesingle{}a\textquotesingle{}`},
		{Portable, "Яα&", `{Я}{\ensuremath{{\alpha}}}\&`},
		{Bare, "Я", `{[U+042F]}`},
	} {
		if got := c.spell(c.text); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func document(body string) map[string]string {
	const class = `\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,amsmath,amssymb}` + "\n"
	const begin = `\begin{document}\raggedright\pagestyle{empty}`
	return map[string]string{"t.tex": class + Definitions + begin + body + `\end{document}`}
}

func TestEveryCharacterCompiles(t *testing.T) {
	var body strings.Builder
	spans := [][2]rune{
		{0, 0x530}, {0x1e00, 0x2c00}, {0xfb00, 0xfb10}, {0xfe00, 0xff60}, {0xfff0, 0x10002}, {0x1d400, 0x1d800},
	}
	for _, span := range spans {
		for r := span[0]; r < span[1]; r++ {
			spelling := Text(string(r) + " ")
			if strings.ContainsFunc(spelling, func(r rune) bool { return r > unicode.MaxASCII }) {
				t.Errorf("%U is spelt %s", r, spelling)
			}
			body.WriteString(spelling)
			if r%64 == 0 {
				body.WriteString("\n\n")
			}
		}
	}
	for _, face := range []string{`\bfseries`, `\itshape`, `\slshape`, `\ttfamily`, `\sffamily\bfseries`} {
		body.WriteString("{" + face + " " + Code("Жя α ♥ é £ ½ “” ┌") + "}")
	}
	latextest.Compile(t, latextest.Folder(t, document(body.String())), "t")
}

func TestTextComesBackFromThePDF(t *testing.T) {
	const text = "\\write18{x} #$%&_~^ <<>> \"q\" ,, -- ?` [1] Квант ёЇ Ωμέγα ♠♥♦♣ ≤ ℝ x₁ 中文 🎲"
	dir := latextest.Folder(t, document(Text(text)))
	latextest.Compile(t, dir, "t")
	if got := latextest.Text(t, dir, "t"); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") {
		t.Errorf("\n got %s\nwant %s", got, text)
	}
}
