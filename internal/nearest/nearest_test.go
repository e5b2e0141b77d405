package nearest

import "testing"

func TestHint(t *testing.T) {
	choices := []string{"claim", "of", "by", "nine", "mine", "actual", "решение"}
	for name, want := range map[string]string{
		"cliam":   ` (did you mean "claim"?)`,
		"claims":  ` (did you mean "claim"?)`,
		"BY":      ` (did you mean "by"?)`,
		"line":    ` (did you mean "mine"?)`, // a tie goes to the alphabet
		"решенье": ` (did you mean "решение"?)`,
		"actual":  "",
		"id":      "",
		"twelve":  "",
		"":        "",
	} {
		if got := Hint(name, choices); got != want {
			t.Errorf("Hint(%q) = %q, want %q", name, got, want)
		}
	}
}
