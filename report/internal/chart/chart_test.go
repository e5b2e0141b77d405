package chart

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"github.com/recount/recount/report/internal/linear"
	"github.com/recount/recount/verify/result"
)

func tickLabels(sc *scale) (labels []string) {
	for _, tick := range sc.ticks(dataHeight, func(string) vg.Length { return 26 }) {
		if !tick.IsMinor() {
			labels = append(labels, tick.Label)
		}
	}
	return labels
}

func sample(t testing.TB, name string) result.Figure {
	all := samples()
	i := slices.IndexFunc(all, func(f result.Figure) bool { return f.Name == name })
	if i < 0 {
		t.Fatal("no sample is called", name)
	}
	return all[i]
}

func sceneOf(t *testing.T, f result.Figure, m medium) *scene {
	t.Helper()
	s, err := layOut(f, m, linear.Reader{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func labelMarks(s *scene) map[string]mark {
	marks := map[string]mark{}
	for _, m := range s.marks {
		if m.label != nil {
			marks[strings.Join(m.label.lines, "\n")] = m
		}
	}
	return marks
}

func TestTicks(t *testing.T) {
	for _, c := range []struct {
		values      string
		log, bars   bool
		want, title string
	}{
		{values: "1 3", want: "1 2 3"},
		{values: "84", want: "83 84 85"},
		{values: "0 0", want: "−1 0 1"},
		{values: "1/2 1", want: "0.5 0.6 0.7 0.8 0.9 1.0"},
		{values: "-0.002 0.001", want: "−0.0020 −0.0015 −0.0010 −0.0005 0 0.0005 0.0010"},
		{values: "1917 1920", want: "1917 1918 1919 1920"},
		{values: "31000 33000", bars: true, want: "0 5,000 10,000 15,000 20,000 25,000 30,000"},
		{values: "0 30000000000", want: "0 5×10⁹ 10¹⁰ 1.5×10¹⁰ 2×10¹⁰ 2.5×10¹⁰ 3×10¹⁰"},
		{values: "0 2" + strings.Repeat("0", 400), want: "0 5×10³⁹⁹ 10⁴⁰⁰ 1.5×10⁴⁰⁰ 2×10⁴⁰⁰"},
		{values: "100000000000000000000000000001 100000000000000000000000000003",
			want: "0 1 2", title: "y − 100000000000000000000000000001"},
		{values: "1 1 1", log: true, want: "0.5 0.7 1 2", title: "y (log scale)"},
		{values: "9000000 9000002", log: true, want: "0 1 2", title: "y − 9000000"},
		{values: "-9000002 -9000000", want: "0 1 2", title: "y + 9000002"},
		{values: "1 50", log: true, want: "1 2 5 10 20 50", title: "y (log scale)"},
		{values: "3 7", log: true, want: "3 4 5 6 7", title: "y (log scale)"},
		{values: "1 20000", log: true, want: "1 10 100 1,000 10,000", title: "y (log scale)"},
		{values: "1e-06 1000000", log: true, want: "10⁻⁶ 10⁻⁴ 10⁻² 1 10² 10⁴ 10⁶", title: "y (log scale)"},
	} {
		sc := newScale("y", parseAll(strings.Fields(c.values)), c.log, c.bars)
		if c.title == "" {
			c.title = "y"
		}
		if got := strings.Join(tickLabels(sc), " "); got != c.want || sc.title.String() != c.title {
			t.Errorf("%.40s: got %q titled %q, want %q titled %q", c.values, got, sc.title, c.want, c.title)
		}
	}
}

func TestPointsStandAtTheirLabels(t *testing.T) {
	for _, log := range []bool{false, true} {
		f := plotOf(series("", stylePoints, "1 2 3", "40 100 60"))
		f.Plot.LogY = log
		s := sceneOf(t, f, screen)
		labels, dots := labelMarks(s), s.marks[len(s.marks)-1].path
		for i, want := range [][2]string{{"1", "40"}, {"2", "100"}, {"3", "60"}} {
			x, y := labels[want[0]].label.at.X, labels[want[1]].label.at.Y
			if off := dots[i].Pos.Sub(pt(x, y)); off.Dot(off) > 1e-6 {
				t.Errorf("log %v: the point %v is %v from its labels", log, want, off)
			}
		}
	}
}

func TestAnErrorBarEndsAtItsLabels(t *testing.T) {
	for _, log := range []bool{false, true} {
		f := plotOf(series("", stylePoints, "1", "60"))
		f.Plot.LogY = log
		f.Plot.Series[0].YLow, f.Plot.Series[0].YHigh = []string{"40"}, []string{"100"}
		s := sceneOf(t, f, screen)
		bar := s.marks[len(s.marks)-2].path
		for i, end := range []string{"40", "100"} {
			if off := bar[i].Pos.Y - labelMarks(s)[end].label.at.Y; off*off > 1e-6 {
				t.Errorf("log %v: the end at %s is %v from its label", log, end, off)
			}
		}
	}
}

func TestHeatMapHasItsFirstRowAtTheTop(t *testing.T) {
	h := &result.Heat{
		Values: [][]string{{"11", "12"}, {"21", "23"}}, Rows: []string{"top", "foot"}, Columns: []string{"L", "R"},
	}
	labels := labelMarks(sceneOf(t, result.Figure{Plot: &result.Plot{Heat: h}}, screen))
	for value, want := range map[string][2]string{"11": {"L", "top"}, "21": {"L", "foot"}, "23": {"R", "foot"}} {
		off := labels[value].label.at.Sub(pt(labels[want[0]].label.at.X, labels[want[1]].label.at.Y))
		if off.Dot(off) > 1e-6 {
			t.Errorf("%s is %v from %v", value, off, want)
		}
	}
	if labels["top"].label.at.Y <= labels["foot"].label.at.Y {
		t.Error("the first row is below the second")
	}
}

func TestEveryCellHasTheColourOfItsValue(t *testing.T) {
	for size := 1; size < 45; size++ {
		category := func(row, column int) int { return row * row * column % 3 }
		h := heatOf(size, 46-size, []string{"a", "b", "c"}, func(r, c int) any { return category(r, c) })
		s := sceneOf(t, result.Figure{Plot: &result.Plot{Heat: h}}, screen)
		type tile struct {
			corner vg.Point
			ink    ink
		}
		var tiles []tile
		for _, m := range s.marks {
			for _, part := range m.path {
				if m.width == 0 && part.Type == vg.MoveComp && slices.Contains(categoryPalette(3), m.ink) {
					tiles = append(tiles, tile{part.Pos, m.ink})
				}
			}
		}
		tiles = tiles[:len(tiles)-3] // the legend's
		slices.SortFunc(tiles, func(a, b tile) int {
			return cmp.Or(cmp.Compare(b.corner.Y, a.corner.Y), cmp.Compare(a.corner.X, b.corner.X))
		})
		if len(tiles) != size*(46-size) {
			t.Fatalf("%d rows: there are %d tiles", size, len(tiles))
		}
		for i, tile := range tiles {
			if tile.ink != categoryPalette(3)[category(1+i/(46-size), 1+i%(46-size))] {
				t.Fatalf("%d rows: tile %d has the wrong colour", size, i)
			}
		}
	}
}

func TestLabelsKeepApart(t *testing.T) {
	for _, f := range samples() {
		for _, m := range []medium{screen, paper} {
			var level []mark
			for _, mark := range sceneOf(t, f, m).marks {
				if mark.label != nil && mark.label.angle != math.Pi/4 { // the frames of slanted labels do overlap
					level = append(level, mark)
				}
			}
			for i, a := range level {
				for _, b := range level[:i] {
					p, q := inset(a.frame, 1), inset(b.frame, 1)
					if p.Min.X < q.Max.X && q.Min.X < p.Max.X && p.Min.Y < q.Max.Y && q.Min.Y < p.Max.Y {
						t.Errorf("%s: %q overlaps %q", f.Name, a.label.lines, b.label.lines)
					}
				}
			}
		}
	}
}

func TestABoundIsNamedAboveTheDataAndPointsToTheTruth(t *testing.T) {
	for style, up := range map[string]bool{styleLower: true, styleUpper: false} {
		s := sceneOf(t, plotOf(series("best", style, "1", "5")), screen)
		legend, ok := labelMarks(s)["best ("+strings.ReplaceAll(style, "-", " ")+")"]
		if !ok {
			t.Fatalf("%s: no legend says so", style)
		}
		arrow := s.marks[slices.IndexFunc(s.marks, func(m mark) bool { return m.ink == seriesInks[0] })].path
		if bar, tip := arrow[0].Pos.Y, arrow[3].Pos.Y; tip > bar != up || legend.frame.Min.Y < max(tip, dataHeight) {
			t.Errorf("%s: the bar is at %v, the tip at %v and the legend at %v", style, bar, tip, legend.frame.Min.Y)
		}
	}
}

func TestALongTitleKeepsItsNote(t *testing.T) {
	long := strings.Repeat("many words ", 40)
	svg := soundSVG(t, result.Figure{Alt: "a plot", Plot: &result.Plot{X: long, Y: long, LogX: true,
		Series: []result.Series{series(long, styleLower, "1 100", "90000001 90000002")}}})
	for _, note := range []string{">(log scale)<", ">(lower bound)<", ">− 90000001<"} {
		if !strings.Contains(svg, note) {
			t.Errorf("%s was cut", note)
		}
	}
}

func TestNonASCIIText(t *testing.T) {
	f := plotOf(series("£ − ж e\u0301 ∈ 2ⁿ 漢 <b>", "", "1", "1"))
	if _, ok := labelMarks(sceneOf(t, f, paper))["£ − ж é ∈ 2ⁿ [U+6F22] <b>"]; !ok {
		t.Error("on paper, only the character that no font has should be spelt out")
	}
	label := regexp.MustCompile(`>£ − ж é ∈ 2<tspan [^>]*>n</tspan><tspan [^>]*> 漢 &lt;b&gt;<`)
	if svg := soundSVG(t, f); !label.MatchString(svg) {
		t.Errorf("the label is not in %s", svg)
	}
}

func TestFormulasInLabels(t *testing.T) {
	f := plotOf(series(`Cost in $, for $x_{\max}^2$`, "", "1", "1"))
	svg := soundSVG(t, f)
	label := regexp.MustCompile(`>Cost in \$, for <tspan [^>]*italic">x</tspan>` +
		`<tspan dy="0.24em" font-size="0.75em">max</tspan><tspan dy="-0.72em" font-size="0.75em">2</tspan>`)
	if !label.MatchString(svg) || !strings.Contains(svg, "for x_max²: 1 at 1") {
		t.Errorf("the label or its description is not in %s", svg)
	}
}

func TestPipsAreCounted(t *testing.T) {
	for n := 1; n <= maxPips; n++ {
		places := map[vg.Point]bool{}
		for _, pip := range pips(n, around(pt(0, 0), 20)) {
			places[pip.Pos] = true
		}
		if len(places) != n {
			t.Errorf("%d pips are drawn as %d", n, len(places))
		}
	}
}

func TestPalettesDarkenInGrey(t *testing.T) {
	for n := 2; n <= len(categoryInks); n++ {
		for step, palette := range map[float64][]ink{0.25 / float64(n): categoryPalette(n), 0.01: rampPalette(n)} {
			for i := 1; i < n; i++ {
				if palette[i-1].lightness()-palette[i].lightness() < step {
					t.Errorf("of %d inks, %06x and %06x are too alike in grey", n, palette[i-1].rgb, palette[i].rgb)
				}
			}
		}
	}
}

func TestCSSAgreesWithTheInks(t *testing.T) {
	for _, f := range samples() {
		for _, m := range sceneOf(t, f, screen).marks {
			rule := fmt.Sprintf(".%s { color: light-dark(#%06x, ", m.ink.class, m.ink.rgb)
			if m.ink.class != "" && m.ink != textInk && m.ink != paperInk && !strings.Contains(CSS, rule) {
				t.Fatalf("chart.css lacks %s", rule)
			}
		}
	}
}

func TestDescribe(t *testing.T) {
	for name, want := range map[string]string{
		"growth-log": "Plot of Cards (log scale) against Highest card, N. " +
			"longest unslapped: 7 points, from 1 at 1 to 25 at 7. " +
			"the guess 2ᴺ − 1: 7 points, from 1 at 1 to 127 at 7. best found (lower bound): 41 at 9, 51 at 10.",
		"histogram": "Bar chart of Positions against Moves from the start. " +
			"Positions: 57 points, from 0 at 0 to 58 at 56, highest 21000 at 33.",
		"factorials": "Plot of n! (log scale) against n. n!: 400 points, from 1 at 0 to about 1.601×10⁸⁶⁶ at 399.",
		"products":   "Heat map of 6 rows (a 1 to 6) and 8 columns (b 1 to 8). Values run from −8 to 39.",
		"strip": "Heat map of 2 rows (1 to 2) and 30 columns (N 1 to 30). " +
			"first player wins: 30 cells; draw: 30 cells.",
	} {
		if got := describe(sample(t, name)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
	shapes := []result.Shape{{Kind: "box", Pips: 1}, {Kind: "box", Label: "K"}, {Kind: "arrow"}}
	f := result.Figure{Diagram: &result.Diagram{Shapes: shapes}}
	if got, want := describe(f), "Diagram of 2 boxes, 1 arrow. In the order drawn: 1 pip, K."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	f.Alt = "A domino."
	if describe(f) != f.Alt {
		t.Error("the author's own description was not used")
	}
}

func TestCheck(t *testing.T) {
	heat := func(legend []string, rows ...[]string) result.Figure {
		h := &result.Heat{Values: rows, Rows: make([]string, len(rows)), Columns: []string{"a"}, Legend: legend}
		return result.Figure{Plot: &result.Plot{Heat: h}}
	}
	shape := func(s result.Shape) result.Figure {
		return result.Figure{Diagram: &result.Diagram{Shapes: []result.Shape{s}}}
	}
	onLog := plotOf(series("", "", "1", "0"))
	onLog.Plot.LogY = true
	for _, c := range []struct {
		figure result.Figure
		want   string
	}{
		{result.Figure{}, "it must be exactly one of a plot, a diagram and a table"},
		{plotOf(), "a plot needs either series or a heat map"},
		{plotOf(series("", "pie", "1", "1")), `series 1: unknown style "pie"`},
		{plotOf(series("", "", "1 2", "1")), "series 1: x has length 2 and y has length 1"},
		{plotOf(series("", "", "1", "1"), named("", "", "a", "1")), "series 2: names and numbers share the x axis"},
		{plotOf(series("", "", "NaN", "1")), `series 1: "NaN" is not a finite number`},
		{plotOf(series("", "", "1", "1/0")), `series 1: "1/0" is not a finite number`},
		{plotOf(series("", "", "1", "1e99999999")), `series 1: "1e99999999" is not a finite number`},
		{onLog, "series 1: 0 has no place on a log axis"},
		{heat(nil), "a heat map needs cells, and a label for each row and column"},
		{heat(nil, []string{"1"}, []string{"1", "2"}), "row 2 has length 2, not 1"},
		{heat([]string{"no"}, []string{"1"}), "row 1: the legend has no name for 1"},
		{shape(result.Shape{Kind: "star"}), `shape 1: unknown kind "star"`},
		{shape(result.Shape{Kind: "box", Pips: 13}), "shape 1: 13 pips"},
		{shape(result.Shape{Kind: "box", W: 1}), "shape 1: its place or size is out of range"},
		{result.Figure{Table: &result.Table{}}, "a table needs columns"},
	} {
		f, want := c.figure, c.want
		if _, err := SVG(f, linear.Reader{}); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMarksOfAScatterPlotAreOfOneSize(t *testing.T) {
	many := computed("many", stylePoints, 400, func(i int) any { return i % 17 })
	few := series("few", stylePoints, "5 9", "30 31")
	s := sceneOf(t, plotOf(many, few, few, few), screen) // the first and the fourth are circles
	radii := map[ink]vg.Length{}
	for _, m := range slices.Backward(s.marks) { // the legend comes last
		if m.path != nil && m.path[0].Type == vg.ArcComp {
			radii[m.ink] = m.path[0].Radius
		}
	}
	if radii[seriesInks[0]] == 0 || radii[seriesInks[0]] != radii[seriesInks[3]] {
		t.Errorf("the radii are %v", radii)
	}
}

func TestRedSuitsAreRed(t *testing.T) {
	for _, c := range []struct {
		kind, label, tone string
		red               bool
	}{
		{"card", "A♥", "", true}, {"card", "9♦", "accent", true}, {"card", "9♠", "", false},
		{"card", "9♦", "muted", false}, {"box", "9♦", "", false}, {"box", "9", "red", true},
	} {
		shapes := []result.Shape{{Kind: c.kind, W: 1, H: 1, Label: c.label, Tone: c.tone}}
		s := sceneOf(t, result.Figure{Diagram: &result.Diagram{Shapes: shapes}}, screen)
		if (labelMarks(s)[c.label].ink == redInk) != c.red {
			t.Errorf("%+v has the wrong ink", c)
		}
	}
}

func TestWhatTheSceneCannotDrawIsAnError(t *testing.T) {
	s := newScene(screen)
	s.Rotate(1)
	if s.err == nil {
		t.Error("a rotation was dropped in silence")
	}
}

func BenchmarkSVG(b *testing.B) {
	figures := []result.Figure{sample(b, "growth"), sample(b, "outcomes-large"), sample(b, "shapes"),
		plotOf(computed("", stylePoints, 100_000, func(i int) any { return math.Sin(float64(i)) }))}
	figures[3].Name = "most-points"
	for _, f := range figures {
		b.Run(f.Name, func(b *testing.B) {
			for b.Loop() {
				if _, err := SVG(f, linear.Reader{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
