package book

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A settings reads YAML from a source node by node, so that every fault has a
// position and every value keeps its spelling: version 1.10 is not 1.1.
type settings struct{ *source }

// A field is one key of a mapping with its value.
type field struct {
	key   string
	pos   Pos
	value *yaml.Node
}

// parse reads YAML whose lines are the source's own, and returns its top-level fields.
func (s settings) parse(text, what string) (fields []field) {
	decoder := yaml.NewDecoder(strings.NewReader(plainBlanks(text)))
	for documents := 0; ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return fields
		case err != nil:
			s.syntaxError(err, what)
			return fields
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case documents > 0:
			s.errorf(s.at(&document), "a second YAML document starts here; remove the ---")
			return fields
		default:
			fields = s.fields(document.Content[0], what)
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

func (s settings) syntaxError(err error, what string) {
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if rest, ok := strings.CutPrefix(message, "line "); ok {
		number, cause, _ := strings.Cut(rest, ": ")
		line, _ = strconv.Atoi(number)
		message, line = cause, min(max(line, 1), len(s.starts))
	}
	tabbed := func(n int) bool { return strings.HasPrefix(strings.TrimLeft(s.line(n), " "), "\t") }
	switch {
	case opensFence(s.line(line)) || opensFence(s.line(1)):
		message += "; remove the lines of backticks round it"
	case tabbed(line) || tabbed(line+1):
		message += "; indent with spaces, not tabs"
	case strings.Contains(message, "mapping values are not allowed"):
		message += "; put a value that holds a colon in quotes, and line up the keys"
	case strings.Contains(message, "unknown escape"), strings.Contains(message, "hexdecimal"):
		message += "; put a value that holds a backslash in single quotes"
	}
	s.unparsed = true
	s.errorf(Pos{File: s.name, Line: line, Column: 1}, "%s is not valid YAML: %s", what, message)
}

func (s settings) at(node *yaml.Node) Pos {
	pos := Pos{File: s.name, Line: min(max(node.Line, 1), len(s.starts)), Column: 1}
	line, letters := s.line(pos.Line), node.Column-1
	if letters > 1000 { // not worth counting, for every node of a very long line
		pos.Column = min(letters, len(line)) + 1
		return pos
	}
	for offset := range line {
		if pos.Column = offset + 1; letters <= 0 {
			break
		}
		letters--
	}
	return pos
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

func unalias(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}

// fields returns the entries of a mapping, then those that it merges in with <<.
func (s settings) fields(node *yaml.Node, what string) (fields []field) {
	taken := map[string]bool{}
	queue := []*yaml.Node{unalias(node)}
	for i := 0; i < min(len(queue), maxDepth); i++ {
		mapping := queue[i]
		if mapping.Kind != yaml.MappingNode {
			if !isNull(mapping) {
				s.errorf(s.at(mapping), "%s must be made of key: value pairs, with a blank after each colon", what)
			}
			continue
		}
		lines := map[string]int{}
		for pair := range slices.Chunk(mapping.Content, 2) {
			f := field{unalias(pair[0]).Value, s.at(pair[0]), unalias(pair[1])}
			switch {
			case f.key == "<<":
				queue = append(queue, items(f.value)...)
			case lines[f.key] > 0:
				s.errorf(f.pos, "%q is already given on line %d", excerpt(f.key), lines[f.key])
			case !taken[f.key]:
				taken[f.key], lines[f.key] = true, f.pos.Line
				fields = append(fields, f)
			}
		}
	}
	return fields
}

// items returns the items of a list; a lone value counts as a list of one.
func items(node *yaml.Node) (list []*yaml.Node) {
	if node.Kind != yaml.SequenceNode {
		node = &yaml.Node{Content: []*yaml.Node{node}}
	}
	for _, item := range node.Content {
		if item = unalias(item); !isNull(item) {
			list = append(list, item)
		}
	}
	return list
}

// scalar returns a single value as it was written, on one line.
func (s settings) scalar(node *yaml.Node, what string) string {
	switch {
	case node.Kind != yaml.ScalarNode:
		s.errorf(s.at(node), "%s must be a single value; put it in quotes if it holds a colon or starts with a bracket", what)
		return ""
	case isNull(node):
		return ""
	case node.Style == 0 && len(node.LineComment) > 1 && isDigit(node.LineComment[1]):
		s.warnf(s.at(node), "%q is a comment to YAML; put %s in quotes to keep it", excerpt(node.LineComment), what)
	}
	return strings.TrimSpace(strings.ReplaceAll(node.Value, "\n", " "))
}

func (s settings) unknownKey(f field, where string, keys []string) {
	hint := hintOrChoices(f.key, keys)
	if isNull(f.value) && f.value.Value == "" && !strings.Contains(hint, "did you mean") && strings.Contains(s.line(f.pos.Line), "{") {
		hint = "; inside { }, a value that holds a comma needs quotes"
	}
	s.errorf(f.pos, "unknown key %q in %s%s", excerpt(f.key), where, hint)
}

// format is the newest version of book.yaml and of chapters that this package reads.
const format = 1

// tooNew checks the format key. The other keys of a newer format are not to be judged.
func (s settings) tooNew(fields []field) bool {
	for _, f := range fields {
		if f.key != "format" {
			continue
		}
		n, err := strconv.Atoi(strings.TrimSuffix(f.value.Value, ".0"))
		switch {
		case err != nil || n < 1:
			s.errorf(f.pos, "format is the version of recount's file format: write format: %d, or leave it out", format)
		case n > format:
			s.errorf(f.pos, "format %d needs a newer recount; this one reads up to format %d", n, format)
			return true
		}
	}
	return false
}
