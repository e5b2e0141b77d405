package chart

import (
	"bytes"
	"flag"
	"fmt"
	"html"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

var (
	gallery     = flag.String("gallery", "", "write the sample figures to this `folder`, as index.html and PDFs")
	figureCount = flag.Int("figures", 300, "how many generated figures to draw")
)

func series(label, style, xs, ys string) result.Series {
	return result.Series{Label: label, Style: style, X: strings.Fields(xs), Y: strings.Fields(ys)}
}

func named(label, style, names, ys string) result.Series {
	return result.Series{Label: label, Style: style, Named: true, X: strings.Split(names, "|"), Y: strings.Fields(ys)}
}

func computed(label, style string, n int, f func(i int) any) result.Series {
	s := result.Series{Label: label, Style: style}
	for i := range n {
		s.X, s.Y = append(s.X, fmt.Sprint(i)), append(s.Y, fmt.Sprint(f(i)))
	}
	return s
}

func plotOf(series ...result.Series) result.Figure {
	return result.Figure{Plot: &result.Plot{Series: series}}
}

func heatOf(rows, columns int, legend []string, f func(row, column int) any) *result.Heat {
	h := &result.Heat{Legend: legend, Values: make([][]string, rows)}
	for c := range columns {
		h.Columns = append(h.Columns, fmt.Sprint(c+1))
	}
	for r := range rows {
		h.Rows = append(h.Rows, fmt.Sprint(r+1))
		for c := range columns {
			h.Values[r] = append(h.Values[r], fmt.Sprint(f(r+1, c+1)))
		}
	}
	return h
}

// samples has a figure of every kind, and some awkward ones.
func samples() (figures []result.Figure) {
	add := func(name string, p result.Plot) { figures = append(figures, result.Figure{Name: name, Plot: &p}) }
	list := func(s ...result.Series) []result.Series { return s }
	growth := list(
		series("longest unslapped", "", "1 2 3 4 5 6 7", "1 3 5 9 13 19 25"),
		series("the guess 2ᴺ − 1", "", "1 2 3 4 5 6 7", "1 3 7 15 31 63 127"),
		series("best found", styleLower, "9 10", "41 51"))
	add("growth", result.Plot{X: "Highest card, N", Y: "Cards", Series: growth})
	add("growth-log", result.Plot{X: "Highest card, N", Y: "Cards", LogY: true, Series: growth})
	add("histogram", result.Plot{X: "Moves from the start", Y: "Positions", Series: list(
		computed("", styleBars, 57, func(i int) any { return int(21000 * math.Exp(-float64((i-33)*(i-33))/90)) }))})
	add("grouped", result.Plot{X: "Box", Y: "Lines (£ or €, ±)", Series: list(
		named("claimed", styleBars, "double six|double nine|double twelve", "23 40 57"),
		named("computed", styleBars, "double six|double nine|double twelve", "23 84 -30"),
		named("Смекалка αβγ ∈ ⌊x⌋ 漢", styleBars, "double nine|double twelve", "61/2 44"))})
	add("slanted", result.Plot{Y: "Nodes", LogY: true, Series: list(named("", styleBars,
		"breadth-first|depth-first|iterative deepening with a table|bidirectional|beam|greedy|random restarts",
		"333952 91000000 4000000 1200 77 9 123456789012"))})
	var many []result.Series
	for k := range 7 {
		many = append(many, computed(fmt.Sprint("N = ", k+2), []string{"", styleLines}[k/4], 4*k+6, func(i int) any {
			return math.Round(math.Exp(float64(i*(4*k+5-i)) / float64(2*k+3)))
		}))
	}
	add("many", result.Plot{X: "Length", Y: "Sequences", LogY: true, Series: many})
	add("scatter", result.Plot{X: "Trial", Y: "Mean", Series: list(
		computed("sample", stylePoints, 300, func(i int) any { return 0.6651 + math.Sin(float64(i*i))/float64(20+i) }),
		series("at most", styleUpper, "50 150 250", "0.7 0.69 0.68"))})
	add("log-log", result.Plot{X: "n", Y: "Error", LogX: true, LogY: true, Series: list(
		series("", "", "1 10 100 1000 20000", "0.3 0.02 1e-05 1e-09 3e-12"))})
	add("formulas", result.Plot{X: `$\sqrt{n}\,\log_2 n$`, Y: `Mean $\bar{x}_{\max}$ in $\mu$s`, Series: list(
		series(`$2^{N-1} + \frac{n(n+1)}{2}$`, "", "1 2 3", "1 4 9"), series(`$\alpha \le \pi$`, "", "1 3", "2 3"))})
	measured := series("measured", stylePoints, "1 2 3", "4 9 7")
	measured.XLow, measured.XHigh = strings.Fields("0.8 1.9 2.5"), strings.Fields("1.2 2.1 3.5")
	measured.YLow, measured.YHigh = strings.Fields("3 8 2"), strings.Fields("5 12 8")
	add("error-bars", result.Plot{Series: list(measured, series("model", styleLines, "1 3", "5 8"))})
	means := named("mean", styleBars, "a|b|c", "4 9 7")
	means.YLow, means.YHigh = measured.YLow, measured.YHigh
	add("bars-with-errors", result.Plot{Series: list(means, means)})
	early := series("early", styleHistogram, "5 15 25 40", "1 6 9 0")
	early.XLow, early.XHigh = strings.Fields("0 10 20 30"), strings.Fields("10 20 30 50")
	late := early
	late.Label = "late"
	late.Y = strings.Fields("0 3 11 4")
	add("bins", result.Plot{X: "Days", Y: "Birds", Series: list(early, late)})
	add("one-point", result.Plot{Series: list(series("", styleLines, "3", "84"))})
	add("thirty-digits", result.Plot{X: strings.Repeat("A very long label. ", 12), Y: "Count", Series: list(
		series(strings.Repeat("Unbroken", 20), "", "1917 1918 1919",
			"123456789012345678901234567890 123456789012345678901234567893 123456789012345678901234567891"))})
	add("factorials", result.Plot{X: "n", Y: "n!", LogY: true, Series: list(
		computed("", "", 400, func(i int) any { return new(big.Int).MulRange(1, int64(i)) }))})
	add("large", result.Plot{X: "Share", Y: "Nodes", Series: list(
		series("", "", "1/4 1/2 3/4", "12000000000 190000000000 250000000000"))})
	outcomes := []string{"first player wins", "draw", "second player wins"}
	addHeat := func(name, x, y string, h *result.Heat) { add(name, result.Plot{X: x, Y: y, Heat: h}) }
	addHeat("outcomes", "Columns", "Rows", heatOf(14, 20, outcomes, func(r, c int) any { return (r*c + r) % 3 }))
	addHeat("outcomes-large", "N", "Gap", heatOf(200, 200, outcomes, func(r, c int) any { return r * c / 700 % 3 }))
	addHeat("products", "b", "a", heatOf(6, 8, nil, func(r, c int) any { return r*c - 9 }))
	addHeat("waves", "", "", heatOf(60, 90, nil, func(r, c int) any {
		return math.Sin(float64(r)/9) * math.Cos(float64(c)/13)
	}))
	addHeat("strip", "N", "", heatOf(2, 30, outcomes[:2], func(r, c int) any { return c / r % 2 }))
	addHeat("one-cell", "", "", heatOf(1, 1, outcomes[:1], func(int, int) any { return 0 }))

	var shapes []result.Shape
	for n := range maxPips + 1 {
		shapes = append(shapes, result.Shape{Kind: "box", X: float64(n), W: 1, H: 1, Pips: n})
	}
	for i, tone := range []string{"", "muted", "dark", "accent", "alert"} {
		x := 2.6 * float64(i)
		shapes = append(shapes,
			result.Shape{Kind: "card", X: x, Y: 1.5, W: 1, H: 1.4, Label: "10♦", Tone: tone},
			result.Shape{Kind: "disc", X: x + 1.1, Y: 1.7, W: 1, H: 1, Label: "W", Tone: tone},
			result.Shape{Kind: "box", X: x, Y: 3.2, W: 2.1, H: 1, Label: "first player wins", Tone: tone},
			result.Shape{Kind: "arrow", X: x, Y: 4.8, W: 2.1, Label: "+4", Tone: tone},
			result.Shape{Kind: "line", X: x, Y: 5.6, W: 2.1, H: -0.3, Tone: tone},
			result.Shape{Kind: "text", X: x + 0.5, Y: 5.6, W: 1, H: 1, Label: "total 44", Tone: tone})
	}
	return append(figures, result.Figure{Name: "shapes", Diagram: &result.Diagram{Shapes: shapes}})
}

func TestSamplesAreSound(t *testing.T) {
	page := `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
		<style>` + CSS + `
		:root { color-scheme: light dark; --chart-paper: light-dark(#fdfcf9, #1b1c1e); background: var(--chart-paper) }
		figure { display: inline-block; margin: 8px; max-width: min(560px, 100% - 16px); vertical-align: top }
		figcaption { font-size: 11px }</style>`
	save := func(name string, data []byte) {
		if *gallery == "" {
			return
		}
		if err := os.WriteFile(filepath.Join(*gallery, name), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, f := range samples() {
		svg, pdf := soundSVG(t, f), soundPDF(t, f)
		if svg != soundSVG(t, f) || !bytes.Equal(pdf, soundPDF(t, f)) {
			t.Errorf("%s: two drawings differ", f.Name)
		}
		page += "<figure>" + svg + "<figcaption>" + html.EscapeString(describe(f)) + "</figcaption></figure>"
		save(f.Name+".pdf", pdf)
	}
	save("index.html", []byte(page))
}
