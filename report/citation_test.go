package report_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/recount/recount/internal/book/read"
	"github.com/recount/recount/report"
)

func TestCitationsLeadToTheReferences(t *testing.T) {
	b := read.Files(fstest.MapFS{
		"a.md": {Data: []byte("---\nbibliography: refs.bib\n---\n@roe [p. 3] has it [see @again; -@abel].\n")},
		"refs.bib": {Data: []byte(`@article{roe, author={Ann Roe}, title={A <b>}, journal={J}, volume=2, year=1999}
			@misc{again, author={Roe, Ann}, year=1999} @misc{abel, author={N. Abel and B. Two and C. Three}}
			@misc{uncited, title={Uncited}}`)},
	})
	data, err := report.SingleHTML(b, confirmAll(b))
	if err != nil || len(b.Problems) > 0 {
		t.Fatal(err, b.Problems)
	}
	link := func(key, text string) string {
		return `<a href="#source:` + key + `" role="doc-biblioref">` + text + "</a>"
	}
	rest := string(data)
	for _, want := range []string{
		"Roe (" + link("roe", "1999a") + ", p.\u00a03) has it (see " + link("again", "Roe 1999b"),
		"; " + link("abel", "n.d.") + ").",
		`<li id="source:abel">N. Abel, B. Two and C. Three.</li>`,
		`<li id="source:roe">Ann Roe, <cite>A &lt;b&gt;</cite>, J 2, 1999a.</li>`,
		`<li id="source:again">`,
	} {
		_, after, found := strings.Cut(rest, want)
		if !found {
			t.Fatalf("missing, or out of order: %s", want)
		}
		rest = after
	}
	if strings.Contains(string(data), "Uncited") {
		t.Error("an entry that nothing cites is listed")
	}
}
