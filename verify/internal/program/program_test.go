package program

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/internal/allowlist"
)

// chapter puts block i at line 10(i+1), so that its code starts at line 11, 21, …
func chapter(file string, blocks ...string) *book.Chapter {
	ch := &book.Chapter{File: file}
	for i, text := range blocks {
		pos := book.Pos{File: file, Line: 10 * (i + 1), Column: 1}
		ch.Code = append(ch.Code, &book.Code{Pos: pos, Text: text + "\n"})
	}
	return ch
}

func assemble(ch *book.Chapter) *Chapter { return NewAssembler(ch).Assemble(ch) }

func problemsOf(ch *Chapter) string {
	var lines []string
	for _, p := range ch.Problems {
		lines = append(lines, fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Message))
	}
	slices.Sort(lines)
	return strings.Join(slices.Compact(lines), "\n")
}

// shapeOf spells the units as their blocks' numbers, with ! after one that cannot run.
func shapeOf(ch *Chapter) string {
	var units []string
	for _, u := range ch.Units {
		var text string
		for _, code := range u.Blocks {
			text += fmt.Sprint(code.Pos.Line / 10)
		}
		if u.Fault != "" {
			text += "!"
		}
		units = append(units, text)
	}
	return strings.Join(units, " ")
}

// typeErrorIn checks what the engines would be given.
func typeErrorIn(u *Unit) error {
	for _, source := range []string{u.Source(), Package("chapter", []*Unit{u}, 0, false)} {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "unit.go", source, 0)
		if err == nil {
			_, err = (&types.Config{Importer: allowlist.Importer()}).Check("main", fset, []*ast.File{file}, nil)
		}
		if err != nil {
			return fmt.Errorf("%w\n%s", err, source)
		}
	}
	return nil
}

func expect(t *testing.T, source *book.Chapter, units, problems string) {
	t.Helper()
	ch := assemble(source)
	if got := shapeOf(ch); got != units {
		t.Errorf("units %q, want %q", got, units)
	}
	if got := problemsOf(ch); got != problems {
		t.Errorf("problems:\n%s\nwant:\n%s", got, problems)
	}
	for _, u := range ch.Units {
		if u.Fault == "" {
			if err := typeErrorIn(u); err != nil {
				t.Error(err)
			}
		}
	}
}

var unitCases = []struct {
	name   string
	blocks []string
	units  string
}{
	{"functions tie nothing",
		[]string{"fmt.Println(f())", "func f() int { return c }\nconst c = 1", "fmt.Println(f())"}, "1 3"},
	{"a variable ties", []string{"x := 1", "y := 2", "x++"}, "13 2"},
	{"declaring again unties", []string{"x := 1", "x := \"s\"", "fmt.Println(x)"}, "1 23"},
	{"declaring again from the old", []string{"x := 1", "x := x + 1"}, "12"},
	{"through a function", []string{"var n = 1\nfunc up() { n++ }", "up()", "fmt.Println(n)", "fmt.Println()"},
		"123 4"},
	{"through a method",
		[]string{"var n int\ntype T int\nfunc (T) String() string { n++; return \"\" }", "fmt.Println(T(1))"}, "12"},
	{"through a generic method",
		[]string{"var n int\ntype T[E any] []E\nfunc (t *T[E]) up() { n++ }", "new(T[int]).up()"}, "12"},
	{"a parameter is not the variable", []string{"var n = 1\nfunc f(n int) int { return n }", "f(2)", "n := 3"},
		"1 2 3"},
	{"a map key is", []string{"var k = 1", "func m() map[int]int { return map[int]int{k: 2} }\nm()"}, "12"},
	{"a var takes its type from :=", []string{"r := rand.New(rand.NewPCG(1, 2))\nvar g, h = r, big.NewInt(1)",
		"func f() int { return g.Int() }\nf()"}, "12"},
	{"grouped vars",
		[]string{"var (\n\ta = 1 // one\n\tb, c = a + 1, 2\n\td [2]int\n)\nfunc f() int { return a + c + d[0] }\nf()"},
		"1"},
	{":= reuses a global of its block", []string{"var x float64\nx, y := 1, 2\nfunc f() float64 { return x }"}, "1"},
	{"an initialiser may use its own variable",
		[]string{"var memo = map[int]int{}\nfunc f() int { return len(memo) }\nvar n = f()"}, "1"},
	{"a constant from a var", []string{"var a [3]int\nconst n = len(a)", "fmt.Println(n)"}, "12"},
	{"a type from a var", []string{"var a [3]int\nvar b [len(a)]int\nfunc f() int { return b[0] }", "f()"}, "12"},
	{"a variable named after its function",
		[]string{"func f() int { return 1 }\nn := 1", "f := f()\nconst n = 2", "f++"}, "1 23"},
	{"own names win",
		[]string{"func sort(x int) int { return x }\nvar bits = struct{ n int }{}\nvar max = 2\n" +
			"func f() int { return bits.n + max }", "sort(f())"}, "12"},
	{"imports", []string{"import (\n\t\"fmt\"\n\ts \"strings\"\n\t\"math\"\n\t\"nb\"\n)",
		"import \"fmt\"\nfmt.Println(s.ToUpper(\"a\"))"}, "2"},
	{"labels are a block's own", []string{"x := 0\nL:\nfor { break L }", "L:\nfor x < 2 { x++; continue L }"}, "12"},
	{"clauses and literals",
		[]string{"for i := 0; ; i++ { break }\nfor ; ; { break }\nif x := 1; x > 0 {}\n" +
			"func(int) int { return 1 }(2)\nfunc() {}()"}, "1"},
	{"comments", []string{"x := 1 /* a\nb */\nvar y = 2 // c\n// d", "// nothing"}, "1"},
	{"a whole program shares nothing", []string{"func f() {}\nx := 1",
		"// Hello.\npackage main\nvar x = f()\nfunc f() int { return 1 }\nfunc init() {}\n" +
			"func main() { if x < 0 { main() }; fmt.Println() }", "x++"}, "13 2"},
}

