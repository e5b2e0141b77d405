package read

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
)

// assignPages names each file's page. No two differ only in case or accents,
// as some disks would take them for one.
func assignPages(files []string) map[string]string {
	key := func(page string) string { return strings.ToLower(norm.NFC.String(page)) }
	stem := func(file string) string { return strings.ToValidUTF8(strings.TrimSuffix(file, path.Ext(file)), "_") }
	pages := map[string]string{}
	taken := map[string]bool{book.IndexPage: true, book.FindingsPage: true}
	assign := func(file, page string) {
		pages[file] = page
		taken[key(page)] = true
	}
	var clashing []string
	for _, file := range slices.Sorted(slices.Values(files)) { // so that reordering the book moves no page
		if page := stem(file) + ".html"; taken[key(page)] {
			clashing = append(clashing, file)
		} else {
			assign(file, page)
		}
	}
	for _, file := range clashing {
		page := stem(file) + "-chapter.html"
		for n := 2; taken[key(page)]; n++ {
			page = stem(file) + "-chapter-" + strconv.Itoa(n) + ".html"
		}
		assign(file, page)
	}
	return pages
}

// pageOf names a chapter's page, even if the contents do not list it.
func (r *reader) pageOf(file string) string {
	if page, listed := r.pages[file]; listed {
		return page
	}
	return assignPages([]string{file})[file]
}
