package listing

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestTidy(t *testing.T) {
	lines := []*Line{
		{Label: "top"},
		{If: Condition{Test: "i >= n", Opposite: "i < n"}, Goto: "done"},
		{If: Condition{Test: "a"}, Goto: "no"},
		{Text: "found = true", Answer: &Answer{"found", true}},
		{Goto: "test"},
		{Label: "no"},
		{},
		{Text: "found = false", Answer: &Answer{"found", false}},
		{Label: "test"},
		{If: Condition{Test: "found", LastUse: true}, Goto: "done"},
		{Text: "i++"},
		{Goto: "top"},
		{Label: "done"},
	}
	labels := 0
	tidy := Tidy(lines, func() string {
		labels++
		return fmt.Sprint("L", labels)
	})
	var got []string
	for _, ln := range tidy {
		got = append(got, ln.Label+ln.statement())
	}
	want := []string{
		"if i >= n { goto done }", "L2", "if a {} else { goto done }", "i++", "if i < n { goto L2 }", "done",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if repeats := Repeats(tidy); !slices.Equal(repeats, []bool{false, true, true, true, true, false}) {
		t.Errorf("these repeat: %v", repeats)
	}
}

func TestAShortRunIsPrintedInPlaceOfEachJump(t *testing.T) {
	got := Print([]*Line{
		{If: Condition{Test: "a", Negated: true}, Goto: "next"},
		{Text: "b++"},
		{Label: "next"}, {Text: "i++"}, {Goto: "next"},
	})
	const want = "{ if a { b++ i++ goto next } else { i++ goto next } } next: { i++ i++ goto next }"
	got = strings.Join(strings.Fields(got), " ")
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestHas(t *testing.T) {
	for text, want := range map[string]bool{"x = v1.F1": true, "v1.F1[v2]++": true, "v11.F1": false, "v1.F10": false} {
		if Has(text, "v1.F1") != want {
			t.Errorf("Has(%q) = %v", text, !want)
		}
	}
}

func TestLiveness(t *testing.T) {
	isLive := Liveness([]*Line{
		{Label: "start"},
		{Text: "a = n + c"},
		{Goto: "start", Resume: "back"},
		{Label: "back"},
		{Text: "b = a"},
		{Text: "d[b] = b"},
	}, []string{"a", "b", "c", "d", "n"})
	for variable, want := range map[string]bool{"a": true, "b": false, "c": false, "d": true, "n": false} {
		if isLive("back", variable) != want {
			t.Errorf("%s: want %v", variable, want)
		}
	}
}

func TestALineIsNotPrintedWhereItsVariableIsUnknown(t *testing.T) {
	for first, want := range map[string]string{
		"v = 1":     "{ if a { b = v return b } else { v = 1 return v } }",
		"var v int": "{ if a { goto use } else { goto make } } make: ; var v int return v use: { b = v return b }",
	} {
		got := Print([]*Line{
			{If: Condition{Test: "a"}, Goto: "use"},
			{Label: "make"}, {Text: first}, {Text: "return v"},
			{Label: "use"}, {Text: "b = v"}, {Text: "return b"},
		})
		got = strings.Join(strings.Fields(got), " ")
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestWhatFollowsAConversionIsItsClause(t *testing.T) {
	got := Print([]*Line{{Label: "top"}, {Text: "B(v)", IsConversion: true}, {Text: "return v"}})
	const want = "{ switch { case B(v): return v } }"
	got = strings.Join(strings.Fields(got), " ")
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