func TestUnits(t *testing.T) {
	for _, c := range unitCases {
		t.Run(c.name, func(t *testing.T) { expect(t, chapter("a.md", c.blocks...), c.units, "") })
	}
}

var faultCases = []struct {
	blocks          []string
	units, problems string
}{
	{[]string{"x := 1\ny := x + \"s\"", "z := 1"}, "1! 2",
		`a.md:12:6: invalid operation: x + "s" (mismatched types int and untyped string)`},
	{[]string{"func f() int { return g() }", "f()", "z := 1"}, "2! 3", "a.md:11:23: undefined: g"},
	{[]string{"total := 1", "fmt.Println(totl)"}, "1 2!", `a.md:21:13: undefined: totl (did you mean "total"?)`},
	{[]string{"fmt.Printn()"}, "1!", `a.md:11:5: undefined: fmt.Printn (did you mean "Print"?)`},
	{[]string{"x := 1", "x = 2 +* ]", "fmt.Println(x)", "y := 1"}, "123! 4", "a.md:21:10: syntax error: unexpected ]"},
	{[]string{"func f() int {\n\treturn 1", "f()", "y := 1"}, "12! 3",
		"a.md:11:14: syntax error: this { is never closed"},
	{[]string{"x := 1 +", "x++"}, "12!", "a.md:11:8: syntax error: something is missing after +"},
	{[]string{"type T int", "func (T) String() string { return ) }", "fmt.Println(T(1))"}, "23!",
		"a.md:21:37: syntax error: unexpected }"},
	{[]string{"}\nfunc init() {"}, "1!",
		"a.md:11:1: syntax error: unexpected }\na.md:12:13: syntax error: this { is never closed"},
	{[]string{"x := 1\nfunc f() int { return x }\nf()"}, "1!",
		"a.md:12:23: undefined: x (functions see only variables declared with var; line 11 uses :=)"},
	{[]string{"x++", "x := 1"}, "1! 2", "a.md:11:1: undefined: x (it is not declared until line 21)"},
	{[]string{"var x = 1\nfunc f() int { return x }", "x := 2"}, "12!",
		"a.md:21:1: x is also declared at line 11, and a function uses it: " +
			"assign to it with =, or choose another name"},
	{[]string{"var x = g()\nfunc f() int { return x }", "f()"}, "12!", "a.md:11:9: undefined: g"},
	{[]string{"f()", "var x = 1\nfunc f() int { return x }"}, "12",
		"a.md:11:1: this can use x before its initialiser at line 21 has run, and would see zero; " +
			"move the var above it"},
	{[]string{"func f() {}", "func f() {}", "f()"}, "3!", "a.md:21:6: f redeclared in this block (see line 11)"},
	{[]string{"L:\nfor {}"}, "1!", "a.md:11:1: label L declared and not used"},
	{[]string{"return"}, "1!", "a.md:11:1: return is outside a function"},
	{[]string{"defer fmt.Println()"}, "1!",
		"a.md:11:1: defer is outside a function: wrap the statements in func() { … }()"},
	{[]string{"func init() {}"}, "1!",
		"a.md:11:6: there is no func init in a chapter: " +
			"write its statements in the block, where they run in page order"},
	{[]string{"func main() {}"}, "1!",
		"a.md:11:6: func main would never run: " +
			"start the block with package main, or write its statements in the block"},
	{[]string{"package main\nfunc f() {}"}, "1!", "a.md:11:1: a block that starts with package main needs a func main"},
	{[]string{"import \"os\"", "os.Exit(0)"}, "2!",
		`a.md:11:8: package "os" is not offered: it reaches files: use nb.Data`},
	{[]string{"time.Now()"}, "1!", "a.md:11:6: time.Now is not allowed: " +
		"time.Now reads the clock, so no two runs would agree: use time.Date"},
	{[]string{"os.Exit(0)"}, "1!", "a.md:11:1: undefined: os (that package is not offered to snippets)"},
	{[]string{"//go:noinline\nfunc f() {}", "f()"}, "2!",
		"a.md:11:1: compiler directives such as //go: and //line are not allowed; " +
			"put a blank after // to make this a comment"},
	{[]string{"_recount.Block(1)"}, "1!", "a.md:11:1: names that start with _recount are reserved"},
	{[]string{"m := map[int]int{}\nnb.Result(\"m\", m)"}, "1!",
		"a.md:12:16: nb.Result cannot record a value of type map[int]int: " +
			"give a number, string, bool, *big.Int, *big.Rat, or a slice or array of them"},
	{[]string{"n := 1\nnb.Result(\"m\", nb.Set(n))"}, "1!",
		"a.md:12:23: nb.Set takes a slice or array of numbers, strings, bools or such lists, not int"},
	{[]string{"n := \"n\"\nnb.Case(n, n, true)"}, "1!",
		"a.md:12:9: nb.Case takes a constant name, so that every block that feeds it is known"},
	{[]string{"f := nb.Reading"}, "1!",
		"a.md:11:9: nb.Reading must be called directly, with its arguments written out"},
	{[]string{"nb.Tasks(1, func(i int) int { return i })"}, "1!", "a.md:10:1: nb.Tasks needs a block marked long"},
	{[]string{"nb.Result(\"a\", nb.Set([]int{6 * 7}))"}, "1",
		`a.md:11:16: result "a" is a compile-time constant, so a claim about it checks nothing; ` +
			`compute it from the problem`},
	{[]string{"var n int", "func init() { n = 1 }", "fmt.Println(n)"}, "123!",
		"a.md:21:6: there is no func init in a chapter: " +
			"write its statements in the block, where they run in page order"},
	{[]string{"n := 5", "const n = 7\nfmt.Println(n)"}, "12!",
		"a.md:22:13: n could mean the variable at line 11 or the declaration at line 21: rename one of them"},
	{[]string{"var (\n\ta = f()\n\tb = 3\n)\nfunc f() int { return b }"}, "1",
		"a.md:12:6: this can use b before its initialiser at line 13 has run, and would see zero; " +
			"move the var above it"},
	{[]string{"type T int\nfunc (T) m() {}\nfunc (T) m() {}"}, "", "a.md:13:10: method T.m already declared"},
	{[]string{"x := 1", "for x := range 3 { x += \"s\" }", "x++"}, "13 2!",
		`a.md:21:20: invalid operation: x += "s" (mismatched types int and untyped string)`},
	{[]string{"x := 1", "x := 2", "x = )", "x := 3"}, "1 23! 4", "a.md:31:5: syntax error: unexpected )"},
	{[]string{"_ = nb.Series{Name: \"\"}"}, "1!",
		"a.md:11:15: unknown field Name in struct literal of type nb.Series (it has Label, X, Y, Style)"},
	{[]string{"println(1)"}, "1", "a.md:11:1: what println writes is not shown on the page: use fmt.Println"},
}

