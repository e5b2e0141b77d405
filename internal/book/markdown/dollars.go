package markdown

// This file decides where formulas start and end. It knows nothing of goldmark.
//
//	$x$  $$x$$  \(x\)  \[x^2\]  \\(x\\)  $`x`$  \begin{align}…\end{align}    formulas
//	$ a_1 + a_2 $   3$\times$4                                             formulas, as they hold TeX
//	$4 and $30   8$ or 9$   $x & $y   \[1\]                                text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/strs"
)

// A delimited is a formula within a longer text. It is zero for none.
type delimited struct {
	length  int // of all of it
	marks   int // the length of its opener, and of its closer
	display bool
}

// measureFormula measures the formula that s starts with. The byte before s is given, or a blank.
func measureFormula(before byte, s string) delimited {
	switch {
	case len(s) < 3:
		return delimited{}
	case strings.HasPrefix(s, "$$"):
		return upTo(s, 2, "$$", true)
	case strings.HasPrefix(s, "$`"):
		return upTo(s, 2, "`$", false)
	case s[0] == '$':
		return inDollars(before, s)
	case s[0] != '\\':
		return delimited{}
	}
	if closer := environmentEnd(s); closer != "" {
		found := upTo(s, 1, closer, true)
		found.marks = 0
		return found
	}
	return inBrackets(before, s)
}

// upTo measures a formula from its opener to a closer. It never runs over a span.
func upTo(s string, opener int, closer string, display bool) delimited {
	const reach = 16 << 10 // with the test below, it keeps a paragraph of openers quick
	if closer != "$$" {
		s = s[:min(len(s), reach)]
	}
	if strings.IndexByte(s, closer[len(closer)-1]) < 0 {
		return delimited{}
	}
	n := source.IndexUnescaped(s[opener:], closer)
	if n <= 0 || attribute.HoldsSpan(s[opener:opener+n]) {
		return delimited{}
	}
	return delimited{opener + n + len(closer), opener, display}
}

// bracketCloser returns the closer for the \( or \[ that s starts with, doubled if that is, or "".
func bracketCloser(s string) string {
	for _, pair := range [][2]string{{`\(`, `\)`}, {`\[`, `\]`}, {`\\(`, `\\)`}, {`\\[`, `\\]`}} {
		if strings.HasPrefix(s, pair[0]) {
			return pair[1]
		}
	}
	return ""
}

// inBrackets reads \(…\) and \[…\], unless they are only escaped brackets.
func inBrackets(before byte, s string) delimited {
	closer := bracketCloser(s)
	if closer == "" {
		return delimited{}
	}
	found := upTo(s, len(closer), closer, strings.HasSuffix(closer, "]"))
	if found.length == 0 || strings.HasPrefix(s[found.length:], "{") && attribute.StartsSpan(s[found.length:]) {
		return delimited{}
	}
	inside := s[found.marks : found.length-found.marks]
	padded := strs.IsBlank(inside[0]) && strs.IsBlank(inside[len(inside)-1])
	switch {
	case closer == `\]` && isRemark(inside):
		return delimited{}
	case holdsTeX(inside), len(closer) > 2, strings.Contains(inside, "="):
		return found
	case holdsWord(inside) && !padded, strings.TrimSpace(inside) == "":
		return delimited{}
	case found.display && (!padded || strings.Trim(inside, "0123456789x, \n") == ""), !found.display && isAlnum(before):
		return delimited{}
	}
	return found
}

// isRemark reports whether some text is no formula, for it has a sign that TeX would refuse, as in "up 50%".
func isRemark(s string) bool {
	return strings.ContainsAny(s, "%&#") && !strings.ContainsAny(s, `\=`) && (holdsWord(s) || !holdsTeX(s))
}

