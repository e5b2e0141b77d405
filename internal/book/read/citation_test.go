package read

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/recount/recount/internal/book"
)

func citations(ch *book.Chapter) string {
	var found []string
	ch.Walk(func(node book.Node) bool {
		if citation, ok := node.(*book.Citation); ok {
			found = append(found, fmt.Sprint(citation.InText, " ", citation))
		}
		return true
	})
	return strings.Join(found, " | ")
}

func readCiting(manifest, text string) *book.Book {
	return Files(fstest.MapFS{
		"book.yaml": {Data: []byte(manifest + "\nsources: {own: {title: Own}}")},
		"refs.bib":  {Data: []byte("@misc{roe:99, author={A. Roe}}\n@misc{b_2,}\n@misc{unused,}")},
		"a.md":      {Data: []byte(text)},
		"b.md":      {},
	})
}

func TestCitations(t *testing.T) {
	for text, want := range map[string]string{
		"As @roe:99. And _@own_ [p. 3], (@b_2).": "true [@roe:99] | true [@own] | true [@b_2]",
		"@own [p. 3] says":                       "true [@own, p. 3]",
		"> [see @roe:99,\n> pp. 3--4; -@b_2][^1]\n\n[^1]: [@{own}]": "false [see @roe:99, pp. 3–4; @b_2] " +
			"| false [@own]",
		"{cite}`own, b_2` {cite:t}`own`":   "false [@own; @b_2] | true [@own]",
		"@own [says](https://example.org)": "true [@own]",
		"见@own所说":                          "true [@own]",
		"me@own.org, a.b_@own.org, [me@own.org], <me@own.org>, https://a.org/@own, `@own`, \\@no, 3 @ 4": "",
	} {
		b := readCiting("bibliography: refs.bib", text)
		expect(t, text, citations(b.Chapters[0])+dumpProblems(b), want)
	}
}

func TestUnknownKeys(t *testing.T) {
	const text = "[@own] [@roe:98] and @ann [1]{claim=a by=b_3}"
	expect(t, "with a bibliography", dumpProblems(readCiting("bibliography: refs.bib", text)),
		`a.md:1:8: the bibliography has no entry "roe:98" (did you mean "roe:99"?)
a.md:1:22: the bibliography has no entry "ann"; if it is no citation, write \@
a.md:1:27: claim "a": unknown source "b_3" (did you mean "b_2"?)
`)
	b := readCiting("", "[@own] [@roe:98] and @ann")
	expect(t, "with none", citations(b.Chapters[0])+"\n"+dumpProblems(b), `false [@own]
a.md:1:8: note: @roe:98 is shown as text, as it is no source and there is no bibliography; name one in book.yaml
`)
}

func TestAChapterHasOnlyTheEntriesThatItUses(t *testing.T) {
	b := readCiting("", "---\nbibliography: refs.bib\n---\n[1]{claim=a by=roe:99} @b_2")
	expect(t, "problems", dumpProblems(b), "")
	expect(t, "sources", slices.Sorted(maps.Keys(b.Chapters[0].Sources)), []string{"b_2", "own", "roe:99"})
	expect(t, "the other's", slices.Sorted(maps.Keys(b.Chapters[1].Sources)), []string{"own"})
}

func TestAFiguresCaptionCreditsTheChaptersSources(t *testing.T) {
	const chapter = "---\nsources: {s: {title: S}}\n---\n![[1]{claim=a by=s}](a.png){#fig-a}\n"
	b := readArchive("-- a.png --\n-- a.md --\n" + chapter)
	expect(t, "problems", dumpProblems(b), "")
	expect(t, "claimant", b.Chapters[0].Claims[0].By, "s")
}
