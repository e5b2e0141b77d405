package browser

import (
	"bytes"
	"net/url"
	"regexp"
)

// Sheets returns the number, from 1, of the sheet that holds each element that a link leads to, by its id.
// It reads what Chromium writes, whose pages and destinations are not compressed:
//
//	1 0 obj
//	<</Type /Pages /Kids [4 0 R 9 0 R] …
//	…
//	/claim#3Anine [9 0 R /XYZ 72 600 0]
func Sheets(pdf []byte) map[string]int {
	node := regexp.MustCompile(`(?m)^(\d+) 0 obj\n<</Type /Pages\s+/Count \d+\s+/Kids \[([^\]]*)\](\s+/Parent)?`)
	kids := map[string][][]byte{}
	var root string
	for _, found := range node.FindAllSubmatch(pdf, -1) {
		kids[string(found[1])] = bytes.Fields(bytes.ReplaceAll(found[2], []byte(" 0 R"), nil))
		if found[3] == nil {
			root = string(found[1])
		}
	}
	numberOf := map[string]int{}
	var count func(object string)
	count = func(object string) {
		below, branches := kids[object]
		if !branches {
			numberOf[object] = len(numberOf) + 1
		}
		delete(kids, object)
		for _, kid := range below {
			count(string(kid))
		}
	}
	count(root)

	sheets := map[string]int{}
	for _, found := range regexp.MustCompile(`(?m)^(?:<<)?/(\S+) \[(\d+) 0 R /XYZ `).FindAllSubmatch(pdf, -1) {
		sheets[idOf(found[1])] = numberOf[string(found[2])]
	}
	return sheets
}

// idOf undoes the escapes of a PDF name, and then those of the link that it was made from.
func idOf(name []byte) string {
	fragment, _ := url.PathUnescape(string(bytes.ReplaceAll(name, []byte("#"), []byte("%"))))
	id, _ := url.PathUnescape(fragment)
	return id
}
