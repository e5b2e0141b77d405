package report_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/report"
	"github.com/recount/recount/verify/result"
)

const samplerPage, troublePage = "1-sampler.html", "more/2-trouble.html"

func sampleSite(t *testing.T) site {
	t.Helper()
	b, res := sample(t)
	return readSite(t, written(t, b, res))
}

func TestClaims(t *testing.T) {
	s := sampleSite(t)
	const engines = " Engines yaegi and the Go compiler "
	for _, c := range []struct{ page, id, mark, card string }{
		{samplerPage, "six", "✓ confirmed", "Claimed 23 Computed 23 Claimant H. E. Dudeney" + engines + "Code"},
		{samplerPage, "nine", "✗ refuted: 84",
			"Claimed 40 Computed 84 Claimant H. E. Dudeney" + engines + "A known disagreement"},
		{samplerPage, "record", "▲ improved: 56", "Claimed at most 62 Computed 56"},
		{samplerPage, "frames", "◐ depends",
			"Reading turns count once Computed 10 (turns count once) 80 (every turn counts)"},
		{samplerPage, "age", "? unchecked", "Claimant The annotator No earlier printing was found."},
		{samplerPage, "odd", "✗ refuted",
			"Computed true in 7 of 12 cases Claimant The annotator" + engines + "First counterexample: n = 9."},
		{samplerPage, "share", "✓ confirmed", "Claimed 0.17, to within 0.01"},
		{samplerPage, "dice", "✓ confirmed, sampled", "Computed 0.1669 ± 0.0012"},
		{samplerPage, "long", "✓ confirmed, recorded", "in an earlier recorded run; not run in this build"},
		{samplerPage, "tiles", "✓ confirmed", "Claimant This book"},
		{samplerPage, "heading", "✓ confirmed", "Claimed 7"},
		{samplerPage, "display", "✓ confirmed", "Claimed 21"},
		{samplerPage, "t2", "✓ confirmed", "Claimed 3"},
		{samplerPage, "printed", "✓ confirmed", "Claimed first"},
		{troublePage, "surprise", "✗ refuted, unexpected: 4", "A surprise: the text does not expect this verdict."},
		{troublePage, "mended", "✓ confirmed, unexpected", "A surprise: the text expects the computed value to be 7."},
		{troublePage, "skipped", "○ not run", "It needs the compiler."},
		{troublePage, "crashed", "! error", "Its code failed."},
	} {
		claim := first(t, s.pages[c.page], "#claim:"+c.id)
		if got := text(first(t, claim, ".mark")); got != c.mark {
			t.Errorf("claim %s is marked %q, want %q", c.id, got, c.mark)
		}
		expectText(t, first(t, claim, ".card"), c.card)
	}
	expectText(t, first(t, s.pages[samplerPage], "#claim:gross"), "a gross (taken as 144)")
	expectText(t, first(t, s.pages[samplerPage], "#claim:share", ".tolerance"), "(±0.01)")
	for id, want := range map[string]string{"six": "", "dice": "sampled", "nine": "refuted"} {
		if got := text(first(t, s.pages[samplerPage], "#claim:"+id, ".mark", ".word")); got != want {
			t.Errorf("beside its symbol, claim %s shows %q, want %q", id, got, want)
		}
	}
	for _, link := range all(s.pages[samplerPage], "a") {
		if len(all(link, "button")) > 0 {
			t.Errorf("the link %q holds a button", text(link))
		}
	}
}

func TestWhatWasNotRunIsShown(t *testing.T) {
	s := sampleSite(t)
	page := s.pages[troublePage]
	expectText(t, first(t, page, ".trouble"), "This chapter is broken", "more/2-trouble.md:11:1: panic: "+hostile)
	expectText(t, first(t, page, ".warnings"), "1 warning", "nothing uses a result")
	expectText(t, first(t, page, ".failed"), "Hidden code, at line", "! failed panic: boom")
	expectText(t, all(page, ".cell")[1], "heavy()", "○ not run it needs the compiler")
	expectText(t, page, "absent: not computed", "figure lost: not drawn")
	for _, name := range []string{"index.html", "findings.html"} {
		expectText(t, first(t, s.pages[name], ".trouble"), "This book is broken", "panic: ")
	}
	if page := s.pages[samplerPage]; len(all(page, ".trouble")) > 0 {
		t.Error("a sound chapter raises an alarm")
	}
	expectText(t, s.pages[samplerPage],
		"recorded From the Go compiler, in an earlier recorded run", "Shown only: this code is not run")
}

func TestMissingResultsNeverLookPassed(t *testing.T) {
	b := bookOf(t, map[string]string{"a.md": "[1]{claim=a}\n\n```go\nf()\n```\n"})
	page := readSite(t, written(t, b, &result.Book{})).pages["a.html"]
	expectText(t, page, "This chapter is not fully checked", "1○ not run", "f() ○ not run")
}

