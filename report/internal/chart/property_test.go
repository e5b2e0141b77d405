package chart

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/recount/recount/report/internal/linear"
	"github.com/recount/recount/verify/result"
)

// soundSVG draws the figure, and checks what must hold of any drawing.
func soundSVG(t rapid.TB, f result.Figure) string {
	t.Helper()
	svg, err := SVG(f, linear.Reader{})
	if err != nil {
		t.Fatal(err)
	}
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return svg
		}
		if err != nil {
			t.Fatalf("ill-formed SVG: %v", err)
		}
		element, ok := token.(xml.StartElement)
		if ok && !slices.Contains([]string{"svg", "path", "text", "tspan", "image"}, element.Name.Local) {
			t.Fatalf("a %s element", element.Name.Local)
		}
		for _, a := range element.Attr {
			switch a.Name.Local {
			case "aria-label", "href":
			case "viewBox":
				var width, height float64
				_, err := fmt.Sscanf(a.Value, "0 0 %f %f", &width, &height)
				if err != nil || !(min(width, height) > 0 && width < 1500 && height < 2000) {
					t.Fatalf("the page is %s", a.Value)
				}
			default:
				if a.Name.Local == "id" || strings.Contains(a.Value, "NaN") || strings.Contains(a.Value, "Inf") {
					t.Fatalf("%s=%.200q", a.Name.Local, a.Value)
				}
			}
		}
	}
}

func soundPDF(t rapid.TB, f result.Figure) []byte {
	t.Helper()
	pdf, err := PDF(f, linear.Reader{})
	if err != nil {
		t.Fatal(err)
	}
	onePage := bytes.HasPrefix(pdf, []byte("%PDF-")) && bytes.Contains(pdf, []byte("/Count 1\n"))
	if !onePage || bytes.Contains(pdf, []byte("/BaseFont")) {
		t.Fatal("not a PDF of one page without fonts")
	}
	return pdf
}

func anyText() *rapid.Generator[string] {
	return rapid.OneOf(rapid.StringN(0, 12, -1), rapid.SampledFrom([]string{
		"", "7", " \n ", `</text><script>"&`, "x² − a₁", `$\bar x_i^{2n}$ \$`, "$}$", "a\nb\n\nc\nd",
		strings.Repeat("long words ", 150), strings.Repeat("W", 2000),
	}))
}

// anyNumbers returns a source of numbers that are alike in size, or not at all.
func anyNumbers(t *rapid.T, positive bool) *rapid.Generator[string] {
	power := powerOfTen(rapid.SampledFrom([]int{0, 5, 16, 30, 308, 900}).Draw(t, "power")).Num()
	near := rapid.Map(rapid.Int64Range(0, 9), func(k int64) string {
		return new(big.Int).Add(power, big.NewInt(k)).String()
	})
	kinds := []*rapid.Generator[string]{
		near,
		rapid.Map(near, func(n string) string { return "1/" + n }),
		rapid.Map(rapid.IntRange(0, 12), strconv.Itoa),
		rapid.Map(rapid.Float64Min(0), func(x float64) string { return fmt.Sprint(min(x, 1.7e308)) }),
		rapid.SampledFrom([]string{"5e-324", "1.7976931348623157e+308", "0.1", "0.10000000000000002", "1/10"}),
	}
	source := rapid.SampledFrom(append(kinds, rapid.OneOf(kinds...))).Draw(t, "kind")
	if positive {
		return rapid.Map(source, func(text string) string {
			if n, _ := parse(text); n.sign() <= 0 {
				return "1"
			}
			return text
		})
	}
	negative := rapid.Map(source, func(text string) string { return "-" + strings.TrimPrefix(text, "-") })
	signs := []*rapid.Generator[string]{source, negative, rapid.OneOf(source, negative)}
	return rapid.SampledFrom(signs).Draw(t, "sign")
}

