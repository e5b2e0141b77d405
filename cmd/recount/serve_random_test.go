package main

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

var editingSeeds = flag.Int("editors", 2, "how many seeded runs of random edits to make under serve")

// An editor changes a served book at random.
type editor struct {
	server
	random *rand.Rand
}

func (e editor) pick(choices ...string) string { return choices[e.random.IntN(len(choices))] }

// existing picks a file or folder whose name passes the test, or returns "".
func (e editor) existing(test func(name string, folder bool) bool) string {
	var names []string
	e.check(fs.WalkDir(os.DirFS(e.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && name != "." && name != "nohup.out" && test(name, entry.IsDir()) {
			names = append(names, name)
		}
		return err
	}))
	if len(names) == 0 {
		return ""
	}
	return e.pick(names...)
}

func (e editor) folder() string { return e.pick(".", "a", "a/deep", "c", "c/deep") }

func (e editor) chapterName() string {
	return path.Join(e.folder(), e.pick("one.md", "two.md", "#1 puzzle.md", "~odd.md"))
}

func (e editor) dataName() string { return e.pick("games.log", "n.txt", ".data/n.bak") }

func (e editor) text(name string) string {
	if path.Ext(name) != ".md" {
		return strings.Repeat("x", 1+e.random.IntN(2))
	}
	return fmt.Sprintf("It has [%d]{claim=n} bytes.\n\n```go\nnb.Result(\"n\", len(nb.Data(%q)))\n```\n",
		1+e.random.IntN(2), e.dataName())
}

// edit makes one change, and says what it was.
func (e editor) edit() string {
	at := func(name string) string { return filepath.Join(e.dir, name) }
	file := e.existing(func(name string, folder bool) bool { return !folder && name != "book.yaml" })
	switch kind := e.random.IntN(12); {
	case kind < 3 || file == "":
		name := e.chapterName()
		e.save(name, e.text(name))
		data := path.Join(path.Dir(name), e.dataName())
		e.save(data, e.text(data))
		return "save " + name + " and " + data
	case kind < 7:
		e.check(os.WriteFile(at(file), []byte(e.text(file)), 0o666))
		return "write " + file
	case kind < 9:
		from, to := e.pick("a", "c", "a/deep", "c/deep"), e.pick("a", "c", "a/deep", "c/deep")
		return fmt.Sprint("mv ", from, " ", to, ": ", os.Rename(at(from), at(to)))
	case kind < 10:
		to := e.chapterName()
		return fmt.Sprint("mv ", file, " ", to, ": ", os.Rename(at(file), at(to)))
	case kind < 11:
		name := e.existing(func(string, bool) bool { return true })
		e.check(os.RemoveAll(at(name)))
		return "rm -r " + name
	}
	text := e.pick("title: Edited\n", "title: Again\n", "chapters: [absent.md]\n")
	e.save("book.yaml", text)
	return "book.yaml: " + text
}

// After any saves, renames and deletions, what is served is what a fresh build gives.
func TestServedPagesMatchAFreshCheck(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*editingSeeds) {
		s := startServer(t, map[string]string{"a/deep/one.md": "Text.\n"}, "--engine", "yaegi")
		e := editor{s, rand.New(rand.NewPCG(seed, 0))}
		var history []string
		for range 20 {
			for range 1 + e.random.IntN(3) {
				history = append(history, e.edit())
			}
			out := t.TempDir()
			s.try("recount build . --engine yaegi --no-cache -o " + out)
			s.until(fmt.Sprintf("the pages match, with seed %d, after %q", seed, history), func() bool {
				return s.serves(out)
			})
		}
		s.stop()
	}
}

// serves reports whether the server has finished with the pages and results in a folder, or has none as it has none.
func (s server) serves(dir string) bool {
	results, err := os.ReadFile(filepath.Join(dir, "results.json"))
	if err != nil {
		return strings.Contains(s.get("index.html"), "The book could not be built.")
	}
	same := s.get("results.json") == string(results)
	s.check(fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".html" {
			page, _ := os.ReadFile(filepath.Join(dir, name))
			text, _, _ := strings.Cut(string(page), "</body>")
			served := s.get(name)
			same = same && strings.HasPrefix(served, text) && strings.Contains(served, `data-stage="finished"`)
		}
		return err
	}))
	return same
}
