// Package settings reads a book's YAML: book.yaml, and the front matter of chapters.
// It goes node by node, so that every fault has a position and every value keeps
// its spelling: version 1.10 is not 1.1.
package settings

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// A reader reads the YAML of one file.
type reader struct {
	*source.File
	invalid bool // a syntax error has been reported
	// lenient is for front matter, whose keys other tools use too, with values of their own.
	lenient bool
}

// parse reads YAML whose lines are the file's own, and returns its top-level fields.
func (r *reader) parse(text, what string) (fields []field) {
	decoder := yaml.NewDecoder(strings.NewReader(plainBlanks(text)))
	for documents := 0; ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return fields
		case err != nil:
			r.syntaxError(err, what)
			return fields
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case documents > 0:
			r.Errorf(r.at(&document), "a second YAML document starts here; remove the ---")
			return fields
		default:
			fields = r.fields(document.Content[0], what)
			documents++
		}
	}
}

// plainBlanks replaces the no-break spaces that pasting from a web page leaves
// in indentation and after a key, where YAML would take them for letters.
func plainBlanks(text string) string {
	if !strings.Contains(text, "\u00a0") {
		return text
	}
	var out strings.Builder
	for line := range strings.Lines(text) {
		rest := strings.TrimLeft(line, " -\u00a0")
		out.WriteString(strings.ReplaceAll(line[:len(line)-len(rest)], "\u00a0", " "))
		out.WriteString(strings.ReplaceAll(rest, ":\u00a0", ": "))
	}
	return out.String()
}

func (r *reader) syntaxError(err error, what string) {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	line := 1
	if rest, ok := strings.CutPrefix(message, "line "); ok {
		var number string
		number, message, _ = strings.Cut(rest, ": ")
		line, _ = strconv.Atoi(number)
		line = min(max(line, 1), r.Lines())
	}
	r.invalid = true
	r.Errorf(r.RestOfLine(r.LineStart(line)), "%s is not valid YAML: %s%s", what, message, r.remedy(message, line))
}

// remedy says how the commonest syntax errors are mended.
func (r *reader) remedy(message string, line int) string {
	tabbed := func(n int) bool { return strings.HasPrefix(strings.TrimLeft(r.Line(n), " "), "\t") }
	fenced := func(n int) bool { return strings.HasPrefix(r.Line(n), "```") || strings.HasPrefix(r.Line(n), "~~~") }
	switch {
	case fenced(line) || fenced(1):
		return "; remove the lines of backticks round it"
	case tabbed(line) || tabbed(line+1):
		return "; indent with spaces, not tabs"
	case strings.Contains(message, "mapping values are not allowed"):
		return "; put a value that holds a colon in quotes, and line up the keys"
	case strings.Contains(message, "unknown escape"), strings.Contains(message, "hexdecimal"):
		return "; put a value that holds a backslash in single quotes"
	}
	return ""
}

// at returns where a node stands, and where it ends if it is a value written on one line.
func (r *reader) at(node *yaml.Node) book.Pos {
	number := min(max(node.Line, 1), r.Lines())
	line := r.Line(number)
	column := byteOffset(line, node.Column-1)
	start := r.LineStart(number) + column
	written := node.Value
	switch node.Style {
	case yaml.SingleQuotedStyle:
		written = "'" + written + "'"
	case yaml.DoubleQuotedStyle:
		written = `"` + written + `"`
	}
	if written == "" || !strings.HasPrefix(line[column:], written) {
		return r.At(start)
	}
	return r.Between(start, start+len(written))
}

// byteOffset returns where a letter of a line starts, or else its last letter.
func byteOffset(line string, letters int) (offset int) {
	if letters > 1000 { // not worth counting, for every node of a very long line
		return min(letters, len(line))
	}
	for offset = range line {
		if letters <= 0 {
			break
		}
		letters--
	}
	return offset
}

// format is the newest version of book.yaml and of chapters that this package reads.
const format = 1

// tooNew checks the format key. The other keys of a newer format are not to be judged.
func (r *reader) tooNew(fields []field) bool {
	for _, f := range fields {
		if f.key != "format" {
			continue
		}
		n, err := strconv.Atoi(strings.TrimSuffix(f.value.Value, ".0"))
		switch {
		case r.lenient && strings.TrimLeft(f.value.Value, "0123456789") == f.value.Value: // Quarto's format: html
		case err != nil || n < 1:
			r.Errorf(f.pos, "format is the version of recount's file format: write format: %d, or leave it out", format)
		case n > format:
			r.Errorf(f.pos, "format %d needs a newer recount; this one reads up to format %d", n, format)
			return true
		}
	}
	return false
}
