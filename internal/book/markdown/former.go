package markdown

// This file keeps links working that name a heading as the first release did, when attributes and tags were its words:
//
//	## Thanks {-}          is #thanks, and was #thanks--
//	## A <b>bold</b> one   is #a-bold-one, and was #a-bboldb-one

import (
	"html"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/strs"
)

// neverWords finds what that release left out of an anchor too: a link's address, a span's
// attributes, a footnote's mark, a comment, and the tags that it knew.
var neverWords = strs.Pattern(`\]\([^()]*\)|\]\{[^{}]*\}|\[\^[^\[\]]*\]|<!--.*?-->|</?(?:kbd|sup)>|</sub>`)

// formerAnchors leads from the anchors that headings had to those that they have.
type formerAnchors struct {
	now     map[string]string
	repeats map[string]int
}

// add notes a heading, as it is written, and the anchor that it has.
func (f *formerAnchors) add(written, anchor string) {
	if !strings.ContainsAny(written, `{<^@\`) {
		return
	}
	if f.now == nil {
		f.now = map[string]string{}
		f.repeats = map[string]int{}
	}
	words := strings.ReplaceAll(neverWords().ReplaceAllString(written, ""), "<sub>", "_")
	base := slug(html.UnescapeString(strings.TrimSpace(words)))
	former := base
	if n := f.repeats[base]; n > 0 {
		former += "-" + strconv.Itoa(n)
	}
	f.repeats[base]++
	f.now[former] = anchor
}
