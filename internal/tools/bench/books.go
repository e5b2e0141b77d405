package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A size is that of a generated book. Each cell comes with a claim and five
// formulas, and every tenth draws a plot.
type size struct{ chapters, cells int }

var (
	standard     = size{chapters: 30, cells: 10}
	manyChapters = size{chapters: 300, cells: 10}
	oneChapter   = size{chapters: 1, cells: 100}
	longChapter  = size{chapters: 1, cells: 1000}
)

// A format is how one program wants the same book written.
type format struct {
	chapterPath string // with %03d for the chapter's number
	claim       func(id string, value int) string
	cell        func(id string, start, n int, plot bool) string
	extras      func(size) map[string]string // the other files, by name
	frontMatter func(chapter int) string     // optional
}

func (f format) chapter(dir string, number int) string {
	return filepath.Join(dir, fmt.Sprintf(f.chapterPath, number))
}

// write generates a book. Every sum starts from salt, so that books with
// different salts share no code that a compiler's cache could have seen.
func (f format) write(dir string, s size, salt int) error {
	files := f.extras(s)
	for c := 1; c <= s.chapters; c++ {
		var text strings.Builder
		if f.frontMatter != nil {
			text.WriteString(f.frontMatter(c))
		}
		fmt.Fprintf(&text, "# Chapter %d\n", c)
		for i := range s.cells {
			n := (c-1)*s.cells + i + 1
			id := fmt.Sprint("sum-", n)
			if i%5 == 0 {
				fmt.Fprintf(&text, "\n## Sums from %d on\n", n)
			}
			fmt.Fprintf(&text, prose, n, n+1, salt, f.claim(id, salt+n*(n+1)/2))
			text.WriteString(f.cell(id, salt, n, i%10 == 9))
		}
		files[fmt.Sprintf(f.chapterPath, c)] = text.String()
	}
	return writeFiles(dir, files)
}

const prose = `
Pair each $k \le %[1]d$ with $%[2]d - k$. Every pair adds up to the same number, so
the *triangular number* $T_{%[1]d}$ is half of a rectangle:

$$\sum_{k=1}^{%[1]d} k = \frac{%[1]d \cdot %[2]d}{2}$$

That is $\binom{%[2]d}{2}$. Counting on from %[3]d, the total comes to %[4]s.

`

func writeFiles(dir string, files map[string]string) error {
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

func goCell(id string, start, n int, plot bool) string {
	const sum = "total := %d\nfor k := 1; k <= %d; k++ {\n\ttotal += k\n}\nnb.Result(%q, total)\n"
	code := fmt.Sprintf(sum, start, n, id)
	if plot {
		code += fmt.Sprintf(`var ks, sums []int
for k := 1; k <= 10; k++ {
	ks, sums = append(ks, k), append(sums, k*(k+%d)/2)
}
nb.Plot(nb.Figure{Name: %q, Caption: "Growth.", X: "k", Y: "Sum", Series: []nb.Series{{X: ks, Y: sums}}})
`, n, "plot-"+id)
	}
	return "```go\n" + code + "```\n"
}

func rCell(id string, start, n int, plot bool) string {
	code := fmt.Sprintf("total <- %d\nfor (k in 1:%d) total <- total + k\ntotal\n", start, n)
	if plot {
		code += fmt.Sprintf("k <- 1:10\nplot(k, k * (k + %d) / 2, type = 'b', ylab = 'Sum')\n", n)
	}
	return "```{r " + id + ", cache=TRUE, fig.cap='Growth.'}\n" + code + "```\n"
}

func plainNumber(_ string, value int) string { return fmt.Sprint(value) }

var (
	recountFormat = format{
		chapterPath: "chapters/%03d.md",
		claim:       func(id string, value int) string { return fmt.Sprintf("[%d]{claim=%s}", value, id) },
		cell:        goCell,
		extras:      func(size) map[string]string { return map[string]string{"chapters/book.yaml": "title: Sums\n"} },
	}
	mdBookFormat = format{
		chapterPath: "src/%03d.md",
		claim:       plainNumber,
		cell:        goCell,
		extras: func(s size) map[string]string {
			summary := "# Summary\n\n"
			for c := 1; c <= s.chapters; c++ {
				summary += fmt.Sprintf("- [Chapter %d](%03[1]d.md)\n", c)
			}
			return map[string]string{"book.toml": "[book]\ntitle = \"Sums\"\n", "src/SUMMARY.md": summary}
		},
	}
	bookdownFormat = format{
		chapterPath: "%03d.Rmd",
		claim:       plainNumber,
		cell:        rCell,
		extras: func(size) map[string]string {
			const index = "---\ntitle: Sums\nsite: bookdown::bookdown_site\noutput: bookdown::gitbook\n---\n\n" +
				"# Preface {-}\n"
			return map[string]string{"index.Rmd": index}
		},
	}
)

// The search of the compiled row counts the ways to place 16 queens in peace.
const (
	searchAnswer = "14772512"
	searchCode   = `func queens(board, files, rising, falling uint32) int {
	if files == board {
		return 1
	}
	ways := 0
	for free := board &^ (files | rising | falling); free != 0; free &= free - 1 {
		bit := free & -free
		ways += queens(board, files|bit, (rising|bit)<<1, (falling|bit)>>1)
	}
	return ways
}
`
	searchCall = "queens(1<<16-1, 0, 0, 0)"
)

// writeSearch writes the search as a chapter, and as a plain Go program that fails if its answer is wrong.
func writeSearch(dir string, salt int) error {
	const chapter = "# Queens\n\nThere are [%s]{claim=ways} ways.\n\n" +
		"```go compiled\n%s\nfmt.Println(%d)\nnb.Result(\"ways\", %s)\n```\n"
	const program = "package main\n\nimport \"fmt\"\n\n%s\n" +
		"func main() {\n\tfmt.Println(%d)\n\tif %s != %s {\n\t\tpanic(\"wrong answer\")\n\t}\n}\n"
	return writeFiles(dir, map[string]string{
		"chapters/queens.md": fmt.Sprintf(chapter, searchAnswer, searchCode, salt, searchCall),
		"go.mod":             "module queens\n\ngo 1.22\n",
		"main.go":            fmt.Sprintf(program, searchCode, salt, searchCall, searchAnswer),
	})
}

// warmUpChapter has the compiler build the standard packages that chapters commonly use.
const warmUpChapter = "# Warm-up\n\nThere are [ten]{claim=n} of them.\n\n```go compiled\n" +
	`used := []any{fmt.Sprint, big.NewInt, bits.Len, rand.New, sort.Ints, slices.Sort[[]int],
	maps.Keys[map[int]int], strings.Fields, heap.Init, sync.OnceFunc}
nb.Result("n", len(used))` + "\n```\n"

// writeBooks writes every generated book into a folder of its own.
func writeBooks(dir string) error {
	for _, book := range []struct {
		name string
		format
		size
	}{
		{"recount", recountFormat, standard},
		{"mdbook", mdBookFormat, standard},
		{"bookdown", bookdownFormat, standard},
		{"many-chapters", recountFormat, manyChapters},
		{"one-chapter", recountFormat, oneChapter},
		{"long-chapter", recountFormat, longChapter},
	} {
		if err := book.write(filepath.Join(dir, book.name), book.size, 1); err != nil {
			return err
		}
	}
	return writeSearch(filepath.Join(dir, "search"), 1)
}
