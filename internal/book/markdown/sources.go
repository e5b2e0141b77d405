package markdown

// This file looks up the keys that citations and by= name.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
)

// hasSource reports whether a key is one of the chapter's sources. An entry of the bibliography becomes one.
func (c *converter) hasSource(key string) bool {
	if _, ok := c.Chapter.Sources[key]; ok {
		return true
	}
	entry, ok := c.Bibliography.Find(key)
	if !ok {
		return false
	}
	if !c.ownsSources { // until now they may be the book's, which other chapters share
		shared := c.Chapter.Sources
		c.Chapter.Sources = map[string]book.Source{}
		maps.Copy(c.Chapter.Sources, shared)
		c.ownsSources = true
	}
	c.Chapter.Sources[key] = entry
	return true
}

func (c *converter) sourceKeys(yield func(string) bool) {
	keys := slices.AppendSeq(slices.Collect(c.Bibliography.Keys()), maps.Keys(c.Chapter.Sources))
	slices.Sort(keys)
	slices.Values(keys)(yield)
}

func (c *converter) reportUnknownKey(pos book.Pos, key string) {
	switch {
	case c.AnyClaimant:
	case len(c.Bibliography) == 0:
		const note = "@%s is shown as text, as it is no source and there is no bibliography; name one in book.yaml"
		c.Notef(pos, note, source.Excerpt(key))
	default:
		hint := c.Hint(key, c.sourceKeys)
		if hint == "" {
			hint = `; if it is no citation, write \@`
		}
		c.Errorf(pos, "the bibliography has no entry %q%s", source.Excerpt(key), hint)
	}
}

func (c *converter) claimantFault(by string) string {
	sources := c.Chapter.Sources
	if by == book.Self || c.hasSource(by) || c.AnyClaimant {
		return ""
	}
	hint := ": list it under sources, in the front matter or book.yaml"
	if len(sources) > 0 && c.WantsHints() {
		hint = nearest.HintOrChoices(by, append(slices.Sorted(maps.Keys(sources)), book.Self))
	}
	if len(c.Bibliography) > 0 {
		hint = cmp.Or(c.Hint(by, c.sourceKeys), ": it is neither under sources nor in the bibliography")
	}
	return fmt.Sprintf("unknown source %q%s", source.Excerpt(by), hint)
}
