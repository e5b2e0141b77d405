package view

import (
	"strings"
	"unicode"

	"github.com/recount/recount/internal/book"
)

// LinkFor returns the link that a reference in a chapter is, given the text just before it.
// It returns nil if the reference leads nowhere.
func (b *Book) LinkFor(from *Chapter, ref *book.Ref, before string) *book.Link {
	there := b.chapterOf[ref.Chapter]
	if there == nil {
		return nil
	}
	words := there.nameOf(ref, before)
	if words == "" {
		return nil
	}
	_, heading := ref.Target.(*book.Heading)
	if there != from && ref.Anchor != "" && !heading && !strings.HasPrefix(words, "“") {
		words += " in “" + there.Title + "”" // numbers start afresh in each chapter
	}
	link := &book.Link{Pos: ref.Pos, Chapter: ref.Chapter, Anchor: ref.Anchor}
	link.Content = []book.Inline{&book.Text{Text: words}}
	return link
}

// nameOf returns the words for something in this chapter. What has no number goes by its title.
func (c *Chapter) nameOf(ref *book.Ref, before string) string {
	called := c.Called(ref.Target)
	switch target := ref.Target.(type) {
	case *book.Heading:
		return "“" + c.Formulas().Text(book.VisibleText(target.Content)) + "”"
	case *book.Box:
		called = target.Called()
		if target.Number == 0 && len(target.Title) > 0 && !book.Holds[*book.Ref](target.Title, nil) {
			return "“" + c.Formulas().Text(book.VisibleText(target.Title)) + "”"
		}
	}
	switch {
	case ref.Equation != "" && strings.HasSuffix(before, "("):
		return ref.Equation
	case ref.Equation != "":
		return "(" + ref.Equation + ")"
	case ref.Figure != "" && c.Figure(ref.Figure) == nil:
		return ""
	case ref.Figure != "":
		called = c.Figure(ref.Figure).Label
	case called == "":
		return "“" + c.Title + "”"
	}
	if _, number, numbered := strings.Cut(called, " "); numbered && ref.Bare {
		return number
	}
	return strings.Replace(calledAfter(called, before), " ", "\u00a0", 1)
}

// calledAfter returns "Figure 2", or only "2" after text that ends in "Figure" or "Fig.".
func calledAfter(called, text string) string {
	kind, number, numbered := strings.Cut(strings.ToLower(called), " ")
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	start := strings.TrimRightFunc(strings.TrimSuffix(text, "."), unicode.IsLetter)
	word := strings.ToLower(text[len(start):])
	if numbered && (word == kind || word == kind+"s" || word == kind[:3]+".") {
		return number
	}
	return called
}

// LabelAfter is the figure's Label as it reads after some text: the number
// alone if the author has just written "Figure" or the like.
func (f *Figure) LabelAfter(text string) string { return calledAfter(f.Label, text) }
