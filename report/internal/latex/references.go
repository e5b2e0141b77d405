package latex

import (
	"cmp"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/citation"
)

// citation prints authors and years that link to the chapter's references, or leaves it to a paper's \cite.
func (c *chapter) citation(node *book.Citation) {
	own := spelt("")
	for _, piece := range c.Cite(node) {
		if piece.Key == "" || c.quoting {
			own += spell("@", piece.Text)
		} else {
			own += spell(`\recountlink{@}{@}`, c.anchor("source:"+piece.Key), piece.Text)
		}
	}
	if c.host == nil {
		c.piece("@", own)
		return
	}
	c.piece(`\recountshared{@}{@}`, c.hostCitation(node), own)
}

// hostCitation spells a citation in the paper's commands. Works with no words between them share one.
func (c *chapter) hostCitation(node *book.Citation) spelt {
	var cites, keys []string
	before := ""
	for i, work := range node.Works {
		after := strings.Replace(work.After, ". ", ".\u00a0", 1)
		key := c.bibKey(work.Key)
		if node.InText {
			cites = append(cites, string(spell(`\recountciteintext{@}{@}{@}`, c.ShortAuthors(work.Key), after, key)))
			continue
		}
		keys = append(keys, string(key))
		before = cmp.Or(before, work.Before)
		if after != "" || i == len(node.Works)-1 || node.Works[i+1].Before != "" {
			cites = append(cites, string(spell(`\recountcite{@}{@}{@}`, before, after, spelt(strings.Join(keys, ",")))))
			keys = nil
			before = ""
		}
	}
	return spelt(strings.Join(cites, ", "))
}

// references lists the chapter's sources, or adds them to a paper's list.
func (c *chapter) references() {
	keys := c.book.References(c.Chapter)
	if len(keys) == 0 {
		return
	}
	if c.host != nil {
		c.out.add(`\recountshared{\recountback{Sources}\recountpar{}`)
		for _, key := range keys {
			c.out.line(`\recountciteintext{@}{}{@}.`, c.ShortAuthors(key), c.bibKey(key))
		}
		c.out.add(`\par}{`)
		defer c.out.line("}")
	}
	c.out.line(`\recountback{References}`)
	for _, key := range keys {
		work := citation.OfSource(key, c.Sources[key])
		work.Date = c.Year(key)
		text := spell("@", work.Text())
		if address := work.Address(); address != "" {
			text = spell(`@\recountaddress{@}{@}`, strings.TrimSuffix(work.Text(), address), url(address), address)
		}
		c.out.line(`\recountreference{\leavevmode\recounttarget{@}@}`, c.anchor("source:"+key), text)
	}
}

// bibKey returns the key of a source in the paper's bibliography or else in the export's.
func (c *chapter) bibKey(key string) spelt {
	if c.hosted(key) {
		return spelt(key)
	}
	return spelt(c.works.Add(citation.OfSource(key, c.Sources[key])))
}

func (d *document) hosted(key string) bool {
	return d.host != nil && citation.IsKey(key) && d.host.Has(key)
}

// listWorks makes entries for the export, each of its chapters, and those of their sources that a paper lacks.
func (d *document) listWorks() {
	if d.host != nil {
		d.works.Reserved = d.host.Has
	}
	d.works.Add(citation.Of(d.book, nil))
	for _, c := range d.book.Chapters {
		if !d.lone() {
			d.works.Add(citation.Of(d.book, c))
		}
	}
	for _, c := range d.book.Chapters {
		for _, key := range d.book.References(c) {
			listed := d.chapters[c.Chapter].bibKey(key)
			if d.host != nil && !d.hosted(key) {
				d.host.Lacks = append(d.host.Lacks, string(listed))
			}
		}
	}
}
