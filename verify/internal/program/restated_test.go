package program

import (
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
)

func TestARestatedAnswerDrawsAWarning(t *testing.T) {
	const give = "\nnb.Result(\"n\", answer)"
	for code, warns := range map[string]bool{
		"answer := 56" + give: true,
		"var answer int\nanswer = 56\nfmt.Println(answer)" + give:             true,
		"first := 56\nanswer := int64(first)" + give:                          true,
		"var first = 56\nfunc f() int { return first }\nanswer := f()" + give: true,
		"f := func() int { return 56 }\nanswer := f()" + give:                 true,
		"table := []int{55, 56}\nanswer := table[1]" + give:                   true,
		"answer := struct{ n int }{n: 56}.n" + give:                           true,
		"answer, _ := new(big.Int).SetString(\"56\", 10)" + give:              true,
		"answer := nb.Set([]string{\"a\"})" + give:                            true,
		"mean := 3.5\nnb.Estimate(\"n\", mean, 0.1)":                          true,
		"ways := 56\nnb.Cell(\"t\", 1, 1, ways)":                              true,
		`nb.Case("n", "x", true)`:                                             true,
		"ok := true\nfor range 3 { nb.Case(\"n\", \"x\", ok) }":               true,
		"func check() { nb.Case(\"n\", \"x\", true) }\ncheck()":               true,

		"n := 7\nanswer := n * 8" + give:                                             false,
		"answer := 0\nfor range 56 { answer++ }" + give:                              false,
		"answer := true\nif len(fmt.Sprint()) > 0 { answer = false }" + give:         false,
		"var answer int\nfunc find() { answer = 56 }\nfind()" + give:                 false,
		"answer := []int{2, 1}\nslices.Sort(answer)" + give:                          false,
		"answer := 1\nfmt.Sscan(\"56\", &answer)" + give:                             false,
		"answer := 8\nnb.Result(\"m\", answer*answer)" + give:                        false,
		"func f(n int) int { return n }\nanswer := f(len(fmt.Sprint()))" + give:      false,
		"table := []int{5, 6}\nanswer := table[len(fmt.Sprint())]" + give:            false,
		"for _, answer := range []int{1} {" + give + " }":                            false,
		"trials := 1000\nnb.Result(\"unclaimed\", trials)":                           false,
		"nb.Case(\"n\", \"x\", true)\nnb.Case(\"n\", \"y\", len(fmt.Sprint()) == 0)": false,
		"if len(fmt.Sprint()) == 0 { nb.Case(\"n\", \"x\", true) }":                  false,
		"if len(fmt.Sprint()) > 0 { panic(0) }\nnb.Case(\"n\", \"x\", true)":         false,
		"func insist() {}\ninsist()\nnb.Case(\"n\", \"nothing panicked\", true)":     false,
	} {
		ch := chapter("a.md", code)
		ch.Claims = []*book.Claim{{Of: "n"}}
		got := problemsOf(assemble(ch))
		if strings.Contains(got, "checks nothing") != warns || !warns && got != "" {
			t.Errorf("%s\ngives %q", code, got)
		}
	}
}
