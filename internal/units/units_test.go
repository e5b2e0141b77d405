package units

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
)

func TestSizes(t *testing.T) {
	troy := Family{"grain": big.NewRat(1, 1), "dwt": big.NewRat(24, 1), "ounce": big.NewRat(480, 1)}
	for _, c := range []struct{ target, names, want string }{
		{"d", "£,s.,d.", "[240/1 12/1 1/1]"},
		{"farthings", "s", "[48/1]"},
		{"s", "s", "[1/1]"},
		{"s", "min", "[60/1]"},
		{"s", "£", "[20/1]"},
		{"min", "h,m", "[60/1 1/1]"},
		{"ft", "Miles,inches", "[5280/1 1/12]"},
		{"oz", "lbs.", "[16/1]"},
		{"lb", "long tons", "[2240/1]"},
		{"cwt", "tons", "[20/1]"},
		{"acre", "square mile", "[640/1]"},
		{"grain", "ounces,dwt", "[480/1 24/1]"},
		{"grain", "lb", "[7000/1]"},
		{"pence", "£", "£ can be turned into pence in two ways; name the units more exactly"},
		{"lb", "ton", "ton can be turned into lb in two ways; name the units more exactly"},
		{"min", "km", "km cannot be turned into min"},
		{"min", "m", "m cannot be turned into min"},
		{"m", "Mm", "Mm cannot be turned into m"},
		{"in", "in,ft", "ft follows in, which is no larger"},
		{"mtere", "m", `no unit is named "mtere" (did you mean "metre"?); units: in book.yaml adds more`},
	} {
		var sizes []*big.Rat
		target, err := To(c.target, []Family{troy})
		if err == nil {
			sizes, err = target.Sizes(strings.Split(c.names, ","))
		}
		got := fmt.Sprint(sizes)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s in %s: got %s, want %s", c.names, c.target, got, c.want)
		}
	}
}
