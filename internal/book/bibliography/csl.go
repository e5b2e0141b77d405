package bibliography

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"golang.org/x/net/html"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

type cslItem struct {
	ID, Type, Title, Volume, Issue, Page, Edition, Publisher, DOI, URL scalar

	Container      scalar `json:"container-title"`
	Author, Editor []cslName
	Issued         struct {
		Parts        [][]scalar `json:"date-parts"`
		Literal, Raw scalar
	}
}

type cslName struct {
	Given, Family, Suffix, Literal scalar

	Dropping    scalar `json:"dropping-particle"`
	NonDropping scalar `json:"non-dropping-particle"`
}

// A scalar is a string or a number, or the first of a list of strings, as Crossref gives titles.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	var list []string
	var number json.Number
	switch {
	case json.Unmarshal(data, (*string)(s)) == nil:
	case json.Unmarshal(data, &number) == nil:
		*s = scalar(number)
	case json.Unmarshal(data, &list) == nil:
		*s = scalar(cmp.Or(list...))
	default:
		return errors.New("a value is neither text nor a number")
	}
	return nil
}

// text drops the tags, such as <i>, with which CSL styles a title.
func (s scalar) text() string {
	var out strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(string(s)))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind == html.TextToken {
			out.Write(tokens.Text())
		}
	}
	return tidy(out.String())
}

func readCSL(file *source.File) List {
	list := List{}
	decoder := json.NewDecoder(strings.NewReader(file.Text))
	if first, _ := decoder.Token(); first != json.Delim('[') {
		file.Errorf(file.At(0), "a CSL-JSON file is a list of items, in square brackets")
		return list
	}
	for decoder.More() {
		start := int(decoder.InputOffset())
		start = len(file.Text) - len(strings.TrimLeft(file.Text[start:], ", \t\n"))
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			file.Errorf(file.At(start), "this item is not valid JSON: %v", err)
			break
		}
		var item cslItem
		if json.Unmarshal(raw, &item) != nil || item.ID == "" {
			file.Warnf(file.At(start), "this entry is left out: it has no id, or a field of the wrong type")
			continue
		}
		list.add(file, start, string(item.ID), item.source)
	}
	return list
}

func (item cslItem) source() book.Source {
	year, _, _ := strings.Cut(string(item.Issued.Raw), "-")
	if parts := item.Issued.Parts; len(parts) > 0 && len(parts[0]) > 0 {
		year = string(parts[0][0])
	}
	kinds := map[scalar]book.EntryKind{
		"article-journal": book.Article, "article-magazine": book.Article, "article-newspaper": book.Article,
		"book": book.Monograph, "chapter": book.Contribution, "paper-conference": book.Contribution,
	}
	return book.Source{
		Title: item.Title.text(), Year: tidy(cmp.Or(year, item.Issued.Literal.text())),
		URL: string(item.URL), DOI: string(item.DOI),
		Entry: &book.Entry{
			Kind: kinds[item.Type], Authors: cslNames(item.Author), Editors: cslNames(item.Editor),
			Container: item.Container.text(), Volume: item.Volume.text(), Issue: item.Issue.text(),
			Pages: item.Page.text(), Edition: item.Edition.text(), Publisher: item.Publisher.text(),
		},
	}
}

func cslNames(list []cslName) []book.Name {
	var names []book.Name
	for _, n := range list {
		name := book.Name{Literal: n.Literal.text()}
		if name.Literal == "" {
			family := n.Dropping + " " + n.NonDropping + " " + n.Family
			name = book.Name{Given: n.Given.text(), Family: family.text(), Suffix: n.Suffix.text()}
		}
		if name != (book.Name{}) {
			names = append(names, name)
		}
	}
	return names
}
