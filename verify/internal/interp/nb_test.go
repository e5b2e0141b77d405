package interp

import (
	"strings"
	"testing"

	"github.com/recount/recount/verify/internal/allowlist"
)

// Outside recount, nb prints what it is given. Types of the program's own must reach it as their underlying types.
func TestNBSeesUnderlyingTypes(t *testing.T) {
	run := func(declarations string) string {
		printed, err := interpret(t, `package main
import ("math/big"; "`+allowlist.NB+`")
`+declarations+`
func main() {
	h := hand{1, 2}
	nb.Result("nested", []any{h, card(3), [1]any{hand{4}}, big.NewRat(1, 2)})
	nb.Reading("answer", "strict", nb.Set(hand{2, 1}))
	nb.Plot(nb.Figure{Name: "plot", Caption: "c", Series: []nb.Series{{X: h, Y: [2]card{5, 6}, Style: nb.Bars}}})
	nb.Plot(nb.Figure{Name: "heat", Caption: "c", Heat: nb.Heat{Values: []hand{h}}})
	nb.Tabulate(nb.Table{Name: "table", Caption: "c", Columns: []nb.Column{{Label: "a", Values: h}}})
	nb.Draw(nb.Diagram{Name: "diagram", Caption: "c", Shapes: []nb.Shape{{Kind: nb.Disc, X: 1}}})
}`)
		if err != nil {
			t.Fatal(err)
		}
		return printed
	}
	got := run("type card int8\ntype hand []card\nfunc (card) String() string { return \"card\" }")
	want := run("type card = int8\ntype hand = []card")
	const innermost = `{"kind":"list","items":[{"kind":"integer","text":"4"}]}`
	if got != want || strings.Count(got, "\n") != 6 || !strings.Contains(got, innermost) {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