func TestRecordedValuesAreTagged(t *testing.T) {
	b := bookOf(t, map[string]string{
		"a.md": "[]{result=old}\n\n$\\result{old}$\n\n$$\\result{old}$$\n\n$\\result{new}$ []{result=new}\n",
	})
	res := confirmAll(b)
	res.Chapters[0].Results = []result.Result{
		{Name: "old", Value: integer("1"), Recorded: true}, {Name: "new", Value: integer("2")},
	}
	expectText(t, readSite(t, written(t, b, res)).pages["a.html"], "1 recorded 1 recorded 1 recorded 2 2 Cite")
}

func TestHiddenCodeIsOneLinkAway(t *testing.T) {
	s := sampleSite(t)
	page := s.pages[samplerPage]
	secret := []byte("secretTable")
	if bytes.Contains(s.files[samplerPage], secret) || bytes.Contains(s.files["assets/search-index.js"], secret) {
		t.Error("hidden code is on the page, or in the search index")
	}
	block := first(t, page, attr(first(t, page, "#claim:tiles", ".links", "a"), "href"))
	if file := attr(first(t, block, "a"), "href"); !bytes.Contains(s.files[file], []byte("nb.Tabulate(secretTable)")) {
		t.Errorf("%s does not hold the code", file)
	}
}

func TestFigures(t *testing.T) {
	s := sampleSite(t)
	page := s.pages[samplerPage]
	if ref := first(t, page, ".figure-ref"); text(ref) != "Figure 1" || attr(ref, "href") != "#figure:growth" {
		t.Errorf("the reference is %q, to %s", text(ref), attr(ref, "href"))
	}
	plot, table := first(t, page, "#figure:growth"), all(page, "figure")[1]
	first(t, plot, "svg")
	expectText(t, first(t, plot, "table"), "12136")
	expectText(t, first(t, table, "figcaption"), "Table 1 "+hostile+" recorded")
	got := string(s.files[attr(first(t, plot, ".download"), "href")])
	if want := "Highest number,search\n3,5\n6,23\n9,84\n12,136\n"; got != want {
		t.Errorf("the CSV is %q, want %q", got, want)
	}
}

