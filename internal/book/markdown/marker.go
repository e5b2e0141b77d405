package markdown

// This file reads the lines that are all markup, and show nothing:
//
//	(pigeons)=     MyST's label for what follows
//	{: #id .big}   kramdown's attributes for what stands above
//	\newpage       a wish about the layout, which is the book's own affair

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book/attribute"
)

type markerNode struct {
	ownBlock
	label string
}

var idleLines = []string{
	`\newpage`, `\pagebreak`, `\clearpage`, `\bigskip`, `\medskip`, `\smallskip`, `\noindent`, `\tableofcontents`,
	"{{< pagebreak >}}", "{% raw %}", "{% endraw %}", "{%raw%}", "{%endraw%}", "[TOC]", "[[_TOC_]]",
}

type markerParser struct {
	interrupting
	*syntax
}

func (markerParser) Trigger() []byte { return []byte{'(', '{', '\\', '[', '+', '%'} }

func (p markerParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader)
	line = strings.TrimSpace(line)
	_, inParagraph := pc.LastOpenedBlock().Node.(*ast.Paragraph)
	node := ready(&markerNode{})
	switch {
	case attribute.HoldsSpan(line):
		return nil, parser.NoChildren
	case slices.Contains(idleLines, line):
	case p.myst && (line == "+++" || strings.HasPrefix(line, "+++ {")):
	case p.myst && line[0] == '%' && !inParagraph:
	case line[0] == '(' && strings.HasSuffix(line, ")=") && isLabel(line[1:len(line)-2]) && (p.myst || !inParagraph):
		node.label = line[1 : len(line)-2]
	case strings.HasPrefix(line, "{:"):
		a, length := attribute.ParseBraces(line)
		if length < len(line) || !a.OnlyDecorates() {
			return nil, parser.NoChildren
		}
		node.label = a.ID()
	default:
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

// isLabel reports whether s is a name that starts with a letter, and no formula such as a-b.
func isLabel(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return len(s) > 1 && unicode.IsLetter(first) && leadingLabel(s) == s && (len(s) > 3 || s[1] != '-')
}

func (markerParser) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }

func (n *markerNode) addTo(f *flow) {
	if n.label != "" {
		f.targets = append(f.targets, target{n.label, n.Pos()})
	}
}
