package attribute

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/book/source"
)

const (
	curlyQuotes    = "“”„‘’«»"
	maxBracesBytes = 16 << 10 // how far to look for a closing brace
	maxItems       = 32       // more than can be valid
)

// ParseBraces reads the {attributes} that s starts with. If they are never
// closed, it takes only the first, and leaves the rest to be read as prose.
func ParseBraces(s string) (a List, length int) {
	inside := s[1:min(len(s), maxBracesBytes)]
	a, rest := Parse(inside)
	if strings.HasPrefix(rest, "}") {
		return a, len(inside) - len(rest) + 2
	}
	fault := "the { of this span is never closed with }"
	if strings.Contains(a.Fault, "quote") {
		fault = a.Fault
	}
	first := inside
	if end := strings.IndexAny(inside, " \t\n[]"); end >= 0 {
		first = inside[:end]
	}
	a, _ = Parse(first)
	a.Fault = fault
	return a, 1 + len(first)
}

// Parse reads attributes up to a closing brace, the next span, or the end of s.
func Parse(s string) (a List, rest string) {
	for {
		s = strings.TrimLeftFunc(s, unicode.IsSpace)
		if s == "" || s[0] == '}' || s[0] == '{' || len(a.Items) == maxItems {
			return a, s
		}
		end := strings.IndexFunc(s, func(r rune) bool { return r == '=' || r == '}' || r == '{' || unicode.IsSpace(r) })
		if end < 0 {
			end = len(s)
		}
		item := Item{Key: s[:end], Bare: !strings.HasPrefix(s[end:], "=")}
		s = s[end:]
		if !item.Bare {
			item.Value, s = a.parseValue(source.Excerpt(item.Key), s[1:])
		}
		if a.Has(item.Key) {
			a.Fail("%s is given twice", source.Excerpt(item.Key))
		}
		a.Items = append(a.Items, item)
	}
}

func (a *List) parseValue(key, s string) (value, rest string) {
	if s != "" && (s[0] == '"' || s[0] == '\'') {
		return a.parseQuoted(key, s)
	}
	if first, _ := utf8.DecodeRuneInString(s); strings.ContainsRune(curlyQuotes, first) {
		a.Fail(`%s= has curly quotes; use straight ones: %s="…"`, key, key)
	}
	depth := 0 // of braces, as in actual=$\frac{1}{2}$
	for i, r := range s {
		switch {
		case unicode.IsSpace(r), r == '}' && depth == 0, r == '{' && StartsSpan(s[i:]):
			return s[:i], s[i:]
		case r == '{':
			depth++
		case r == '}':
			depth--
		}
	}
	return s, ""
}

func (a *List) parseQuoted(key, s string) (value, rest string) {
	quote := s[:1]
	end := source.IndexUnescaped(s[1:], quote)
	if end < 0 || HoldsSpan(s[1:1+end]) && !strings.HasPrefix(s[2+end:], "}") {
		a.Fail("the quote after %s= is never closed", key)
		return a.parseValue(key, strings.TrimLeft(s, `"'`))
	}
	value, rest = s[1:1+end], s[2+end:]
	if next, _ := utf8.DecodeRuneInString(rest); rest != "" && next != '}' && !unicode.IsSpace(next) {
		a.Fail("expected a blank after the closing quote of %s=, not %q", key, next)
	}
	return unquote(value, quote), rest
}

// unquote undoes \\ and an escaped quote. Other backslashes stay, for TeX.
func unquote(value, quote string) string {
	if !strings.ContainsAny(value, "\\\n") {
		return value
	}
	return strings.NewReplacer(`\\`, `\`, `\`+quote, quote, "\n", " ").Replace(value)
}

// StartsSpan reports whether s starts like {claim= or {given}: a sign of a span strong enough to end a formula.
func StartsSpan(s string) bool {
	if !strings.HasPrefix(s, "{") {
		return false
	}
	key, _, ok := strings.Cut(strings.TrimLeft(s[1:min(len(s), 20)], " "), "=")
	return ok && (slices.Contains(SpanKeys, key) || slices.Contains(ClaimKeys, key)) || strings.HasPrefix(s, "{given}")
}

// HoldsSpan reports whether the attributes of a span begin anywhere in s.
func HoldsSpan(s string) bool {
	for {
		_, rest, found := strings.Cut(s, "]")
		if !found || StartsSpan(rest) {
			return found
		}
		s = rest
	}
}

// MeantForSpan reports whether s starts with braces that were surely
// meant for a span, though they stand in the wrong place.
func MeantForSpan(s string) bool {
	if !strings.HasPrefix(s, "{") {
		return false
	}
	a, _ := Parse(s[1:min(len(s), 200)])
	return slices.ContainsFunc(a.Items, func(item Item) bool {
		return !item.Bare && (slices.Contains(SpanKeys, item.Key) || MeansClaim(item.Key))
	})
}
