package pages

import (
	"fmt"
	"html/template"
	"path"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/report/internal/folder"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

func codeAnchor(line int) string { return "code:" + strconv.Itoa(line) }

// codeLinks leads from a place to the blocks that bear on a claim of this chapter.
func (c *chapter) codeLinks(from place, claim *view.Claim) []link {
	var links []link
	for i, line := range claim.Blocks {
		text := "Code"
		if len(claim.Blocks) > 1 {
			text += " " + strconv.Itoa(i+1)
		}
		links = append(links, link{from.to(c.page, codeAnchor(line)), text})
	}
	return links
}

// code sets a Go block with its output, what became of it, and its figures.
func (w *writer) code(code *book.Code) {
	block := result.Block{Status: "norun"}
	if !code.NoRun {
		block = w.Block(code)
	}
	output := w.Output(code)
	wide := !code.Hide && isWide(code.Text) || isWide(output)
	class := joinPresent(" ", string(block.Status), when(code.Hide, "hidden"), when(block.Recorded, "recorded"),
		when(w.cited[code.Pos.Line], "cited"), when(wide, "wide"))
	w.out.add(`<div class="cell {}" id="{}">`, class, w.id(codeAnchor(code.Pos.Line)))
	w.startEntry(codeEntry, codeAnchor(code.Pos.Line))
	switch {
	case code.Hide:
		w.hidden(code)
	case code.Fold:
		w.out.add(`<details class="fold"{}><summary>Code <span>{}</span></summary>`,
			when(w.paper, " open"), foldLabel(code.Text))
		w.source(code)
		w.out.add("</details>")
	default:
		w.source(code)
	}
	if output != "" {
		w.out.add(`<pre class="output"><samp>{}</samp></pre>`, output)
		w.remember(" " + view.Clip(output, view.Longest))
	}
	w.status(code, block)
	w.out.add("</div>")
	for _, f := range w.FiguresOf(code) {
		w.figure(f)
	}
}

// source sets a block's text, with each name linked to its declaration.
func (w *writer) source(code *book.Code) {
	w.indexCode(code)
	w.out.add(`<div class="source"><pre><code>`)
	offset := 0
	for class, piece := range view.Highlight(code.Text) {
		if piece == "" {
			continue
		}
		mark := w.nameMarks[namePlace{code, offset}]
		switch {
		case mark.href != "":
			w.out.add(`<a href="{}">{}</a>`, mark.href, piece)
		case mark.id != "":
			w.out.add(`<span class="{}" id="{}">{}</span>`, class, mark.id, piece)
		case class == "":
			w.out.text(piece)
		default:
			w.out.add(`<span class="{}">{}</span>`, class, piece)
		}
		if class == "go-comment" {
			w.remember(strings.Trim(piece, "/*") + " ")
		}
		offset += len(piece)
	}
	w.out.add("</code></pre></div>")
}

// foldLabel says how long a folded block is, and what it is about: its opening
// comment, unless that belongs to a declaration, or else the names it declares.
func foldLabel(text string) string {
	const few = 4
	var names []string
	for line := range strings.Lines(text) {
		keyword, rest, _ := strings.Cut(line, " ")
		if end := strings.IndexAny(rest, "([ "); end > 0 && (keyword == "func" || keyword == "type") {
			names = append(names, rest[:end])
		}
	}
	about := strings.Join(names[:min(len(names), few)], ", ") + when(len(names) > few, " …")
	first, rest, _ := strings.Cut(text, "\n")
	if comment, ok := strings.CutPrefix(first, "// "); ok && (about == "" || strings.HasPrefix(rest, "\n")) {
		about = comment + when(strings.HasPrefix(rest, "//"), " …")
	}
	return joinPresent(" · ", plural.Count(strings.Count(text, "\n"), "line"), about)
}

// hidden stands in for a hidden block. It shows only when a link leads to it, or the block did not run.
func (w *writer) hidden(code *book.Code) {
	w.out.add(`<p class="stand-in">Hidden code, at line {} of {}.`, code.Pos.Line, w.File)
	if !w.paper {
		name := fmt.Sprintf("line-%d.go.txt", code.Pos.Line)
		w.out.add(` <a href="{}"{}>Read it</a>`, w.download(name, "text/plain", []byte("\uFEFF"+code.Text)),
			when[template.HTML](w.single, ` download="`+template.HTML(name)+`"`))
	}
	w.out.add("</p>")
}

// download attaches a file that belongs to this chapter, and returns a link to it.
func (w *writer) download(name, mediaType string, data []byte) template.URL {
	name = path.Join("assets/data", strings.TrimSuffix(w.page, ".html"), name)
	return w.attach(folder.File{Name: name, Data: data}, mediaType)
}

func (w *writer) status(code *book.Code, block result.Block) {
	w.out.add(`<div class="status">`)
	switch {
	case code.NoRun:
		w.out.add("Shown only: this code is not run")
	case block.Status == result.Failed:
		w.out.add(`<b class="verdict error">{} failed</b> <samp>{}</samp>`, symbol(result.Errored), block.Note)
	case block.Status != result.Ran && block.Pending:
		w.out.add(`<b class="verdict not-run">{} running</b>`, symbol(result.NotRun))
	case block.Status != result.Ran:
		w.out.add(`<b class="verdict not-run">{} not run</b> {}`, symbol(result.NotRun), block.Note)
	case block.Recorded:
		w.out.add("{} From {}", recordedTag, view.Provenance(block.Engines, true))
	case block.Pending && len(block.Engines) == 1:
		w.out.add(`<span>Run by {} so far</span>`, view.EngineName(block.Engines[0]))
	case len(block.Engines) > 0:
		usual := len(block.Engines) == len(w.book.Outcome.Engines)
		w.out.add(`<span class="{}"{}>Run by {}</span>`,
			when(usual, "usual"), titleAttribute(block.Note), view.Provenance(block.Engines, false))
	}
	w.out.add("</div>")
}

func (w *writer) listing(l *book.Listing) {
	class := when(isWide(l.Text), " wide") + when(l.Cell, " norun")
	w.out.add(`<div class="cell{}" id="{}">`, class, w.spot(codeEntry, 0))
	w.out.add(`<div class="source"><pre><code>`)
	w.remember(l.Text)
	for class, piece := range view.HighlightListing(l) {
		if class == "" {
			w.out.text(piece)
		} else {
			w.out.add(`<span class="{}">{}</span>`, class, piece)
		}
	}
	w.out.add("</code></pre></div>")
	if l.Cell {
		w.out.add(`<div class="status">Shown only: this code is not run</div>`)
	}
	w.out.add("</div>")
}

func (w *writer) fencedData(d *book.Data) {
	w.out.add(`<div class="fence data" id="{}">`, w.spot(textEntry, d.Pos.Line))
	w.out.add(`<div class="label">Data <code>{}</code></div><pre><code>`, d.Name)
	w.say(d.Text)
	w.out.add("</code></pre></div>")
}

// isWide reports whether text has a line too long for the text column.
func isWide(text string) bool {
	const columns, tab = 80, 4
	for line := range strings.Lines(text) {
		if utf8.RuneCountInString(strings.TrimSuffix(line, "\n"))+(tab-1)*strings.Count(line, "\t") > columns {
			return true
		}
	}
	return false
}
