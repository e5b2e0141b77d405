package markdown

// This file shows the cells of other tools, which recount does not run:
//
//	```{r grid, fig.cap="A grid"}     ```{python}               ```{code-cell} ipython3
//	                                  #| label: fig-grid        :tags: [hide-input]

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// engines are the names in braces that are known to be languages, and not directives.
var engines = strings.Fields(`r python julia ojs bash sh zsh shell sql stan rcpp c cc cpp fortran js javascript node css
	sass scss perl ruby haskell scala sas stata octave matlab lua awk dot mermaid tikz latex tex markdown md html yaml
	text verbatim embed comment cat eval-rst code code-cell code-block sourcecode`)

// chunkOptions finds the values in knitr's "label, key=value, …}". The first word alone is the label.
func chunkOptions(file string, written text.Segment) map[string]text.Segment {
	options := map[string]text.Segment{}
	for at := written.Start; at < written.Stop; {
		rest := strings.TrimLeft(file[at:written.Stop], ", \t}")
		at = written.Stop - len(rest)
		key := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isOptionRune))]
		value, assigned := strings.CutPrefix(strings.TrimLeft(rest[len(key):], " "), "=")
		switch {
		case assigned:
			options[key] = quotedValue(file, written.Stop-len(strings.TrimLeft(value, " ")), written.Stop)
			at = options[key].Stop + 1
		case key != "" && len(options) == 0:
			options["label"] = text.NewSegment(at, at+len(key))
			at += len(key)
		default:
			at += max(len(key), 1)
		}
	}
	return options
}

func isOptionRune(r rune) bool { return source.IsWordRune(r) || r == '.' }

// quotedValue returns the value that file[start:stop] starts with, without its quotes if it has any.
func quotedValue(file string, start, stop int) text.Segment {
	s := file[start:stop]
	if s != "" && (s[0] == '"' || s[0] == '\'') {
		if end := source.IndexUnescaped(s[1:], s[:1]); end >= 0 {
			return text.NewSegment(start+1, start+1+end)
		}
	}
	if end := strings.IndexAny(s, ", }\n"); end >= 0 {
		stop = start + end
	}
	return text.NewSegment(start, stop)
}

// A cell is what the options of another tool's cell ask for.
type cell struct {
	language string
	skipped  int // the lines at its top that are options
	hidden   bool
	label    string
	caption  *phraseNode
}

// readCell returns what a fence with a name in braces asks for, or nil for any other fence.
func (s *syntax) readCell(node *ast.CodeBlock) *cell {
	line := s.trim(node.Pos(), s.LineEnd(s.At(node.Pos()).Line))
	info := strings.TrimLeft(s.segment(line), "`~ ")
	name := leadingWord(strings.TrimPrefix(info, "{"))
	language, _ := splitInfo(info)
	if !strings.HasPrefix(info, "{") || isGo(language) || !slices.Contains(engines, strings.ToLower(name)) {
		return nil
	}
	c := &cell{language: language}
	rest := text.NewSegment(line.Stop-len(info)+len("{")+len(name), line.Stop)
	options := map[string]text.Segment{}
	if strings.HasPrefix(name, "code") || name == "sourcecode" {
		c.language = strings.ToLower(strings.Trim(s.segment(rest), "} "))
	} else {
		options = chunkOptions(s.Text, rest)
	}
	c.skipped = s.optionLines(node.Value.Segments(), options)
	get := func(key string) string { return strings.ToLower(s.segment(options[key])) }
	c.hidden = get("echo") == "false" || get("echo") == "f" || get("include") == "false" ||
		strings.Contains(get("tags"), "hide-input") || strings.Contains(get("tags"), "remove-")
	for _, key := range []string{"fig.cap", "fig-cap", "caption"} {
		if c.caption == nil {
			c.caption = addPhrase(node.Parent(), options[key])
		}
	}
	if c.caption != nil || hasKind(get("label")) {
		c.label = cmp.Or(s.segment(options["name"]), s.segment(options["label"]))
	}
	if _, knitr := options["fig.cap"]; knitr && c.label != "" && !hasKind(c.label) {
		c.label = "fig:" + c.label // as bookdown refers to it
	}
	return c
}

// optionLines adds the options at the top of a cell, and counts their lines.
func (s *syntax) optionLines(lines []text.Segment, options map[string]text.Segment) int {
	inYAML := false
	for i, line := range lines {
		line = s.trim(line.Start, line.Stop)
		written := s.segment(line)
		option := strings.TrimLeft(written, "#/%|: ")
		mark := strings.TrimSpace(written[:len(written)-len(option)])
		key, value, _ := strings.Cut(option, ":")
		switch {
		case written == "---" && inYAML:
			return i + 1
		case written == "---" && i == 0:
			inYAML = true
		case inYAML, mark == "#|", mark == "//|", mark == "%%|", mark == ":" && source.IsWord(key) && key != option:
			options[key] = s.trim(line.Stop-len(value), line.Stop)
			if quote := strings.TrimSpace(value); strings.HasPrefix(quote, `"`) || strings.HasPrefix(quote, "'") {
				options[key] = quotedValue(s.Text, options[key].Start, line.Stop)
			}
		default:
			return i
		}
	}
	if inYAML { // it was never closed, so it is no options
		return 0
	}
	return len(lines)
}

// cellListing shows a cell's code, folded if its author hid it, and with any caption that its figure was to have.
func (c *converter) cellListing(node *ast.CodeBlock, options *cell, lines []text.Segment) book.Block {
	pos := c.RestOfLine(node.Pos())
	shown := strings.TrimLeft(c.listed(lines[min(options.skipped, len(lines)):]), "\n")
	var block book.Block = &book.Listing{Language: options.language, Cell: true, Text: shown}
	if !c.notedCells {
		c.Notef(pos, "only Go runs: this cell, and those like it, are shown as listings")
		c.notedCells = true
	}
	if options.hidden {
		block = &book.Details{Summary: []book.Inline{&book.Text{Text: "Code"}}, Body: []book.Block{block}}
	}
	if options.caption == nil && options.label == "" {
		return block
	}
	figure := &book.Figure{Pos: pos, Body: []book.Block{block}, Caption: c.phrase(options.caption)}
	figure.Label = c.label(options.label, figure, node.Pos())
	return figure
}
