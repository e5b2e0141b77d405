// Package nearest suggests what a misspelt name was meant to be.
package nearest

import (
	"fmt"
	"strings"
)

// Longer names are not compared, which bounds the cost of a hint.
const maxLength = 200

// Hint returns ` (did you mean "x"?)` for the choice closest to name, or "" if
// none is close. The order of the choices does not matter.
func Hint(name string, choices []string) string {
	if best, ok := Find(name, choices); ok {
		return fmt.Sprintf(" (did you mean %q?)", best)
	}
	return ""
}

// Find returns the choice, other than name itself, that is closest to name.
// It must be within one slip of the hand for every three letters, case aside.
func Find(name string, choices []string) (best string, ok bool) {
	typed := []rune(strings.ToLower(name))
	if len(typed) > maxLength {
		return "", false
	}
	least := 0
	for _, choice := range choices {
		meant := []rune(strings.ToLower(choice))
		allowed := min(max(len(typed), len(meant))/3, 4)
		if choice == name || len(typed)-len(meant) > allowed || len(meant)-len(typed) > allowed {
			continue
		}
		d := distance(typed, meant)
		if d <= allowed && (!ok || d < least || d == least && choice < best) {
			best, least, ok = choice, d, true
		}
	}
	return best, ok
}

// OneSlip reports whether two words differ by just one insertion, deletion, replacement or swap of neighbours.
func OneSlip(a, b string) bool { return len(a) <= maxLength && distance([]rune(a), []rune(b)) == 1 }

// distance counts the insertions, deletions, replacements and swaps of
// neighbours that turn a into b.
func distance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range old {
		old[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			replace := old[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		older, old, row = old, row, older
	}
	return old[len(b)]
}

// HintOrChoices ends the message about an unknown name: with a Hint, or else with what was expected.
func HintOrChoices(name string, choices []string) string {
	if hint := Hint(name, choices); hint != "" {
		return hint
	}
	return " (expected " + OrList(choices) + ")"
}

// OrList joins choices as in "a, b or c", and cuts a very long list short.
func OrList(choices []string) string {
	const most = 24
	last := len(choices) - 1
	switch {
	case last < 1:
		return strings.Join(choices, "")
	case last >= most:
		return strings.Join(choices[:most], ", ") + ", …"
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}
