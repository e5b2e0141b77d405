package markdown

import (
	"strings"
	"time"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
)

var goOptions = []string{"hide", "fold", "norun", "compiled", "long", "timeout"}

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
	body := string(text.NewLinesFromSegments(lines).Bytes(c.markdown))
	c.understand(node.Pos(), c.LineEnd(pos.Line+len(lines)))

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
		return c.math(lines, true)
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
		if info, ok := strings.CutPrefix(strings.TrimSpace(line), mark); ok && strings.Trim(info, mark[:1]) != "" && !strings.Contains(strings.TrimLeft(info, mark[:1]), mark[:1]) {
			return "another fence opens inside this one: close this one with " + source.Excerpt(mark) + ", or make it longer than the inner one"
		}
	}
	return ""
}

// doubtListing warns of a fence that nothing runs or checks, though it seems meant to be.
func (c *converter) doubtListing(pos book.Pos, language, body string) {
	switch meant := meantLanguage(language); {
	case language == "output":
		c.Warnf(pos, "this output fence has no claim=ID, so it is not checked; mark it text if that is intended")
	case meant != "":
		c.Warnf(pos, "a fence marked %q is only shown (did you mean %q?)", language, meant)
	case (language == "" || strings.HasPrefix(language, "go")) && strings.Contains(body, "nb.Result("):
		c.Warnf(pos, "this fence is not marked go, so it does not run; mark it go, or go norun")
	}
}

// meantLanguage returns the word of recount's that an unknown language seems a slip for, or "".
func meantLanguage(language string) string {
	switch language {
	case "og", "goo", "g0", "gp":
		return "go"
	case "go.mod", "go.sum", "go.work", "go-template", "go-html-template", "stata", "erlang", "slang", "vlang", "dlang":
		return ""
	}
	if end := strings.IndexFunc(language, func(r rune) bool { return !unicode.IsLetter(r) }); end > 0 && isGo(language[:end]) {
		return "go" // as in go1.22 or go-run
	}
	meant, _ := nearest.Find(language, []string{"golang", "output", "data"})
	return meant
}

func (c *converter) code(pos book.Pos, body string, a *attribute.List) *book.Code {
	code := &book.Code{Pos: pos, Text: body}
	flags := map[string]*bool{"hide": &code.Hide, "fold": &code.Fold, "norun": &code.NoRun, "compiled": &code.Compiled, "long": &code.Long}
	for i, option := range a.Items {
		option.Key = strings.TrimPrefix(option.Key, ".")
		a.Items[i] = option
		switch flag := flags[option.Key]; {
		case flag != nil && option.Bare:
			*flag = true
		case flag != nil:
			a.Fail("the option %s takes no value", option.Key)
		case option.Key == "timeout":
			if timeout, err := time.ParseDuration(option.Value); err == nil && timeout > 0 {
				code.Timeout = timeout
			} else {
				a.Fail("timeout needs a length of time, such as timeout=30s or timeout=5m")
			}
		case attribute.MeansClaim(option.Key):
			a.Fail("a go fence cannot be a claim; claim what it prints in an output fence after it")
		default:
			a.Fail("unknown option %q%s", source.Excerpt(option.Key), nearest.HintOrChoices(option.Key, goOptions))
		}
	}
	for _, pair := range [][2]string{{"hide", "fold"}, {"norun", "compiled"}, {"norun", "long"}, {"norun", "timeout"}} {
		if a.Has(pair[0]) && a.Has(pair[1]) {
			a.Fail("the options %s and %s have no meaning together", pair[0], pair[1])
		}
	}
	if a.Fault != "" {
		c.Errorf(pos, "%s", a.Fault)
		code.Broken, code.NoRun, code.Hide = true, false, false
	}
	c.Chapter.Code = append(c.Chapter.Code, code)
	return code
}

func (c *converter) outputClaim(pos book.Pos, language, body string, a *attribute.List) *book.Claim {
	if language != "output" {
		a.Fail("only a fence marked output can be a claim, not one marked %q", source.Excerpt(language))
	}
	claim := c.newClaim(pos, a)
	claim.Fenced, claim.Text = true, body
	for _, key := range []string{"of", "value", "bound", "reading", "tol", "unit", "where", "arithmetic"} {
		if a.Has(key) {
			a.Fail("%s has no meaning on an output fence, which claims the text that a block prints",
				attribute.Spelling(key))
		}
	}
	switch blocks := c.Chapter.Code; {
	case claim.Unchecked != "":
	case len(blocks) == 0:
		a.Fail("there is no Go block before this output fence")
	case blocks[len(blocks)-1].NoRun:
		a.Fail("the Go block before this output fence, on line %d, is marked norun", blocks[len(blocks)-1].Pos.Line)
	default:
		claim.Code = blocks[len(blocks)-1]
	}
	c.settle(claim, a)
	return claim
}
