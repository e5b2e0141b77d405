package read

import (
	"fmt"
	"testing"
)

// The results that are checked are those of the tree that the page shows.
func TestResultsInFormulas(t *testing.T) {
	const text = "$\\result{{q}}$, []{result=a} and\n\n$$\n% \\result{old}\n\\result[digits=3]{r}\n$$\n"
	b := readFile(t, text)
	var got []string
	for _, ref := range b.Chapters[0].ResultRefs {
		got = append(got, fmt.Sprint(ref.Pos, " ", ref.Name, " ", ref.Format))
	}
	expect(t, "results", got, []string{"a.md:1:2 q ", "a.md:1:17 a ", "a.md:5:1 r digits=3"})
	expect(t, "problems", dumpProblems(b), "")
}

func TestFaultsOfFormulasAreProblemsOfReading(t *testing.T) {
	b := readFile(t, "$1+\\farc12$ and $\\result[sig=3]{r}$\n")
	expect(t, "problems", dumpProblems(b), `a.md:1:4: unknown TeX command \farc (did you mean \frac?)
a.md:1:18: unknown option "sig": a value takes places=N, digits=N and percent
`)
}
