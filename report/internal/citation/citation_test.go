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
	}, &result.Book{
		Version: "v1", Fingerprint: "b00c",
		Chapters: []result.Chapter{{File: "a/1.md", Fingerprint: "c1"}, {File: "two.md", Fingerprint: "c2"}},
	})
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
		"Paul Erdős and The Puzzle Club (2024). Sums & Products. Version 1.0. "+
			"Fingerprint b00c (recount v1). https://doi.org/10.1234/a_b")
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
	expect(t, compact.String(), `[{"id":"sums-products-a-1","type":"chapter",`+
		`"title":"One","container-title":"Sums & Products",`+
		`"author":[{"given":"Paul","family":"Erdős"},{"literal":"The Puzzle Club"}],`+
		`"issued":{"date-parts":[[2024,3,9]]},`+
		`"version":"1.0","DOI":"10.1234/a_b","note":"Fingerprint c1 (recount v1)"}]`+"\n")
}

func TestPartOfABookIsNotCitedAsTheWhole(t *testing.T) {
	b := sample()
	b.Partial = true
	b.Authors = nil
	b.Imprint = book.Imprint{}
	expect(t, Of(b, nil).Text(), "Sums & Products. 2 chapters, from “One” to “Two?”. Fingerprint b00c (recount v1).")
	b.Chapters = b.Chapters[1:]
	expect(t, Of(b, nil).Text(), "Two? In Sums & Products. Fingerprint c2 (recount v1).")
}

func TestKeysTellBooksApart(t *testing.T) {
	keys := map[string]bool{}
	for _, title := range []string{"Квант", "Задачи", "数学", "数独", "Квант 2", "Задачи 2"} {
		key := keyOf(title, "book")
		if keys[key] || !IsKey(key) {
			t.Errorf("%s has the key %s", title, key)
		}
		keys[key] = true
	}
	expect(t, keyOf("Erdős and Ørsted's sums", "book"), "erdos-and-rsteds-sums")
}

func TestADOIThatTheSchemaRefusesIsAnAddress(t *testing.T) {
	cff, _ := Work{Title: "T", Imprint: book.Imprint{DOI: "10.1002/(SICI)1<2::AID>3;2-#"}}.CFF()
	const want = "value: https://doi.org/10.1002/%28SICI%291%3C2::AID%3E3;2-%23\n"
	if strings.Contains(string(cff), "\ndoi:") || !strings.Contains(string(cff), want) {
		t.Errorf("got\n%s", cff)
	}
}

func TestAnArticle(t *testing.T) {
	article := OfSource("Tiles:1", book.Source{
		Author: "Ronald Graham, Donald Knuth and Oren Patashnik", Title: "Tiles", Year: "1999",
		Entry: &book.Entry{
			File: "a.bib", Kind: book.Article, Container: "J. P.", Volume: "12", Issue: "3", Pages: "3–14",
		},
	})
	expect(t, article.Text(), "Ronald Graham, Donald Knuth and Oren Patashnik (1999). Tiles. J. P. 12(3), 3–14.")
	expect(t, article.BibTeX(), `@article{Tiles:1,
  author       = {Graham, Ronald and Knuth, Donald and Patashnik, Oren},
  title        = {{Tiles}},
  journal      = {J. P.},
  volume       = {12},
  number       = {3},
  pages        = {3--14},
  year         = {1999},
}
`)
}

func TestBibTeXAcceptsAnyText(t *testing.T) {
	const odd = `} 50% of \input{x} @misc{ "q" #1 _ ~`
	awkward := Work{Key: "odd", Title: odd, Book: odd, Imprint: book.Imprint{URL: "https://a.org/{%", Date: "spring {"}}
	awkward.Authors = []book.Name{{Literal: odd}, {Given: "Émile and, Co", Family: "Ørsted"}}
	var exported Bibliography
	exported.Add(awkward)
	exported.Add(OfSource("odd", book.Source{Author: "Андрей Колмогоров and Paul Erdős", Title: "Квант ♠ 中"}))
	cited := strings.Replace(awkward.BibTeX(), "odd", "cited", 1) + Of(sample(), nil).BibTeX()
	dir := latextest.Folder(t, map[string]string{
		"cited.bib":    cited + Work{Key: "bare", Title: "Bare"}.BibTeX(),
		"exported.bib": exported.BibTeX(),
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
