package markdown

// This file names the kinds of box, and reads the two ways of writing one that need no fence:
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
	"github.com/recount/recount/internal/book/source"
)

// boxPrefixes are the kinds that Quarto's and bookdown's labels start with.
var boxPrefixes = map[string]string{
	"thm": "theorem", "lem": "lemma", "cor": "corollary", "prp": "proposition", "prop": "proposition",
	"cnj": "conjecture", "def": "definition", "exm": "example", "exr": "exercise", "hyp": "hypothesis",
	"alg": "algorithm", "rem": "remark", "sol": "solution",
	"nte": "note", "tip": "tip", "wrn": "warning", "imp": "important", "cau": "caution",
}

// kindOf returns the kind of box that a word of any of the tools stands for, or "".
func kindOf(word string) book.BoxKind {
	switch word {
	case "note", "tip", "hint", "info", "important", "seealso", "abstract", "summary", "question", "success", "todo",
		"quote", "admonition", "callout", "topic", "sidebar", "margin", "aside", "card", "grid-item-card",
		"dropdown", "toggle", "details", "tab-item", "tab":
		return book.Callout
	case "warning", "caution", "danger", "attention", "error", "failure", "bug":
		return book.Caution
	case "theorem", "lemma", "corollary", "proposition", "conjecture", "definition", "example", "exercise", "problem",
		"hypothesis", "algorithm", "remark", "axiom", "assumption", "criterion", "observation", "property":
		return book.Statement
	case "proof", "solution":
		return book.Proof
	}
	return ""
}

// newBox returns a box of the kind that a word stands for. A statement gets the next number of its kind.
func (c *converter) newBox(word string, title []book.Inline, offset int) *book.Box {
	box := &book.Box{Pos: c.RestOfLine(offset), Kind: kindOf(word), Name: boxName(word), Title: title}
	switch box.Kind {
	case book.Statement:
		c.numbers[word]++
		box.Number = c.numbers[word]
	case book.Callout, book.Caution:
		if len(title) > 0 {
			box.Name = ""
		}
	}
	return box
}

// newCallout returns a box that has no number, whatever its word.
func (c *converter) newCallout(word string, title []book.Inline, offset int) *book.Box {
	box := &book.Box{Pos: c.RestOfLine(offset), Kind: book.Callout, Title: title}
	if kindOf(word) == book.Caution {
		box.Kind = book.Caution
	}
	if len(title) == 0 {
		box.Name = boxName(word)
	}
	return box
}

func boxName(word string) string {
	nameless := []string{"", "admonition", "callout", "topic", "sidebar", "margin", "aside", "card", "grid-item-card"}
	switch {
	case slices.Contains(nameless, word):
		return ""
	case word == "seealso":
		return "See also"
	case word == "dropdown", word == "toggle":
		return "Details"
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

// leadingWord returns the letters, digits and hyphens that s starts with.
func leadingWord(s string) string {
	inWord := func(r rune) bool { return r < 0x80 && source.IsWordRune(r) }
	return s[:len(s)-len(strings.TrimLeftFunc(s, inWord))]
}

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
