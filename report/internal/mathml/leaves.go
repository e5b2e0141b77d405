package mathml

import (
	"html"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

// Symbol takes the letters that Unicode has for each font, as browsers ignore mathvariant but for "normal".
func (w *writer) Symbol(s *tex.Symbol) {
	element := "mi"
	if s.Kind == tex.Number {
		element = "mn"
	}
	text := formula.Characters(s)
	switch {
	case s.Size > 0:
		height := [...]string{"1.19em", "1.79em", "2.39em", "2.99em"}[s.Size-1]
		w.write("<mrow>")
		w.stretched(s, ` minsize="`+height+`" maxsize="`+height+`"`)
		w.write("</mrow>")
	case s.Kind == tex.Sign:
		w.sign(s, 0, 0)
	case s.Text == "′":
		// The font's prime is already small and raised, so as a script it must be enlarged and lowered.
		w.write(`<mpadded class="tex-prime" height=".4em" depth="0" voffset="-.36em"><mi>′</mi></mpadded>`)
	case s.Font == tex.Italic && len(s.Text) > 1 && formula.IsAlphanumeric(s):
		w.leaf("mi", ` class="tex-textit"`, s.Text)
	case element == "mi" && (s.Upright || s.Font == tex.Roman):
		w.leaf("mi", ` mathvariant="normal"`, text)
	case w.subscripted:
		w.leaf(element, "", text)
	default:
		w.leaf(element, overhang(text), text)
	}
}

// overhang returns the attribute that makes room for an italic letter to lean
// into. Browsers leave out TeX's italic correction, so f would touch a bracket after it.
func overhang(letter string) string {
	switch letter {
	case "F", "P", "T", "V", "W", "Y":
		return ` class="tex-lean3"`
	case "f", "C", "H", "I", "J", "K", "M", "N", "U", "X", "τ", "ν":
		return ` class="tex-lean2"`
	case "d", "q", "r", "y", "z", "j", "g", "B", "D", "E", "R", "S", "Z", "β", "γ", "δ", "ζ", "π", "σ":
		return ` class="tex-lean1"`
	}
	return ""
}

// sign prints an mo with the given gaps beside it.
func (w *writer) sign(s *tex.Symbol, left, right int) {
	w.write(`<mo lspace="`, mu(left), `" rspace="`, mu(right), `"`)
	switch {
	case s.Class == tex.Operator:
		w.write(` movablelimits="false"`)
	case s.Delimiter || s.Text[0] >= utf8.RuneSelf && s.Class != tex.Binary:
		w.write(` stretchy="false"`)
	}
	w.write(">")
	w.escaped(s.Text)
	w.write("</mo>")
	w.width += (left + right) / 8
}

// stretched prints a bracket, if any, as tall as its row or as the attributes say.
func (w *writer) stretched(s *tex.Symbol, attributes string) {
	if s != nil {
		w.leaf("mo", ` lspace="0" rspace="0" stretchy="true" symmetric="true"`+attributes, s.Text)
	}
}

func (w *writer) Text(t *tex.Text) {
	attributes := ""
	if t.Face != 0 {
		classes := strings.Join(t.Face.Commands(), " ")
		attributes = ` class="` + strings.ReplaceAll(classes, `\`, "tex-") + `"`
	}
	w.leaf("mtext", attributes, strings.ReplaceAll(t.Text, " ", "\u00a0"))
}

func (w *writer) Space(s *tex.Space) {
	if s.Ems < 0 {
		w.write(`<mspace style="margin-left:`, ems(s.Ems), `"></mspace>`)
		return
	}
	w.write(`<mspace width="`, ems(s.Ems), `"></mspace>`)
	w.width += int(2 * s.Ems)
}

func (w *writer) Rule(r *tex.Rule) {
	height := ems(max(0, r.Height+r.Lift))
	w.write(`<mpadded voffset="`, ems(r.Lift), `" height="`, height, `" depth="`, ems(max(0, -r.Lift)), `">`)
	w.write(`<mspace class="tex-rule" width="`, ems(r.Width), `" height="`, ems(r.Height), `"></mspace></mpadded>`)
	w.width += int(2 * r.Width)
}

// StyleSwitch, like the other switches, opens an mstyle that the row closes.
func (w *writer) StyleSwitch(s *tex.StyleSwitch) {
	w.openStyle(s.Style)
	w.style = s.Style
}

func (w *writer) openStyle(style tex.Style) {
	display := strconv.FormatBool(style == tex.DisplayStyle)
	w.write(`<mstyle displaystyle="`, display, `" scriptlevel="`, [...]string{"0", "0", "1", "2"}[style], `">`)
}

func (w *writer) SizeSwitch(s *tex.SizeSwitch) {
	w.write(`<mstyle style="font-size:calc(var(--math-size,1rem)*`, strconv.Itoa(s.Percent), `/100)">`)
}

func (w *writer) ColourSwitch(s *tex.ColourSwitch) {
	w.write(`<mstyle style="color:`, ink(s.Colour), `">`)
}

// ink mixes in the colour of the text, so that the result shows on a dark ground as on a light one.
func ink(colour tex.Colour) string {
	if colour == "000000" {
		return "var(--math-ink,CanvasText)"
	}
	return "color-mix(in srgb,#" + string(colour) + " 72%,currentColor)"
}

func (w *writer) Result(r *tex.Result) {
	if value := w.sheet.Opened(r); value != nil {
		w.row(value)
		return
	}
	w.leaf("mtext", ` class="tex-missing"`, formula.Missing(r))
}

// Reference sets the link as HTML inside mtext, since MathML Core has no links.
func (w *writer) Reference(r *tex.Reference) {
	w.write("<mtext><span>")
	w.link(r)
	w.write("</span></mtext>")
}

func (w *writer) link(r *tex.Reference) {
	if r.Target == nil { // the formula was read with no sheet
		w.escaped("(?)")
		return
	}
	number := formula.Number(r.Target, r.Brackets)
	if w.quoting {
		w.prose(number)
		return
	}
	w.write(`<a class="math-ref" href="#`, html.EscapeString(w.sheet.prefix+r.Target.Anchor()), `">`)
	w.prose(number)
	w.write("</a>")
}

// id returns an equation's id attribute, if it has a label.
func (w *writer) id(e *tex.Equation) string {
	if e == nil || e.Anchor() == "" || w.quoting {
		return ""
	}
	return ` id="` + html.EscapeString(w.sheet.prefix+e.Anchor()) + `"`
}

// prose prints an equation's number as HTML: plain text as it is, and the rest as maths.
func (w *writer) prose(row tex.Row) {
	for _, node := range row {
		if t, ok := node.(*tex.Text); ok && t.Face == 0 {
			w.escaped(t.Text)
			continue
		}
		w.write("<math>")
		w.in(tex.TextStyle, tex.Row{node})
		w.write("</math>")
	}
}
