package verify

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

func writeFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		text = strings.ReplaceAll(text, "~~~", "```")
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func check(t *testing.T, path string, opts Options) *result.Book {
	t.Helper()
	res, err := Run(t.Context(), Read(path), opts)
	if err != nil {
		t.Fatal(err)
	}
	return res
}

// editable is a book in which each knob changes one kind of thing that a result can rest on.
func editable(knob [12]int) map[string]string {
	blocks := []string{
		fmt.Sprintf("~~~go\nx += %d\nfmt.Println(x)\n~~~\n", knob[0]),
		"~~~go\nx *= 2\n~~~\n",
	}
	return map[string]string{
		"kit.md": fmt.Sprintf("~~~go\nvar base = %d\nfunc lent() int { return base + %d }\n~~~\n", knob[1], knob[2]),
		"n.txt":  strings.Repeat("n", knob[3]),
		"a.md": "---\nuses: [kit.md]\n---\n" + strings.Repeat("Prose.\n\n", knob[4]) +
			fmt.Sprintf("[%d]{claim=x} [%d]{data=d} []{result=method} []{result=data} []{result=lent}\n\n", knob[5],
				knob[6]) +
			fmt.Sprintf("~~~go\nconst k = %d\ntype T int\nfunc (t T) value() int { return int(t)*k + %d }\n~~~\n",
				knob[7], knob[8]) +
			fmt.Sprintf("~~~go\nx := 6 / %d\n~~~\n", knob[9]) + // with 0, it is broken
			blocks[knob[10]%2] + blocks[1-knob[10]%2] +
			"~~~go\nnb.Result(\"x\", x)\n~~~\n" +
			"~~~go\nnb.Result(\"method\", T(2).value())\n~~~\n" +
			"~~~go\nnb.Result(\"data\", nb.Data(\"n\"+\".txt\")+nb.Data(\"d\"))\n~~~\n" +
			fmt.Sprintf("~~~go %s\nnb.Result(\"lent\", lent())\n~~~\n", []string{"", "compiled", "hide"}[knob[11]]),
	}
}

func TestCachedEqualsUncached(t *testing.T) {
	for engine, edits := range map[result.Engine]int{result.Yaegi: 80, "": 4} {
		random := rand.New(rand.NewPCG(1, uint64(edits)))
		dir, cache := t.TempDir(), t.TempDir()
		knob := [12]int{9: 1}
		ran := map[string]*int{cache: new(int), "": new(int)}
		run := func(cache string) []byte {
			text, err := check(t, dir, Options{Engine: engine, Cache: cache, Progress: countRuns(ran[cache])}).JSON()
			if err != nil {
				t.Fatal(err)
			}
			return text
		}
		for edit := range edits {
			knob[random.IntN(len(knob))] = random.IntN(3)
			writeFiles(t, dir, editable(knob))
			if random.IntN(4) == 0 {
				damageOne(t, random, cache)
			}
			if cached, fresh := run(cache), run(""); !bytes.Equal(cached, fresh) {
				t.Fatalf("after edit %d (%v), cached:\n%s\nuncached:\n%s", edit, knob, cached, fresh)
			}
		}
		if *ran[""] == 0 || *ran[cache] > *ran[""]*3/4 {
			t.Errorf("%d runs with the cache and %d without: it is hardly used", *ran[cache], *ran[""])
		}
	}
}

// damageOne cuts an entry short, or changes one bit of it.
func damageOne(t *testing.T, random *rand.Rand, cache string) {
	entries, _ := filepath.Glob(filepath.Join(cache, "*", "*"))
	if len(entries) == 0 {
		return
	}
	name := entries[random.IntN(len(entries))]
	data, err := os.ReadFile(name)
	if err != nil || len(data) == 0 {
		return
	}
	if at := random.IntN(len(data)); random.IntN(2) == 0 {
		data = data[:at]
	} else {
		data[at] ^= 1
	}
	if err := os.WriteFile(name, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestDisputedOutcomesAreNotCached(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	writeFiles(t, dir, map[string]string{ // no two runs take a large map in the same order
		"a.md": "~~~go\nset := map[int]bool{}\nfor i := range 1000 {\nset[i] = true\n}\nfor i := range set {\n" +
			"fmt.Println(i)\n}\n~~~\n",
	})
	for range 2 {
		ran := 0
		block := check(t, dir, Options{Cache: cache, Progress: countRuns(&ran)}).Chapters[0].Blocks[0]
		if !strings.Contains(block.Note, "the engines differ") || ran != 2 {
			t.Errorf("the block's note is %q, after %d runs", block.Note, ran)
		}
	}
}

// countRuns returns a Progress that counts the times that an engine has run a unit.
func countRuns(count *int) func(Step) {
	return func(s Step) {
		if strings.Contains(s.Message, "because") {
			*count++
		}
	}
}

func TestOnlyAChangeCostsATypeCheck(t *testing.T) {
	dir := t.TempDir()
	opts := Options{Engine: result.Yaegi, Cache: t.TempDir()}
	const (
		kit  = "~~~go\nfunc size() int { return len(nb.Data(\"n.txt\")) }\n~~~\n"
		user = "---\nuses: [kit.md]\n---\n[2]{claim=n}\n\n~~~go\nnb.Result(\"n\", size())\n~~~\n"
		lone = "~~~go\nn := len(fmt.Sprint(1))\nnb.Case(\"c\", \"one\", n == 1)\n~~~\n\n[All]{claim=c}\n\n" +
			"~~~go\nif n > 1 {\nnb.Case(\"c\", \"never run\", n == 2)\n}\n~~~\n"
		constant = "~~~go\nanswer := 5\nnb.Result(\"n\", answer)\n~~~\n\n"
	)
	for _, step := range []struct {
		written map[string]string
		checked string
	}{
		{map[string]string{"kit.md": kit, "a.md": user, "b.md": lone, "n.txt": "nn"}, "[a.md b.md kit.md]"},
		{nil, "[]"},
		{map[string]string{"b.md": "Prose.\n\n" + strings.Replace(lone, "[All]", "So\n[all]", 1)}, "[]"},
		{map[string]string{"kit.md": "Prose.\n\n" + kit}, "[]"},
		{map[string]string{"b.md": constant + "[]{result=n}"}, "[b.md]"},
		{map[string]string{"b.md": constant + "[5]{claim=n}"}, "[b.md]"}, // which now checks nothing
		{map[string]string{"b.md": lone}, "[b.md]"},
		{map[string]string{"n.txt": "nnn"}, "[a.md]"},
		{map[string]string{"kit.md": strings.Replace(kit, "size", "length", 1)}, "[a.md kit.md]"},
		{nil, "[a.md]"}, // as it has a fault
	} {
		writeFiles(t, dir, step.written)
		r, err := newRun(t.Context(), Read(dir), opts)
		if err != nil {
			t.Fatal(err)
		}
		r.execute()
		r.close()
		var checked []string
		for _, ch := range r.chapters {
			if !ch.code.Outlined {
				checked = append(checked, ch.File)
			}
		}
		if fmt.Sprint(checked) != step.checked {
			t.Errorf("after writing %v, %v were checked; want %s", step.written, checked, step.checked)
		}
		got, want := r.collect().Problems, check(t, dir, Options{Engine: result.Yaegi}).Problems
		if !slices.Equal(got, want) {
			t.Errorf("after writing %v, the problems are %v; want %v", step.written, got, want)
		}
	}
}
