package book

import (
	"errors"
	"maps"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"golang.org/x/text/unicode/norm"
)

// Links and images are resolved once every chapter has been read.
type (
	pendingLink struct {
		*Link
		destination string
	}
	pendingImage struct {
		*Image
		destination string
	}
)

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

func (c *converter) image(node *ast.Image) *Image {
	image := &Image{Pos: c.pos(node.Pos()), Title: strings.Clone(node.Title.Value(c.markdown))}
	// Nothing in the description reaches the chapter's lists, so findLost reports any span in it.
	scratch := converter{
		syntax: &syntax{source: &source{name: c.name, text: c.text, starts: c.starts}}, markdown: c.markdown, inlineDepth: c.inlineDepth,
		chapter: &Chapter{}, claims: map[string]*Claim{}, data: map[string]*Data{},
	}
	image.Alt = visibleText(scratch.inlines(node))
	c.chapter.Images = append(c.chapter.Images, image)
	c.images = append(c.images, pendingImage{image, strings.Clone(node.Destination.Value(c.markdown))})
	return image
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
		case len(d.problems) <= maxProblems:
			r.resolveLocal(d, link.Link, address)
		default:
			d.errorf(link.Pos, "link not checked")
		}
	}
}

func (r *reader) resolveLocal(d *draft, link *Link, address string) {
	written, anchor := splitLocal(address)
	name := d.name
	if written != "" {
		name = d.resolve(written)
	}
	if name == "." && r.built["."] == nil {
		name = IndexPage
	}
	if name == IndexPage || name == FindingsPage || name == "results.json" {
		link.Page, link.Anchor = name, anchor
		return
	}
	target := r.built[name]
	var err error
	if target == nil {
		name, _, err = r.root.find(name)
		target = r.built[name]
	}
	_, listed := r.pages[name]
	switch {
	case target != nil:
		d.linkTo(link, target, anchor)
	case listed || r.book.Partial && slices.Contains(slices.Collect(maps.Values(r.pages)), name):
		// in the book, but not being built
	case r.alone() && r.besideLoneChapter(name):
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
	_, err := os.Stat(r.root.path(name))
	return err == nil && isChapterName(name)
}

func (d *draft) linkTo(link *Link, target *draft, anchor string) {
	kind, name, generated := strings.Cut(anchor, ":")
	if !generated {
		anchor = norm.NFC.String(anchor)
		if lower := strings.ToLower(anchor); target.anchors[anchor] == 0 && target.anchors[lower] > 0 {
			anchor = lower
		}
	}
	switch {
	case anchor == "" || anchor == target.titleAnchor:
		anchor = ""
	case !generated && target.anchors[anchor] == 0:
		hint := d.hint(anchor, func() []string { return slices.Collect(maps.Keys(target.anchors)) })
		if target.claims[anchor] != nil {
			hint = ` (did you mean "claim:` + anchor + `"?)`
		}
		d.errorf(link.Pos, "broken link: %s has no heading #%s%s", target.name, excerpt(anchor), hint)
		return
	case kind == "claim" && generated && target.claims[name] == nil:
		hint := d.hint(name, func() []string { return slices.Collect(maps.Keys(target.claims)) })
		d.errorf(link.Pos, "broken link: %s has no claim %q%s", target.name, excerpt(name), hint)
		return
	case kind == "figure" && generated:
		target.chapter.FigureRefs = append(target.chapter.FigureRefs, &FigureRef{Pos: link.Pos, Name: name})
	}
	link.Chapter, link.Anchor = target.chapter, anchor
}

var imageTypes = []string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif"}

func (r *reader) resolveImages(d *draft) {
	for _, image := range d.images {
		if scheme(image.destination) != "" {
			d.warnf(image.Pos, "the image is not shown, as a book works offline: save it as a file in the book's folder")
			continue
		}
		written, _ := splitLocal(image.destination)
		name, info, err := r.root.find(d.resolve(written))
		if err == nil && (!info.Mode().IsRegular() || !slices.Contains(imageTypes, strings.ToLower(path.Ext(name)))) {
			err = errors.New("not a " + orList(imageTypes) + " file")
		}
		if err != nil {
			d.errorf(image.Pos, "image %q: %s", excerpt(written), r.root.explain(name, err))
			continue
		}
		image.File = name
	}
}
