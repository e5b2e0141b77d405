package program

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/allowlist"
)

// tangled returns chapters that use each other at random, and whose few names often clash.
func tangled(random *rand.Rand) (chapters []*book.Chapter) {
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	for i := range 5 {
		ch := &book.Chapter{}
		if i > 0 {
			last := chapters[random.IntN(i)]
			ch.Uses = append(last.Uses[:len(last.Uses):len(last.Uses)], last)
		}
		earlier := func() string {
			if len(ch.Uses) == 0 {
				return "1"
			}
			return strings.TrimSuffix(ch.Uses[random.IntN(len(ch.Uses))].File, ".md") + "()"
		}
		extra := pick("", "", "", "", "func min(a, b int) int { return 7 }", "var n = 2", "const k = 3", "type T int",
			"import \"math/rand\"", "func f0() int { return 9 }", "func (T) String() string { return \"\" }")
		body := pick(earlier(), earlier(), earlier(), "min(1, 2)", "len(fmt.Sprint())", "len([]*rand.Rand{})")
		switch {
		case strings.HasPrefix(extra, "var"):
			body += " + n"
		case strings.HasPrefix(extra, "const"):
			body += " + k"
		case strings.HasPrefix(extra, "type"):
			body += " + int(T(1))"
		}
		name := fmt.Sprint("f", i)
		made := chapter(name+".md", extra, fmt.Sprintf("func %s() int { return %s + %s }", name, body, earlier()),
			fmt.Sprintf("nb.Result(\"r\", %s())", name))
		made.Uses = ch.Uses
		chapters = append(chapters, made)
	}
	return chapters
}

// typed returns a chain of chapters whose types, methods and constants the later ones use, extend and hide.
func typed(random *rand.Rand) (chapters []*book.Chapter) {
	declarations := []string{
		"type T# struct{ n int }\nfunc (t T#) m() int { return t.n + f@() }\nfunc g#() T# { return T#{k@} }",
		"type T# struct{ T@ }\nfunc g#() (t T#) { return t }",
		"type T# = T@\nfunc g#() T# { return g@() }",
		"type T# [k@]int\ntype A# = T#\nfunc (t A#) m() int { return len(t) }\nfunc g#() *T# { return new(T#) }",
		"type T# int\nvar v# = 2\nfunc (T#) m() int { return v# }\nfunc g#() T# { return 1 }",
		"var v# [2]int\ntype T# [len(v#)]int\nfunc (T#) m() int { return 1 }\nfunc g#() (t T#) { return t }",
		"type T# struct{ T@ }\nfunc g#() interface{ m() int } { return T#{} }",
	}
	extras := []string{"func (T@) String() string { return \"\" }", "const k@ = 1", "type len int", "var f@ = 1"}
	bodies := []string{"g@().m()", "g#().m() + f@()", "k@", "f@()", "f@() + 1", "len(fmt.Sprint(g@()))"}
	const first = "type T0 int\nfunc (t T0) m() int { return int(t) }\nfunc g0() T0 { return 3 }\n" +
		"const k0 = 2\nfunc f0() int { return 56 }"
	chapters = append(chapters, chapter("0.md", first))
	for i := 1; i < 6; i++ {
		pick := func(texts ...string) string {
			earlier := fmt.Sprint(random.IntN(i))
			return strings.NewReplacer("#", fmt.Sprint(i), "@", earlier).Replace(texts[random.IntN(len(texts))])
		}
		blocks := []string{pick(declarations...), pick("const (\n_ = iota\nk#\n)", "const k# = k@ + 1")}
		if random.IntN(8) == 0 {
			blocks = append(blocks, pick(extras...))
		}
		blocks = append(blocks, pick("func f#() int { return ")+pick(bodies...)+" }", pick(`nb.Result("r", f#())`))
		made := chapter(fmt.Sprint(i, ".md"), blocks...)
		made.Uses = slices.Clone(chapters)
		made.Claims = []*book.Claim{{Of: "r"}}
		chapters = append(chapters, made)
	}
	return chapters
}

func describeAll(ch *Chapter) string {
	var units []string
	for _, u := range ch.Units {
		units = append(units, fmt.Sprintln(u.Fault, u.Names, u.Digest(len(u.Blocks)), u.Source()))
	}
	slices.Sort(units)
	return problemsOf(ch) + strings.Join(units, "")
}

func TestTrustChangesNothing(t *testing.T) {
	t.Run("tangled", func(t *testing.T) { checkTrust(t, tangled) })
	t.Run("typed", func(t *testing.T) { checkTrust(t, typed) })
}

func checkTrust(t *testing.T, generate func(*rand.Rand) []*book.Chapter) {
	random := rand.New(rand.NewPCG(1, 2))
	trusted := 0
	for range 150 {
		chapters := generate(random)
		a := NewAssembler(chapters...)
		for _, ch := range chapters {
			got := a.Assemble(ch)
			want := &Chapter{Faults: map[*book.Code]string{}}
			f := a.byChapter[ch]
			f.checkShared(f.split(), false).report(want)
			if describeAll(got) != describeAll(want) {
				t.Fatalf("trusting:\n%s\nchecked in full:\n%s", describeAll(got), describeAll(want))
			}
			for _, u := range got.Units {
				trusted += len(u.scope.trusted)
			}
		}
	}
	if trusted < 200 {
		t.Errorf("only %d declarations were taken on trust", trusted)
	}
}

func TestPackedChaptersShareWhatTheyBorrow(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	sharing := 0
	for range 150 {
		chapters := tangled(random)
		a := NewAssembler(chapters...)
		var units []*Unit
		for _, ch := range chapters {
			if u := a.Assemble(ch).Units[0]; u.Fault == "" {
				units = append(units, u)
			}
		}
		for _, set := range Pack(units, 200) {
			checkMeanings(t, set)
			if Overlap(set) > 1 {
				sharing++
			}
		}
	}
	if sharing < 50 {
		t.Errorf("only %d sets share a declaration", sharing)
	}
}

// checkMeanings holds that every name in each unit's code leads to the same place in the set's program as in its own.
func checkMeanings(t *testing.T, set []*Unit) {
	together := meanings(t, Together(set))
	for _, u := range set {
		for use, meaning := range meanings(t, u.Source()) {
			if together[use] != meaning {
				t.Fatalf("%s means %s alone, but %s in:\n%s", use, meaning, together[use], Together(set))
			}
		}
	}
}

func meanings(t *testing.T, source string) map[string]string {
	fset := token.NewFileSet()
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	file, err := parser.ParseFile(fset, "unit.go", source, 0)
	if err == nil {
		_, err = (&types.Config{Importer: allowlist.Importer()}).Check("main", fset, []*ast.File{file}, info)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	found := map[string]string{}
	for name, obj := range info.Uses {
		if name.Name == reserved || name.Name == "Block" || strings.HasPrefix(name.Name, "RecountUnit") {
			continue
		}
		meaning := obj.String()
		if _, isPackage := obj.(*types.PkgName); !isPackage && obj.Pkg() != nil && obj.Pkg().Path() == "main" {
			meaning += fmt.Sprint(" at ", fset.Position(obj.Pos()), types.NewMethodSet(obj.Type()))
		}
		found[fmt.Sprint(name.Name, " at ", fset.Position(name.Pos()))] = meaning
	}
	return found
}
