package verify

import (
	"fmt"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

// evidenceOf runs a chapter under both engines, and returns what the judge is given.
func evidenceOf(t *testing.T, chapter string, opts Options) ([]result.Result, []result.Problem) {
	t.Helper()
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"a.md": chapter})
	r, err := newRun(t.Context(), Read(dir), opts)
	if err != nil {
		t.Fatal(err)
	}
	defer r.close()
	r.execute()
	ch := r.chapters[0]
	problems := ch.code.Problems
	var settled []settlement
	for i, u := range ch.units {
		settled = append(settled, r.settle(u))
		problems = append(problems, settled[i].problems...)
	}
	e := ch.gather(settled)
	return e.results(), append(problems, e.problems...)
}

func spellItems(r result.Result) string {
	var items []string
	for _, v := range r.Value.Items {
		items = append(items, fmt.Sprintf("%s%s%v %s %s", v.Row, v.Column, v.Unknowns, v.Kind, v.Text))
	}
	return fmt.Sprintf("%s %v %v: %s", r.Text, r.Blocks, r.Engines, strings.Join(items, "; "))
}

const observing = `~~~go
type side int
for n := range side(3) {
	nb.Observe("seen", nb.Vars{"t": n % 2, "d": big.NewRat(1, 2)}, float64(n%2))
}
nb.Cell("table", side(7), "Ways", side(len(fmt.Sprint(10))))
~~~

~~~go
vars := nb.Vars{"d": big.NewRat(1, 2)}
vars["t"] = 0
nb.Observe("seen", vars, 0.0)
nb.Observe("seen", vars, len(vars) == 2)
nb.Observe("seen", nil, "a = \"b\"\n")
nb.Cell("table", "Flush", 0.5, strings.Repeat("x", 2))
~~~
`

func TestObservationsAndCellsReachTheJudge(t *testing.T) {
	opts := Options{Cache: t.TempDir()}
	for _, run := range []string{"fresh", "cached"} {
		results, problems := evidenceOf(t, observing, opts)
		if len(problems) > 0 || len(results) != 2 {
			t.Fatalf("%s: got %v, with the problems %v", run, results, problems)
		}
		for i, want := range []string{
			"2 cells [1 9] [yaegi compiler]: 7Ways[] integer 2; Flush0.5[] string xx",
			"4 observations [1 9] [yaegi compiler]: [{d rational 1/2} {t integer 0}] float 0; " +
				"[{d rational 1/2} {t integer 1}] float 1; [{d rational 1/2} {t integer 0}] bool true; " +
				"[] string a = \"b\"\n",
		} {
			if got := spellItems(results[i]); got != want {
				t.Errorf("%s:\n got %s\nwant %s", run, got, want)
			}
		}
	}
}

func TestMisuseOfTheNewCalls(t *testing.T) {
	const data = "[forty]{data=n} [two thirds]{data=part} [many]{data=word} [1e30]{data=vast}\n\n"
	for _, c := range [][2]string{
		{`nb.Observe(fmt.Sprint(1), nil, 1)`, "nb.Observe takes a constant name"},
		{`nb.Cell(fmt.Sprint(1), 1, 1, 1)`, "nb.Cell takes a constant name"},
		{`nb.Observe("o", nb.Vars{"n": "1"}, 1)`, "stands for a number, not a value of type string"},
		{`nb.Observe("o", nil, []int{1})`, "takes a number, a bool or a string, not a value of type []int"},
		{`nb.Observe("o", nil, math.Sqrt(-1))`, `"o" needs a finite number, a bool or a string, not the float NaN`},
		{`nb.Observe("o", nb.Vars{"n": any(true)}, 1)`, `"o" needs a finite number for n, not the bool true`},
		{`nb.Observe("o", nb.Vars{"a b": 1}, 1)`, `"o" has an unknown called "a b"`},
		{`nb.Cell("t", true, 1, one)`, "nb.Cell names a row by a string or a number, not a value of type bool"},
		{`nb.Cell("t", 1, "a", one); nb.Cell("t", "1", "a", one)`, `given the cell in row "1", column "a" twice`},
		{`nb.Cell("t", 1, 1, one); nb.Observe("t", nil, 1)`, `result "t" is given more than once`},
		{`nb.Int("part")`, `nb.Int: "part" is 2/3, which is not a whole number: use nb.Rat`},
		{`nb.Int("vast")`, `nb.Int: "vast" is too large for an int: use nb.Rat`},
		{`nb.Rat("word")`, `nb.Rat: cannot read "word", which is "many", as a number`},
		{`nb.Int("pert")`, `the chapter has no data span or fence named "pert" (did you mean "part"?)`},
	} {
		chapter := data + "~~~go\none := len(fmt.Sprint(1))\n" + c[0] + "\n~~~\n"
		results, problems := evidenceOf(t, chapter, Options{Engine: result.Yaegi})
		if len(results) > 0 || !strings.Contains(fmt.Sprint(problems), c[1]) {
			t.Errorf("%s gives %v and the problems %v, want %s", c[0], results, problems, c[1])
		}
	}
}

func TestNumbersAreReadAsClaimsAre(t *testing.T) {
	opts := Options{Engine: result.Yaegi, Cache: t.TempDir()}
	const code = "\n\n~~~go\nnb.Result(\"x\", []any{nb.Int(\"n\"), nb.Rat(\"r\")})\n~~~\n"
	for _, c := range [][2]string{
		{`[forty]{data=n} [$\frac12$]{data=r}`, "40, 1/2"},
		{"[£13]{data=n} [$\\frac12$]{data=r}", "13, 1/2"},
		{"[1,000]{data=n}\n\n~~~data name=r\n12.5%\n~~~", "1000, 1/8"},
	} {
		results, problems := evidenceOf(t, c[0]+code, opts)
		if len(results) != 1 || results[0].Text != c[1] {
			t.Errorf("%s gives %v and the problems %v, want %s", c[0], results, problems, c[1])
		}
	}
}

func TestManyObservationsStayOutOfTheResults(t *testing.T) {
	resultsOf := func(formula string) (text []byte, fingerprint string) {
		dir := t.TempDir()
		code := `for n := range 20_000 { nb.Observe("o", nb.Vars{"n": n}, ` + formula + `) }`
		writeFiles(t, dir, map[string]string{"a.md": "~~~go\n" + code + "\n~~~\n"})
		res := check(t, dir, Options{Engine: result.Yaegi})
		text, err := res.JSON()
		if err != nil {
			t.Fatal(err)
		}
		return text, res.Chapters[0].Results[0].Value.Text
	}
	text, hash := resultsOf("n")
	if len(text) > 4000 || !strings.Contains(string(text), "20000 observations") {
		t.Errorf("results.json is %d bytes: %.4000s", len(text), text)
	}
	if _, other := resultsOf("min(n, 19_998)"); other == hash {
		t.Error("a change in the last observation leaves their hash as it was")
	}
}
