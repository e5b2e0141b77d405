package scan

import (
	"strings"

	"github.com/recount/recount/internal/strs"
)

// mathEnvironments stand by themselves, with or without a star.
const mathEnvironments = " equation align alignat flalign eqnarray gather multline aligned gathered split "

// math takes the formula between two offsets, and its delimiters up to a third.
func (r *reader) math(kind pieceKind, from, to, end int) bool {
	source := r.text[from:to]
	if strings.Contains(source, `\newcommand`) || strings.Contains(source, `\def\`) {
		r.define(source)
	}
	r.drop(from)
	r.take(kind, to)
	return r.drop(end)
}

// define adds macros, for the passages from here on.
func (r *reader) define(source string) {
	if len(source) > maxFormula {
		return
	}
	r.settle()
	r.first = 0
	r.brackets = r.brackets[:0]
	r.sheet.Add(source, true, "")
}

// dollars reads $$…$$ or $…$. Outside LaTeX a dollar may be money, so as in Pandoc a formula has no blank just inside
// its dollars and no digit just after them. One with blanks inside both is taken if it has no words.
func (r *reader) dollars() bool {
	limit := r.paragraphLimit()
	if strings.HasPrefix(r.rest(), "$$") {
		end := r.find("$$", r.at+2, limit)
		if end < 0 {
			return r.take(unknown, r.at+2)
		}
		return r.math(display, r.at+2, end, end+2)
	}
	end := r.closingDollar(limit)
	if end < 0 {
		return false
	}
	source := r.text[r.at+1 : end]
	if strings.HasPrefix(source, "`") && strings.HasSuffix(source, "`") && len(source) > 2 {
		return r.math(inline, r.at+2, end-1, end+1) // GitHub's $`…`$
	}
	if r.markup != latex && !isFormula(r.byteAt(r.at-1), source, r.byteAt(end+1)) {
		return false
	}
	return r.math(inline, r.at+1, end, end+1)
}

// closingDollar passes over \$, and over the dollars inside \text{…}.
func (r *reader) closingDollar(limit int) int {
	depth := 0
	first := -1
	for i := r.at + 1; i < limit; i++ {
		switch r.text[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			depth--
		case '$':
			if depth <= 0 {
				return i
			}
			if first < 0 {
				first = i
				limit = min(limit, i+400)
			}
		}
	}
	return first
}

func isFormula(before byte, source string, after byte) bool {
	opensLoosely, closesLoosely := strs.IsBlank(source[0]), strs.IsBlank(source[len(source)-1])
	trimmed := strings.TrimSpace(source)
	switch {
	case trimmed == "" || strs.IsDigit(after) || strs.IsDigit(before) && opensLoosely:
		return false
	case !opensLoosely && !closesLoosely:
		return strings.Contains(source, `\`) || !strs.IsDigit(source[0]) || !hasWord(source)
	case strings.ContainsAny(trimmed[len(trimmed)-1:], "+-=*/(×"):
		return false
	}
	return strings.Contains(source, `\`) || opensLoosely == closesLoosely && !hasWord(source)
}

// delimited reads \(…\), \[…\] and the environments of formulas. Markdown may have their backslashes doubled.
func (r *reader) delimited() bool {
	rest := r.rest()
	slash := `\`
	if r.markup == markdown && strings.HasPrefix(rest, `\\`) {
		slash = `\\`
	}
	switch body := r.at + len(slash) + 1; r.byteAt(body - 1) {
	case '(':
		end := r.find(slash+")", body, r.paragraphLimit())
		return end >= 0 && r.math(inline, body, end, end+len(slash)+1)
	case '[':
		end := r.find(slash+"]", body, r.paragraphLimit())
		return end >= 0 && r.math(display, body, end, end+len(slash)+1)
	}
	name := environmentAt(rest)
	bare := strings.TrimSuffix(name, "*")
	isWrapper := strs.Among(bare, "math displaymath dmath")
	if !isWrapper && !strs.Among(bare, mathEnvironments) {
		return false
	}
	closer := `\end{` + name + "}"
	end := r.find(closer, r.at, len(r.text))
	switch {
	case end < 0:
		return false
	case isWrapper:
		return r.math(display, r.at+len(`\begin{}`+name), end, end+len(closer))
	}
	return r.math(display, r.at, end+len(closer), end+len(closer))
}

// environmentAt returns the name in the \begin{…} that a text starts with, or "".
func environmentAt(text string) string {
	rest, begins := strings.CutPrefix(text, `\begin{`)
	name, _, closed := strings.Cut(rest[:min(len(rest), 32)], "}")
	if !begins || !closed {
		return ""
	}
	return name
}
