package markdown

// This file reads the two ways of writing a box that need no fence:
//
//	> [!NOTE]                !!! tip "Hint"
//	> Order matters.             Count the pairs first.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
)

// An alertNode is the first child of a quotation that GitHub or Obsidian shows as a callout.
type alertNode struct {
	ownBlock
	word   string
	title  *phraseNode
	folded bool
}

type alertFinder struct{ *syntax }

func (f alertFinder) Transform(paragraph *ast.Paragraph, _ text.Reader, _ parser.Context) {
	quote, quoted := paragraph.Parent().(*ast.Blockquote)
	lines := paragraph.Source()
	if !quoted || quote.FirstChild() != paragraph || len(lines) == 0 {
		return
	}
	first := f.trim(lines[0].Start, lines[0].Stop)
	rest, marked := strings.CutPrefix(f.Text[first.Start:first.Stop], "[!")
	word := leadingWord(rest)
	rest, closed := strings.CutPrefix(rest[len(word):], "]")
	if !marked || !closed || word == "" || strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, "{") {
		return
	}
	alert := ready(&alertNode{word: strings.ToLower(word), folded: strings.HasPrefix(rest, "-")})
	alert.title = addPhrase(alert, f.trim(first.Stop-len(strings.TrimLeft(rest, "+-")), first.Stop))
	quote.InsertBefore(paragraph, alert)
	paragraph.SetSource(lines[1:])
	if len(lines) == 1 {
		quote.RemoveChild(paragraph)
	}
}

func (c *converter) quote(node *ast.Blockquote) book.Block {
	alert, ok := node.FirstChild().(*alertNode)
	if !ok {
		return &book.Quote{Body: c.blocks(node)}
	}
	box := c.newCallout(alert.word, c.phrase(alert.title), node.Pos())
	box.Folded = alert.folded
	box.Body = c.blocks(node)
	return box
}

// An admonitionNode is one of MkDocs': a callout after !!!, a folded one after ???, or a tab after ===.
type admonitionNode struct {
	ownBlock
	word   string
	title  *phraseNode
	folded bool
}

type admonitionParser struct{ interrupting }

func (admonitionParser) Trigger() []byte { return []byte{'!', '?', '='} }

func (admonitionParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, offset := restOfLine(reader)
	mark, rest, _ := strings.Cut(strings.TrimRight(line, " \t\n"), " ")
	words, title, quoted := strings.Cut(rest, `"`)
	title, closed := strings.CutSuffix(title, `"`)
	word := strings.ToLower(leadingWord(strings.TrimSpace(words)))
	isTab := slices.Contains([]string{"===", "===!", "===+"}, mark) && quoted && word == ""
	isCallout := slices.Contains([]string{"!!!", "???", "???+"}, mark) && word != ""
	// Prose such as "!!! What a surprise" names no kind of box.
	if !isTab && !isCallout || quoted != closed || !quoted && kindOf(word) == "" && strings.Contains(rest, " ") {
		return nil, parser.NoChildren
	}
	node := ready(&admonitionNode{word: cmp.Or(word, "admonition"), folded: mark == "???"})
	start := offset + len(mark) + len(" ") + len(words) + len(`"`)
	if unquoted := strings.TrimSpace(strings.TrimSpace(words)[len(word):]); !quoted && !isLayout(unquoted) {
		title = unquoted
		start -= len(`"`) + len(title)
	}
	node.title = addPhrase(node, text.NewSegment(start, start+len(title)))
	reader.AdvanceToEOL()
	return node, parser.HasChildren
}

func isLayout(words string) bool { return words == "inline" || words == "inline end" }

func (admonitionParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return continueIndented(reader, 4)
}

func (n *admonitionNode) addTo(f *flow) {
	box := f.newCallout(n.word, f.phrase(n.title), n.Pos())
	box.Folded = n.folded
	box.Body = f.blocks(n)
	f.add(box)
}
