package main

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/recount/recount/verify/result"
)

// commentRoom is how many bytes the lists may take. GitHub refuses a comment of more than 65,536 characters.
const commentRoom = 60_000

// markdown is a comment for a pull request. What is grave stands open, and the rest is folded.
func (r review) markdown() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "**recount:** %s.\n", r.conclusion())
	for _, caveat := range r.caveats() {
		fmt.Fprintf(&out, "\n> Note that %s.\n", markdownText(caveat))
	}
	for _, kind := range result.DifferenceKinds() {
		switch differences := r.ofKind(kind); {
		case len(differences) == 0:
		case kind.Grave():
			fmt.Fprintf(&out, "\n### %s\n\n", wordingOf(kind).heading)
			r.markdownList(&out, differences)
		default:
			fmt.Fprintf(&out, "\n<details><summary>%s (%d)</summary>\n\n", wordingOf(kind).heading, len(differences))
			r.markdownList(&out, differences)
			out.WriteString("\n</details>\n")
		}
	}
	return out.Bytes()
}

func (r review) markdownList(out *bytes.Buffer, differences []result.Difference) {
	for i, d := range differences {
		place := markdownText(checkoutPath(r.book, d.File))
		item := fmt.Sprintf("- **%s:%d**: %s\n", place, d.Line, markdownText(d.Message))
		if out.Len()+len(item) > commentRoom {
			fmt.Fprintf(out, "- and %d more, for which a comment has no room\n", len(differences)-i)
			return
		}
		out.WriteString(item)
	}
}

// markdownText keeps text from becoming markup or maths, and from mentioning a person or an issue.
func markdownText(text string) string {
	var out strings.Builder
	for _, r := range printable(text) {
		switch {
		case r == '@' || r == '#':
			out.WriteString(string(r) + "&#8288;") // a word joiner; GitHub looks for these after it has read escapes
		case r == '$':
			out.WriteString("<span>$</span>") // and likewise for maths
		case strings.ContainsRune("\\`*_[]<>&~|", r):
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
