package markdown

// This file reads the fences that hold Markdown, and not code. Each tool has its own spelling:
//
//	::: {#thm-a .lemma name="Title"}     pandoc and Quarto
//	:::tip Title                         Docusaurus and VitePress
//	```{prf:theorem} Title               MyST, with backticks or colons, and then
//	:label: a                            its options
//	```{theorem a, name="Title"}         bookdown
//	\begin{theorem}[Title]\label{a}      LaTeX

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book/source"
)

type directiveNode struct {
	ownBlock
	closer string // its fence, or the \end{…} of an environment
	closed bool

	name     string // in lower case; empty for a div, which has only classes
	classes  []string
	label    string
	options  map[string]string
	argument text.Segment // what follows the name
	title    *phraseNode

	reading  directiveStage
	verbatim bool           // its body is no Markdown
	lines    []text.Segment // of such a body
}

type directiveStage int

const (
	inBody directiveStage = iota
	inOptions
	inYAML // options between lines of ---
)

type directiveParser struct {
	interrupting
	*syntax
}

func (directiveParser) Trigger() []byte { return []byte{':', '`', '~', '\\'} }

func (p directiveParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, offset := restOfLine(reader)
	if line[0] != ':' && !strings.Contains(line, "{") { // as most fences of code have none
		return nil, parser.NoChildren
	}
	rest := p.trim(offset, offset+len(line))
	node := ready(&directiveNode{options: map[string]string{}})
	if line[0] == '\\' {
		if !p.readEnvironment(node, &rest) {
			return nil, parser.NoChildren
		}
		advanceTo(reader, rest.Start)
		return node, parser.HasChildren
	}
	node.closer = leadingFence(line)
	if node.closer == "" || !p.readOpening(node, p.trim(rest.Start+len(node.closer), rest.Stop)) {
		return nil, parser.NoChildren
	}
	if node.name == "raw" && p.segment(node.argument) == "html" {
		node.name = "div" // HTML is read as it is anywhere
		node.argument = text.Segment{}
	}
	node.verbatim = isVerbatim(node.name)
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

// leadingFence returns the three or more equal marks that a line starts with, or "".
func leadingFence(line string) string {
	if len(line) < 3 || !strings.Contains(":`~", line[:1]) {
		return ""
	}
	fence := line[:len(line)-len(strings.TrimLeft(line, line[:1]))]
	if len(fence) < 3 {
		return ""
	}
	return fence
}

func (p directiveParser) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	node := n.(*directiveNode)
	line, _ := restOfLine(reader)
	line = strings.TrimSpace(line)
	if node.closesAt(line) && !closesInner(node, line, pc) {
		node.closed = true
		reader.AdvanceToEOL()
		return parser.Close
	}
	// To knitr, the next chunk ends this one.
	if p.pandoc && node.closer[0] == '`' && strings.HasPrefix(line, node.closer+"{") {
		node.closed = true
		return parser.Close
	}
	if !node.takeOption(line) {
		if !node.verbatim {
			return parser.Continue | parser.HasChildren
		}
		_, segment := reader.PeekLine()
		node.lines = append(node.lines, segment)
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// closesAt reports whether a line could close the directive. To pandoc, any three colons close a div.
func (n *directiveNode) closesAt(line string) bool {
	if n.closer[0] == '\\' {
		return line == n.closer
	}
	return line != "" && line == leadingFence(line) && line[0] == n.closer[0] &&
		(len(line) >= len(n.closer) || line[0] == ':')
}

// closesInner reports whether a line that could close a directive belongs to something that is open inside it.
func closesInner(node *directiveNode, line string, pc parser.Context) bool {
	open := pc.OpenedBlocks()
	at := slices.IndexFunc(open, func(block parser.Block) bool { return block.Node == node })
	return slices.ContainsFunc(open[at+1:], func(block parser.Block) bool {
		switch inner := block.Node.(type) {
		case *ast.CodeBlock:
			return inner.CodeBlockKind == ast.CodeBlockKindFenced
		case *directiveNode:
			return inner.closesAt(line)
		}
		return false
	})
}

// takeOption reads a line of MyST's options, if it is one.
func (n *directiveNode) takeOption(line string) bool {
	option, marked := strings.CutPrefix(line, ":")
	key, value, keyed := strings.Cut(option, ":")
	switch {
	case n.reading == inOptions && line == "---" && len(n.options) == 0:
		n.reading = inYAML
	case n.reading == inYAML && line == "---":
		n.reading = inBody
	case n.reading == inYAML, n.reading == inOptions && marked && keyed && source.IsWord(key):
		n.options[key] = strings.Trim(value, ` "'`)
		n.label = cmp.Or(n.options["label"], n.options["name"])
		n.classes = strings.Fields(n.options["class"])
	default:
		n.reading = inBody
		return false
	}
	return true
}
