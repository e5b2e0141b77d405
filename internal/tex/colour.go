package tex

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/recount/recount/internal/nearest"
)

// A Colour is six hexadecimal digits, in capitals.
type Colour string

// ownColours come before those of CSS. First are the plain names, darkened so that thin strokes can be
// read on white; then those of LaTeX's dvipsnames that CSS lacks, by eye.
const ownColours = ` grey 808080 darkgray 404040 lightgray BFBFBF red E00000 blue 0040FF cyan 00A0C0` +
	` magenta D000D0 yellow D0B000 orange F08000 purple 9020A0 violet 8040D0 brown A06030 pink F070A0` +
	` lime 60C000 gold D0A000` +
	` apricot F8B880 bittersweet C05018 bluegreen 00B0B8 brickred B83020 burntorange F89020` +
	` carnationpink F080B0 cerulean 00A0E0 dandelion F8B840 emerald 00A898 junglegreen 00A890` +
	` mahogany A83420 melon F8A078 mulberry A83C90 navyblue 0070B8 olivegreen 3C8030 peach F89858` +
	` periwinkle 7878B8 pinegreen 008870 processblue 00B0F0 rawsienna 984008 redorange F06038` +
	` redviolet A02468 rhodamine F05898 royalpurple 604098 rubinered F00080 sepia 681800` +
	` tealblue 00B0B0 violetred F058A0 wildstrawberry F02868 yelloworange F8A018 `

// colour reads a colour, with or without a model in square brackets.
func (p *parser) colour(command token) Colour {
	if model, given := p.rawOption(); given {
		return p.modelled(command, spell(model), p.word(command))
	}
	name := p.word(command)
	colour, ok := p.mixture(name)
	if !ok {
		hint := nearest.Hint(name, slices.Concat([]string{"red", "green", "blue"}, colornames.Names))
		p.fail(command, "unknown colour %q: use a name such as red, or #RRGGBB%s", name, hint)
	}
	return colour
}

// defineColour reads \definecolor{name}{model}{values}.
func (p *parser) defineColour(command token) Node {
	name := p.word(command)
	model := p.word(command)
	if p.colours == nil {
		p.colours = map[string]Colour{}
	}
	p.colours[name] = p.modelled(command, model, p.word(command))
	return nil
}

// mixture reads a name, or xcolor's red!30!blue: 30% of red, and the rest blue, or else white.
func (p *parser) mixture(written string) (Colour, bool) {
	name, rest, mixed := strings.Cut(written, "!")
	first, ok := p.namedColour(name)
	if !ok || !mixed {
		return first, ok
	}
	share, name, named := strings.Cut(rest, "!")
	if !named {
		name = "white"
	}
	second, ok := p.namedColour(name)
	percent, err := strconv.Atoi(share)
	if !ok || err != nil || percent < 0 || percent > 100 {
		return "", false
	}
	var levels [3]float64
	for i := range levels {
		levels[i] = (first.level(i)*float64(percent) + second.level(i)*float64(100-percent)) / 100
	}
	return fromLevels(levels), true
}

func (p *parser) namedColour(name string) (Colour, bool) {
	if colour, ok := p.colours[name]; ok {
		return colour, true
	}
	lower := strings.ToLower(name)
	if _, after, ok := strings.Cut(ownColours, " "+lower+" "); ok && strings.Trim(lower, lowerCase) == "" {
		return Colour(after[:6]), true
	}
	if c, ok := colornames.Map[lower]; ok {
		return Colour(fmt.Sprintf("%02X%02X%02X", c.R, c.G, c.B)), true
	}
	return hexColour(name)
}

const lowerCase = "abcdefghijklmnopqrstuvwxyz"

func hexColour(written string) (Colour, bool) {
	digits := strings.ToUpper(strings.TrimPrefix(written, "#"))
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	return Colour(digits), len(digits) == 6 && strings.Trim(digits, "0123456789ABCDEF") == ""
}

// modelled reads a colour of one of the models rgb, RGB, gray and HTML.
func (p *parser) modelled(command token, model, written string) Colour {
	if colour, ok := hexColour(written); ok && model == "HTML" {
		return colour
	}
	values := strings.Split(written, ",")
	if model == "gray" {
		values = slices.Repeat(values, 3)
	}
	full := 1.0
	if model == "RGB" {
		full = 255
	}
	var levels [3]float64
	valid := len(values) == 3 && (model == "rgb" || model == "RGB" || model == "gray")
	for i := 0; valid && i < 3; i++ {
		value, err := strconv.ParseFloat(strings.TrimSpace(values[i]), 64)
		valid = err == nil && 0 <= value && value <= full
		levels[i] = value / full
	}
	if !valid {
		p.fail(command, "%q is no colour of the model %q; the models are rgb, RGB, gray and HTML", written, model)
	}
	return fromLevels(levels)
}

// level returns the red, green or blue in a colour, from 0 to 1.
func (c Colour) level(i int) float64 {
	n, _ := strconv.ParseUint(string(c[2*i:2*i+2]), 16, 8)
	return float64(n) / 255
}

func fromLevels(levels [3]float64) Colour {
	digits := ""
	for _, level := range levels {
		digits += fmt.Sprintf("%02X", int(math.Round(255*level)))
	}
	return Colour(digits)
}
