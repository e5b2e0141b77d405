package latexmath

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/report/internal/formula"
)

func (w *writer) Symbol(s *tex.Symbol) {
	switch {
	case s.Size > 0:
		size := [...]string{`\big`, `\Big`, `\bigg`, `\Bigg`}[s.Size-1]
		side := map[tex.Class]string{tex.Opening: "l", tex.Closing: "r", tex.Relation: "m"}[s.Class]
		w.write(size+side, s.Spelling)
	case s.Spelling == "":
		w.write(`\text{`, w.sheet.escape(s.Text), "}")
	default:
		w.write(spelling(s))
	}
}

// spelling gives a symbol in its font, with stand-ins where TeX's fonts have only capitals.
func spelling(s *tex.Symbol) string {
	capital := 'A' <= s.Text[0] && s.Text[0] <= 'Z'
	switch {
	case formula.IsEmboldened(s):
		return `\boldsymbol{` + s.Spelling + "}"
	case s.Font == tex.Usual || !formula.IsAlphanumeric(s):
		return s.Spelling
	case s.Font == tex.Blackboard && !capital:
		return `\recountdoubled{` + s.Spelling + "}"
	case s.Font == tex.Calligraphic && !capital:
		return "{" + s.Spelling + "}"
	}
	return s.Font.Command() + "{" + s.Spelling + "}"
}

// Character spells a mathematical character, such as ≤, α or ℝ, for TeX's maths mode.
func Character(r rune) (string, bool) {
	if r < utf8.RuneSelf {
		return "", false
	}
	if s, ok := tex.Lookup(string(r)); ok {
		return s.Spelling, true
	}
	plain := norm.NFKC.String(string(r))
	if len(plain) != 1 {
		return "", false
	}
	for font := tex.Italic; font <= tex.Mono; font++ {
		s := &tex.Symbol{Kind: tex.Letter, Text: plain, Spelling: plain, Font: font}
		if formula.Characters(s) != string(r) {
			continue
		}
		if font == tex.Italic {
			return plain, true
		}
		return spelling(s), true
	}
	return "", false
}

func (w *writer) Text(t *tex.Text) {
	start := `\text{\normalfont `
	end := "}"
	for _, command := range t.Face.Commands() {
		start += command + "{"
		end += "}"
	}
	escaped := w.sheet.escape(t.Text)
	if strings.HasPrefix(t.Text, " ") {
		escaped = "{}" + escaped
	}
	w.write(start + escaped + end)
}

func (w *writer) Space(s *tex.Space) {
	mu := math.Round(s.Ems*1800) / 100
	switch mu {
	case 3:
		w.write(`\,`)
	case 5:
		w.write(`\;`)
	case 6:
		w.write(`\ `)
	case 18:
		w.write(`\quad`)
	case 36:
		w.write(`\qquad`)
	default:
		w.write(`\mkern` + strconv.FormatFloat(mu, 'f', -1, 64) + `mu\relax`)
	}
}

func (w *writer) Rule(r *tex.Rule) {
	w.write(`{\rule[` + ems(r.Lift) + "]{" + ems(r.Width) + "}{" + ems(r.Height) + "}}")
}

func (w *writer) StyleSwitch(s *tex.StyleSwitch) { w.write(s.Style.Command()) }

// SizeSwitch prints nothing: TeX cannot change size inside a formula.
func (*writer) SizeSwitch(*tex.SizeSwitch) {}

func (w *writer) ColourSwitch(s *tex.ColourSwitch) {
	w.write(`\recountcolour{` + string(s.Colour) + "}")
}

func (w *writer) Result(r *tex.Result) {
	if value := w.sheet.Opened(r); value != nil {
		w.command("", value)
		return
	}
	w.write(`\text{\fbox{\bfseries ` + w.sheet.escape(formula.Missing(r)) + "}}")
}
