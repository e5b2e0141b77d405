package view

import (
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/strs"
)

// notTeX matches plain text that TeX would show otherwise: a word, a name such as x1, two numbers with a blank
// between, a script of more than one character, and any sign but the common ones.
var notTeX = strs.Pattern(`[a-zA-Z]\w*[a-zA-Z]|[a-zA-Z]\d|\d \d|[_^](\W|\w[\w.]|$)|\*\*|[^-+*/^=<>!(),.≤≥≠ \w]`)

// typesetCondition puts dollars round each relation of a where=, whether it is in TeX or in plain signs.
// Plain text that would not read the same as a formula stays as it is.
//
//	d = N - 1 and n <= 4      $d = N - 1$ and $n \le 4$
func typesetCondition(where string) string {
	if strings.ContainsAny(where, `$\{`) {
		return book.WithDollars(where)
	}
	relations := strings.NewReplacer(" and ", ",", " or ", ",").Replace(where)
	if notTeX().MatchString(relations) {
		return where
	}
	inTeX := strings.NewReplacer(
		" and ", "$ and $", " or ", "$ or $", "<=", `\le `, ">=", `\ge `, " !=", ` \ne `, "==", "=", "*", `\cdot `,
	)
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	return "$" + squeeze(inTeX.Replace(squeeze(where))) + "$"
}
