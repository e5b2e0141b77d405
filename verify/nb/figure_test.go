package nb

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

// sentFigure returns the figure that call sends, or else the text of its panic.
func sentFigure(t *testing.T, call func()) (got string) {
	out, err := os.Create(filepath.Join(t.TempDir(), "sent"))
	if err != nil {
		t.Fatal(err)
	}
	defer func(stdout *os.File) {
		os.Stdout = stdout
		out.Close()
		if refusal := recover(); refusal != nil {
			got = fmt.Sprint(refusal)
		}
	}(os.Stdout)
	os.Stdout = out
	call()
	line, err := os.ReadFile(out.Name())
	if err != nil {
		t.Fatal(err)
	}
	// Passing through result.Figure shows that the two agree on every key.
	var sent struct {
		Op     string
		Figure result.Figure
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&sent); err != nil || sent.Op != "figure" {
		t.Fatalf("%s: %v", line, err)
	}
	again, _ := json.Marshal(sent.Figure)
	return strings.NewReplacer(`"block":0,`, "", `"`, "").Replace(string(again))
}

func plotting(f Figure) func() { return func() { f.Name = "f"; Plot(f) } }

func plottingSeries(x, y any, style Style) func() {
	return plotting(Figure{Series: []Series{{X: x, Y: y, Style: style}}})
}

func drawing(shapes ...Shape) func() { return func() { Draw(Diagram{Name: "f", Shapes: shapes}) } }

func tabulating(columns ...Column) func() {
	return func() { Tabulate(Table{Name: "f", Columns: columns}) }
}

func TestFiguresAreEncoded(t *testing.T) {
	type cards uint8
	huge := new(big.Int).Lsh(big.NewInt(1), 100)
	for _, c := range []struct {
		call func()
		want string
	}{
		{plotting(Figure{Caption: "C", Alt: "A", X: "n", Y: "m", LogX: true, LogY: true,
			Series: []Series{{Label: "s", X: [2]cards{1, 2}, Y: []any{huge, big.NewRat(2, 6)}}}}),
			`{name:f,caption:C,alt:A,plot:{x:n,y:m,logX:true,logY:true,` +
				`series:[{label:s,x:[1,2],y:[1267650600228229401496703205376,1/3]}]}}`},
		{plottingSeries([]string{"a", "b"}, []float32{0.1, -2}, Bars),
			`{name:f,plot:{series:[{style:bars,named:true,x:[a,b],y:[0.1,-2]}]}}`},
		{plotting(Figure{Heat: Heat{Values: [][2]int{{0, 1}}, Rows: []string{"r"}, Legend: []string{"no", "yes"}}}),
			`{name:f,plot:{heat:{values:[[0,1]],columns:[1,2],rows:[r],legend:[no,yes]}}}`},
		{drawing(Shape{X: 2, Pips: 3}, Shape{Kind: Arrow, W: -1, Label: "go", Tone: Alert}),
			`{name:f,diagram:{shapes:[{kind:box,x:2,y:0,w:1,h:1,pips:3},` +
				`{kind:arrow,x:0,y:0,w:-1,h:0,label:go,tone:alert}]}}`},
		{tabulating(Column{"won", []bool{true}}, Column{"line", [][]int{{4}}}),
			`{name:f,table:{columns:[{label:won,values:[{kind:bool,text:true}]},` +
				`{label:line,values:[{kind:list,items:[{kind:integer,text:4}]}]}]}}`},
		{tabulating(Column{"none", []int(nil)}), `{name:f,table:{columns:[{label:none,values:[]}]}}`},
	} {
		if got := sentFigure(t, c.call); got != c.want {
			t.Errorf("\n got %s\nwant %s", got, c.want)
		}
	}
}

