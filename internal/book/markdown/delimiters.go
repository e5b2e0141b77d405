package markdown

import "strings"

// findLaTeXDelimiters warns of \(x\) and \[x\], which Markdown shows as text in plain brackets.
func (c *converter) findLaTeXDelimiters(bodyStart int) {
	for i := bodyStart; i < len(c.Text)-1; i++ {
		if c.Text[i] != '\\' {
			continue
		}
		startsWord := i == 0 || isBlank(c.Text[i-1]) || strings.IndexByte("([|*", c.Text[i-1]) >= 0
		if startsWord && !within(c.understood, i) && !within(c.indented, i) {
			if written, wanted := latexFormula(c.Text[i:]); written != "" {
				c.Warnf(c.At(i), "%s is not maths here, and is shown as text; write %s", written, wanted)
			}
		}
		i++ // whatever is escaped
	}
}

// latexFormula names the delimiters that s starts with, and those to use
// instead. Escaped square brackets round plain words, as in \[1\], are no formula.
func latexFormula(s string) (written, wanted string) {
	const reach = 1000
	switch inside := s[2:min(len(s), reach)]; s[1] {
	case '(':
		if strings.Contains(inside, `\)`) {
			return `\(…\)`, "$…$"
		}
	case '[':
		if formula, _, closed := strings.Cut(inside, `\]`); closed && strings.ContainsAny(formula, `\^=`) {
			return `\[…\]`, "$$…$$"
		}
	}
	return "", ""
}
