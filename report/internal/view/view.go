// Package view joins a book to its results, and holds the wording and
// numbering that every output format shares. All its strings are plain text.
package view

import (
	"cmp"
	"runtime"
	"slices"
	"sync"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/linear"
	"github.com/recount/recount/verify/result"
)

// A Book is a book with what checking it found.
type Book struct {
	*book.Book
	Outcome  *result.Book
	Chapters []*Chapter

	chapterOf map[*book.Chapter]*Chapter
	// These look at every chapter, and any chapter may ask for them.
	findings func() []FindingGroup
	versions func() string
}

// A Chapter is a chapter with what checking it found. Its lists are in page order.
type Chapter struct {
	*book.Chapter
	Outcome  result.Chapter
	Claims   []*Claim
	Figures  []*Figure
	Problems []result.Problem

	claims      map[*book.Claim]*Claim
	tables      map[*book.Table]*book.Table // with their cells made claims
	blocks      map[int]*result.Block
	results     map[string]*result.Result
	echoed      map[*book.Code]bool // blocks whose output a confirmed fence shows
	formulas    linear.Reader
	figures     map[string]*Figure
	cited       []string // the keys of its citations, in page order
	yearLetters map[string]string
	figuresOf   map[int][]*Figure
	unchecked   []unchecked          // in page order
	called      map[book.Node]string // the numbers of written figures and tables
}

// A Figure is a numbered plot, diagram or table.
type Figure struct {
	result.Figure
	Label string // "Figure 2" or "Table 1", counted through the chapter
}

// New joins b to res. Whatever res does not account for counts as not run.
func New(b *book.Book, res *result.Book) *Book {
	v := &Book{Book: b, Outcome: res, Chapters: Computed(b, res), chapterOf: map[*book.Chapter]*Chapter{}}
	v.findings = sync.OnceValue(v.listFindings)
	v.versions = sync.OnceValue(v.listVersions)
	problems := map[string][]result.Problem{}
	for _, p := range res.Problems {
		problems[p.File] = append(problems[p.File], p)
	}
	for _, c := range v.Chapters {
		c.Problems = problems[c.File]
		v.chapterOf[c.Chapter] = c
	}
	parallel.For(len(v.Chapters), runtime.GOMAXPROCS(0), func(i int) {
		c := v.Chapters[i]
		c.listCited()
		c.joinClaims()
		c.indexLoose()
	})
	return v
}

// Computed is the first part of New: chapters with their blocks, results and figures, but no claims or problems.
func Computed(b *book.Book, res *result.Book) []*Chapter {
	chapters := make([]*Chapter, len(b.Chapters))
	parallel.For(len(chapters), runtime.GOMAXPROCS(0), func(i int) {
		c := &Chapter{Chapter: b.Chapters[i]}
		if i < len(res.Chapters) && res.Chapters[i].File == c.File {
			c.Outcome = res.Chapters[i]
		}
		c.indexResults()
		c.numberFigures()
		chapters[i] = c
	})
	return chapters
}

func (c *Chapter) indexResults() {
	c.blocks = make(map[int]*result.Block, len(c.Outcome.Blocks))
	for i, block := range c.Outcome.Blocks {
		c.blocks[block.Line] = &c.Outcome.Blocks[i]
	}
	c.results = make(map[string]*result.Result, len(c.Outcome.Results))
	for i, r := range c.Outcome.Results {
		c.results[r.Name] = &c.Outcome.Results[i]
	}
	c.formulas = linear.Reader{Sheet: c.TeX, Value: c.Value}
}

// Block returns what became of a block that is not marked norun.
func (c *Chapter) Block(code *book.Code) result.Block {
	if block, ok := c.blocks[code.Pos.Line]; ok {
		return *block
	}
	return result.Block{Line: code.Pos.Line, Status: result.Skipped}
}

// Output is what a block printed, unless a confirmed fence shows that already.
func (c *Chapter) Output(code *book.Code) string {
	if code.NoRun || c.echoed[code] {
		return ""
	}
	return c.Block(code).Stdout
}

// Result returns the result of that name, if it was computed.
func (c *Chapter) Result(name string) (result.Result, bool) {
	if r, ok := c.results[name]; ok {
		return *r, true
	}
	return result.Result{}, false
}

// Value is Result for those who need only the value.
func (c *Chapter) Value(name string) (result.Value, bool) {
	r, ok := c.Result(name)
	return r.Value, ok
}

// Formulas reads the formulas in the chapter's captions and labels.
func (c *Chapter) Formulas() linear.Reader { return c.formulas }

// Recorded reports whether a formula prints a result that comes from the record of a long run.
func (c *Chapter) Recorded(f *tex.Formula) bool {
	return slices.ContainsFunc(f.Results, func(printed *tex.Result) bool {
		r, _ := c.Result(printed.Name)
		return r.Recorded
	})
}

// Figure returns the figure of that name, or nil.
func (c *Chapter) Figure(name string) *Figure { return c.figures[name] }

// FiguresOf returns the figures that stand below a block.
func (c *Chapter) FiguresOf(code *book.Code) []*Figure { return c.figuresOf[code.Pos.Line] }

// Claimant names whoever a by= key stands for.
func (c *Chapter) Claimant(key string) string {
	if key == book.Self || key == "" {
		return "This book"
	}
	return cmp.Or(c.Sources[key].Author, c.Sources[key].Title, key)
}
