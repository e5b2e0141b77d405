package settings

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
)

// maxMerges bounds the mappings that << brings into one, as they may form a circle.
const maxMerges = 50

// A field is one key of a mapping with its value.
type field struct {
	key   string
	pos   book.Pos
	value *yaml.Node
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

func unalias(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}

// fields returns the entries of a mapping, then those that it merges in with <<.
func (r *reader) fields(node *yaml.Node, what string) (fields []field) {
	taken := map[string]bool{}
	queue := []*yaml.Node{unalias(node)}
	for i := 0; i < min(len(queue), maxMerges); i++ {
		mapping := queue[i]
		if mapping.Kind != yaml.MappingNode {
			if !isNull(mapping) {
				r.Errorf(r.at(mapping), "%s must be made of key: value pairs, with a blank after each colon", what)
			}
			continue
		}
		lines := map[string]int{}
		for pair := range slices.Chunk(mapping.Content, 2) {
			f := field{unalias(pair[0]).Value, r.at(pair[0]), unalias(pair[1])}
			switch {
			case f.key == "<<":
				queue = append(queue, items(f.value)...)
			case lines[f.key] > 0:
				r.Errorf(f.pos, "%q is already given on line %d", source.Excerpt(f.key), lines[f.key])
			case !taken[f.key]:
				taken[f.key] = true
				lines[f.key] = f.pos.Line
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
		if item := unalias(item); !isNull(item) {
			list = append(list, item)
		}
	}
	return list
}

// scalar returns a single value as it was written, on one line.
func (r *reader) scalar(node *yaml.Node, what string) string {
	switch comment := node.LineComment; {
	case node.Kind != yaml.ScalarNode:
		r.Errorf(r.at(node),
			"%s must be a single value; put it in quotes if it holds a colon or starts with a bracket", what)
		return ""
	case isNull(node):
		return ""
	case node.Style == 0 && len(comment) > 1 && unicode.IsDigit(rune(comment[1])):
		r.Warnf(r.at(node), "%q is a comment to YAML; put %s in quotes to keep it", source.Excerpt(comment), what)
	}
	return strings.TrimSpace(strings.ReplaceAll(node.Value, "\n", " "))
}

func (r *reader) text(f field) string { return r.scalar(f.value, f.key) }

// paths reads a list of paths, with slashes for Windows' backslashes.
func (r *reader) paths(f field) (paths []book.Path) {
	for _, item := range items(f.value) {
		if name := r.scalar(item, "an entry of "+f.key); name != "" {
			paths = append(paths, book.Path{Name: strings.ReplaceAll(name, `\`, "/"), Pos: r.at(item)})
		}
	}
	return paths
}

// refuse reports a value that is of no use: as an error, unless it may have been written for another tool.
func (r *reader) refuse(f field, format string, args ...any) {
	if r.lenient {
		r.Warnf(r.at(f.value), format, args...)
	} else {
		r.Errorf(r.at(f.value), format, args...)
	}
}

func (r *reader) unknownKey(f field, where string, keys []string) {
	hint := nearest.HintOrChoices(f.key, keys)
	bare := isNull(f.value) && f.value.Value == ""
	if bare && !strings.Contains(hint, "did you mean") && strings.Contains(r.Line(f.pos.Line), "{") {
		hint = "; inside { }, a value that holds a comma needs quotes"
	}
	r.Errorf(f.pos, "unknown key %q in %s%s", source.Excerpt(f.key), where, hint)
}
