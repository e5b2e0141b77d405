package nb

import (
	"strings"
	"testing"
)

func counting(values, bins any) func() {
	return plotting(Figure{Series: []Series{Histogram("", values, bins)}})
}

func TestErrorBarsHistogramsAndFormats(t *testing.T) {
	one := []int{1}
	for _, c := range []struct {
		call func()
		want string
	}{
		{plottingSeries(one, PlusMinus([]float64{0.3}, []float64{0.1}), ""), "y:[0.3],yLow:[0.2],yHigh:[0.4]"},
		{plottingSeries(Between(one, []int{0}, []int{5}), one, ""), "x:[1],y:[1],xLow:[0],xHigh:[5]"},
		{plottingSeries(one, PlusMinus(one, []int{-1}), ""), "runs from 2 to 0, so it does not hold its value, 1"},
		{plottingSeries(one, PlusMinus(one, []int{}), ""), "Series[0].Y's errors has length 0, for 1 values"},
		{plottingSeries(PlusMinus([]string{"a"}, one), one, ""), "holds names, which can have no error bars"},
		{plotting(Figure{LogY: true, Series: []Series{{X: one, Y: PlusMinus(one, one)}}}), "0 to 2, but a log axis"},
		{plottingSeries(one, Format(one, "percent"), ""), "is from nb.Format, which serves only as a Column's Values"},
		{tabulating(Column{"p", Format(one, "digits=2")}), "values:[{kind:integer,text:1}],format:digits=2"},

		{counting([]float64{0.1, 0.3, 0.3, 0.7}, 3), "y:[1,2,1],xLow:[0.1,0.3,0.5],xHigh:[0.3,0.5,0.7]"},
		{counting([]int{1, 1, 3}, nil), "x:[1.5,2.5,3.5],y:[2,0,1],xLow:[1,2,3]"},
		{counting([]float64{-0.7, 0.2}, nil), "y:[1,0,0,0,1],xLow:[-0.8,-0.6,-0.4,-0.2,0]"},
		{counting([]int{7, 7}, 1), "y:[2],xLow:[6.5],xHigh:[7.5]"},
		{counting([]int{0, 5, 20}, []int{0, 5, 20}), "y:[1,2]"},
		{counting([]int{21}, []int{0, 20}), "Series[0]'s values[0] is 21, which is in none of its bins"},
		{counting([]int{-1}, []int{0, 20}), "is -1, which is in none of its bins"},
		{counting(one, []int{2, 2}), "Series[0]'s bins need two or more edges, each above the one before"},
		{counting(one, 0), "Series[0]'s bins are 0: give from 1 to 1000, or their edges, or nil"},
		{counting([]int{}, nil), "Series[0] is a histogram of no values"},
		{plotting(Figure{LogY: true, Series: []Series{Histogram("", []int{1, 3}, nil)}}), "y:[1,1],xLow:[1,3]"},
		{plotting(Figure{Series: []Series{Histogram("", one, 2), Histogram("", []int{5}, 2)}}), "y:[0,1],xLow:[1,3]"},
	} {
		if got := sentFigure(t, c.call); !strings.Contains(got, c.want) {
			t.Errorf("\n got %s\nwant %s", got, c.want)
		}
	}
}
