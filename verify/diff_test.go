package verify

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

// reviewed is a book that passes, with one claim of each sort to be weakened.
var reviewed = map[string]string{
	"book.yaml": `title: Reviewed
chapters: [a.md, b.md]
macros: {N: '\M', M: '5', R: '\mathbb{R}', idle: '1'}
sources: {almanac: {title: The Almanac}}
`,
	"a.md": `# First

[56]{claim=count} [0.871]{claim=r} [3.1]{claim=pi tol=0.1} [1, 2]{claim=list by=almanac}
[Up to $\N$ all are small]{claim=all} [7]{claim=slip actual=8} [0.5]{claim=mean} $\R$ ![dot](dot.svg)
[$r<0.9$]{claim=less of=r} [1, 2, 3, …]{claim=start} [$n^2$]{claim=square where="n>1"} [$2^3$]{claim=cube of=slip}
It is []{result=count}, in [three]{given} parts.

| Row | Size |
|---|---|
| top | 11 |
| foot | 12 |

: Sizes {claim=sizes}

~~~go
one := len(strings.TrimSpace(" a "))
nb.Result("count", 56*one)
nb.Result("r", 0.8712*float64(one))
nb.Result("pi", math.Pi*float64(one))
nb.Result("list", []int{one, 2})
for i := range 5 {
	nb.Case("all", fmt.Sprint(i), i < 9)
}
nb.Result("slip", 8*one)
nb.Result("start", []int{one, 2, 3, 4})
for n := range 6 {
	nb.Observe("square", nb.Vars{"n": n}, n*n)
}
nb.Cell("sizes", "top", "Size", 10+one)
nb.Cell("sizes", "foot", "Size", 11+one)
nb.Estimate("mean", 0.501*float64(one), 0.01)
~~~
`,
	"b.md":    "# Second\n\n[2]{claim=two}\n\n~~~go\nnb.Result(\"two\", strings.Count(\"aa\", \"a\"))\n~~~\n",
	"dot.svg": "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"1\" height=\"1\">\n</svg>\n",
}

// edited checks the reviewed book after replacements, given in pairs, in all of its files and their names.
func edited(t *testing.T, edits ...string) *result.Book {
	t.Helper()
	files := maps.Clone(reviewed)
	for i := 0; i < len(edits); i += 2 {
		before := files
		files = map[string]string{}
		for name, text := range before {
			files[strings.ReplaceAll(name, edits[i], edits[i+1])] = strings.ReplaceAll(text, edits[i], edits[i+1])
		}
		if maps.Equal(files, before) {
			t.Fatalf("the book has no %q", edits[i])
		}
	}
	dir := t.TempDir()
	writeFiles(t, dir, files)
	return check(t, dir, Options{Engine: result.Yaegi})
}

