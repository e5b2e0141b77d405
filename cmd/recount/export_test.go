package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// A workplace is a folder in which a test runs commands.
type workplace struct {
	t   *testing.T
	dir string
	env []string
}

// bundledBook returns a new folder that holds testdata/bundled.txtar, its searches recorded.
func bundledBook(t *testing.T, env ...string) workplace {
	w := workplace{t, t.TempDir(), append(env, "RECOUNT_CACHE="+t.TempDir())}
	archive, err := txtar.ParseFile(filepath.Join("testdata", "bundled.txtar"))
	w.check(err)
	w.check(txtar.Write(archive, w.dir))
	w.run(0, "recount run book")
	return w
}

func (w workplace) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w workplace) try(command string) (status int, output string) {
	args := strings.Fields(command)
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = w.dir
	cmd.Env = append(cmd.Environ(), w.env...)
	out, _ := cmd.CombinedOutput()
	return cmd.ProcessState.ExitCode(), string(out)
}

// run runs a command that must end with the status and print each of the texts.
func (w workplace) run(status int, command string, texts ...string) {
	w.t.Helper()
	got, output := w.try(command)
	missing := slices.DeleteFunc(texts, func(text string) bool { return strings.Contains(output, text) })
	if got != status || len(missing) > 0 {
		w.t.Fatalf("%s: exit status %d, want %d; missing %q from:\n%s", command, got, status, missing, output)
	}
}

func (w workplace) read(name string) string {
	w.t.Helper()
	data, err := os.ReadFile(filepath.Join(w.dir, name))
	w.check(err)
	return string(data)
}

// edit replaces text in a file, and returns a function that undoes it.
func (w workplace) edit(name, old, replacement string) (undo func()) {
	w.t.Helper()
	text := w.read(name)
	if !strings.Contains(text, old) {
		w.t.Fatalf("%s does not hold %q", name, old)
	}
	write := func(text string) { w.check(os.WriteFile(filepath.Join(w.dir, name), []byte(text), 0o666)) }
	write(strings.ReplaceAll(text, old, replacement))
	return func() { write(text) }
}

// unzip unpacks a bundle into a new folder, where Go is kept offline.
func (w workplace) unzip(name string) workplace {
	archive, err := zip.OpenReader(filepath.Join(w.dir, name))
	w.check(err)
	defer archive.Close()
	inside := workplace{w.t, w.t.TempDir(), []string{"GOPROXY=off", "GOFLAGS=-trimpath", "CGO_ENABLED=0"}}
	w.check(os.CopyFS(inside.dir, archive))
	return inside
}

func TestABundleRerunsWithoutRecount(t *testing.T) {
	t.Parallel()
	w := bundledBook(t)
	w.run(0, "recount export book --to bundle")
	in := w.unzip("book.zip")
	in.run(0, "go run . -v",
		"book/sums.md:10: ways = alike: 3; apart: 4",
		"book/sums.md: results recomputed: 5, differences: 0",
		"book/more/search.md:5: NOT recomputed: "+
			"the 4 tasks of this long search were replayed from its record; -long recomputes them",
		"book/more/search.md:13: NOT run: it is a long search, which -long recomputes",
		"but NOT EVERYTHING was recomputed (results recomputed: 5, NOT recomputed: 2, differences: 0)")
	// No note: the compiler took every switch, and no file has changed.
	if status, output := in.try("go run . -long"); status != 0 || strings.Contains(output, "note:") ||
		!strings.Contains(output, "The same as the record (results recomputed: 7, differences: 0)") {
		t.Fatalf("go run . -long: exit status %d:\n%s", status, output)
	}

	for _, c := range []struct{ file, old, replacement, args, want string }{
		{"results.json", `"value": "21"`, `"value": "22"`, "sums.md",
			`book/sums.md:10: result "rolls" was 22, and is now 21`},
		{"results.json", `total 21\n`, `total 20\n`, "sums.md",
			`book/sums.md:25: the output was "total 20\n", and is now "total 21\n"`},
		{"results.json", `"refuted"`, `"confirmed"`, "other.md",
			"results.json: this file is missing, or has changed since the export"},
		{"book/rolls.txt", "6", "7", "sums.md", `book/sums.md:25: the data of figure "rise" was`},
		{"snippets/1-sums/main.go", "total += n", "total /= n - 1", "sums.md",
			"book/sums.md:10: this code failed: it did not finish"},
		{"snippets/2-more-search/main.go", "return i * i", "return i + i", "-long more/search.md",
			"task 1 was 1, and is now 2"},
	} {
		undo := in.edit(c.file, c.old, c.replacement)
		in.run(1, "go run . "+c.args, c.want, "DIFFERENT from the record")
		undo()
	}
	in.run(1, "go run . nowhere.md", `it has no chapter "nowhere.md"`)

	w.run(3, "recount audit book.zip", "3 of 4 tasks rerun", "can only be rerun whole",
		"nothing that was rerun has changed, but the book is INCOMPLETE")
	in.run(0, "recount audit . --sample all --engine compiler", "4 of 4 tasks rerun",
		"nothing has changed, and all is as expected")
}

