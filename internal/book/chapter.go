package book

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// A draft is a chapter that has been read, with what is still to be resolved
// against the rest of the book.
type draft struct {
	*converter
	uses        []entry
	imprint     []field // of its front matter
	titleAnchor string
	equations   map[string]bool // see labels
	usesState   visit
}

// An entry is a path written in YAML.
type entry struct {
	path string
	pos  Pos
}

// Keys of other tools' front matter that change nothing which is checked.
var ignoredKeys = []string{
	"subtitle", "description", "summary", "abstract", "keywords", "tags", "categories", "aliases",
	"lang", "language", "layout", "slug", "draft", "toc", "weight", "created", "updated", "modified",
}

func readChapter(src *source, sources map[string]Source) *draft {
	chapter := &Chapter{File: src.name, Text: src.text, Sources: sources}
	d := &draft{converter: &converter{
		syntax: &syntax{source: src}, markdown: []byte(src.text), chapter: chapter, by: Self,
		anchors: map[string]int{}, claims: map[string]*Claim{}, data: map[string]*Data{}, notes: map[string]*noteNode{},
	}}
	yamlEnd, bodyStart := d.findFrontMatter()
	d.readFrontMatter(src.text[:yamlEnd])
	copy(d.markdown, bytes.Repeat([]byte{'\n'}, bodyStart)) // keeps the offsets of the body

	document := d.parse(d.markdown)
	d.findNotes(document)
	chapter.Body = d.blocks(document)
	chapter.Body = append(chapter.Body, d.strayNotes()...)
	d.findLost(bodyStart)
	d.findLaTeXDelimiters(bodyStart)
	d.titleAnchor = chapter.takeTitle()
	d.closed, d.run, d.notes, d.definitions, d.markdown = nil, run{}, nil, nil, nil // let goldmark's tree go
	return d
}

// findFrontMatter returns where the YAML at the top of the file ends, and where
// the body starts. A --- followed by a blank line and prose is a rule.
func (d *draft) findFrontMatter() (yamlEnd, bodyStart int) {
	trimmed := func(n int) string { return strings.TrimRightFunc(d.line(n), unicode.IsSpace) }
	nextFilled := func(n int) int {
		for n <= len(d.starts) && trimmed(n) == "" {
			n++
		}
		return n
	}
	first := nextFilled(1)
	if trimmed(first) == "+++" {
		d.errorf(Pos{File: d.name, Line: first, Column: 1}, "front matter is YAML between lines of ---, not TOML between lines of +++")
	}
	if trimmed(first) != "---" {
		return 0, 0
	}
	key, _, colon := strings.Cut(strings.TrimSpace(d.line(nextFilled(first+1))), ":")
	keyed := colon && key != "" && !strings.ContainsFunc(key, func(r rune) bool { return !isWordRune(r) })
	if trimmed(first+1) == "" && (!keyed || key != strings.ToLower(key)) {
		return 0, 0
	}
	for n := first + 1; n <= len(d.starts) && !strings.HasPrefix(d.line(n), "```"); n++ {
		if line := trimmed(n); line == "---" || line == "..." {
			return d.starts[n-1], d.starts[n-1] + len(d.line(n))
		}
	}
	if keyed {
		d.errorf(Pos{File: d.name, Line: first, Column: 1}, "the front matter is never closed with a line of ---")
	}
	return 0, 0
}

func (d *draft) readFrontMatter(text string) {
	if text == "" {
		return
	}
	s := settings{d.source}
	fields := s.parse(text, "the front matter")
	if s.tooNew(fields) {
		return
	}
	var by field
	for _, f := range fields {
		switch {
		case f.key == "format":
		case f.key == "title":
			d.chapter.Title = s.scalar(f.value, f.key)
		case f.key == "by":
			by = f
		case f.key == "sources":
			d.chapter.Sources = s.sources(f.value, d.chapter.Sources)
		case f.key == "uses":
			d.uses = s.entries(f)
		case slices.Contains(imprintKeys, f.key):
			d.imprint = append(d.imprint, f)
		case slices.Contains(ignoredKeys, f.key):
			s.warnf(f.pos, "%s means nothing to recount, and is ignored", f.key)
		default:
			s.unknownKey(f, "the front matter", []string{"title", "by", "sources", "uses", "format", "author", "date"})
		}
	}
	if by.value != nil && !isNull(by.value) {
		claimant := s.scalar(by.value, by.key)
		if fault := d.claimantFault(claimant); fault != "" && claimant != "" {
			s.errorf(s.at(by.value), "%s", fault)
		}
		if claimant != "" {
			d.by = claimant
		}
	}
}

// entries reads a list of paths, with slashes for Windows' backslashes.
func (s settings) entries(f field) (entries []entry) {
	for _, item := range items(f.value) {
		if path := s.scalar(item, "an entry of "+f.key); path != "" {
			entries = append(entries, entry{strings.ReplaceAll(path, `\`, "/"), s.at(item)})
		}
	}
	return entries
}