func TestBadFiguresAreRefused(t *testing.T) {
	one, two := []int{1}, []int{1, 2}
	heat := func(h Heat) func() { return plotting(Figure{Heat: h}) }
	for _, c := range []struct {
		call func()
		want string
	}{
		{func() { Plot(Figure{}) },
			`nb.Plot: the Name is empty: give one such as "growth", and prose can refer to it as []{figure=growth}`},
		{plotting(Figure{}), `nb.Plot: "f": there is nothing to plot: give Series or Heat`},
		{plotting(Figure{Caption: "\xff"}), `Caption is not UTF-8 text: "\xff"`},
		{plotting(Figure{X: strings.Repeat("é", 2001)}), `2001 characters in X are more than 2000, the limit`},
		{plotting(Figure{Series: make([]Series, 25)}), `25 series are more than 24, the limit`},
		{plotting(Figure{Series: make([]Series, 1), Heat: Heat{Values: one}}),
			`it has both Series and Heat: make two plots`},
		{plotting(Figure{LogY: true, Heat: Heat{Values: one}}),
			`a heat map has rows and columns, not scales: remove LogX and LogY`},
		{plotting(Figure{LogY: true, Series: []Series{{X: two, Y: []int{1, 0}}}}),
			`Series[0].Y[1] is 0, but a log axis shows only numbers above zero: ` +
				`leave the point out, or use a linear axis`},
		{plotting(Figure{LogX: true, Series: []Series{{X: []float64{-0.5}, Y: one}}}),
			`Series[0].X[0] is -0.5, but a log axis shows only numbers above zero: ` +
				`leave the point out, or use a linear axis`},
		{plotting(Figure{LogX: true, Series: []Series{{X: []string{"a"}, Y: one}}}),
			`Series[0].X holds names, which have no logarithm: remove LogX`},
		{plotting(Figure{Series: []Series{{X: one, Y: one}, {X: []string{"a"}, Y: one}}}),
			`of Series[0].X and Series[1].X, one holds names and the other numbers: ` +
				`they share an axis, so use one kind`},
		{plottingSeries(two, one, ""), `Series[0] has X of length 2 but Y of length 1: each point needs one of each`},
		{plottingSeries([]int{}, []int{}, ""), `Series[0] has no points`},
		{plottingSeries(nil, one, ""), `Series[0].X is missing: give a slice or an array`},
		{plottingSeries(one, 3, ""), `Series[0].Y must be a slice or an array, not a single int`},
		{plottingSeries(one, []float64{math.NaN()}, ""), `Series[0].Y[0] is NaN: only finite numbers can be plotted`},
		{plottingSeries([]float64{math.Inf(-1)}, one, ""),
			`Series[0].X[0] is -Inf: only finite numbers can be plotted`},
		{plottingSeries(one, []string{"1"}, ""), `Series[0].Y[0] is a string, not a number`},
		{plottingSeries(one, []*big.Int{nil}, ""), `nb.Plot: "f": Series[0].Y: the value is nil`},
		{plottingSeries(one, []*big.Int{new(big.Int).Exp(big.NewInt(10), big.NewInt(maxDigits), nil)}, ""),
			`10001 digits in Series[0].Y[0] are more than 10000, the limit`},
		{plottingSeries(one, one, "pie"),
			`Series[0].Style is "pie": ` +
				`leave it out, or use nb.Lines, nb.Points, nb.Bars, nb.LowerBound or nb.UpperBound`},
		{plottingSeries([]int{4, 4}, two, Bars),
			`Series[0].X[0] and X[1] are both 4, so one bar would hide the other: add them up, or use two series`},
		{plottingSeries(make([]int8, maxPoints+1), one, ""), `100001 points are more than 100000, the limit`},
		{heat(Heat{Legend: []string{"a"}}), `Heat.Values is missing: give a slice or an array`},
		{heat(Heat{Values: [][]int{}}), `Heat.Values has no rows`},
		{heat(Heat{Values: [][]int{{}}}), `Heat.Values[0] is empty`},
		{heat(Heat{Values: one}), `Heat.Values[0] must be a slice or an array, not a single int`},
		{heat(Heat{Values: [][]int{two, one}}),
			`Heat.Values[1] has length 1 but Heat.Values[0] has length 2: the rows must make a rectangle`},
		{heat(Heat{Values: [][]int{two}, Columns: one}),
			`Heat.Columns has length 1 but Heat.Values needs 2: give a label for each, or none`},
		{heat(Heat{Values: [][]int{one}, Rows: [][]int{one}}), `Heat.Rows[0] is a list, not a string or a number`},
		{heat(Heat{Values: [][]int{two}, Legend: []string{"a", "b"}}),
			`Heat.Values[0][1] is 2, but Heat.Legend names only the whole numbers from 0 to 1`},
		{heat(Heat{Values: [][]int{one}, Legend: make([]string, 11)}),
			`11 names in Heat.Legend are more than 10, the limit`},
		{heat(Heat{Values: make([][500]int8, 501)}), `250500 cells are more than 250000, the limit`},
		{tabulating(), `nb.Tabulate: "f": there are no Columns`},
		{tabulating(Column{"a", two}, Column{"b", one}),
			`Columns[1].Values has length 1 but Columns[0].Values has length 2: ` +
				`every column needs a value for each row`},
		{tabulating(Column{"a", make([]int8, maxTableCells+1)}), `100001 cells are more than 100000, the limit`},
		{drawing(), `nb.Draw: "f": there are no Shapes`},
		{drawing(make([]Shape, maxShapes+1)...), `10001 shapes are more than 10000, the limit`},
		{drawing(Shape{}, Shape{Y: math.NaN()}), `Shapes[1].Y is NaN: it must lie between -1000000 and 1000000`},
		{drawing(Shape{Kind: Line}), `Shapes[0] has no length: the line runs from (X, Y) to (X+W, Y+H), so set W or H`},
		{drawing(Shape{Kind: Arrow, W: 1, Pips: 1}), `Shapes[0] has Pips, which the arrow has no room for`},
		{drawing(Shape{W: -1}), `Shapes[0] is -1 by 0: only a line or an arrow may have a negative W or H`},
		{drawing(Shape{Kind: "star"}),
			`Shapes[0].Kind is "star": use nb.Box, nb.Card, nb.Disc, nb.Line, nb.Arrow or nb.Text`},
		{drawing(Shape{Tone: "blue"}),
			`Shapes[0].Tone is "blue": leave it out, or use nb.Muted, nb.Dark, nb.Accent, nb.Alert or nb.Red`},
		{drawing(Shape{Pips: 13}), `Shapes[0].Pips is 13: a shape holds 0 to 12, so write other numbers as its Label`},
	} {
		if got := sentFigure(t, c.call); !strings.HasPrefix(got, "nb.") || !strings.HasSuffix(got, c.want) {
			t.Errorf("\n got %s\nwant %s", got, c.want)
		}
	}
}
