package mathml

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/nearest"
)

func (s style) command() string {
	return [...]string{`\displaystyle`, `\textstyle`, `\scriptstyle`, `\scriptscriptstyle`}[s]
}

func (s style) apply(style) style { return s }
func (s style) tex(w *texWriter)  { w.write(s.command()) }

func (s style) mathML(w *writer) {
	w.write(`<mstyle displaystyle="`, strconv.FormatBool(s == displayStyle), `" scriptlevel="`, [...]string{"0", "0", "1", "2"}[s], `">`)
}

// A size is a percentage of the surrounding type size. TeX cannot change size
// inside a formula, so only pages show it.
type size int

func sizes() map[string]size {
	return map[string]size{
		`\tiny`: 50, `\scriptsize`: 70, `\footnotesize`: 80, `\small`: 90, `\normalsize`: 100,
		`\large`: 120, `\Large`: 144, `\LARGE`: 173, `\huge`: 207, `\Huge`: 249,
	}
}

func (size) apply(s style) style { return s }
func (size) tex(*texWriter)      {}

func (s size) mathML(w *writer) {
	w.write(`<mstyle style="font-size:calc(var(--math-size,1rem)*`, strconv.Itoa(int(s)), `/100)">`)
}

// A colour is six hexadecimal digits.
type colour string

func (p *parser) colour(command token) colour {
	name := p.word(command)
	named := map[string]colour{
		"black": "000000", "white": "FFFFFF", "gray": "808080", "grey": "808080", "darkgray": "404040", "lightgray": "BFBFBF",
		"red": "E00000", "green": "008000", "blue": "0040FF", "cyan": "00A0C0", "magenta": "D000D0", "yellow": "D0B000",
		"orange": "F08000", "purple": "9020A0", "violet": "8040D0", "brown": "A06030", "pink": "F070A0", "teal": "008080",
		"olive": "808000", "lime": "60C000", "navy": "000080", "maroon": "800000", "gold": "D0A000", "crimson": "DC143C",
		"darkred": "8B0000", "darkgreen": "006400", "darkblue": "00008B",
	}
	if c, ok := named[strings.ToLower(name)]; ok {
		return c
	}
	digits := strings.ToUpper(strings.TrimPrefix(name, "#"))
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) != 6 || strings.Trim(digits, "0123456789ABCDEF") != "" {
		p.fail(command, "unknown colour %q: use a name such as red, or #RRGGBB%s", name, nearest.Hint(name, slices.Sorted(maps.Keys(named))))
	}
	return colour(digits)
}

func (colour) apply(s style) style { return s }
func (c colour) tex(w *texWriter)  { w.write(`\recountcolour{` + string(c) + "}") }

// mathML mixes in the colour of the text, so that the result shows on a dark ground as on a light one.
func (c colour) mathML(w *writer) {
	if c == "000000" {
		w.write(`<mstyle style="color:var(--math-ink,CanvasText)">`)
		return
	}
	w.write(`<mstyle style="color:color-mix(in srgb,#`, string(c), ` 72%,currentColor)">`)
}
