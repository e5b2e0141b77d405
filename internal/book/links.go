package book

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
)

// A pendingLink is resolved once every chapter has been read.
type pendingLink struct {
	*Link
	destination string
}

func (c *converter) link(node *ast.Link) *Link {
	link := &Link{Pos: c.pos(node.Pos()), Title: strings.Clone(node.Title.Value(c.markdown))}
	c.links = append(c.links, pendingLink{link, strings.Clone(node.Destination.Value(c.markdown))})
	outer := c.inLink
	c.inLink = true
	link.Content = c.inlines(node)
	c.inLink = outer
	return link
}

func (c *converter) autoLink(node *ast.AutoLink) Inline {
	label := &Text{strings.Clone(node.Label.Value(c.markdown))}
	if c.inLink {
		return label
	}
	link := &Link{Pos: c.pos(node.Pos()), Content: []Inline{label}}
	c.links = append(c.links, pendingLink{link, strings.Clone(node.Destination.Value(c.markdown))})
	return link
}

// scheme returns the scheme of an address as a browser would read it, in lower case, or "".
func scheme(address string) string {
	if strings.HasPrefix(address, "//") {
		return "https"
	}
	name, _, ok := strings.Cut(address, ":")
	if !ok || strings.ContainsAny(name, `/\#?`) || isChapterName(address) {
		return ""
	}
	return strings.ToLower(name)
}

// splitLocal divides a local address into a path and an anchor, both decoded.
func splitLocal(address string) (name, anchor string) {
	name, anchor, _ = strings.Cut(address, "#")
	name, _, _ = strings.Cut(name, "?")
	decode := func(s string) string {
		if decoded, err := url.PathUnescape(s); err == nil {
			return decoded
		}
		return s
	}
	return strings.ReplaceAll(decode(name), `\`, "/"), decode(anchor)
}

func (r *reader) resolveLinks(d *draft) {
	for _, link := range d.links {
		address := strings.TrimSpace(link.destination)
		switch kind := scheme(address); {
		case strings.HasPrefix(address, "//"):
			link.URL = "https:" + address
		case kind == "http", kind == "https", kind == "mailto", kind == "ftp", kind == "tel":
			link.URL = address
		case kind == "doi":
			link.URL = "https://doi.org/" + address[len("doi:"):]
		case kind != "":
			d.warnf(link.Pos, "the link is dropped: an address cannot start with %q", excerpt(kind)+":")
		case address == "":
			d.errorf(link.Pos, "broken link: it has no address")
		case !d.swamped():
			r.resolveLocal(d, link.Link, address)
		}
	}
}

func (r *reader) resolveLocal(d *draft, link *Link, address string) {
	written, anchor := splitLocal(address)
	name := d.name
	if written != "" {
		name = d.resolve(written)
	}
	if name == "." {
		name = IndexPage
	}
	if name == IndexPage || name == FindingsPage || name == "results.json" {
		link.Page, link.Anchor = name, anchor
		return
	}
	target := r.built[name]
	var err error
	if target == nil {
		var info fs.FileInfo
		if name, info, err = r.root.find(name); err == nil && info.IsDir() {
			r.book.Mentioned = append(r.book.Mentioned, name+"/")
		} else if err == nil {
			r.book.Mentioned = append(r.book.Mentioned, name)
		}
		target = r.built[name]
	}
	switch {
	case target != nil:
		d.linkTo(link, target, anchor)
	case r.unbuilt[name], r.alone() && r.besideLoneChapter(name):
	case err != nil:
		d.errorf(link.Pos, "broken link to %q: %s", excerpt(written), r.root.explain(name, err))
	case isChapterName(name):
		d.errorf(link.Pos, "broken link to %q: that file is not a chapter of this book", excerpt(written))
	default:
		d.warnf(link.Pos, "the link to %q is shown as plain text: only chapters and images become part of the book", excerpt(written))
	}
}

// besideLoneChapter reports whether a name may be a page of some book that a
// chapter, now read alone, also belongs to.
func (r *reader) besideLoneChapter(name string) bool {
	if base := path.Base(name); base == IndexPage || base == FindingsPage {
		return true
	}
	if stem, ok := strings.CutSuffix(name, ".html"); ok {
		name = stem + ".md"
	}
	if _, err := os.Stat(r.root.path(name)); err != nil || !isChapterName(name) {
		return false
	}
	r.book.Mentioned = append(r.book.Mentioned, name)
	return true
}
