package markdown

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
)

// The kinds of anchor that a chapter's page has beside its headings', as in "claim:nine".
var anchorKinds = []string{"claim", "figure", "data", "eq", "note", "code"}

// HasAnchor reports whether the chapter's page has such an anchor, or may have one after a run.
func (d *Draft) HasAnchor(anchor string) bool {
	kind, _, generated := strings.Cut(anchor, ":")
	return d.anchors[anchor] > 0 || generated && slices.Contains(anchorKinds, kind)
}

// LinkTo points a link at an anchor of the target, if there is such an anchor.
func (d *Draft) LinkTo(link *book.Link, target *Draft, anchor string) {
	if found, ok := target.Target(anchor, false); ok && !target.HasAnchor(anchor) {
		link.Chapter = target.Chapter
		link.Anchor = found.Anchor
		return
	}
	var missing string
	if kind, name, generated := strings.Cut(anchor, ":"); generated {
		missing = d.missingAnchor(link, target, kind, name)
	} else {
		anchor, missing = d.headingAnchor(target, anchor)
	}
	if missing != "" {
		d.Errorf(link.Pos, "broken link: %s has no %s", target.Name, missing)
		return
	}
	link.Chapter = target.Chapter
	link.Anchor = anchor
}

// headingAnchor returns a heading's anchor as the page spells it, or says what is missing.
func (d *Draft) headingAnchor(target *Draft, written string) (anchor, missing string) {
	anchor = norm.NFC.String(written)
	if target.anchors[anchor] == 0 {
		anchor = strings.ToLower(anchor)
	}
	if now, renamed := target.former.now[anchor]; renamed && anchor != "" && target.anchors[anchor] == 0 {
		anchor = now
	}
	switch {
	case anchor == "" || anchor == target.titleAnchor:
		return "", ""
	case target.anchors[anchor] > 0:
		return anchor, ""
	case target.claims[written] != nil:
		return "", "heading #" + written + ` (did you mean "claim:` + written + `"?)`
	}
	return "", "heading #" + source.Excerpt(written) + d.Hint(written, maps.Keys(target.anchors))
}

// missingAnchor says what a generated anchor names, if the target has no such thing.
func (d *Draft) missingAnchor(link *book.Link, target *Draft, kind, name string) string {
	chapter := target.Chapter
	quoted := strconv.Quote(source.Excerpt(name))
	number, _ := strconv.Atoi(name)
	switch kind {
	case "claim":
		if target.claims[name] == nil {
			return "claim " + quoted + d.Hint(name, maps.Keys(target.claims))
		}
	case "data":
		if target.data[name] == nil {
			return "data " + quoted + d.Hint(name, maps.Keys(target.data))
		}
	case "figure": // known only after a run
		chapter.FigureRefs = append(chapter.FigureRefs, &book.FigureRef{Pos: link.Pos, Name: name})
	case "eq":
		// A page has an id for the first label of an equation, spelt with no blanks.
		if e := chapter.TeX.Equation("eq:" + name); e == nil || e.Anchor() != "eq:"+name {
			return "equation labelled " + quoted + d.Hint(name, chapter.TeX.Labels)
		}
	case "note":
		if number < 1 || number > len(chapter.Footnotes) {
			return "footnote " + quoted
		}
	case "code":
		for _, code := range chapter.Code {
			if code.Pos.Line == number {
				return ""
			}
		}
		return "Go block that starts on line " + quoted
	default:
		return "anchor of the kind " + strconv.Quote(source.Excerpt(kind)) + nearest.HintOrChoices(kind, anchorKinds)
	}
	return ""
}
