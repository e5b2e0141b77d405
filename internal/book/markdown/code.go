package markdown

import (
	"strings"
	"time"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
)

var goOptions = []string{"hide", "fold", "norun", "compiled", "long", "timeout"}

func (c *converter) code(pos book.Pos, body string, a *attribute.List) *book.Code {
	code := &book.Code{Pos: pos, Text: body}
	flags := map[string]*bool{
		"hide": &code.Hide, "fold": &code.Fold, "norun": &code.NoRun, "compiled": &code.Compiled, "long": &code.Long,
	}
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
		code.Broken = true
		code.NoRun = false
		code.Hide = false
	}
	c.Chapter.Code = append(c.Chapter.Code, code)
	return code
}

func (c *converter) outputClaim(pos book.Pos, language, body string, a *attribute.List) *book.Claim {
	if language != "output" {
		a.Fail("only a fence marked output can be a claim, not one marked %q", source.Excerpt(language))
	}
	claim := c.newClaim(pos, a)
	claim.Fenced = true
	claim.Text = body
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
