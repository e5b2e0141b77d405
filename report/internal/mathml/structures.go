package mathml

import (
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

func (w *writer) Group(g *tex.Group)     { w.row(g.Body) }
func (w *writer) Choice(c *tex.Choice)   { w.row(c.Rows[w.style]) }
func (w *writer) Stack(s *tex.Stack)     { w.Scripts(formula.Stacked(s)) }
func (w *writer) Modulus(m *tex.Modulus) { w.row(w.sheet.Opened(m)) }

func (w *writer) Scripts(s *tex.Scripts) {
	elements := [...]string{"msub", "msup", "msubsup"}
	if s.Limits == tex.AlwaysLimits || s.Limits == tex.LimitsInDisplay && w.style == tex.DisplayStyle {
		elements = [...]string{"munder", "mover", "munderover"}
	}
	element := elements[2]
	if s.Sup == nil {
		element = elements[0]
	} else if s.Sub == nil {
		element = elements[1]
	}
	w.write("<", element, ">")
	base := w.sheet.Base(s)
	_, isSymbol := base.(*tex.Symbol)
	w.subscripted = isSymbol && s.Sup == nil
	tex.Visit(base, w)
	w.subscripted = false
	for _, script := range [...]tex.Row{s.Sub, s.Sup} {
		if script != nil {
			w.in(w.style.Script(), script)
		}
	}
	w.write("</", element, ">")
}

func (w *writer) Fraction(f *tex.Fraction) {
	if f.Slanted {
		w.Group(formula.Slanted(f))
		return
	}
	style := w.style
	end := ""
	if f.Styled {
		style = f.Style
		w.openStyle(style)
		end = "</mstyle>"
	} else if f.Left != nil || f.Right != nil {
		w.write("<mrow>")
		end = "</mrow>"
	}
	w.stretched(f.Left, "")
	switch {
	case f.NoBar:
		w.write(`<mfrac linethickness="0pt">`)
	case f.Bar > 0:
		w.write(`<mfrac linethickness="`, ems(f.Bar), `">`)
	default:
		w.write("<mfrac>")
	}
	w.in(style.Fraction(), f.Over)
	w.in(style.Fraction(), f.Under)
	w.write("</mfrac>")
	w.stretched(f.Right, "")
	w.write(end)
}

func (w *writer) Root(r *tex.Root) {
	if r.Index == nil {
		w.write("<msqrt>")
		w.contents(w.sheet.Flatten(r.Body), false)
		w.write("</msqrt>")
		return
	}
	w.write("<mroot>")
	w.row(r.Body)
	w.in(tex.ScriptScriptStyle, r.Index)
	w.write("</mroot>")
}

func (w *writer) Fenced(f *tex.Fenced) {
	w.write("<mrow>")
	for i, part := range f.Parts {
		w.stretched(f.Brackets[i], "")
		w.row(part)
	}
	w.stretched(f.Brackets[len(f.Parts)], "")
	w.write("</mrow>")
}

// Boxed is in display style wherever it stands, as in LaTeX. A ground is
// thinned, so that the page's own ink can be read on it in the dark as in the light.
func (w *writer) Boxed(b *tex.Boxed) {
	w.write(`<mstyle class="tex-boxed" displaystyle="true" scriptlevel="0"`)
	if !formula.IsPlainFrame(b) {
		w.write(` style="`)
		if !b.Framed {
			w.write("border:none;")
		} else if b.Frame != "" {
			w.write("border-color:", ink(b.Frame), ";")
		}
		if b.Fill != "" {
			w.write("background:color-mix(in srgb,#", string(b.Fill), " 40%,transparent)")
		}
		w.write(`"`)
	}
	w.write(">")
	w.in(tex.DisplayStyle, b.Body)
	w.write("</mstyle>")
}

func (w *writer) Arrow(a *tex.Arrow) {
	w.write(`<mrow class="tex-arrow"><munderover>`)
	w.leaf("mo", ` lspace="0" rspace="0" stretchy="true"`, a.Sign.Text)
	for _, label := range [...]tex.Row{a.Under, a.Over} {
		w.write(`<mrow class="tex-along">`)
		w.in(w.style.Script(), label)
		w.write("</mrow>")
	}
	w.write("</munderover></mrow>")
}