func anyFigure(t *rapid.T) result.Figure {
	p := &result.Plot{X: anyText().Draw(t, "x"), Y: anyText().Draw(t, "y")}
	list := func(of *rapid.Generator[string], n int) []string { return rapid.SliceOfN(of, n, n).Draw(t, "list") }
	switch rapid.IntRange(0, 4).Draw(t, "figure") {
	case 3:
		sizes := rapid.SampledFrom([]int{1, 2, 5, 60})
		h := &result.Heat{Rows: list(anyText(), sizes.Draw(t, "rows"))}
		h.Columns = list(anyText(), sizes.Draw(t, "columns"))
		values := anyNumbers(t, false)
		if rapid.Bool().Draw(t, "categories") {
			h.Legend = list(anyText(), rapid.IntRange(1, len(categoryInks)).Draw(t, "names"))
			values = rapid.Map(rapid.IntRange(0, len(h.Legend)-1), strconv.Itoa)
		}
		h.Values = slices.Repeat([][]string{list(values, len(h.Columns))}, len(h.Rows))
		p.Heat = h
	case 4:
		shapes := rapid.SliceOfN(rapid.Custom(anyShape), 1, 8).Draw(t, "shapes")
		return result.Figure{Diagram: &result.Diagram{Shapes: shapes}}
	default:
		named := rapid.Bool().Draw(t, "named")
		p.LogX, p.LogY = !named && rapid.Bool().Draw(t, "logX"), rapid.Bool().Draw(t, "logY")
		xs, ys := anyNumbers(t, p.LogX), anyNumbers(t, p.LogY)
		if named {
			xs = anyText()
		}
		for range rapid.SampledFrom([]int{1, 1, 2, 3, 24}).Draw(t, "series") {
			n := rapid.IntRange(1, 6).Draw(t, "points")
			styles := rapid.SampledFrom([]string{"", styleLines, stylePoints, styleBars, styleLower, styleUpper})
			s := result.Series{Label: anyText().Draw(t, "label"), Style: styles.Draw(t, "style"), Named: named}
			s.X, s.Y = list(xs, n), list(ys, n)
			p.Series = append(p.Series, s)
		}
	}
	return result.Figure{Plot: p}
}

func anyShape(t *rapid.T) result.Shape {
	place := rapid.OneOf(rapid.Float64Range(-5, 5), rapid.Float64Range(-maxCoordinate, maxCoordinate))
	s := result.Shape{Kind: rapid.SampledFrom(shapeKinds).Draw(t, "kind"), Label: anyText().Draw(t, "label")}
	s.X, s.Y = place.Draw(t, "x"), place.Draw(t, "y")
	s.Tone = rapid.SampledFrom([]string{"", "muted", "dark", "accent", "alert"}).Draw(t, "tone")
	if !isConnector(s) {
		place, s.Pips = rapid.Float64Range(1e-300, maxCoordinate), rapid.IntRange(0, maxPips).Draw(t, "pips")
	}
	s.W, s.H = place.Draw(t, "w"), place.Draw(t, "h")
	return s
}

func TestAnyValidFigureIsDrawn(t *testing.T) {
	figures := rapid.Custom(anyFigure)
	for seed := range *figureCount {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			f := figures.Example(seed)
			soundSVG(t, f)
			if seed%10 == 0 {
				soundPDF(t, f)
			}
			sheet := Data(f)
			for _, row := range sheet.Rows {
				if len(row) != len(sheet.Header) {
					t.Fatalf("a row of %d under a header of %d", len(row), len(sheet.Header))
				}
			}
			if f.Plot != nil && f.Plot.Heat == nil {
				checkScale(t, f.Plot)
			}
		})
	}
}

// checkScale holds the y axis to keeping its values in order and in range, and to saying how large they are.
func checkScale(t *testing.T, p *result.Plot) {
	var values []number
	for _, s := range p.Series {
		values = append(values, parseAll(s.Y)...)
	}
	slices.SortFunc(values, compare)
	sc := newScale("", values, p.LogY, false)
	slack, previous := (sc.hi-sc.lo)*1e-9, sc.lo
	for _, v := range values {
		if at := sc.at(v); !(previous-slack <= at && at <= sc.hi+slack) {
			t.Fatalf("%.40s is at %v, after %v on an axis to %v", v.text, at, previous, sc.hi)
		}
		previous = sc.at(v)
	}
	least, most := values[0], values[len(values)-1]
	if compare(least, most) != 0 && sc.at(least) == sc.at(most) {
		t.Fatalf("%.40s and %.40s are drawn alike", least.text, most.text)
	}
	labels := tickLabels(sc)
	repeats := len(slices.Compact(slices.Clone(labels))) != len(labels)
	notAboveZero := func(label string) bool { return label == "0" || strings.HasPrefix(label, "−") }
	if len(labels) < 2 || repeats || sc.title.note == "(log scale)" && slices.ContainsFunc(labels, notAboveZero) {
		t.Fatalf("from %.40s to %.40s the labels are %q", least.text, most.text, labels)
	}
}