func TestFaults(t *testing.T) {
	for _, c := range faultCases {
		t.Run(c.blocks[0], func(t *testing.T) { expect(t, chapter("a.md", c.blocks...), c.units, c.problems) })
	}
}

func TestDoublingIsRefused(t *testing.T) {
	for first, c := range map[string]struct{ next, want string }{
		`const x0 = "ten bytes!"`: {"const x%d = x%d + x%[2]d",
			"a.md:32:7: constant x21 may come to more than 16777216 bytes, the limit"},
		"type x0 int": {"type x%d struct{ a, b x%d }",
			"a.md:31:6: type x20 has more than 1048576 parts when written out, the limit"},
		"const x0 = 1": {"const x%d = x%d + x%[2]d", ""},
	} {
		code := first
		for i := range 30 {
			code += "\n" + fmt.Sprintf(c.next, i+1, i)
		}
		if got := problemsOf(assemble(chapter("a.md", code))); got != c.want {
			t.Errorf("after %s: got %q, want %q", first, got, c.want)
		}
	}
}

func TestUses(t *testing.T) {
	kit := chapter("kit.md",
		"var steps = []int{1, 2}\nfunc first() int { return steps[0] }\nfmt.Println(first())",
		"type T int\nfunc (T) String() string { return name() }\nfunc name() string { return \"t\" }",
		"func wrong() int { return \"s\" }\nfunc least() int { return min(1, 2) }",
		"var filled []int\nfilled = append(filled, 1)",
		"var primes []int\nfunc sieve() { primes = []int{2} }\nsieve()\nvar sorted = []int{2, 1}\nslices.Sort(sorted)",
		"var n = 1", "n := 10\nvar twice = 2 * n")
	for _, c := range []struct{ code, units, problems string }{
		{"fmt.Println(first(), steps, T(1))", "1", ""},
		{"func first() string { return \"own\" }\nvar s string = first()", "1", ""},
		{"var steps = 3\nfunc own() int { return steps }\nown()", "1", ""},
		{"_ = primes", "1!",
			"kit.md:51:1: primes cannot be used by another chapter, " +
				"as the statement at line 53 may change it and only declarations are shared; " +
				"compute it in its initialiser"},
		{"_ = sorted", "1!",
			"kit.md:54:1: sorted cannot be used by another chapter, " +
				"as the statement at line 55 may change it and only declarations are shared; " +
				"compute it in its initialiser"},
		{"_ = twice", "1!",
			"kit.md:72:1: this var cannot be used by another chapter, as it needs n, which is declared with :" +
				"= and so is not shared"},
		{"wrong := 1", "1", ""},
		{"wrong()", "1!", `kit.md:31:27: cannot use "s" (untyped string constant) as int value in return statement`},
		{"func min(a, b int) int { return 0 }\nleast()", "1!",
			"a.md:11:6: min has another meaning in kit.md, whose code this chapter uses: choose another name"},
		{"fmt.Println(filled)", "1!",
			"kit.md:41:1: filled cannot be used by another chapter, " +
				"as the statement at line 42 may change it and only declarations are shared; " +
				"compute it in its initialiser"},
	} {
		t.Run(c.code, func(t *testing.T) {
			ch := chapter("a.md", c.code)
			ch.Uses = []*book.Chapter{kit}
			expect(t, ch, c.units, c.problems)
		})
	}
}

