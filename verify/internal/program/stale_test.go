package program

import (
	"fmt"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
)

// borrowing assembles a chapter of one block that uses the others, each of which uses those before it.
func borrowing(code string, lenders ...string) *Chapter {
	var uses []*book.Chapter
	for i, text := range lenders {
		lender := chapter(string(rune('k'+i))+".md", text)
		lender.Uses = uses
		uses = append(uses[:i:i], lender)
	}
	ch := chapter("a.md", code)
	ch.Uses = uses
	return assemble(ch)
}

func TestAVarThatTheLenderChangesIsRefused(t *testing.T) {
	const sieve = "var v []int\nfunc sieve() int { v = []int{2}; return 1 }\n"
	for _, lender := range []string{
		sieve + `nb.Result("c", sieve())`,
		sieve + "n := sieve()",
		sieve + "var n = sieve()",
		sieve + "if sieve() > 0 { fmt.Println() }",
		sieve + "run := sieve\nn := run()",
		sieve + "type T int\nfunc (T) String() string { sieve(); return \"\" }\nfmt.Println(T(1))",
		"var v []int\nvar fill = func() int { v = []int{2}; return 1 }\nn := fill()",
		"var v = make([]int, 2)\nalias := v\nalias[0] = 2",
		"var v int\np := &v\n*p++",
		"var v [2]int\nn := copy(v[:], []int{2})",
		"var v = make([]int, 2)\nfunc fill(s []int) int { s[0] = 2; return 1 }\nn := fill(v)",
		"var v = make([]int, 2)\nfunc fill[E any](s []E, e E) int { s[0] = e; return 1 }\nn := fill(v, 2)",
		"var v = map[int]int{}\nfunc table() map[int]int { return v }\ntable()[1] = 2",
		"var v = [][]int{{1}}\nfor _, row := range v { row[0] = 2 }",
		"var v = [][]int{{1}}\nfor row := range slices.Values(v) { row[0] = 2 }",
		"type S struct{ n int }\nfunc (s *S) up() int { s.n++; return 1 }\nvar v S\nn := v.up()",
		"type S struct{ n int }\nfunc (s *S) up() int { s.n++; return 1 }\nvar v = &S{}\n" +
			"var i interface{ up() int } = v\nn := i.up()",
		"type S struct{ s []int }\nvar v = []int{1}\nholder := S{s: v}\nholder.s[0] = 2",
		"var v = []int{1}\nall := map[int][]int{}\nall[0] = v\nall[0][0] = 2",
		"var v = []int{1}\nboxed := any(v)\nswitch s := boxed.(type) { case []int: s[0] = 2 }",
		"var v = big.NewInt(1)\nsum := v.Add(v, v)",
		"var v = []int{1, 1}\nshort := slices.Compact(v)",
		"var v int\nn, err := fmt.Sscan(\"2\", &v)",
		"var v strings.Builder\nn, _ := v.WriteString(\"a\")",
	} {
		ch := borrowing("_ = &v", lender)
		if got := problemsOf(ch); shapeOf(ch) != "1!" || !strings.Contains(got, "v cannot be used by another chapter") {
			t.Errorf("borrowing from\n%s\ngives %q", lender, got)
		}
	}
}

func TestOnlyTheChangedAmongManyVarsAreRefused(t *testing.T) {
	const names = "abcdefg"
	for _, changed := range []string{"", "a", "g", "cd", "aeg", names} {
		var lender strings.Builder
		for _, name := range names {
			fmt.Fprintf(&lender, "var %c = []int{1}\n", name)
		}
		for _, name := range changed {
			fmt.Fprintf(&lender, "%cAlias := %[1]c\n%[1]cAlias[0] = 2\n", name)
		}
		refused := ""
		for _, name := range names {
			if shapeOf(borrowing("_ = "+string(name), lender.String())) == "1!" {
				refused += string(name)
			}
		}
		if refused != changed {
			t.Errorf("%q are changed, and %q refused", changed, refused)
		}
	}
}

func TestAChangeIsFoundThroughFunctionsAndChapters(t *testing.T) {
	const table = "var v []int\nfunc fill() int { v = []int{2}; return 1 }\nfunc size() int { return len(v) }\n"
	for want, lenders := range map[string][]string{
		"k.md:11:1: v cannot be used by another chapter, as the statement at line 14 ": {table + "n := fill()"},
		"k.md:11:1: v cannot be used by another chapter, as the statement at l.md:11 ": {table, "n := fill()"},
	} {
		if got := problemsOf(borrowing("size()", lenders...)); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAVarThatTheLenderOnlyReadsIsLent(t *testing.T) {
	const sum = "func sum(s []int) (n int) { for _, x := range s { n += x }; return n }\n"
	for _, c := range [][2]string{
		{"_ = v", "var v = []int{2, 1}\n" + sum + `nb.Result("n", sum(v))`},
		{"_ = v", "var v = []int{2, 1}\nown := slices.Clone(v)\nown[0] = 3\nmore := append(v, 4)"},
		{"_ = v", "var v = []int{2, 1}\nown := append([]int{}, v...)\nn := copy(own, v)\nown[0]++"},
		{"_ = v", "var v = [2]int{2, 1}\nown := v\nown[0] = 3"},
		{"_ = v", "var v = big.NewInt(1)\nx := new(big.Int).Add(v, v)\nx = x.Mul(x, v)\nsign := v.Cmp(x)"},
		{"_ = v", "type B struct{ moves, cells []int }\nvar v = []int{1}\nb := &B{moves: v, cells: []int{0}}\n" +
			"b.cells[0] = 1\nb.moves = nil"},
		{"_ = v", "var v = build()\nfunc build() []int { s := make([]int, 1); s[0] = 2; return s }\nn := build()"},
		{"_ = v", "var v = rand.New(rand.NewPCG(1, 2))\nn := v.IntN(6)"},
		{"_, _ = v, n", "var v []int\nfunc fill() int { v = []int{2}; return 1 }\nvar n = fill()"},
		{"f(2)", "var memo = map[int]int{}\nfunc f(n int) int { memo[n] = n; return memo[n] }\nn := f(1)"},
		{"get()", "var v []int\nfunc fill() { v = []int{2} }\n" +
			"func get() []int { if v == nil { fill() }; return v }\nn := len(get())"},
	} {
		if ch := borrowing(c[0], c[1]); shapeOf(ch) != "1" || problemsOf(ch) != "" {
			t.Errorf("borrowing from\n%s\ngives %q", c[1], problemsOf(ch))
		}
	}
}