// inDollars reads $…$. Prices are left alone by pandoc's rule: no blank just inside the dollars,
// and no digit after the closing one. What breaks that rule is a formula only if it plainly is one.
func inDollars(before byte, s string) delimited {
	end := closingDollar(s)
	if end < 0 {
		return delimited{}
	}
	inside := s[1:end]
	found := delimited{length: end + 1, marks: 1}
	digitAfter := end+1 < len(s) && strs.IsDigit(s[end+1])
	letterAfter := end+1 < len(s) && strs.IsLetter(s[end+1])
	blankAtEnd := strs.IsBlank(s[end-1]) && s[end-2] != '\\'
	switch {
	case (inside[0] == '^' || inside[0] == '_') && !strings.ContainsAny(inside, " \n") && !digitAfter: // 10$^3$
		return found
	case strs.IsDigit(before) && strs.IsDigit(s[end-1]) && !holdsTeX(inside) && !isAlnum(inside[0]): // 8$ or 9$
		return delimited{}
	case !strs.IsBlank(inside[0]) && !blankAtEnd && !digitAfter:
		return found
	case strs.IsDigit(inside[0]) && holdsWord(inside), blankAtEnd && opensStrictly(s[end:]), isRemark(inside):
		return delimited{}
	case blankAtEnd && letterAfter && !strs.IsBlank(inside[0]) && (holdsWord(inside) || !holdsTeX(inside)): // $x & $y
		return delimited{}
	case holdsTeX(inside):
		return found
	case digitAfter, holdsWord(inside), strs.IsDigit(before), !strings.ContainsFunc(inside, isASCIILetter):
		return delimited{}
	}
	return found // as in $ n = 3 $
}

// opensStrictly reports whether s starts with a formula by pandoc's rule.
func opensStrictly(s string) bool {
	end := closingDollar(s)
	return end > 1 && isFormulaStart(s[1]) && !strs.IsBlank(s[end-1]) && (end+1 == len(s) || !strs.IsDigit(s[end+1]))
}

func isFormulaStart(c byte) bool { return !strs.IsBlank(c) && strings.IndexByte(",.;:)", c) < 0 }

// closingDollar finds the first dollar outside braces, as \text{…} may hold
// formulas of its own. If the braces never balance it settles for the first of
// all, so that the typesetter can report them. It stops at a code span or at a
// span's attributes: neither is ever part of a formula.
func closingDollar(s string) int {
	const maxInnerDollars = 32 // keeps a paragraph of unbalanced braces linear
	first := -1
	var depth, inner int
	for i := 1; i < len(s) && inner <= maxInnerDollars; i++ {
		switch s[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			depth = max(depth-1, 0)
		case '`':
			if depth == 0 {
				return first
			}
		case ']':
			if attribute.StartsSpan(s[i+1:]) {
				return first
			}
		case '$':
			if depth == 0 {
				return i
			}
			inner++
			if first < 0 {
				first = i
			}
		}
	}
	return first
}

func isASCIILetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isAlnum(c byte) bool       { return strs.IsDigit(c) || strs.IsLetter(c) }

// holdsTeX reports whether some text has a command, a power, or a subscript to a single letter.
func holdsTeX(s string) bool {
	for i := 0; i+1 < len(s); i++ {
		next := s[i+1]
		switch s[i] {
		case '\\':
			if strs.IsLetter(next) || strings.IndexByte("{,$%", next) >= 0 {
				return true
			}
			i++
		case '^':
			if i > 0 && s[i-1] != '[' && next != '[' { // and no footnote
				return true
			}
		case '_':
			if i > 0 && !strs.IsBlank(s[i-1]) && (next == '{' || isAlnum(next) && (i < 2 || !isAlnum(s[i-2]))) {
				return true
			}
		}
	}
	return false
}

// holdsWord reports whether some text has a word of two letters or more that stands between blanks, as in prose.
func holdsWord(s string) bool {
	return slices.ContainsFunc(strings.Fields(s), func(field string) bool {
		word := strings.Trim(field, ".,;:!?*_()")
		return utf8.RuneCountInString(word) > 1 && strings.TrimFunc(word, unicode.IsLetter) == "" &&
			!strings.ContainsAny(word, `\{}_^+=(`)
	})
}

// environmentEnd returns the \end{…} for the mathematical environment that s starts with, or "".
func environmentEnd(s string) string {
	const longest = 30
	rest, begins := strings.CutPrefix(s[:min(len(s), longest)], `\begin{`)
	name, _, _ := strings.Cut(rest, "}")
	switch strings.TrimSuffix(name, "*") {
	case "equation", "align", "alignat", "flalign", "gather", "multline", "eqnarray",
		"aligned", "gathered", "split", "array", "cases", "matrix", "pmatrix", "bmatrix", "vmatrix":
		if begins {
			return `\end{` + name + "}"
		}
	}
	return ""
}

// codeSpanLength measures the code span that s starts with, or else its opening backticks.
func codeSpanLength(s string) int {
	ticks := func(s string) int { return len(s) - len(strings.TrimLeft(s, "`")) }
	opener := ticks(s)
	for i := opener; i < len(s); i++ {
		n := ticks(s[i:])
		i += n
		if n == opener {
			return i
		}
	}
	return opener
}
