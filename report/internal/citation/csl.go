package citation

import (
	"bytes"
	"encoding/json"
)

type cslItem struct {
	ID        string   `json:"id"`
	Type      string   `json:"type"`
	Title     string   `json:"title"`
	Container string   `json:"container-title,omitempty"`
	Section   string   `json:"section,omitempty"`
	Author    []name   `json:"author,omitempty"`
	Issued    *cslDate `json:"issued,omitempty"`
	Version   string   `json:"version,omitempty"`
	DOI       string   `json:"DOI,omitempty"`
	URL       string   `json:"URL,omitempty"`
	Note      string   `json:"note,omitempty"`
}

// A name is a book.Name with the keys of CSL in JSON, and of CFF in YAML.
type name struct {
	Given   string `json:"given,omitempty" yaml:"given-names,omitempty"`
	Family  string `json:"family,omitempty" yaml:"family-names,omitempty"`
	Suffix  string `json:"suffix,omitempty" yaml:"name-suffix,omitempty"`
	Literal string `json:"literal,omitempty" yaml:"name,omitempty"`
}

func (w Work) names() (names []name) {
	for _, author := range w.Authors {
		names = append(names, name(author))
	}
	return names
}

type cslDate struct {
	Parts   [][]int `json:"date-parts,omitempty"`
	Literal string  `json:"literal,omitempty"`
}

// CSL is the work as CSL-JSON: a list of one item.
func (w Work) CSL() ([]byte, error) {
	item := cslItem{
		ID: w.Key, Type: "book", Title: w.Title, Container: w.Book, Section: w.Locator, Author: w.names(),
		Version: w.Version, DOI: w.DOI, URL: w.URL, Note: w.note(),
	}
	if w.Book != "" {
		item.Type = "chapter"
	}
	if parts := w.dateParts(); parts != nil {
		item.Issued = &cslDate{Parts: [][]int{parts}}
	} else if w.Date != "" {
		item.Issued = &cslDate{Literal: w.Date}
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode([]cslItem{item})
	return out.Bytes(), err
}
