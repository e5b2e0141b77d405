package sums

import (
	"strings"
	"unicode"
)

// longSigns are those of several characters. Of two that start alike, the longer stands first.
var longSigns = []struct {
	written, spelling string
	kind              kind
}{
	{"<=>", "⇔", stop}, {"==>", "⇒", stop}, {"=>", "⇒", stop}, {"-->", "→", stop}, {"->", "→", stop},
	{"<=", "≤", relation}, {">=", "≥", relation}, {"~=", "≈", relation}, {"=~", "≈", relation},
	{"=/=", "≠", relation}, {"+/-", "±", unknown}, {"...", "…", symbol}, {". . .", "…", symbol}, {"**", "^", operator},
	{":=", "", unknown}, {"+=", "", unknown}, {"-=", "", unknown}, {"*=", "", unknown}, {"/=", "", unknown},
	{"<<", "", unknown}, {">>", "", unknown}, {"<-", "", unknown}, {"//", "", unknown},
}

// longSign reads a sign of several characters, or a rule drawn with one. Its length is zero if there is none.
func longSign(text string) (k kind, spelling string, length int) {
	if len(text) < 2 || !strings.Contains("<=>-~+.*:/", text[:1]) || !strings.Contains("<=>-~/.* ", text[1:2]) {
		return stop, "", 0
	}
	for _, s := range longSigns {
		if strings.HasPrefix(text, s.written) {
			return s.kind, s.spelling, len(s.written)
		}
	}
	length = len(text) - len(strings.TrimLeft(text, text[:1]))
	switch {
	case length > 1 && text[0] == '=':
		return unknown, "==", length
	case length > 1 && text[0] == '-':
		return stop, "--", length
	}
	return stop, "", 0
}

// sign classifies one character. What it does not know may be an operand or an operation, so it is unknown.
func sign(r rune, text string) (kind, string) {
	switch r {
	case '=', '<', '>', '≤', '≥', '≠', '≈', '≡', '≢', '∣', '∤':
		return relation, text
	case '⩽', '≦':
		return relation, "≤"
	case '⩾', '≧':
		return relation, "≥"
	case '≃', '≐', '≒', '≅':
		return relation, "≈"
	case '+', '-', '–', '×', '÷', '/', '^', '_', ':', '·':
		return operator, text
	case '−', '‑':
		return operator, "−"
	case '*', '⋅', '∗', '∙', '✕':
		return operator, "×"
	case '⁄', '∕':
		return operator, "/"
	case '(', '[', '{', '⌊', '⌈', '\x01':
		return opener, text
	case ')', ']', '}', '⌋', '⌉', '\x02':
		return closer, text
	case '%', '‰', '!', '°':
		return postfix, text
	case '√', '∛', '∜', '∑', '∏', '\x03', '\x04', '\x05', '\x06':
		return prefix, text
	case '…', '⋯':
		return symbol, "…"
	case '|':
		return symbol, text
	case '.', ',', ';', '?', '"', '“', '”', '‘', '«', '»', '—', '•', '⁃', '~', '\x0e', breakMark,
		'⇒', '⟹', '⇔', '⟺', '→', '⟶', '∴', '∵', '✓', '✔', '。', '，':
		return stop, text
	case '\'', '’':
		return stop, "'"
	}
	switch {
	case unicode.Is(unicode.Sc, r):
		return prefix, text
	case '¼' <= r && r <= '¾', '⅐' <= r && r <= '⅞':
		return number, text
	}
	return unknown, text
}

func isCurrency(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
}
