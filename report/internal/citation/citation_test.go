package citation

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/latextest"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

func sample() *view.Book {
	return view.New(&book.Book{
		Title: "Sums & Products", Authors: []string{"Paul Erdős", "The Puzzle Club"},
		Imprint:  book.Imprint{DOI: "10.1234/a_b", Version: "1.0", Date: "2024-03-09", License: "CC BY 4.0"},
		Chapters: []*book.Chapter{{File: "a/1.md", Title: "One"}, {File: "two.md", Title: "Two?"}},
	}, &result.Book{Version: "v1", Fingerprint: "b00c", Chapters: []result.Chapter{{File: "a/1.md", Fingerprint: "c1"}, {File: "two.md", Fingerprint: "c2"}}})
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestFormats(t *testing.T) {
	b := sample()
	chapter := Of(b, b.Chapters[0])
	expect(t, Of(b, nil).Text(),
		"Paul Erdős and The Puzzle Club (2024). Sums & Products. Version 1.0. Fingerprint b00c (recount v1). https://doi.org/10.1234/a_b")
	expect(t, chapter.BibTeX(), `@misc{sums-products-a-1,
  author       = {Erd{\H{o}}s, Paul and {The Puzzle Club}},
  title        = {{One}},
  howpublished = {In Sums \& Products. Version 1.0},
  year         = {2024},
  month        = mar,
  doi          = {10.1234/a_b},
  fingerprint  = {c1},
  note         = {Fingerprint c1 (recount v1)},
}
`)
	cff, err := chapter.CFF()
	if err != nil {
		t.Fatal(err)
	}
	expect(t, string(cff), `cff-version: 1.2.0
message: If you use these results, please cite them as below.
title: One
abstract: A chapter of Sums & Products.
authors:
  - given-names: Paul
    family-names: Erdős
  - name: The Puzzle Club
version: "1.0"
date-released: "2024-03-09"
doi: 10.1234/a_b
license: CC-BY-4.0
identifiers:
  - type: other
    value: c1
    description: The fingerprint of the text, code, data and results, by recount v1
`)
	csl, err := chapter.CSL()
	var compact strings.Builder
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	if err != nil || encoder.Encode(json.RawMessage(csl)) != nil {
		t.Fatal(err, string(csl))
	}
	expect(t, compact.String(), `[{"id":"sums-products-a-1","type":"chapter","title":"One","container-title":"Sums & Products",`+
		`"author":[{"given":"Paul","family":"Erdős"},{"literal":"The Puzzle Club"}],"issued":{"date-parts":[[2024,3,9]]},`+
		`"version":"1.0","DOI":"10.1234/a_b","note":"Fingerprint c1 (recount v1)"}]`+"\n")
}

func TestPartOfABookIsNotCitedAsTheWhole(t *testing.T) {
	b := sample()
	b.Partial, b.Authors, b.Imprint = true, nil, book.Imprint{}
	expect(t, Of(b, nil).Text(), "Sums & Products. 2 chapters, from “One” to “Two?”. Fingerprint b00c (recount v1).")
	b.Chapters = b.Chapters[1:]
	expect(t, Of(b, nil).Text(), "Two? In Sums & Products. Fingerprint c2 (recount v1).")
}

func TestNames(t *testing.T) {
	for text, want := range map[string]Name{
		"H. E. Dudeney":           {Given: "H. E.", Family: "Dudeney"},
		"Dudeney, Henry":          {Given: "Henry", Family: "Dudeney"},
		"Bartel van der Waerden":  {Given: "Bartel", Family: "van der Waerden"},
		"Guy L. Steele, Jr.":      {Given: "Guy L.", Family: "Steele", Suffix: "Jr."},
		"Андрей Колмогоров":       {Given: "Андрей", Family: "Колмогоров"},
		"Euclid":                  {Literal: "Euclid"},
		"The recount maintainers": {Literal: "The recount maintainers"},
		"Barnes and Noble":        {Literal: "Barnes and Noble"},
		"{Bell Labs}":             {Literal: "Bell Labs"},
		"A, B, C, D":              {Literal: "A, B, C, D"},
	} {
		if got := parseName(text); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestBibTeXAcceptsAnyText(t *testing.T) {
	const odd = `} 50% of \input{x} @misc{ "q" #1 _ ~`
	awkward := Work{Key: "odd", Title: odd, Book: odd, Authors: []Name{parseName(odd), parseName("Émile Ørsted")},
		Imprint: book.Imprint{URL: "https://example.org/{%", Date: "spring {"}}
	russian := OfSource("odd", book.Source{Author: "Андрей Колмогоров and Paul Erdős", Title: "Квант ♠ 中"})
	dir := latextest.Folder(t, map[string]string{
		"cited.bib":    strings.Replace(awkward.BibTeX(), "odd", "cited", 1) + Of(sample(), nil).BibTeX() + Work{Key: "bare", Title: "Bare"}.BibTeX(),
		"exported.bib": Bibliography([]Work{awkward, russian}),
		"paper.tex": `\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,amssymb}\begin{document}` +
			`\nocite{*}\bibliographystyle{abbrv}\bibliography{cited,exported}\end{document}`,
	})
	latextest.Compile(t, dir, "paper")
	if log := latextest.Run(t, dir, "bibtex", "paper"); strings.Contains(log, "Warning") {
		t.Error(log)
	}
	latextest.Compile(t, dir, "paper")
	text := strings.ReplaceAll(latextest.Text(t, dir, "paper"), " ", "")
	for _, want := range []string{`}50%of\input{x}@misc{`, "А.Колмогоров", "Квант♠中", "Sums&Products", "Bare"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in %s", want, text)
		}
	}
}
