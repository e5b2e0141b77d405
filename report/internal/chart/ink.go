package chart

import (
	"image/color"
	"math"
)

// An ink is a colour on white paper. If it has a class, chart.css adapts it to the page.
type ink struct {
	rgb   uint32
	class string
}

func inkOf(c color.Color) ink {
	if i, ok := c.(ink); ok {
		return i
	}
	r, g, b, _ := c.RGBA()
	return ink{rgb: r>>8<<16 | g>>8<<8 | b>>8}
}

func (i ink) channels() (r, g, b uint8) { return uint8(i.rgb >> 16), uint8(i.rgb >> 8), uint8(i.rgb) }

// RGBA makes an ink a color.Color, so that it passes through gonum/plot unchanged.
func (i ink) RGBA() (r, g, b, a uint32) {
	red, green, blue := i.channels()
	return color.RGBA{red, green, blue, 0xff}.RGBA()
}

// lightness is how bright the ink looks in grey, from 0 to 1.
func (i ink) lightness() float64 { return float64(color.GrayModel.Convert(i).(color.Gray).Y) / 0xff }

// contrast returns an ink that can be read on this one, which must have no class.
func (i ink) contrast() ink {
	if i.lightness() < 0.5 {
		return ink{rgb: 0xffffff}
	}
	return ink{rgb: 0x1a1a1a}
}

var (
	textInk  = ink{0x1f1f1f, "ink-text"}
	softInk  = ink{0x62605c, "ink-soft"}
	gridInk  = ink{0xe4e1db, "ink-grid"}
	paperInk = ink{0xffffff, "ink-paper"}
	redInk   = ink{0xc4161c, "ink-red"}

	// seriesInks are from Okabe and Ito's palette for colour-blind readers.
	seriesInks = [...]ink{
		{0x0072b2, "ink-1"}, {0xd55e00, "ink-2"}, {0x009e73, "ink-3"}, {0xcc79a7, "ink-4"},
		{0xe69f00, "ink-5"}, {0x56b4e9, "ink-6"}, {0x555555, "ink-7"},
	}

	// categoryInks run from light to dark, so that they differ in grey too.
	categoryInks = [...]ink{
		{rgb: 0xf3ecdc}, {rgb: 0xf2d56b}, {rgb: 0x9ccbe8}, {rgb: 0xe9a23b}, {rgb: 0xcc79a7},
		{rgb: 0xd9622b}, {rgb: 0x1a9674}, {rgb: 0x1f6aa8}, {rgb: 0x6a2c5c}, {rgb: 0x1d2a44},
	}
)

// categoryPalette picks n inks as far apart in lightness as is still handsome.
func categoryPalette(n int) []ink {
	picks := [...][]int{
		{7}, {0, 7}, {0, 3, 7}, {0, 3, 7, 9}, {0, 2, 5, 7, 9}, {0, 1, 2, 5, 7, 9}, {0, 1, 2, 4, 6, 7, 9},
	}
	if n > len(picks) {
		return categoryInks[:n]
	}
	palette := make([]ink, n)
	for i, pick := range picks[n-1] {
		palette[i] = categoryInks[pick]
	}
	return palette
}

// rampPalette returns n inks that darken steadily, from pale yellow to deep blue.
func rampPalette(n int) []ink {
	stops := [...]uint32{0xfbf4cf, 0xbfe0ae, 0x63bbb4, 0x2b88b4, 0x2a539a, 0x232a63}
	palette := make([]ink, n)
	for i := range palette {
		at := float64(i) / float64(n-1) * float64(len(stops)-1)
		stop := min(int(at), len(stops)-2)
		for shift := 0; shift < 24; shift += 8 {
			from, to := float64(stops[stop]>>shift&0xff), float64(stops[stop+1]>>shift&0xff)
			palette[i].rgb |= uint32(math.Round(from+(to-from)*(at-float64(stop)))) << shift
		}
	}
	return palette
}

// A tone colours one shape of a diagram.
type tone struct {
	face, edge ink
	label      ink // on the face
	loose      ink // lines, and text with no face behind it
}

func toneOf(name string) (_ tone, known bool) {
	switch name {
	case "muted":
		return tone{ink{0xefede8, "ink-muted-face"}, ink{0xaaa69e, "ink-muted-edge"}, softInk, softInk}, true
	case "dark":
		return tone{ink{0x2a2c30, "ink-dark-face"}, textInk, ink{rgb: 0xffffff}, textInk}, true
	case "accent":
		return tone{ink{0xd6e9f6, "ink-accent-face"}, seriesInks[0], textInk, seriesInks[0]}, true
	case "red":
		return tone{ink{0xffffff, "ink-face"}, textInk, redInk, redInk}, true
	case "alert":
		alert := ink{0xb93a16, "ink-alert"}
		return tone{ink{0xfbd9c9, "ink-alert-face"}, alert, textInk, alert}, true
	}
	return tone{ink{0xffffff, "ink-face"}, textInk, textInk, textInk}, name == ""
}
