package markdown

import (
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
)

// fenceParser notes which fences are closed, as CommonMark lets them run on in silence, and reads the options of cells.
type fenceParser struct {
	parser.BlockParser
	*syntax
}

func (p fenceParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	state := p.BlockParser.Continue(node, reader, pc)
	if state == parser.Close {
		p.closed[node] = true
	}
	return state
}

func (p fenceParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	p.BlockParser.Close(node, reader, pc)
	if options := p.readCell(node.(*ast.CodeBlock)); options != nil {
		p.foreignCells[node] = options
	}
}

// splitInfo divides what follows an opening fence into its language, in lower
// case, and its options. It knows the spellings go, {go}, {.go} and {code-cell} go.
func splitInfo(info string) (language, options string) {
	info = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(info), "{code-cell}"))
	word := strings.TrimLeft(info, "{. \t")
	end := strings.IndexFunc(word, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("{},:;=", r) })
	if end < 0 {
		end = len(word)
	}
	language, options = strings.ToLower(word[:end]), word[end:]
	if strings.HasPrefix(options, "=") { // no language, only attributes
		language, options = "", word
	}
	options = strings.TrimSpace(options)
	if strings.HasPrefix(info, "{") || strings.HasPrefix(options, "{") {
		if rest, closedEarly := strings.CutPrefix(options, "}"); closedEarly {
			return language, rest
		}
		options = strings.TrimSuffix(strings.TrimPrefix(options, "{"), "}")
	}
	return language, options
}

func isGo(language string) bool { return language == "go" || language == "golang" }

func (c *converter) fence(node *ast.CodeBlock) book.Block {
	pos := c.RestOfLine(node.Pos())
	lines := node.Value.Segments()
	if n := len(lines); n > 0 && lines[n-1].IsEmpty() { // only indentation, at the end of the file
		lines = lines[:n-1]
	}
	body := c.listed(lines)
	shownFrom := node.Pos()
	if cell := c.syntax.foreignCells[node]; cell != nil { // whose options are not shown
		shownFrom = c.LineEnd(pos.Line + cell.skipped)
	}
	c.understand(shownFrom, c.LineEnd(pos.Line+len(lines)))

	language, options := splitInfo(node.Info.Str(c.markdown))
	if isGo(language) {
		options = strings.ReplaceAll(options, ",", " ")
	}
	a, rest := attribute.Parse(options)
	if rest != "" {
		a.Fail("unexpected %q among the fence's options", source.Excerpt(rest))
	}
	_, claims := a.ClaimItem()
	unclosed := c.unclosedFault(node, body)
	if unclosed != "" {
		a.Fault = unclosed
	}
	switch {
	case isGo(language):
		code := c.code(pos, body, &a)
		code.Indents = slices.Grow(code.Indents, len(lines))
		for _, line := range lines {
			code.Indents = append(code.Indents, c.At(line.Start).Column-1-line.Padding)
		}
		return code
	case language == "output" && len(a.Items) > 0, claims:
		return c.outputClaim(pos, language, body, &a)
	case language == "data":
		a.Allow("name")
		if !a.Has("name") {
			a.Fail("a data fence needs a name: write data name=NAME")
		}
		data := &book.Data{Pos: pos, Name: a.Get("name"), Text: body, Fenced: true}
		c.addData(data, &a)
		if a.Fault == "" {
			return data
		}
		c.Errorf(pos, "%s", a.Fault)
	case unclosed != "":
		c.Errorf(pos, "%s", unclosed)
	case language == "math" && len(lines) > 0:
		return c.formula(lines, true, a.ID())
	case c.syntax.foreignCells[node] != nil:
		return c.cellListing(node, c.syntax.foreignCells[node], lines)
	case language == "" && strings.HasPrefix(options, "="):
		c.Warnf(pos, "this raw %s is shown as code: write it in Markdown, which every format can show", options[1:])
	case isBracedWord(node.Info.Str(c.markdown)) && meantLanguage(language) == "":
		c.doubtDirective(pos, language, body)
	default:
		c.doubtListing(pos, language, body)
	}
	return &book.Listing{Language: language, Text: body}
}

// unclosedFault notices a forgotten closing fence, which swallows the claims and code after it.
func (c *converter) unclosedFault(node *ast.CodeBlock, body string) string {
	opening := c.Text[node.Pos():]
	mark := opening[:len(opening)-len(strings.TrimLeft(opening, opening[:1]))]
	if !c.syntax.closed[node] {
		return "this fence is never closed with " + source.Excerpt(mark)
	}
	for line := range strings.Lines(body) {
		info, fenced := strings.CutPrefix(strings.TrimSpace(line), mark)
		info = strings.TrimLeft(info, mark[:1])
		if fenced && info != "" && !strings.Contains(info, mark[:1]) {
			return "another fence opens inside this one: close this one with " + source.Excerpt(mark) +
				", or make it longer than the inner one"
		}
	}
	return ""
}

func opensFence(s string) bool { return strings.HasPrefix(s, "```") || strings.HasPrefix(s, "~~~") }

func opensGoFence(s string) bool {
	if !opensFence(s) {
		return false
	}
	info, _, _ := strings.Cut(s[3:min(len(s), 40)], "\n")
	language, _ := splitInfo(info)
	return isGo(language)
}
