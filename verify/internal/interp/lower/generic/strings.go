package generic

import "strings"

// StringsMap is strings.Map.
func StringsMap(change func(rune) rune, text string) string {
	var changed strings.Builder
	for _, c := range text {
		c = change(c)
		if c >= 0 {
			changed.WriteRune(c)
		}
	}
	return changed.String()
}
