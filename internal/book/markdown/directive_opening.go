package markdown

// This file reads the line that opens a directive, in each of the spellings that directive_syntax.go shows.

import (
	"strings"

	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
)

// readOpening reads what follows the fence, and reports whether that opens a directive.
func (s *syntax) readOpening(node *directiveNode, rest text.Segment) bool {
	colons := node.closer[0] == ':'
	if colons {
		rest = s.trim(rest.Start, rest.Start+len(strings.TrimRight(s.Text[rest.Start:rest.Stop], ":")))
	}
	info := s.Text[rest.Start:rest.Stop]
	inside, braced := strings.CutPrefix(info, "{")
	name := inside[:len(inside)-len(strings.TrimLeftFunc(inside, isNameRune))]
	after := inside[len(name):]
	node.name = strings.TrimPrefix(strings.ToLower(name), "prf:")
	switch {
	case info == "{=html}":
		node.name = "div"
	case !colons && (!braced || !isDirective(node.name)), info == "":
		return false
	case braced && name != "" && strings.HasPrefix(after, "}"): // MyST
		node.reading = inOptions
		node.argument = s.trim(rest.Stop-len(after)+1, rest.Stop)
	case !colons: // bookdown
		options := chunkOptions(s.Text, text.NewSegment(rest.Stop-len(after), rest.Stop))
		if label := s.segment(options["label"]); label != "" {
			node.label = bookdownPrefix(node.name) + label
		}
		node.argument = options["name"]
	case braced:
		node.name = ""
		return s.readDivBraces(node, rest)
	case name == "":
		return false
	case kindOf(node.name) == "" && holdsWord(after) && !s.follows(":::", rest.Stop): // a sentence after an ornament
		return false
	default: // a word alone is a class to pandoc
		node.classes = []string{node.name}
		node.name = ""
		node.argument = s.trim(rest.Stop-len(after), rest.Stop)
		if strings.HasPrefix(strings.TrimSpace(after), "{") {
			return s.readDivBraces(node, node.argument)
		}
		if strings.HasPrefix(after, "[") && strings.HasSuffix(after, "]") {
			node.argument = s.trim(node.argument.Start+1, node.argument.Stop-1)
		}
	}
	if takesTitle(node.name) {
		node.title = addPhrase(node, node.argument)
	}
	return true
}

// bookdownPrefix returns what bookdown puts before the label of a chunk, as "thm:".
func bookdownPrefix(name string) string {
	for _, prefix := range []string{"thm", "lem", "cor", "prp", "cnj", "def", "exm", "exr", "hyp"} {
		if boxPrefixes[prefix] == name {
			return prefix + ":"
		}
	}
	return ""
}

func isNameRune(r rune) bool { return r < 0x80 && source.IsWordRune(r) || r == ':' }

func (s *syntax) readDivBraces(node *directiveNode, braces text.Segment) bool {
	written := s.segment(braces)
	a, length := attribute.ParseBraces(written)
	if !strings.HasSuffix(written[:length], "}") {
		return false
	}
	node.label = a.ID()
	node.classes = append(node.classes, a.Classes()...)
	for _, item := range a.Items {
		node.options[item.Key] = item.Value
		if item.Bare && source.IsWord(item.Key) {
			node.classes = append(node.classes, item.Key)
		}
	}
	node.argument = s.trim(braces.Start+length, braces.Stop)
	for _, key := range []string{"title", "name"} {
		if _, value, ok := strings.Cut(written, key+"="); ok && a.Has(key) {
			node.argument = quotedValue(s.Text, braces.Stop-len(value), braces.Stop)
		}
	}
	node.title = addPhrase(node, node.argument)
	return true
}

// readEnvironment reads the opening of a theorem or proof in LaTeX, and leaves the rest of the line.
func (s *syntax) readEnvironment(node *directiveNode, rest *text.Segment) bool {
	take := func(opener, closer string) text.Segment {
		after, opens := strings.CutPrefix(s.segment(*rest), opener)
		inside, _, closes := strings.Cut(after, closer)
		if !opens || !closes {
			return text.Segment{}
		}
		start := rest.Start + len(opener)
		*rest = s.trim(start+len(inside)+len(closer), rest.Stop)
		return text.NewSegment(start, start+len(inside))
	}
	name := s.segment(take(`\begin{`, "}"))
	node.name = strings.TrimSuffix(name, "*")
	node.closer = `\end{` + name + "}"
	if kind := kindOf(node.name); kind != book.Statement && kind != book.Proof {
		return false
	}
	if !attribute.HoldsSpan(s.segment(*rest)) || strings.HasPrefix(s.segment(*rest), "[[") {
		node.title = addPhrase(node, take("[", "]"))
	}
	node.label = s.segment(take(`\label{`, "}"))
	return !strings.Contains(s.segment(*rest), node.closer)
}