var reviews = []struct {
	edits []string
	grave bool
	want  string // one of the differences; empty if there is none
}{
	{[]string{"# First\n", "# First\n\nMore prose.\n"}, false, ""},
	{[]string{"idle: '1'", "idle: '2'", "\n</svg>", "\r\n</svg>"}, false, ""},
	{[]string{"[56]{claim=count}", "56"}, true, `removed: claim "count" is gone; it was confirmed`},
	{[]string{", b.md]", "]"}, true, `removed: this chapter is gone, with 1 claim: "two"`},
	{[]string{"b.md", "c.md"}, false, "changed: this chapter was b.md"},
	{[]string{"b.md", "c.md", "[2]", "So [2]"}, false, "changed: this chapter was b.md"},
	{[]string{"a.md, b.md", "b.md, a.md"}, false, "this one came after a.md, and now comes before it"},
	{
		[]string{", b.md]", "]", "[56]", "[2]{claim=two} [56]", "for i", "nb.Result(\"two\", 2*one)\nfor i"},
		false, `changed: claim "two" has come here from b.md`,
	},
	{[]string{"[56]", "[57]"}, true, `verdict: the verdict of claim "count" was confirmed, and is now refuted`},
	{[]string{"56", "57"}, false, `value: result "count" was 56, and is now 57`},
	{[]string{"[56]", "[fifty-six]"}, false, `changed: the text of claim "count" was "56", and is now "fifty-six"`},
	{[]string{"[56]", "[56]{claim=again of=count} [56]"}, false, `added: claim "again" is new, and is confirmed`},

	{[]string{"tol=0.1", "tol=0.2"}, true, `weakened: the tolerance of claim "pi" was "0.1", and is now "0.2"`},
	{[]string{"tol=0.1", "tol=10%"}, true, `weakened: the tolerance of claim "pi"`},
	{[]string{"tol=0.1", "tol=2%"}, false, `changed: the tolerance of claim "pi"`},
	{[]string{"tol=0.1", "tol=0.05"}, false, `changed: the tolerance of claim "pi"`},
	{[]string{" tol=0.1", ""}, false, `changed: claim "pi" has lost its tolerance`},
	{[]string{"claim=count", "claim=count tol=1"}, true, `weakened: claim "count" has a new tolerance: "1"`},
	{[]string{"claim=list", "claim=list tol=0.1"}, true, `weakened: claim "list" has a new tolerance`},
	{[]string{"claim=r", "claim=r tol=0.0003"}, false, `changed: claim "r" has a new tolerance`},
	{[]string{"claim=mean", "claim=mean tol=0.001"}, true, `weakened: claim "mean" has a new tolerance`},
	{[]string{"[0.871]", "[0.9]"}, true, `is less exact: it had to be within 0.0005, and now has to be within 0.05`},
	{[]string{"[0.871]", "[87%]"}, true, `weakened: claim "r" is less exact`},
	{[]string{"[0.871]", "[87.1%]"}, false, `changed: the text of claim "r"`},
	{[]string{"[0.871]", "[0.8712]"}, false, `changed: the text of claim "r"`},
	{[]string{"claim=count", "claim=count bound=upper"}, true, `weakened: claim "count" has a new bound`},

	{[]string{"56*", "57*", "claim=count", "claim=count actual=57"}, true, `weakened: claim "count" has a new pinned`},
	{[]string{"8*", "9*", "actual=8", "actual=9"}, true, `weakened: the pinned value of claim "slip" was "8"`},
	{[]string{"actual=8", "actual=eight"}, false, `changed: the pinned value of claim "slip"`},
	{[]string{"[7]", "[9]{claim=n of=slip actual=8} [7]"}, true, `weakened: claim "n" is new, and is refuted, with`},
	{[]string{"claim=count", `claim=count unchecked="hard"`}, true, `was confirmed, and is now unchecked: hard`},
	{[]string{"[7]", `[It is so]{claim=n unchecked="hard"} [7]`}, true, `weakened: claim "n" is new, and is unchecked`},
	{[]string{"[56]{claim=count", "[many]{claim=count value=56"}, true, `weakened: claim "count" has a new value=`},

	{[]string{"[56]", "[It is right]", "56*one", "56*one == 56"}, true, "a computed value, and is now a mere"},
	{[]string{"range 5", "range 3"}, true, `weakened: claim "all" rested on 5 cases, and now rests on 3`},
	{[]string{"range 5", "range 7"}, false, `value: result "all" was 5 of 5 cases holding, and is now 7 of 7`},
	{[]string{"[]int{one, 2}", "nb.Set([]int{one, 2})"}, true, "was held to a list in order, and is now held to a set"},
	{[]string{", 0.01)", ", 0.02)"}, true, `weakened: claim "mean" rests on a rougher estimate`},
	{[]string{"~~~go\none", "~~~go compiled\none"}, true, "weakened: the number of blocks that failed or were not run"},

	{[]string{"[0.871]", "[about 0.9]"}, true, `weakened: claim "r" is less exact`},
	{[]string{"[0.871]", "[less than 1]"}, true, "and now has to be only on one side of a limit"},
	{[]string{"[56]", "[between 50 and 60]"}, true, "it had to be exact, and now has to be within 5"},
	{[]string{"r<0.9", "r<0.95"}, true, `claim "less" has a looser limit: it was ≤ 0.9, and is now ≤ 0.95`},
	{[]string{"r<0.9", "r>0.1"}, true, `claim "less" has a looser limit`},
	{[]string{"r<0.9", "r<0.88"}, false, `changed: the text of claim "less"`},
	{[]string{"2, 3, …", "2, …"}, true, `claim "start" named 3 items of a list, and now names 2`},
	{[]string{"2, 3, …", "2, 3, 4"}, false, `changed: the text of claim "start"`},
	{[]string{"n>1", "n>3"}, true, `weakened: the where= of claim "square" was "n>1", and is now "n>3"`},
	{[]string{"n>1", "n>3", "range 6", "range 60"}, true, `weakened: the where= of claim "square"`},
	{[]string{"n>1", "n>0"}, false, `changed: the where= of claim "square"`},
	{[]string{"range 6", "range 4"}, true, `claim "square" rested on 4 cases, and now rests on 2`},
	{
		[]string{`[$n^2$]{claim=square where="n>1"}`, "[It is a square]{claim=square}",
			`Observe("square", nb.Vars{"n": n}, n*n)`, `Case("square", "", n*n >= n)`},
		true, "was a formula evaluated at each observation, and is now a statement that code tests in cases",
	},
	{[]string{"[$2^3$]{claim=cube of=slip", "[$2^3=8$]{claim=cube arithmetic"}, true, "settled by arithmetic alone"},
	{[]string{"nb.Cell(\"sizes\", \"foot\"", "fmt.Print(0, 0"}, true, `removed: claim "sizes/foot/Size" is gone`},
	{[]string{"| 12 |", "| [13]{actual=12} |"}, true, `weakened: claim "sizes/foot/Size" has a new pinned value`},
	{[]string{"56*one", "56"}, true, `weakened: there is a new warning: result "count" is a compile-time constant`},
	{[]string{", 0.01)", ", 0.0101)"}, false, `value: result "mean"`},

	{[]string{"parts.", "parts, or [44]{given}."}, true, `weakened: "44" is newly marked as given`},
	{[]string{"[three]{given}", "some"}, false, ""},
	{[]string{"parts.", "parts, or 44."}, false, `changed: nothing checks 1 new number: "44"`},
	{[]string{"[]{result=count}", "56"}, true, `weakened: nothing checks 1 new number: "56"; the count of checked`},
	{[]string{"all are small", "all 17 are small"}, true, `claim "all" now holds "17", which its verdict does not`},

	{[]string{"M: '5'", "M: '6'"}, false, `value: the macro \M, which claim "all" shows, was "5", and is now "6"`},
	{[]string{"mathbb{R}", "mathbb{Q}"}, false, `changed: the macro \R was "\mathbb{R}", and is now "\mathbb{Q}"`},
	{[]string{"The Almanac", "The Gazette"}, false, `changed: the source almanac was "The Almanac"`},
	{[]string{`width="1"`, `width="2"`}, false, "changed: the image dot.svg has changed"},
}

