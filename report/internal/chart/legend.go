package chart

import (
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// A legendEntry is a name, and a sample of what it names.
type legendEntry struct {
	title  title
	width  vg.Length
	sample func(box vg.Rectangle)
}

// drawLegend sets the entries in rows above everything drawn so far, so that they cover nothing.
func drawLegend(s *scene, entries []legendEntry, left vg.Length) {
	const pad, gap vg.Length = 5, 12
	type placedEntry struct {
		legendEntry
		name string
		at   vg.Point // its top left corner, from that of the legend
	}
	style := s.style(textInk)
	style.XAlign = text.XLeft
	left = min(left, plotWidth/4)
	var all []placedEntry
	var at vg.Point
	var bottom vg.Length
	for _, entry := range entries {
		name := s.fitTitle(entry.title, plotWidth-left-entry.width-pad)
		width := entry.width + pad + style.Width(name)
		if at.X > 0 && left+at.X+width > plotWidth {
			at = pt(0, bottom-2)
		}
		all = append(all, placedEntry{entry, name, at})
		at.X += width + gap
		bottom = min(bottom, at.Y-style.Height(name))
	}
	corner := pt(left, s.bounds.Max.Y+6-bottom)
	for _, entry := range all {
		start := corner.Add(entry.at).Sub(pt(0, style.Height(entry.name)/2))
		entry.sample(vg.Rectangle{Min: start.Sub(pt(0, 6)), Max: start.Add(pt(entry.width, 6))})
		s.write(style, start.Add(pt(entry.width+pad, 0)), entry.name)
	}
}
