package latex

import (
	"iter"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/escape"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// code prints a Go block with its output, what became of it, and its figures.
// Paper cannot fold, so folded code is shown.
func (c *chapter) code(code *book.Code) {
	if code.Hide && code.NoRun {
		return
	}
	if !code.Hide {
		c.listing("source", "", listingLines(view.Highlight(code.Text)))
	}
	if code.NoRun {
		c.out.line(`\recountstatus{Shown only: this code is not run}`)
		return
	}
	block := c.Block(code)
	if printed := c.Output(code); printed != "" {
		const mostLines = 1000
		output := plainLines(printed)
		c.listing("output", "", output[:min(len(output), mostLines)])
		if len(output) > mostLines {
			c.out.line(`\recountstatus{The first @ of @ lines; results.json has them all}`, mostLines, len(output))
		}
	}
	hidden := spelt("")
	if code.Hide {
		hidden = spell("Hidden code, at line @ of @: ", code.Pos.Line, c.File)
	}
	switch {
	case block.Status == result.Failed:
		c.out.line(`\recountstatus{@@ @}`, hidden, verdict(result.Errored, "failed"), lines(block.Note))
	case block.Status != result.Ran:
		c.out.line(`\recountstatus{@@ @}`, hidden, verdict(result.NotRun, "not run"), lines(block.Note))
	case block.Recorded:
		c.out.line(`\recountstatus{@\textbf{Recorded:} from @}`, hidden, view.Provenance(block.Engines, true))
	case len(block.Engines) > 0 && !code.Hide:
		c.out.line(`\recountstatus{Run by @}`, view.Provenance(block.Engines, false))
	}
	for _, f := range c.FiguresOf(code) {
		c.figure(f)
	}
}

// listing prints lines as "source" or "output", under any label. Its first and last two lines keep together.
func (d *document) listing(kind, label spelt, lines []spelt) {
	d.out.line(`\begin{recountlisting}{@}{@}`, kind, label)
	for i, line := range lines {
		if i > 1 && i < len(lines)-1 {
			d.out.add(`\recountmaybreak`)
		}
		d.out.line(`\recountline{@}`, line)
	}
	d.out.line(`\end{recountlisting}`)
}

func plainLines(text string) []spelt {
	return listingLines(func(yield func(string, string) bool) { yield("", text) })
}

// listingLines spells runs of text, each of a class, line by line. It expands
// tabs, and cuts a line too long to stay on one page.
func listingLines(runs iter.Seq2[string, string]) []spelt {
	const tab, longLine = 4, 1000
	var lines []spelt
	var line, run strings.Builder
	column := 0
	unbroken := 0 // characters since the last blank
	for class, text := range runs {
		endRun := func() {
			if spelling := escape.Code(run.String()); class == "" || spelling == "" {
				line.WriteString(spelling)
			} else {
				line.WriteString(`\recounttoken{` + class + "}{" + spelling + "}")
			}
			// escape.Code breaks a long word, but sees only one token of it at a time.
			if unbroken > longWord && run.Len() > 0 {
				line.WriteString(`\recountbreak{}`)
			}
			run.Reset()
		}
		for _, r := range text {
			if r == '\n' || column >= longLine {
				endRun()
				lines = append(lines, spelt(line.String()))
				column = 0
				line.Reset()
			}
			unbroken++
			if unicode.IsSpace(r) {
				unbroken = 0
			}
			switch r {
			case '\n', '\r':
			case '\t':
				run.WriteString(strings.Repeat(" ", tab-column%tab))
				column += tab - column%tab
			default:
				run.WriteRune(r)
				column++
			}
		}
		endRun()
	}
	if line.Len() > 0 {
		lines = append(lines, spelt(line.String()))
	}
	return lines
}

func (c *chapter) writtenListing(l *book.Listing) {
	c.listing("source", "", listingLines(view.HighlightListing(l)))
	if l.Cell {
		c.out.line(`\recountstatus{Shown only: this code is not run}`)
	}
}