func spellDifferences(differences []result.Difference) (text string, grave bool) {
	for _, d := range differences {
		text += fmt.Sprintf("%s: %s\n", d.Kind, d.Message)
		grave = grave || d.Kind.Grave()
	}
	return text, grave
}

func TestDiff(t *testing.T) {
	t.Parallel()
	base := edited(t)
	if base.ExitStatus(false) != result.ExitOK {
		t.Fatal(base.Problems)
	}
	for _, c := range reviews {
		later := edited(t, c.edits...)
		got, grave := spellDifferences(Diff(base, later))
		if grave != c.grave || !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%q: want %s (grave: %v), got:\n%s", c.edits, c.want, c.grave, got)
		}
		changed := false
		for _, p := range Changes(base, later, false) {
			changed = changed || p.Surprise
		}
		if c.want != "" && !changed {
			t.Errorf("%q: an audit finds no change", c.edits)
		}
	}
}

func TestALowerCoverageIsWeaker(t *testing.T) {
	t.Parallel()
	asking := func(percent string) *result.Book { return edited(t, "title: Reviewed", "coverage: "+percent) }
	low, high := asking("5"), asking("10")
	for _, later := range []*result.Book{low, edited(t)} {
		if got, _ := spellDifferences(Diff(high, later)); !strings.Contains(got, "weakened: the coverage asked for") {
			t.Error(got)
		}
	}
	if got, grave := spellDifferences(Diff(low, high)); grave {
		t.Error(got)
	}
}

func TestTheImprintFailsNoAudit(t *testing.T) {
	t.Parallel()
	found := Changes(edited(t), edited(t, "title: Reviewed", "title: Reviewed\nversion: 2"), false)
	if len(found) != 1 || found[0].String() != `a.md:1:1: note: the book's version is new: "2"` {
		t.Error(found)
	}
}