func TestIndexAndFindings(t *testing.T) {
	s := sampleSite(t)
	index, findings := s.pages["index.html"], s.pages["findings.html"]
	expectText(t, first(t, index, ".totals"),
		"18 ✓ confirmed 5 ✗ refuted 1 ▲ improved 1 ◐ depends 1 ? unchecked 1 ○ not run 1 ! error")
	var rows []string
	for _, row := range all(index, "tr") {
		var cells []string
		for cell := range row.ChildNodes() {
			cells = append(cells, text(cell))
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	for _, want := range []string{
		"Every Kind of Claim recorded|16|4|1|1|1||",
		"Trouble <b>& Strife</b> broken|2|1||||1|1",
		"H. E. Dudeney|1|1|1|1|||",
	} {
		if !slices.Contains(rows, want) {
			t.Errorf("the index has no row %q among %q", want, rows)
		}
	}
	if got := len(all(findings, ".finding")); got != 11 {
		t.Errorf("%d findings, want the 10 claims not confirmed and the one confirmed by surprise", got)
	}
	for _, row := range all(index, "tr") {
		if strings.HasPrefix(text(row), "H. E. Dudeney") {
			_, anchor, _ := strings.Cut(attr(first(t, row, ".refuted", "a"), "href"), "#")
			if got := text(first(t, findings, "#"+anchor, "ul")); got != "40, computed 84 Every Kind of Claim" {
				t.Errorf("a claimant's count leads to %q", got)
			}
		}
	}
	nine := first(t, findings, "#finding:1-sampler.html:claim:nine")
	const want = "H. E. Dudeney counts twenty-three such lines in a double-six box, and forty in a double-nine."
	if got := text(first(t, nine, "blockquote")); got != want {
		t.Errorf("the passage is %q, want %q", got, want)
	}
	expectText(t, nine, "Claimed40Computed84 ✗ refuted H. E. Dudeney Checked by yaegi and the Go compiler Passage Code")
	expectText(t, first(t, findings, "#finding:1-sampler.html:claim:t4", "blockquote"), "Longest 15 Sequences 8")
}

func TestCiteAndReproduce(t *testing.T) {
	s := sampleSite(t)
	page := s.pages[troublePage]
	expectText(t, first(t, page, ".colophon"),
		strings.Repeat("c0de", 16), "recount v1.0.0, yaegi v0.16.1, Go compiler go1.26.0",
		"recount check --no-cache more/2-trouble.md", "CC0-1.0")
	expectText(t, first(t, s.pages["index.html"], ".colophon"), strings.Repeat("b00c", 16), "recount audit")
	tags := map[string]string{}
	for _, meta := range all(page, "meta") {
		if name, ok := strings.CutPrefix(attr(meta, "name"), "citation_"); ok {
			tags[name] = attr(meta, "content")
		}
	}
	want := map[string]string{
		"title": "Trouble <b>& Strife</b>", "author": "The recount project",
		"inbook_title": "A Sampler of Claims", "book_title": "A Sampler of Claims",
		"publication_date": "2026/03/04", "doi": "10.5555/12345678",
		"public_url": "https://example.org/sampler/more/2-trouble.html",
	}
	if !maps.Equal(tags, want) {
		t.Errorf("the citation tags are %q, want %q", tags, want)
	}
	references := first(t, s.pages[samplerPage], ".references")
	expectText(t, references, "H. E. Dudeney, Amusements in Mathematics, No. 378, 1917.", "doi:10.5555/87654321")
	if strings.Contains(text(references), "No Claim Cites") {
		t.Error("a source of the book that the chapter does not cite is listed")
	}
}

func TestTextStaysText(t *testing.T) {
	s := sampleSite(t)
	b, res := sample(t)
	single, err := report.SingleHTML(b, res)
	if err != nil {
		t.Fatal(err)
	}
	s.pages["single"] = siteOf(t, map[string][]byte{"x.html": single}).pages["x.html"]
	for name, page := range s.pages {
		for n := range page.Descendants() {
			if attr(n, "onerror") != "" {
				t.Errorf("%s: text became an element", name)
			}
		}
		if n := len(all(page, "script")); n != 1 {
			t.Errorf("%s has %d scripts", name, n)
		}
		first(t, page, ".colophon")
	}
	expectText(t, first(t, s.pages[samplerPage], ".output"), hostile+"␛\uFFFD")

	index := strings.TrimPrefix(string(s.files["assets/search-index.js"]), "window.recountSearch = ")
	index = strings.TrimSuffix(index, ";\n")
	type entry struct{ Href, Text string }
	var entries []entry
	if err := json.Unmarshal([]byte(index), &entries); err != nil || strings.Contains(index, "<") {
		t.Errorf("the search index is not inert JSON (%v)", err)
	}
	for _, entry := range entries {
		s.checkLink(t, "index.html", entry.Href, false)
	}
	if !slices.ContainsFunc(entries, func(e entry) bool { return strings.Contains(e.Text, hostile) }) {
		t.Error("output is not in the search index as it was printed")
	}
}

func TestLinksHoldWhateverTheNames(t *testing.T) {
	sampleSite(t).checkLinks(t)

	files := map[string]string{}
	for _, name := range []string{
		"index", "findings", "07-задача-été", "a b", "a%20b", "50% #1 & 'it'", "-dash", "assets/book", "deep/er/est",
	} {
		files[name+".md"] = "# T\n\n## Решение $x$\n\n[a](#решение-x) [1]{claim=a}[^n] $$x\\label{e}$$\n\n" +
			"## Search\n\n## $\\eqref{e}$\n\n## Search\n\n[^n]: Note.\n"
	}
	b := bookOf(t, files)
	res := confirmAll(b)
	for i := range res.Chapters {
		res.Chapters[i].Claims[0].Verdict = result.Refuted
	}
	s := readSite(t, written(t, b, res))
	s.checkLinks(t)
	if len(s.pages) != len(files)+2 {
		t.Errorf("%d chapters gave the pages %q", len(files), slices.Collect(maps.Keys(s.pages)))
	}
	single, err := report.SingleHTML(b, res)
	if err != nil {
		t.Fatal(err)
	}
	siteOf(t, map[string][]byte{"book.html": single}).checkLinks(t)
}

func TestRepeatedClaimIDsKeepThePageSound(t *testing.T) {
	b := bookOf(t, map[string]string{"a.md": "[1]{claim=a} [2]{claim=a}\n"})
	readSite(t, written(t, b, confirmAll(b))).checkLinks(t)
}

func TestAPassageFullOfFindingsIsNotRepeatedForEach(t *testing.T) {
	var claims strings.Builder
	for i := range 300 {
		fmt.Fprintf(&claims, "[%d]{claim=c%[1]d} and ", i)
	}
	b := bookOf(t, map[string]string{"a.md": "*" + claims.String() + "so on*\n"})
	res := confirmAll(b)
	for i := range res.Chapters[0].Claims {
		res.Chapters[0].Claims[i].Verdict = result.Refuted
	}
	findings := readSite(t, written(t, b, res)).pages["findings.html"]
	if got := text(first(t, findings, "#finding:a.html:claim:c299", "blockquote")); got != "299" {
		t.Errorf("the passage is %q", got)
	}
}

func TestSingleHTML(t *testing.T) {
	b, res := sample(t)
	for _, claim := range []string{"#1-sampler.html:claim:six", "#claim:six"} {
		data, err := report.SingleHTML(b, res)
		if err != nil {
			t.Fatal(err)
		}
		s := siteOf(t, map[string][]byte{"book.html": data})
		s.checkLinks(t)
		first(t, s.pages["book.html"], claim)
		expectText(t, first(t, s.pages["book.html"], ".notices"), "GUST Font License")
		if n := bytes.Count(data, []byte("url(")); n == 0 || n != bytes.Count(data, []byte("url(data:")) {
			t.Error("the style sheet needs another file")
		}
		b.Chapters, res.Chapters = b.Chapters[:1], res.Chapters[:1]
	}
}

func TestSameBytes(t *testing.T) {
	one, other := sampleSite(t), sampleSite(t)
	if !maps.EqualFunc(one.files, other.files, bytes.Equal) {
		t.Error("two builds differ")
	}
	_, res := sample(t)
	if want, _ := res.JSON(); !bytes.Equal(one.files["results.json"], want) {
		t.Error("results.json is not the results")
	}
}

func TestALongBookListsNearbyChapters(t *testing.T) {
	files := map[string]string{}
	for i := range 100 {
		files[fmt.Sprint(i, ".md")] = fmt.Sprint("# Chapter ", i, ".\n")
	}
	b := bookOf(t, files)
	s := readSite(t, written(t, b, confirmAll(b)))
	contents := first(t, s.pages["99.html"], ".contents")
	expectText(t, contents, "Chapter 98.", "All 100 chapters")
	if strings.Contains(text(contents), "Chapter 1.") {
		t.Error("the sidebar lists the whole of a long book")
	}
	expectText(t, first(t, s.pages["index.html"], "main"), "Chapter 0.", "Chapter 99.")
	expectText(t, first(t, s.pages["99.html"], ".turn"), "Previous Chapter 98. Next Findings")
}

func TestCheck(t *testing.T) {
	b := bookOf(t, map[string]string{
		"a.md": "See []{figure=grwth} and $1 + \\frob$ and $\\eqref{none}$.\n\n```go\nplot()\n```\n",
	})
	res := confirmAll(b)
	res.Chapters[0].Figures = []result.Figure{{Name: "growth", Block: 3}}
	expect := func(want ...string) {
		t.Helper()
		res.Problems = nil
		res.AddProblems(slices.Concat(b.Problems, report.Check(b, res))...)
		starts := func(p result.Problem, start string) bool { return strings.HasPrefix(p.String(), start) }
		if !slices.EqualFunc(res.Problems, want, starts) {
			t.Errorf("got %q, want %q", res.Problems, want)
		}
	}
	others := []string{"a.md:1:31: ", "a.md:1:", `a.md:3:1: figure "growth": `}
	const misspelt = `a.md:1:5: no block makes a figure named "grwth" (did you mean "growth"?)`
	expect(append([]string{misspelt}, others...)...)
	expectText(t, readSite(t, written(t, b, res)).pages["a.html"], "cannot be shown")
	res.Chapters[0].Blocks[0].Status = result.Skipped
	expect(others...)
}

// BenchmarkRebuild is rendering's share of a build in which nothing changed:
// 30 chapters, each with 10 blocks, 10 claims, 50 formulas and a plot.
func BenchmarkRebuild(b *testing.B) {
	files := map[string]string{}
	for i := range 30 {
		for j := range 10 {
			const step = "## Step %d\n\n%s It is [%[1]d]{claim=c%[1]d}.\n\n```go\nnb.Result(\"c%[1]d\", %[1]d)\n```\n\n"
			files[fmt.Sprint(i, ".md")] += fmt.Sprintf(step,
				j, strings.Repeat(`Now $\sum_{k=1}^{n} k^2 = \frac{n(n+1)(2n+1)}{6}$ holds. `, 5))
		}
	}
	bk := bookOf(b, files)
	res := confirmAll(bk)
	for i := range res.Chapters {
		c := &res.Chapters[i]
		numbers := strings.Fields("1 2 3 4 5 6 7 8 9 10")
		plot := &result.Plot{Series: []result.Series{{X: numbers, Y: numbers}}}
		c.Figures = []result.Figure{{Name: "f", Block: c.Blocks[0].Line, Plot: plot}}
	}
	dir := written(b, bk, res)
	for b.Loop() {
		if problems := report.Check(bk, res); len(problems) > 0 {
			b.Fatal(problems)
		}
		if err := report.Write(dir, bk, res); err != nil {
			b.Fatal(err)
		}
	}
}