func TestABundleRerunsObservationsCellsAndNumbers(t *testing.T) {
	t.Parallel()
	w := workplace{t, t.TempDir(), nil}
	const chapter = `Up to [four]{data=top} there are [6]{claim=sum}.

~~~go long
squares := nb.Tasks(nb.Int("top"), func(i int) int { return i * i })
for i, square := range squares {
	nb.Observe("square", nb.Vars{"n": i}, square)
}
~~~

~~~go
top := nb.Int("top")
nb.Observe("square", nb.Vars{"n": top}, top*top)
nb.Cell("table", top, "Half", top/2)
nb.Result("sum", top*(top-1)/2)
~~~
`
	w.check(os.WriteFile(filepath.Join(w.dir, "a.md"), []byte(chapter), 0o666))
	w.run(0, "recount run a.md")
	w.run(0, "recount export a.md --to bundle")
	in := w.unzip("a.zip")
	in.run(0, "go run . -long -v", "square = 5 observations", "table = 1 cell", "The same as the record")
	in.edit("snippets/1-a/main.go", `"Half"`, `"Whole"`)
	in.edit("snippets/1-a/main.go", "top*top", "top*top+1")
	in.run(1, "go run .", `result "square" was 5 observations (`, `was 4/Half: 2, and is now 4/Whole: 2`)

	w.edit("a.md", "four", "five")
	w.run(1, "recount check a.md --no-cache", `its data "top" has changed since it was recorded`)
}

func TestABundleOfOneChapterHoldsOnlyWhatItNeeds(t *testing.T) {
	t.Parallel()
	w := bundledBook(t)
	w.run(0, "recount export book/sums.md --to bundle")
	w.run(0, "recount audit sums.zip", "nothing has changed")
	in := w.unzip("sums.zip")
	if strings.Contains(in.read("book/other.md"), "private") || in.read("book/dot.svg") != w.read("book/dot.svg") {
		t.Error("the bundle has another chapter's text, or lacks an image")
	}
	_, whole := w.try("recount check book --format json")
	heading := regexp.MustCompile(`"file": "sums.md",\s+"title": "Sums",\s+"fingerprint": "\w{64}"`)
	own := heading.FindString(in.read("results.json"))
	if own == "" || !strings.Contains(whole, own) {
		t.Errorf("the chapter has another fingerprint in its book than alone: %s", own)
	}
}

func TestSameBytes(t *testing.T) {
	t.Parallel()
	a, b := bundledBook(t, "TZ=Pacific/Kiritimati"), bundledBook(t, "TZ=America/St_Johns", "LANG=tr_TR.UTF-8")
	for _, file := range []string{"book/sums.md", "book/book.yaml", "book/rolls.txt"} {
		b.edit(file, "\n", "\r\n")
	}
	for _, c := range [][2]string{
		{"build", "build book -o build"},
		{"html", "export book --to html -o html/a.html"},
		{"latex", "export book --to latex -o latex/a.tex"},
		{"bundle", "export book --to bundle -o bundle/a.zip"},
		{"pdf", "export book --to pdf -o pdf/a.pdf"},
	} {
		t.Run(c[0], func(t *testing.T) {
			a.t, b.t = t, t
			status, output := a.try("recount -j 1 " + c[1])
			if c[0] == "pdf" && strings.Contains(output, "none was found") {
				t.Skip("no browser is installed, so PDFs are not compared")
			}
			if status != 0 {
				t.Fatal(output)
			}
			b.run(0, "recount -j 4 "+c[1])
			differing := differingFiles(t, filepath.Join(a.dir, c[0]), filepath.Join(b.dir, c[0]))
			if len(differing) > 0 {
				t.Errorf("these differ: %q", differing)
			}
		})
	}
}

func differingFiles(t *testing.T, a, b string) (names []string) {
	for _, dir := range []string{a, b} {
		err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			x, errX := os.ReadFile(filepath.Join(a, name))
			y, errY := os.ReadFile(filepath.Join(b, name))
			if errX != nil || errY != nil || !bytes.Equal(x, y) {
				names = append(names, name)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return names
}