func TestTasksShareNothing(t *testing.T) {
	const lost = "each task runs in a process of its own, so any change it makes to n is lost; " +
		"return it from the task instead"
	for _, c := range []struct{ code, units, problems string }{
		{"n := 0\nnb.Tasks(2, func(i int) int { n++; return i })\nfmt.Println(n)", "1!", "a.md:12:31: " + lost},
		{"var n int\nfunc up(i int) int { n++; return i }\nnb.Tasks(2, up)\nfmt.Println(n)", "1!",
			"a.md:12:22: " + lost},
		{"n := 0\nup := func() { n++ }\nnb.Tasks(2, func(i int) int { up(); return i })\nfmt.Println(n)", "1!",
			"a.md:12:16: " + lost},
		{"n := new(big.Int)\nnb.Tasks(2, func(i int) int { n.SetInt64(1); return i })\nfmt.Println(n)", "1",
			"a.md:12:31: " + lost},
		{"r := rand.New(rand.NewPCG(1, 2))\nnb.Tasks(2, func(int) int { return r.Int() })", "1",
			"a.md:12:36: every task gets the same numbers from r; " +
				"make a generator inside the task, seeded with the task's number"},
		{"var memo = map[int]int{}\nfunc f(i int) int { memo[i] = i; return memo[i] }\nn := 2\n" +
			"fmt.Println(nb.Tasks(n, f), n)", "1", ""},
	} {
		ch := chapter("a.md", c.code)
		ch.Code[0].Long = true
		t.Run(c.code, func(t *testing.T) { expect(t, ch, c.units, c.problems) })
	}
}

