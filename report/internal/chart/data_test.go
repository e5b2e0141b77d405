package chart

import (
	"testing"

	"github.com/recount/recount/verify/result"
)

func TestCSV(t *testing.T) {
	text := func(s string) result.Value { return result.Value{Kind: result.String, Text: s} }
	minusTwo := result.Value{Kind: result.Integer, Text: "-2"}
	column := func(label string, values ...result.Value) result.Figure {
		return result.Figure{Table: &result.Table{Columns: []result.Column{{Label: label, Values: values}}}}
	}
	list := result.Value{Kind: result.List, Items: []result.Value{{Kind: result.Integer, Text: "1"}, minusTwo}}
	categories := heatOf(2, 2, []string{"loss", "win"}, func(r, c int) any { return r / 2 * (c - 1) })
	for name, c := range map[string]struct {
		figure result.Figure
		want   string
	}{
		"exact numbers": {plotOf(series("", "", "-1/3", "123456789012345678901234567890")),
			"x,y\n-1/3,123456789012345678901234567890\n"},
		"shared rows": {plotOf(series("a", "", "1 2", "5 6"), series("b", styleLower, "2 3", "7 8")),
			"x,a,b (lower bound)\n1,5,\n2,6,7\n3,,8\n"},
		"a repeated x": {plotOf(series("", "", "1 2 1", "5 6 7"), series("", "", "1", "8")),
			"x,series 1,series 2\n1,5,8\n2,6,\n1,7,\n"},
		"formulas": {plotOf(named("@sum", "", "=1+1| -x|+1", "1 2 3")), "x,'@sum\n'=1+1,1\n' -x,2\n'+1,3\n"},
		"quoting":  {column("£", text("a,\"b\"\nc"), text("")), "\ufeff£\n\"a,\"\"b\"\"\nc\"\n\"\"\n"},
		"values":   {column("v", minusTwo, text("-2"), list), "v\n-2\n'-2\n\"1, -2\"\n"},
		"no rows":  {column("v"), "v\n"},
		"categories": {result.Figure{Plot: &result.Plot{X: "N", Y: "gap", Heat: categories}},
			"gap \\ N,1,2\n1,loss,loss\n2,loss,win\n"},
	} {
		if got := string(Data(c.figure).CSV()); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
