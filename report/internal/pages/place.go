package pages

import (
	"encoding/base64"
	"fmt"
	"html/template"
	"net/url"
	"strings"
	"unicode"

	"github.com/recount/recount/report/internal/folder"
)

// The pages that are not chapters.
const (
	indexPage    = "index.html"
	findingsPage = "findings.html"
)

// A place is a page of an edition, from which ids and links are spelt.
//
// Headings have ids without a colon. Every other anchor has a kind before a
// colon, as in "claim:nine". Where pages share a file, each of their ids has the
// page's name before it too.
type place struct {
	*edition
	page string
}

// has reports whether the edition has a page that is not a chapter, or results.json.
func (e *edition) has(page string) bool {
	return !e.single || !e.lone() && (page == indexPage || page == findingsPage)
}

// prefix goes before the id of everything on a page.
func (e *edition) prefix(page string) string {
	if !e.single || e.lone() {
		return ""
	}
	return withoutBlanks(page) + ":"
}

// id returns the id that an anchor of this page has.
func (p place) id(anchor string) string { return p.prefix(p.page) + withoutBlanks(anchor) }

// here returns a link to an anchor of this page.
func (p place) here(anchor string) template.URL {
	return template.URL("#" + (&url.URL{Fragment: p.id(anchor)}).EscapedFragment())
}

// to returns a link to an anchor of any page, or to its top.
func (p place) to(page, anchor string) template.URL {
	switch there := (place{p.edition, page}); {
	case p.single && anchor == "":
		return there.here(topAnchor)
	case p.single || page == p.page && anchor != "":
		return there.here(anchor)
	case anchor == "":
		return p.path(page)
	default:
		return p.path(page) + there.here(anchor)
	}
}

// topAnchor is at the top of every page.
const topAnchor = "page:top"

// root is the way from this page to the book's folder: "", "../" and so on.
func (p place) root() string { return strings.Repeat("../", strings.Count(p.page, "/")) }

// path returns a link to a file in the book's folder.
func (p place) path(name string) template.URL { return template.URL(p.root() + escapePath(name)) }

// attach makes a file part of the edition, and returns a link to it.
func (p place) attach(f folder.File, mediaType string) template.URL {
	if p.single {
		return template.URL(dataURL(mediaType, f.Data))
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.attached[f.Name] = f.Data
	return p.path(f.Name)
}

func dataURL(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// escapePath escapes a colon too, which would make a scheme of a name's first part.
func escapePath(name string) string {
	return strings.ReplaceAll((&url.URL{Path: name}).EscapedPath(), ":", "%3A")
}

// withoutBlanks spells any name as an id, different names differently. It leaves
// nothing that a link would take for an escape.
func withoutBlanks(name string) string {
	unfit := func(r rune) bool {
		return r == '~' || r == '%' || r == '#' || unicode.IsSpace(r) || unicode.IsControl(r)
	}
	if !strings.ContainsFunc(name, unfit) {
		return name
	}
	var id strings.Builder
	for _, r := range name {
		if unfit(r) {
			fmt.Fprintf(&id, "~%x~", r)
		} else {
			id.WriteRune(r)
		}
	}
	return id.String()
}
