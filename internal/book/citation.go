package book

import "strings"

// An Entry is what is known of a Source beyond its few plain facts. All its strings are plain text, and may be empty.
type Entry struct {
	File string // the bibliography that has it; empty for one of the key sources:
	Kind EntryKind
	// Authors are the Source's, name by name. With none, its Author is all that is known of them.
	Authors, Editors []Name

	Container                                string // the journal, or the book that it is part of
	Volume, Issue, Pages, Edition, Publisher string
}

// An EntryKind is a sort of publication, as CSL names it. It is empty for any other.
type EntryKind string

// The kinds.
const (
	Article      EntryKind = "article-journal"
	Monograph    EntryKind = "book"
	Contribution EntryKind = "chapter" // to a book or to proceedings
)

// A Name is a person's, or else a Literal that must not be reordered or abbreviated.
type Name struct{ Given, Family, Suffix, Literal string }

// Others ends a list of names that is cut short.
func Others() Name { return Name{Literal: "others"} }

func (n Name) String() string {
	return strings.Join(strings.Fields(n.Literal+" "+n.Given+" "+n.Family+" "+n.Suffix), " ")
}

// A Citation is [see @knuth, p. 3; @lamport], which is set in brackets, or @knuth, which is InText.
type Citation struct {
	Pos    Pos
	InText bool
	Works  []Cited
}

// Cited is one work of a Citation. Before and After are plain text.
type Cited struct {
	Key           string // of the chapter's Sources
	Before, After string
	YearOnly      bool // [-@knuth]: the prose has named the author
}

func (*Citation) inline()              {}
func (*Citation) walk(func(Node) bool) {}

// String spells the citation as it is written in Markdown.
func (c *Citation) String() string {
	var works []string
	for _, work := range c.Works {
		written := strings.TrimSpace(work.Before + " @" + work.Key)
		if work.After != "" {
			written += ", " + work.After
		}
		works = append(works, written)
	}
	return "[" + strings.Join(works, "; ") + "]"
}
