// Package latex prints a checked book as one .tex file, which compiles alone or
// as an appendix of another document, with its figures and a bibliography.
//
// Nothing that an author wrote reaches the file as TeX: text is escaped, and
// formulas are printed afresh from their trees.
package latex

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/paper"
	"github.com/recount/recount/report/internal/citation"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/latexmath"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

//go:embed preamble.tex
var preamble string

//go:embed definitions.tex
var definitions string

// A document is an export under way.
type document struct {
	book     *view.Book
	host     *Host
	stem     string // the export's name, in characters that are safe in TeX and in file names
	files    map[string][]byte
	images   map[string]picture // by the book's name for the file
	chapters map[*book.Chapter]*chapter
	works    citation.Bibliography
	out      *source
	warnings []result.Problem
	err      error // the first figure that could not be drawn
}

// A Host is a paper that an export is made for. As an appendix, the
// export then numbers on from the paper, and cites through its bibliography.
type Host struct {
	// Has reports whether the paper's own bibliography has a key.
	Has func(key string) bool
	// Lacks gets the keys that the export cites from its own .bib file.
	Lacks []string
}

// Export returns name.tex, name.bib and the pictures that go beside them, by file name,
// and a warning for each image that is left out. The host may be nil.
func Export(name string, b *view.Book, host *Host) (map[string][]byte, []result.Problem, error) {
	d := &document{
		book: b, host: host, stem: citation.Slug(name, "book"), out: new(source),
		files: map[string][]byte{}, images: map[string]picture{}, chapters: map[*book.Chapter]*chapter{},
	}
	for _, c := range b.Chapters {
		d.chapters[c.Chapter] = d.newChapter(c)
	}
	d.listWorks()
	d.out.raw(strings.ReplaceAll(preamble, "NAME", d.stem))
	d.out.raw("\\makeatletter\n" + escape.Definitions + latexmath.Definitions + definitions + "\\makeatother\n\n")
	for _, c := range b.Chapters {
		d.out.raw(paper.Stamp(c.File, paper.State(c.Outcome)))
	}
	shares := "no"
	if host != nil {
		shares = "yes"
	}
	d.out.line(`\def\recountshares{@}\recountbegin`, shares)
	if d.lone() {
		c := d.chapters[b.Chapters[0].Chapter]
		c.opening()
		c.body()
		d.findings()
		d.colophon(c.Chapter)
	} else {
		d.overview()
		d.parts()
		d.findings()
		d.backHeading("Cite and reproduce", "cite")
		d.colophon(nil)
	}
	d.out.line(`\recountend`)
	d.files[name+".tex"] = d.out.text
	d.files[name+".bib"] = []byte(d.works.BibTeX())
	return d.files, d.warnings, d.err
}

// lone reports whether one chapter is the whole export.
func (d *document) lone() bool { return len(d.book.Chapters) == 1 }

// anchor names a place on a page, apart from those of any other export in the same document.
func (d *document) anchor(page, id string) spelt { return spelt(latexmath.Name(d.prefix(page) + id)) }

func (d *document) prefix(page string) string { return d.stem + ":" + page + ":" }

func (d *document) title(title, subtitle string) {
	b := d.book
	var imprint []string
	for _, fact := range [][2]string{{"", b.Date}, {"Version ", b.Version}, {"doi:", b.DOI}} {
		if fact[1] != "" {
			imprint = append(imprint, fact[0]+fact[1])
		}
	}
	d.out.add(`\recounttitle{@}{@}{@}`, spelt(escape.Bare(title)), title, subtitle)
	d.out.line(`{@}{@}\label{recount:@}`, b.Byline(), strings.Join(imprint, " · "), spelt(d.stem))
}

func (d *document) parts() {
	for _, part := range d.book.Parts {
		for _, file := range part.Chapters {
			c := d.chapters[file]
			d.out.line(`\recountchapter{@}{@}{@}{@}`, spelt(escape.Bare(c.Title)), c.Title, part.Title, c.anchor(""))
			c.body()
			d.colophon(c.Chapter)
		}
	}
}

// backHeading starts a section that follows the chapters.
func (d *document) backHeading(title, page string) {
	d.out.line(`\recountchapter{@}{@}{}{@}`, title, title, d.anchor(page, ""))
}

// colophon is "Cite and reproduce", for a chapter or else the book.
func (d *document) colophon(c *view.Chapter) {
	work := citation.Of(d.book, c)
	tally := d.book.Tally
	if c != nil {
		d.out.line(`\recountback{Cite and reproduce}`)
		tally = c.Tally
	}
	fingerprint := work.Fingerprint
	work.Fingerprint = "" // it has a line of its own
	d.out.line(`\begin{recountfacts}`)
	d.fact("Cite as", work.Text())
	if fingerprint != "" {
		d.out.line(`\item[Fingerprint] \recounttt{@}`, spelt(escape.Code(fingerprint)))
	}
	d.fact("Checked by", d.book.Versions())
	d.out.line(`\item[Run again] \recounttt{@} in the book's folder.`, spelt(escape.Code(d.book.Command(c))))
	if tally().Recorded > 0 {
		d.out.line(`That reuses the records of long runs; \recounttt{recount audit} reruns their tasks.`)
	}
	d.fact("Licence", d.book.License)
	d.out.line(`\end{recountfacts}`)
}

func (d *document) fact(name, text string) {
	if text != "" {
		d.out.line(`\item[@] @`, name, lines(text))
	}
}

// attach adds a file beside the .tex, and returns its name.
func (d *document) attach(extension string, data []byte) spelt {
	name := fmt.Sprintf("%s-figure-%d.%s", d.stem, len(d.files)+1, extension)
	d.files[name] = data
	return spelt(name)
}
