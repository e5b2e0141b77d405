package result

import "testing"

func TestValueString(t *testing.T) {
	one, half := Value{Kind: Integer, Text: "1"}, Value{Kind: Rational, Text: "1/2"}
	list := func(items ...Value) Value { return Value{Kind: List, Items: items} }
	text := func(s string) Value { return Value{Kind: String, Text: s} }
	for want, v := range map[string]Value{
		"a, b":              text("a, b"),
		`""`:                text(""),
		"none":              list(),
		"1, 1/2":            list(one, half),
		"1/2, 1":            list(list(half, one)),
		"1, 1; none; 1/2":   list(list(one, one), list(), list(half)),
		"(())":              list(list()),
		"((1), (1)), ((1))": list(list(list(one), list(one)), list(list(one))),
		"not out, “a, b”":   list(text("not out"), text("a, b")),
		"“not out”":         list(text("not out")),
		"1, “1”, (1)":       list(one, text("1"), list(one)),
		"false":             {Kind: Cases, Held: 2, Total: 3, Text: "N=3"},
		"0.5 ± 0.01":        {Kind: Estimate, Text: "0.5", StdErr: "0.01"},
		"a: 1; b: 2": {Kind: Readings,
			Items: []Value{{Kind: Integer, Text: "1", Reading: "a"}, {Kind: Integer, Text: "2", Reading: "b"}}},
	} {
		if got := v.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
