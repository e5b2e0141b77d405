package latex

import (
	"strings"
	"unicode"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/citation"
	"github.com/recount/recount/report/internal/latexmath"
	"github.com/recount/recount/report/internal/view"
)

func (c *chapter) link(l *book.Link) {
	switch target := c.chapters[l.Chapter]; {
	case c.quoting:
		c.inlines(l.Content)
	case l.URL != "":
		c.out.add(`\recounturl{@}{@}{@}`, url(l.URL), c.inBox(l.Content), view.Clip(l.URL, view.Longest))
	case target != nil:
		c.out.add(`\recountlink{@}{@}`, target.anchor(l.Anchor), c.inBox(l.Content))
	case l.Page == book.FindingsPage && len(c.book.Findings()) > 0:
		c.out.add(`\recountlink{@}{@}`, c.document.anchor(l.Page, ""), c.inBox(l.Content))
	default:
		c.inlines(l.Content)
	}
}

// url spells an address as hyperref takes it inside another command's argument.
func url(address string) spelt {
	encoded := citation.PercentEncode(view.Clip(address, 4*view.Longest))
	return spelt(strings.NewReplacer("%", `\%`, "#", `\#`, "&", `\&`, "_", `\_`, "~", `\%7E`).Replace(encoded))
}

// ref prints a reference, given the text just before it.
func (c *chapter) ref(ref *book.Ref, before string) {
	link := c.book.LinkFor(c.Chapter, ref, before)
	if link == nil {
		c.missing(ref.Label + ": not found")
		return
	}
	there := c.chapters[ref.Chapter]
	label := there.countedAs(ref)
	if label == "" {
		c.link(link)
		return
	}
	c.piece(`\recountlink{@}{@}`, there.anchor(link.Anchor), renumbered(book.VisibleText(link.Content), label))
}

// countedAs returns the label of what a reference leads to in this chapter, if that is something a paper may number.
func (c *chapter) countedAs(ref *book.Ref) spelt {
	switch {
	case ref.Equation != "":
		if e := c.TeX.Equation(ref.Anchor); e != nil && e.Number > 0 {
			return spelt(latexmath.Label(c.prefix(c.Page), e))
		}
	case ref.Figure != "":
		return c.anchor("figure:" + ref.Figure)
	case c.Called(ref.Target) != "":
		return c.anchor(ref.Anchor)
	}
	return ""
}

// figureRef prints a reference to a computed figure, given the text just before it.
func (c *chapter) figureRef(ref *book.FigureRef, before string) {
	f := c.Figure(ref.Name)
	if f == nil {
		c.missing("figure " + ref.Name + ": not drawn")
		return
	}
	anchor := c.anchor("figure:" + f.Name)
	c.piece(`\recountlink{@}{@}`, anchor, renumbered(strings.Replace(f.LabelAfter(before), " ", "\u00a0", 1), anchor))
}

// renumbered spells words in which the first number is that of what has the label.
func renumbered(words string, label spelt) spelt {
	start := strings.IndexFunc(words, unicode.IsDigit)
	if start < 0 {
		return spell("@", words)
	}
	rest := strings.TrimLeftFunc(words[start:], unicode.IsDigit)
	return spell(`@\recountcounted{@}{@}@`, words[:start], label, words[start:len(words)-len(rest)], rest)
}

func (c *chapter) target(a *book.Anchor) {
	if !c.quoting {
		c.out.add(`\recounttarget{@}`, c.anchor(a.ID))
	}
}

// place makes a target between blocks, if there is an anchor.
func (c *chapter) place(anchor string) {
	if anchor != "" {
		c.out.line(`\recountplace{@}`, c.anchor(anchor))
	}
}
