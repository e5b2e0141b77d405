package report_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/report"
)

func TestNamesLinkToTheirDeclarations(t *testing.T) {
	block := func(code string) string { return "```go\n" + code + "\n```\n" }
	b := bookOf(t, map[string]string{
		"lib.md": block("func lent() int { return 1 }"),
		"a.md": "---\nuses: [lib.md]\n---\n" +
			block("type deal struct{ size int }\nfunc (d deal) pips() int { return later }\nn := 1") + // lines 5 to 7
			block("n := n + lent()\nfunc f(n int) int { return n + deal{size: 1}.pips() }") + // 10 and 11
			block("for deal := range n {\n\tfmt.Println(deal, f(0))\n}\nconst later = 2") + // 14 to 17
			block("package main\nfunc main() { f(); g() }\nfunc g() {}"), // 20 to 22
	})
	s := readSite(t, written(t, b, confirmAll(b)))
	s.checkLinks(t)
	if page, err := report.Page(b, confirmAll(b), "a.html"); err != nil || !bytes.Equal(page, s.files["a.html"]) {
		t.Errorf("the page differs when it is set alone (%v)", err)
	}
	var got []string
	for _, code := range all(s.pages["a.html"], "code") {
		for _, link := range all(code, "a") {
			got = append(got, attr(link, "href"))
		}
	}
	want := strings.Fields(`#name:5:deal #name:17:later
		#name:7:n lib.html#name:2:lent #name:5:deal #name:6:pips
		#name:10:n #name:11:f #name:22:g`)
	if !slices.Equal(got, want) {
		t.Errorf("the links are %q, want %q", got, want)
	}
}

func TestPublishing(t *testing.T) {
	b := bookOf(t, map[string]string{
		".git/HEAD": "",
		"book.yaml": "title: Ein Buch\nlang: de\npreface: vor.md\ncss: [look/own.css]\n" +
			"repo: https://github.com/example/buch\n",
		"look/own.css":  `@import "more.css"; h1 { background: url('../dot.svg') } /* </style> */`,
		"look/more.css": "p { color: teal }",
		"dot.svg":       "<svg/>",
		"vor.md":        "# Vorwort\n\nEs gibt [3]{claim=drei} [Teile](a%20b.md).\n",
		"a b.md":        "---\nlang: fr\n---\n# Un\n\nVoir [la préface](vor.md#claim:drei).\n",
	})
	if len(b.Problems) > 0 {
		t.Fatal(b.Problems)
	}
	s := readSite(t, written(t, b, confirmAll(b)))
	s.checkLinks(t)
	index, chapter := s.pages["index.html"], s.pages["a b.html"]
	expectText(t, first(t, index, "main"), "Ein Buch Vorwort Es gibt 3✓ confirmed", "1 claim in 2 chapters")
	expectText(t, first(t, chapter, ".turn"), "Previous Overview Next Findings")
	for _, c := range [][2]string{
		{attr(first(t, index, "html"), "lang"), "de"},
		{attr(first(t, chapter, "html"), "lang"), "fr"},
		{attr(first(t, chapter, ".repo"), "href"), "https://github.com/example/buch/blob/HEAD/a%20b.md"},
		{attr(first(t, index, ".repo"), "href"), "https://github.com/example/buch/blob/HEAD/vor.md"},
		{attr(all(chapter, "link")[2], "href"), "assets/styles/look/own.css"},
		{string(s.files["assets/styles/look/more.css"]), "p { color: teal }"},
		{string(s.files["assets/styles/dot.svg"]), "<svg/>"},
		{string(s.files["vor.html"]), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}

	single, err := report.SingleHTML(b, confirmAll(b))
	if err != nil {
		t.Fatal(err)
	}
	one := siteOf(t, map[string][]byte{"book.html": single})
	one.checkLinks(t)
	expectText(t, all(one.pages["book.html"], "style")[1], "@import url(data:text/css", "url(data:image/svg", "*/")
	if bytes.Count(single, []byte(`id="index.html:claim:drei"`)) != 1 {
		t.Error("the preface is not in the one file just once")
	}
}
