package bibliography

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

const sampleBibTeX = `Written to me@example.org.
% @book{commented, title = {No}}
@string{jip = "J. Imaginary"}
@comment{jabref-meta: {nested}}
@ARTICLE{tiles:1,
  Author = {M{\"u}ller, J{\o}rn and Ada~B. van der Berg and {Tiles and Sons} and Roe, Jr., R. and others},
  title = "Tiling {$2^n$} boards \& {\em more}\nonsense{}, \"a la carte",
  journal = jip # { Puzzles}, % short
  volume = 12, number = {3}, pages = {3--14}, year = 1999, month = mar,
  doi = {https://doi.org/10.1000/a\_b}, url = {javascript:alert(1)},
}
@book{broken, title = {Never closed,
@inproceedings(part, author = {Euclid}, title = {Part}, crossref = {whole})
@proceedings{whole, title = {Whole}, date = {2001-05}, howpublished = {\url{https://example.org/~a}}}
@misc{part, title = {Again}}
`

const sampleCSL = `[
 {"id": "tiles:1", "type": "article-journal", "title": "Tiling 2^n boards &amp; <i>more</i>, ä la carte",
  "author": [{"family": "Müller", "given": "Jørn"},
   {"family": "Berg", "given": "Ada B.", "non-dropping-particle": "van der"}, {"literal": "Tiles and Sons"},
   {"family": "Roe", "given": "R.", "suffix": "Jr."}, {"literal": "others"}],
  "container-title": ["J. Imaginary Puzzles"], "volume": 12, "issue": "3", "page": "3-14",
  "issued": {"date-parts": [[1999, 3]]}, "DOI": "10.1000/a_b"},
 {"title": "No id"}
]`

func read(name, text string) (Lists, string) {
	file := source.New(name, text)
	return Lists{Read(file)}, fmt.Sprint(file.Problems())
}

func TestBothFormatsGiveTheSameEntry(t *testing.T) {
	for name, text := range map[string]string{"a.bib": sampleBibTeX, "a.json": sampleCSL} {
		want := book.Source{
			Author: "Jørn Müller, Ada B. van der Berg, Tiles and Sons, R. Roe Jr. et al.",
			Title:  "Tiling 2^n boards & more, ä la carte", Year: "1999", DOI: "10.1000/a_b",
			Entry: &book.Entry{
				File: name, Kind: book.Article, Container: "J. Imaginary Puzzles",
				Volume: "12", Issue: "3", Pages: "3–14",
				Authors: []book.Name{
					{Given: "Jørn", Family: "Müller"}, {Given: "Ada B.", Family: "van der Berg"},
					{Literal: "Tiles and Sons"}, {Given: "R.", Family: "Roe", Suffix: "Jr."}, book.Others(),
				},
			},
		}
		lists, _ := read(name, text)
		if got, _ := lists.Find("tiles:1"); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v %+v\nwant %+v %+v", name, got, got.Entry, want, want.Entry)
		}
	}
}

func TestAFaultyEntryCostsOnlyItself(t *testing.T) {
	lists, problems := read("a.bib", sampleBibTeX)
	const want = `[a.bib:12:1: warning: this entry is left out: in its title, a closing } is missing ` +
		`a.bib:15:1: note: an earlier entry has the key "part", so this one is not used]`
	if problems != want || len(lists[0]) != 3 {
		t.Errorf("got %d entries and %s", len(lists[0]), problems)
	}
	part, _ := lists.Find("part")
	got := fmt.Sprintln(part.Author, part.Title, part.Entry.Container, part.Year, part.URL)
	if got != "Euclid Part Whole 2001 https://example.org/~a\n" {
		t.Errorf("got %s", got)
	}
	for text, want := range map[string]string{
		sampleCSL:       "a.json:8:2: warning: this entry is left out",
		`{"id": "a"}`:   "a.json:1:1: a CSL-JSON file is a list",
		`[{"id": "a",]`: "a.json:1:2: this item is not valid JSON",
	} {
		if _, problems := read("a.json", text); !strings.Contains(problems, want) {
			t.Errorf("got %s, want %s", problems, want)
		}
	}
}

func TestNames(t *testing.T) {
	for text, want := range map[string]string{
		"H. E. Dudeney":           "H. E./Dudeney",
		"Dudeney, Henry Ernest":   "Henry Ernest/Dudeney",
		"van der Waerden, B. L.":  "B. L./van der Waerden",
		"Bartel van der Waerden":  "Bartel/van der Waerden",
		"Guy L. Steele, Jr.":      "Guy L./Steele/Jr.",
		"Андрей Колмогоров":       "Андрей/Колмогоров",
		"Euclid":                  "Euclid",
		"The recount maintainers": "The recount maintainers",
		"Barnes and Noble":        "Barnes and Noble",
		"{Bell Labs}":             "Bell Labs",
		"A, B, C, D":              "A, B, C, D",

		"Ronald Graham, Donald Knuth and Oren Patashnik":  "Ronald/Graham; Donald/Knuth; Oren/Patashnik",
		"Ronald Graham, Donald Knuth, and Oren Patashnik": "Ronald/Graham; Donald/Knuth; Oren/Patashnik",
		"Plato and Benjamin Jowett":                       "Plato; Benjamin/Jowett",
		"Lloyd Webber, Ann Mary & Knuth, Donald":          "Ann Mary/Lloyd Webber; Donald/Knuth",
	} {
		var got []string
		for _, n := range parseNames(text) {
			got = append(got, n.Literal+strings.Trim(n.Given+"/"+n.Family+"/"+n.Suffix, "/"))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %s", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sampleBibTeX)
	f.Add(sampleCSL)
	f.Fuzz(func(t *testing.T, text string) {
		lists, _ := read("a.bib", text)
		for key := range lists.Keys() {
			if s, ok := lists.Find(key); !ok || s.URL != "" && !strings.HasPrefix(s.URL, "http") {
				t.Errorf("%q gives %+v", key, s)
			}
		}
	})
}
