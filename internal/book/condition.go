package book

import "strings"

// WithDollars puts dollars round the TeX of an attribute that holds only mathematics, as where= does. The words "and"
// and "or" stay outside them. Text with dollars already, or with no sign of TeX, is returned as it is.
//
//	3d \le t+1 and d > 0      $3d \le t+1$ and $d > 0$
func WithDollars(text string) string {
	if strings.Contains(text, "$") || !strings.Contains(text, `\`) && !strings.Contains(text, "^{") {
		return text
	}
	var out, formula []string
	flush := func() {
		if len(formula) > 0 {
			out = append(out, "$"+strings.Join(formula, " ")+"$")
		}
		formula = nil
	}
	depth := 0
	for word := range strings.FieldsSeq(text) {
		if depth == 0 && (word == "and" || word == "or") {
			flush()
			out = append(out, word)
			continue
		}
		formula = append(formula, word)
		depth += strings.Count(word, "{") - strings.Count(word, "}")
	}
	flush()
	return strings.Join(out, " ")
}
