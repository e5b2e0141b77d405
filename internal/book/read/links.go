package read

import (
	"net/url"
	"path"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/folder"
	"github.com/recount/recount/internal/book/markdown"
	"github.com/recount/recount/internal/book/source"
)

// scheme returns the scheme of an address as a browser would read it, in lower case, or "".
func scheme(address string) string {
	if strings.HasPrefix(address, "//") {
		return "https"
	}
	name, _, ok := strings.Cut(address, ":")
	if !ok || strings.ContainsAny(name, `/\#?`) || folder.IsChapter(address) {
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
	for _, link := range d.Links {
		address := strings.TrimSpace(link.Destination)
		switch kind := scheme(address); {
		case link.ByLabel:
			if !r.linkToLabel(d, link.Link, address) {
				r.reportLabel(d, link.Pos, address)
			}
		case strings.HasPrefix(address, "//"):
			link.URL = "https:" + address
		case kind == "http", kind == "https", kind == "mailto", kind == "ftp", kind == "tel":
			link.URL = address
		case kind == "doi":
			link.URL = "https://doi.org/" + address[len("doi:"):]
		case kind != "" && r.linkToLabel(d, link.Link, address):
		case kind != "":
			d.Warnf(link.Pos, "the link is dropped: an address cannot start with %q", source.Excerpt(kind)+":")
		case address == "":
			d.Errorf(link.Pos, "broken link: it has no address")
		case !d.Swamped():
			r.resolveLocal(d, link.Link, address)
		}
		if len(link.Content) == 0 { // as MyST's {doc} has none
			link.Content = []book.Inline{&book.Text{Text: linkWords(link)}}
		}
	}
}

// linkWords returns words for a link that has none of its own.
func linkWords(link markdown.PendingLink) string {
	if link.Chapter != nil {
		return link.Chapter.Title
	}
	return strings.TrimSuffix(link.Destination, ".md")
}

func (r *reader) resolveLocal(d *draft, link *book.Link, address string) {
	written, anchor := splitLocal(address)
	name := d.Name
	byLabel := !d.HasAnchor(anchor) || len(link.Content) == 0
	if written == "" && anchor != "" && byLabel && r.linkToLabel(d, link, anchor) {
		return
	}
	if written != "" {
		name = resolve(d.Name, written)
	}
	if name == "." {
		name = book.IndexPage
	}
	if name == book.IndexPage || name == book.FindingsPage || name == "results.json" {
		link.Page = name
		link.Anchor = anchor
		return
	}
	var err error
	if r.built[name] == nil {
		name, err = r.mention(name)
	}
	written = source.Excerpt(written)
	switch target := r.built[name]; {
	case target != nil:
		d.LinkTo(link, target.Draft, anchor)
	case r.unbuilt[name], r.alone() && r.besideLoneChapter(name):
	case err != nil && anchor == "" && r.linkToLabel(d, link, address): // as MyST allows
	case err != nil:
		d.Errorf(link.Pos, "broken link to %q: %s", written, r.root.Explain(name, err))
	case folder.IsChapter(name):
		d.Errorf(link.Pos, "broken link to %q: that file is not a chapter of this book", written)
	default:
		d.Warnf(link.Pos,
			"the link to %q is shown as plain text: only chapters and images become part of the book", written)
	}
}

// mention finds what a link leads to, and notes that the book rests on its being there.
func (r *reader) mention(written string) (string, error) {
	name, info, err := r.root.Find(written)
	switch {
	case err != nil:
	case info.IsDir():
		r.book.Mentioned = append(r.book.Mentioned, name+"/")
	default:
		r.book.Mentioned = append(r.book.Mentioned, name)
	}
	return name, err
}

// besideLoneChapter reports whether a name may be a page of some book that a
// chapter, now read alone, also belongs to.
func (r *reader) besideLoneChapter(name string) bool {
	if base := path.Base(name); base == book.IndexPage || base == book.FindingsPage {
		return true
	}
	candidates := []string{name}
	if stem, ok := strings.CutSuffix(name, ".html"); ok {
		candidates = []string{stem + ".md", stem + ".qmd", stem + ".Rmd"}
	}
	for _, file := range candidates {
		if folder.IsChapter(file) && r.root.Exists(file) {
			r.book.Mentioned = append(r.book.Mentioned, file)
			return true
		}
	}
	return false
}
