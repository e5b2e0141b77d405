package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/strs"
)

// A PendingLink is resolved once every chapter has been read.
type PendingLink struct {
	*book.Link
	Destination string // an address, or a label if ByLabel
	ByLabel     bool
}

func (c *converter) link(node *ast.Link) *book.Link {
	link := &book.Link{Pos: c.extent(node), Title: strings.Clone(node.Title.Value(c.markdown))}
	c.Links = append(c.Links, PendingLink{Link: link, Destination: strings.Clone(node.Destination.Value(c.markdown))})
	outer := c.inLink
	c.inLink = true
	link.Content = c.inlines(node)
	c.inLink = outer
	return link
}

// extent returns where a link or image stands.
func (c *converter) extent(node ast.Node) book.Pos {
	return c.Between(node.Pos(), c.syntax.ends[node])
}

func (c *converter) autoLink(node *ast.AutoLink) book.Inline {
	label := c.standIn(strings.Clone(node.Label.Value(c.markdown)), node.Pos()+len("<"))
	if c.inLink {
		return label
	}
	link := &book.Link{Pos: c.Between(node.Pos(), node.Pos()+len(label.Text)+len("<>")), Content: []book.Inline{label}}
	c.Links = append(c.Links, PendingLink{Link: link, Destination: strings.Clone(node.Destination.Value(c.markdown))})
	return link
}

// linkAddresses makes links of the bare web addresses in some prose.
func linkAddresses(content []book.Inline) (linked []book.Inline) {
	if !slices.ContainsFunc(content, holdsAddress) {
		return content
	}
	for _, inline := range content {
		if words, ok := inline.(*book.Text); ok {
			linked = appendLinked(linked, words)
		} else {
			linked = append(linked, inline)
		}
	}
	return linked
}

func holdsAddress(inline book.Inline) bool {
	words, ok := inline.(*book.Text)
	return ok && (strings.Contains(words.Text, "://") || strings.Contains(words.Text, "www."))
}

func appendLinked(content []book.Inline, words *book.Text) []book.Inline {
	done := 0
	for done < len(words.Text) {
		start, address := findAddress(words.Text[done:])
		if address == "" {
			return append(content, words.Slice(done, len(words.Text)))
		}
		start += done
		if start > done {
			content = append(content, words.Slice(done, start))
		}
		done = start + len(address)
		if strings.HasPrefix(address, "www.") {
			address = "http://" + address // as on GitHub
		}
		label := []book.Inline{words.Slice(start, done)}
		content = append(content, &book.Link{Pos: words.Between(start, done), URL: address, Content: label})
	}
	return content
}

// findAddress finds the first web address that starts a word, without the punctuation after it.
func findAddress(s string) (start int, address string) {
	for i := 0; i < len(s); i++ {
		if s[i] != 'h' && s[i] != 'w' || i > 0 && !strs.IsBlank(s[i-1]) && s[i-1] != '(' {
			continue
		}
		for _, prefix := range []string{"http://", "https://", "www."} {
			if !strings.HasPrefix(s[i:], prefix) {
				continue
			}
			address = trimAddress(s[i:])
			if len(address) > len(prefix) && strings.Contains(address[len(prefix):], ".") {
				return i, address
			}
			i += max(len(address)-1, 0)
		}
	}
	return 0, ""
}

func trimAddress(address string) string {
	const stops = ".,;:!?'"
	if end := strings.IndexAny(address, " \t\n<>\"\u00a0“”"); end >= 0 {
		address = address[:end]
	}
	address = strings.TrimRight(address, stops)
	for n := strings.Count(address, ")") - strings.Count(address, "("); n > 0; n-- {
		address = strings.TrimRight(strings.TrimSuffix(address, ")"), stops)
	}
	return address
}
