package markdown

import (
	"strings"

	"github.com/recount/recount/internal/strs"
)

// undouble undoes the escapes that Jekyll and mdBook ask for in formulas, as in $\\{2, 3\\}$ and $m^\*$.
// It puts a blank for each backslash that it drops, so that every other byte keeps its place.
func undouble(tex string, display, doubled bool) string {
	if !strings.Contains(tex, `\\`) && !strings.Contains(tex, `\*`) && !doubled {
		return tex
	}
	doubled = doubled || isDoubled(tex, display)
	hasLines := display || strings.Contains(tex, `\begin`) || strings.Contains(tex, `\substack`)
	out := []byte(tex)
	for i := 0; i+1 < len(tex); i++ {
		if tex[i] != '\\' {
			continue
		}
		switch rest := tex[i+1:]; {
		case rest[0] == '*', doubled && rest[0] == '_':
			out[i] = ' '
		case doubled && strings.HasPrefix(rest, `\\\`):
			copy(out[i:], "  ")
			i += 2
		case !doubled || rest[0] != '\\' || len(rest) == 1:
		case strings.IndexByte("{}%$#,;!|", rest[1]) >= 0, !hasLines && !strs.IsBlank(rest[1]):
			out[i] = ' '
			i++
		}
		i++
	}
	return string(out)
}

// isDoubled reports whether a formula has two backslashes where they cannot be meant to end a line.
func isDoubled(tex string, display bool) bool {
	switch {
	case strings.Contains(tex, `\\{`) && strings.Contains(tex, `\\}`), strings.Contains(tex, `\left\\{`):
		return true
	case strings.Contains(tex, `\\\\`) && !strings.Contains(tex, `\\ `) && strings.Contains(tex, `\begin`):
		return strings.Count(tex, `\\`) == 2*strings.Count(tex, `\\\\`)
	case display || strings.Contains(tex, `\begin`) || strings.Contains(tex, `\substack`):
		before, _, found := strings.Cut(tex, `\\%`)
		return found && strs.IsDigit(byteBefore(before, len(before)))
	}
	_, after, _ := strings.Cut(tex, `\\`)
	return after != "" && (strings.IndexByte("{}%$#,;!|", after[0]) >= 0 || len(leadingWord(after)) > 1)
}
