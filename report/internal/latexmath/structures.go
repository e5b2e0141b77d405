package latexmath

import (
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

func (w *writer) Choice(c *tex.Choice)   { w.command(`\mathchoice`, c.Rows[:]...) }
func (w *writer) Modulus(m *tex.Modulus) { w.command("", w.sheet.Opened(m)) }

func (w *writer) Group(g *tex.Group) {
	if g.Class == tex.Ordinary {
		w.command("", g.Body)
		return
	}
	w.command(g.Class.Command(), g.Body)
}

func (w *writer) Stack(s *tex.Stack) {
	w.command(tex.ClassOf(s).Command(), tex.Row{formula.Stacked(s)})
}

func (w *writer) Scripts(s *tex.Scripts) {
	base := w.sheet.Base(s)
	class := tex.ClassOf(base)
	if class == tex.Ordinary && hasScripts(base) {
		// TeX drops the braces round a lone accent, and would then find its scripts doubled.
		w.command("", tex.Row{base, &tex.Group{}})
	} else {
		tex.Visit(base, w)
	}
	if usual, ok := base.(*tex.Symbol); class == tex.Operator && (!ok || usual.Limits != s.Limits) {
		w.write([...]string{`\nolimits`, `\displaylimits`, `\limits`}[s.Limits])
	}
	if s.Sub != nil {
		w.command("_", s.Sub)
	}
	if s.Sup != nil {
		w.command("^", s.Sup)
	}
}

func hasScripts(node tex.Node) bool {
	if g, ok := node.(*tex.Group); ok {
		return slices.ContainsFunc(g.Body, hasScripts)
	}
	_, scripted := node.(*tex.Scripts)
	return scripted
}

func (w *writer) Fraction(f *tex.Fraction) {
	plain := f.IsQuotient() && f.Bar == 0
	switch {
	case f.Slanted:
		w.Group(formula.Slanted(f))
	case plain && !f.Styled:
		w.command(`\frac`, f.Over, f.Under)
	case plain && f.Style == tex.DisplayStyle:
		w.command(`\dfrac`, f.Over, f.Under)
	case plain && f.Style == tex.TextStyle:
		w.command(`\tfrac`, f.Over, f.Under)
	default:
		w.generalFraction(f)
	}
}

func (w *writer) generalFraction(f *tex.Fraction) {
	bar := ""
	if f.NoBar || f.Bar > 0 {
		bar = ems(f.Bar)
	}
	style := ""
	if f.Styled {
		style = strconv.Itoa(int(f.Style))
	}
	w.write(`\genfrac{`, bracket(f.Left), "}{", bracket(f.Right), "}{", bar, "}{", style, "}")
	w.command("", f.Over, f.Under)
}

func bracket(s *tex.Symbol) string {
	if s == nil {
		return "."
	}
	return s.Spelling
}

func (w *writer) Root(r *tex.Root) {
	w.write(`\sqrt`)
	w.option(r.Index)
	w.command("", r.Body)
}

func (w *writer) Fenced(f *tex.Fenced) {
	name := `\left`
	for i, part := range f.Parts {
		w.write(name, bracket(f.Brackets[i]))
		w.contents(part, false)
		name = `\middle`
	}
	w.write(`\right`, bracket(f.Brackets[len(f.Parts)]))
}

func (w *writer) Enclosed(e *tex.Enclosed) {
	name := e.Command
	switch name {
	case `\overbrace`, `\underbrace`: // in a group it would no longer take limits
		w.command(name, e.Body)
		return
	case `\cancel`, `\bcancel`, `\xcancel`, `\sout`, `\mathllap`, `\mathclap`, `\mathrlap`:
		// These belong to packages that the document need not load.
		name = `\recount` + strings.TrimPrefix(name[1:], "math")
	}
	w.command("{"+name, e.Body)
	w.write("}")
}

func (w *writer) Boxed(b *tex.Boxed) {
	switch {
	case formula.IsPlainFrame(b):
		w.command(`\boxed`, b.Body)
	case b.Framed:
		w.command(`\recountbox{\fboxrule}{`+string(b.Frame)+"}{"+string(b.Fill)+"}", b.Body)
	default:
		w.command(`\recountbox{0pt}{}{`+string(b.Fill)+"}", b.Body)
	}
}

func (w *writer) Arrow(a *tex.Arrow) {
	switch a.Sign.Text {
	case "→":
		w.write(`\xrightarrow`)
	case "←":
		w.write(`\xleftarrow`)
	default: // amsmath can stretch no other
		w.write(`\mathrel{\mathop{`, a.Sign.Spelling, `\kern0pt}\limits`)
		w.command("_", a.Under)
		w.command("^", a.Over)
		w.write("}")
		return
	}
	w.option(a.Under)
	w.command("", a.Over)
}
