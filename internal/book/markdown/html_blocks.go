package markdown

// This file makes blocks of HTML's elements.

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
)

// expects reports whether a tag opens or closes a block here. Otherwise it is left to the prose.
func (f *flow) expects(t *tag) bool {
	switch role := t.role(); {
	case role == phrasing || role == unknown:
		return false
	case t.closes:
		return f.find(t.name) > 0 || role == wrapper || t.name == "summary" && f.find("details") > 0
	case t.name == "summary":
		return f.innermost().name == "details" && f.innermost().part("summary") == nil
	case role == part:
		return f.find(wholes[t.name]...) > 0
	}
	// Prose may speak of "the <p> element".
	opensLine := t.startsLine && !f.isSubject(t)
	return t.name == "details" || t.name == "hr" || opensLine || f.syntax.follows("</"+t.name, t.offset)
}

// isSubject reports whether a sentence or a rule of a grammar goes on from a tag: "<table> is", "<header> ::=".
func (f *flow) isSubject(t *tag) bool {
	rest, spaced := strings.CutPrefix(f.Text[min(t.offset+len(t.written), len(f.Text)):], " ")
	next, _ := utf8.DecodeRuneInString(rest)
	return spaced && t.attributes == nil && (unicode.IsLower(next) || next == ':')
}

// wholes lists the elements in which each part may stand.
var wholes = map[string][]string{
	"summary": {"details"}, "figcaption": {"figure"}, "li": {"ul", "ol"}, "dt": {"dl"}, "dd": {"dl"},
	"caption": {"table"}, "tr": {"table"}, "td": {"table"}, "th": {"table"},
}

func (f *flow) apply(t *tag) {
	switch {
	case t.name == "hr":
		f.add(&book.Rule{})
	case t.closes:
		if index := f.find(t.name); index > 0 {
			f.close(index)
		}
	default:
		f.closeImplied(t)
		if id := t.get("id"); id != "" {
			f.add(f.anchor(id, t.offset))
		}
		f.push(&element{tag: t})
	}
}

// closeImplied closes what a tag ends by starting, as one <li> does the last.
func (f *flow) closeImplied(t *tag) {
	if f.innermost().name == "p" {
		f.pop()
	}
	switch {
	case t.name == "td" || t.name == "th":
		f.closeDownTo(f.find("tr", "table") + 1)
	case t.role() == part:
		f.closeDownTo(f.find(wholes[t.name]...) + 1)
	}
}

// part returns the first part of that name, or nil.
func (e *element) part(name string) *element {
	for _, block := range e.blocks {
		if part, ok := block.(*element); ok && part.name == name {
			return part
		}
	}
	return nil
}

// cutProse takes the prose out of an element's part, and leaves whatever else that holds.
func (e *element) cutProse(name string) (content []book.Inline) {
	if part := e.part(name); part != nil {
		content, part.blocks = asProse(part.blocks, blank)
	}
	return content
}

// build returns the blocks that a closed element stands for.
func (f *flow) build(e *element) []book.Block {
	if e.box != nil {
		e.box.Body = flatten(e.blocks)
		return []book.Block{e.box}
	}
	switch e.name {
	case "details":
		summary := e.cutProse("summary")
		return []book.Block{&book.Details{Open: e.has("open"), Summary: summary, Body: flatten(e.blocks)}}
	case "figure":
		caption := e.cutProse("figcaption")
		return []book.Block{&book.Figure{Pos: f.At(e.offset), Caption: caption, Body: flatten(e.blocks)}}
	case "blockquote":
		return []book.Block{&book.Quote{Body: flatten(e.blocks)}}
	case "ul", "ol":
		return []book.Block{htmlList(e)}
	case "dl":
		return htmlDefinitions(e)
	case "table":
		return f.htmlTable(e)
	case "h1", "h2", "h3", "h4", "h5", "h6":
		content, rest := asProse(e.blocks, blank)
		heading := &book.Heading{Pos: f.At(e.offset), Level: int(e.name[1] - '0'), Content: content}
		f.addHeading(heading, "")
		return append([]book.Block{heading}, rest...)
	}
	if e.role() == part {
		return []book.Block{e}
	}
	if e.centres() && holdsOnlyImages(e.blocks) {
		return []book.Block{&book.Figure{Pos: f.At(e.offset), Body: e.blocks}}
	}
	return e.blocks
}

func (t *tag) centres() bool {
	return t.name == "center" || t.get("align") == "center" || strings.Contains(t.get("style"), "center")
}

func holdsOnlyImages(blocks []book.Block) bool {
	paragraph, ok := firstOf(blocks).(*book.Paragraph)
	words := func(t *book.Text) bool { return strings.TrimSpace(t.Text) != "" }
	return ok && len(blocks) == 1 && book.Holds[*book.Image](blocks, nil) && !book.Holds(paragraph.Content, words)
}

func htmlList(e *element) *book.List {
	list := &book.List{Ordered: e.name == "ol", Tight: true, Start: 1}
	if counting := book.Counting(e.get("type")); counting == book.Letters || counting == book.Roman {
		list.Counting = counting
	}
	if start, err := strconv.Atoi(e.get("start")); err == nil {
		list.Start = start
	}
	for _, block := range e.blocks {
		if _, item := block.(*element); item || len(list.Items) == 0 {
			list.Items = append(list.Items, nil)
		}
		last := len(list.Items) - 1
		list.Items[last] = append(list.Items[last], flatten([]book.Block{block})...)
	}
	return list
}

func htmlDefinitions(e *element) (blocks []book.Block) {
	for _, block := range e.blocks {
		entry := &book.Definition{Body: flatten([]book.Block{block})}
		part, _ := block.(*element)
		last, _ := lastOf(blocks).(*book.Definition)
		switch {
		case part != nil && part.name == "dt":
			entry.Term, entry.Body = asProse(entry.Body, blank)
		case last != nil:
			last.Body = append(last.Body, entry.Body...)
			continue
		}
		blocks = append(blocks, entry)
	}
	return blocks
}