func TestNamesFed(t *testing.T) {
	ch := assemble(chapter("a.md",
		"const c = \"c\"\nfunc f() { nb.Case(c, \"\", true) }", "f()", "x := 1\nnb.Result(fmt.Sprint(x), x)",
		"nb.Case(c, \"\", 1 +* )", "nb.Result(f(), 1 +* )"))
	var got []string
	for _, u := range ch.Units {
		got = append(got, fmt.Sprint(u.Names, u.ComputesNames))
	}
	if want := []string{"[c] false", "[] true", "[c] false", "[c] true"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPackKeepsNamesApart(t *testing.T) {
	for _, c := range []struct {
		first, second string
		packages      int
	}{
		{"func f() {}\nf()", "func g() {}\ng()", 1},
		{"func f() {}\nf()", "func f() {}\nf()", 2},
		{"func min(a, b int) int { return 0 }\nmin(1, 2)", "x := min(1, 2)", 2},
		{"var x = 1.5\nfunc f() { x++ }\nf()", "type float64 int\nvar y float64", 2},
	} {
		first, second := chapter("a.md", c.first), chapter("b.md", c.second)
		a := NewAssembler(first, second)
		units := append(a.Assemble(first).Units, a.Assemble(second).Units...)
		if got := len(Pack(units, 200)); got != c.packages {
			t.Errorf("%q and %q make %d packages, want %d", c.first, c.second, got, c.packages)
		}
	}
}

func TestDigest(t *testing.T) {
	paired := map[string]string{}
	digest := func(blocks ...string) string {
		u := assemble(chapter("a.md", blocks...)).Units[0]
		digest, key := u.Digest(len(u.Blocks)), u.CacheKey
		if cmp.Or(paired[digest], key) != key || cmp.Or(paired[key], digest) != digest {
			t.Errorf("the cache key and the digest tell different things apart, at %q", blocks)
		}
		paired[digest], paired[key] = key, digest
		return digest
	}
	const decls, use = "const c = 1\ntype T int\nfunc (T) String() string { return \"t\" }\nfunc unused() {}",
		"fmt.Println(T(c))"
	base := digest(decls, use)
	// Records are keyed on the digest, so a change here would outdate every one that users hold.
	if want := "ab5ff595c04ff2e4d15fe143bafaf23afb692123180f399f2e38506027444e40"; base != want {
		t.Errorf("digest %s, want %s", base, want)
	}
	for _, same := range [][]string{
		{"", use + " // why", decls}, {strings.Replace(decls, "{}", "{ panic(0) }", 1), use},
		{decls, "import \"fmt\"\n\n" + use},
	} {
		if digest(same...) != base {
			t.Errorf("%q changes the digest", same)
		}
	}
	for _, other := range [][]string{
		{strings.Replace(decls, "1", "2", 1), use}, {strings.Replace(decls, `"t"`, `"u"`, 1), use},
		{decls, use + "\n" + use},
	} {
		if digest(other...) == base {
			t.Errorf("%q leaves the digest as it was", other)
		}
	}
}

// FuzzAssemble holds that any two blocks give either a positioned fault or units that are valid Go.
func FuzzAssemble(f *testing.F) {
	for _, c := range unitCases {
		f.Add(c.blocks[0], c.blocks[len(c.blocks)-1])
	}
	for _, c := range faultCases {
		f.Add(c.blocks[0], c.blocks[len(c.blocks)-1])
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		for _, text := range []string{first, second} {
			if clean, err := source.Decode([]byte(text)); err != nil || clean != text || strings.Count(text, "\n") > 8 {
				t.Skip("the reader would not give this")
			}
		}
		ch := assemble(chapter("a.md", first, second))
		for _, p := range ch.Problems {
			if p.Line < 10 || p.Line > 30 || p.Column < 1 {
				t.Errorf("a problem at %v", p)
			}
		}
		for _, u := range ch.Units {
			u.Digest(1)
			if u.Fault != "" && len(ch.Problems) == 0 {
				t.Errorf("no problem explains %q", u.Fault)
			} else if u.Fault == "" {
				if err := typeErrorIn(u); err != nil {
					t.Error(err)
				}
			}
		}
	})
}
