package browser

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
)

// Two things differ between printings of one page. Each is replaced by text of
// the same length, so that every offset in the PDF holds.

// undated sets the document's two dates to the epoch.
func undated(pdf []byte) []byte {
	dates := regexp.MustCompile(`(?m)^(/(?:Creation|Mod)Date \(D:)\d{14}[+-]\d\d'\d\d'\)`)
	return dates.ReplaceAll(pdf, []byte("${1}19700101000000+00'00')"))
}

// renumbered numbers the ids of table headings in order of appearance.
// The browser's own numbers depend on how fast the page loaded.
func renumbered(pdf []byte) []byte {
	lines := regexp.MustCompile(`(?m)^(?:/ID |/Headers \[|/Names \[|<</Limits \[)\(node\d{8}\).*`)
	id, entry := regexp.MustCompile(`\(node\d{8}\)`), regexp.MustCompile(`\(node\d{8}\) \d+ 0 R`)
	numbers := map[string]int{}
	spell := func(n int) []byte { return fmt.Appendf(nil, "(node%08d)", n) }
	return lines.ReplaceAllFunc(pdf, func(line []byte) []byte {
		if bytes.HasPrefix(line, []byte("<</Limits")) { // of the index of ids, which comes after them all
			return refill(id, line, [][]byte{spell(1), spell(len(numbers))})
		}
		line = id.ReplaceAllFunc(line, func(old []byte) []byte {
			if numbers[string(old)] == 0 {
				numbers[string(old)] = len(numbers) + 1
			}
			return spell(numbers[string(old)])
		})
		return refill(entry, line, slices.SortedFunc(slices.Values(entry.FindAll(line, -1)), bytes.Compare))
	})
}

// refill replaces the first matches in line, one by one, with the given texts.
func refill(pattern *regexp.Regexp, line []byte, texts [][]byte) []byte {
	return pattern.ReplaceAllFunc(line, func(text []byte) []byte {
		if len(texts) > 0 {
			text, texts = texts[0], texts[1:]
		}
		return text
	})
}
