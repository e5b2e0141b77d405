package chart

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/recount/recount/report/internal/linear"
)

// The height of a line of text, and the drop from its top to its baseline, in ems.
const (
	lineHeight = 1.2
	lineAscent = 0.95
)

// A typesetter measures text and adds it to a scene. It is gonum/plot's text.Handler.
type typesetter struct {
	scene    *scene
	medium   medium
	formulas linear.Reader
	widths   map[string]float64 // gonum/plot measures each label many times
}

func (t *typesetter) Cache() *font.Cache          { return nil }
func (t *typesetter) Lines(words string) []string { return strings.Split(words, "\n") }

func (t *typesetter) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: lineHeight * f.Size, Height: lineHeight * f.Size}
}

func (t *typesetter) Box(line string, f font.Font) (width, height, depth vg.Length) {
	return vg.Length(t.width(line)) * f.Size, lineHeight * f.Size, 0
}

func (t *typesetter) Draw(_ vg.Canvas, words string, style text.Style, at vg.Point) {
	if strings.TrimSpace(words) == "" {
		return
	}
	lines := t.Lines(words)
	top := (1 + float64(style.YAlign)) * lineHeight * float64(len(lines))
	t.scene.place(mark{
		pen:   pen{ink: inkOf(style.Color)},
		label: &label{lines, at, style.Font.Size, style.XAlign, top - lineAscent, style.Rotation},
		frame: style.Rectangle(words).Add(at),
	})
}

// width measures one line, in ems.
func (t *typesetter) width(line string) float64 {
	width, known := t.widths[line]
	if known {
		return width
	}
	for run := range runs(line) {
		for _, r := range run.Text {
			width += glyphOf(r).width * run.size()
		}
	}
	if t.medium == screen {
		width *= 1.1 // the reader's font may be a wider one
	}
	t.widths[line] = width
	return width
}

// set returns an author's text as printable, with its formulas spelt in marked characters.
func (t *typesetter) set(words string) string {
	var out strings.Builder
	for _, piece := range t.formulas.Split(words) {
		if !piece.Sound() {
			out.WriteString(t.printable(piece.Text))
			continue
		}
		for _, run := range t.formulas.Runs(piece.Formula) {
			out.WriteString(marked(t.printable(run.Text), run))
		}
	}
	return out.String()
}

// printable returns text as characters that the medium can show, and line breaks.
func (t *typesetter) printable(words string) string {
	var out strings.Builder
	for _, r := range norm.NFC.String(words) {
		_, level := linear.Unscript(r)
		switch {
		case r == '\n' || ' ' <= r && r <= '~':
			out.WriteRune(r)
		case unicode.IsControl(r):
			out.WriteByte(' ')
		case t.medium == screen || glyphOf(r).face != nil || level != linear.OnLine:
			out.WriteRune(r)
		case unicode.IsSpace(r):
			out.WriteByte(' ')
		case !unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			fmt.Fprintf(&out, "[%U]", r)
		}
	}
	return out.String()
}

// wrap breaks an author's text into at most maxLines lines of at most that many
// ems, and ends it with an ellipsis if more is left. It reports whether every
// word stayed whole.
func (t *typesetter) wrap(words string, ems float64, maxLines int) (wrapped string, whole bool) {
	var lines []string
	whole = true
	for paragraph := range strings.SplitSeq(strings.TrimSpace(t.set(words)), "\n") {
		rest := strings.Join(strings.FieldsFunc(paragraph, func(r rune) bool { return r == ' ' }), " ")
		for more := true; more; more = rest != "" {
			if len(lines) == maxLines {
				last := lines[maxLines-1]
				lines[maxLines-1] = last[:t.fitting(last, ems-1)] + "…"
				return strings.Join(lines, "\n"), false
			}
			end := t.fitting(rest, ems)
			if end < len(rest) {
				if blank := strings.LastIndexByte(rest[:end+1], ' '); blank > 0 {
					end = blank
				} else {
					whole = false
				}
			}
			lines, rest = append(lines, rest[:end]), strings.TrimPrefix(rest[end:], " ")
		}
	}
	overruns := slices.ContainsFunc(lines, func(line string) bool { return t.width(line) > ems })
	return strings.Join(lines, "\n"), whole && !overruns
}

// fitting returns how many bytes of the line fit in that many ems, and never less than one character.
func (t *typesetter) fitting(line string, ems float64) int {
	for i, r := range line {
		if isMark(r) {
			continue
		}
		after := strings.TrimLeftFunc(line[i+len(string(r)):], isMark)
		ems -= t.width(line[i : len(line)-len(after)])
		if ems < -1e-9 && i > 0 {
			return i
		}
	}
	return len(line)
}

// fit wraps an author's text, at the scene's usual size, to that width.
func (s *scene) fit(words string, width vg.Length, maxLines int) string {
	wrapped, _ := s.typesetter.wrap(words, float64(width/s.fontSize), maxLines)
	return wrapped
}

// A title is an author's words, and a note that the figure would mislead without.
type title struct{ words, note string }

func (t title) String() string { return strings.TrimSpace(t.words + " " + t.note) }

// fitTitle wraps a title to that width. Only the words are ever cut short.
func (s *scene) fitTitle(t title, width vg.Length) string {
	wrapped := s.fit(t.String(), width, 3)
	if t.note != "" && strings.HasSuffix(wrapped, "…") {
		return s.fit(t.words, width, 2) + "\n" + s.fit(t.note, width, 4)
	}
	return wrapped
}
