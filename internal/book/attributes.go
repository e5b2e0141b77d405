package book

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/nearest"
)

// The attributes that say what a span is, and those that a claim may add.
var (
	spanKeys  = []string{"claim", "result", "data", "figure"}
	claimKeys = []string{"claim", "of", "by", "value", "actual", "bound", "reading", "tol", "unchecked"}
)

const (
	curlyQuotes    = "“”„‘’«»"
	maxBracesBytes = 16 << 10 // how far to look for a closing brace
	maxAttributes  = 32       // more than can be valid
)

// An attribute is key=value, or a bare word.
type attribute struct {
	key, value string
	bare       bool
}

// attributes are what could be read of a span's braces or a fence's options.
type attributes struct {
	list  []attribute
	fault string // the first thing wrong with them
}

func (a *attributes) fail(format string, args ...any) {
	if a.fault == "" {
		a.fault = fmt.Sprintf(format, args...)
	}
}

func (a *attributes) has(key string) bool {
	return slices.ContainsFunc(a.list, func(at attribute) bool { return at.key == key })
}

func (a *attributes) get(key string) string {
	for _, at := range a.list {
		if at.key == key {
			return at.value
		}
	}
	return ""
}

// allow finds fault with any attribute but these keys, each once and with a value.
func (a *attributes) allow(keys ...string) {
	for i, at := range a.list {
		switch {
		case !slices.Contains(keys, at.key) && at.bare && i > 0 && !a.list[i-1].bare:
			a.fail("unexpected %q after %s=%s; a value with blanks needs double quotes", excerpt(at.key), a.list[i-1].key, excerpt(a.list[i-1].value))
		case !slices.Contains(keys, at.key):
			a.fail("unknown attribute %q%s", excerpt(at.key), hintOrChoices(at.key, keys))
		case at.bare:
			a.fail("%s needs a value: write %s=…, with no blank before the =", at.key, at.key)
		case strings.TrimSpace(at.value) == "":
			a.fail("%s= has no value", at.key)
		}
	}
}

// hintOrChoices ends the message about an unknown name.
func hintOrChoices(name string, choices []string) string {
	if hint := nearest.Hint(name, choices); hint != "" {
		return hint
	}
	return " (expected " + orList(choices) + ")"
}

func orList(items []string) string {
	const most = 16
	last := len(items) - 1
	switch {
	case last < 1:
		return strings.Join(items, "")
	case last >= most:
		return strings.Join(items[:most], ", ") + ", …"
	}
	return strings.Join(items[:last], ", ") + " or " + items[last]
}

// parseBraces reads the {attributes} that s starts with. If they are never
// closed, it takes only the first, and leaves the rest to be read as prose.
func parseBraces(s string) (a attributes, length int) {
	inside := s[1:min(len(s), maxBracesBytes)]
	a, rest := parseAttributes(inside)
	if strings.HasPrefix(rest, "}") {
		return a, len(inside) - len(rest) + 2
	}
	fault := "the { of this span is never closed with }"
	if strings.Contains(a.fault, "quote") {
		fault = a.fault
	}
	first := inside
	if end := strings.IndexAny(inside, " \t\n[]"); end >= 0 {
		first = inside[:end]
	}
	a, _ = parseAttributes(first)
	a.fault = fault
	return a, 1 + len(first)
}

// parseAttributes reads attributes up to a closing brace, the next span, or the end of s.
func parseAttributes(s string) (a attributes, rest string) {
	for {
		s = strings.TrimLeftFunc(s, unicode.IsSpace)
		if s == "" || s[0] == '}' || s[0] == '{' || len(a.list) == maxAttributes {
			return a, s
		}
		end := strings.IndexFunc(s, func(r rune) bool { return r == '=' || r == '}' || r == '{' || unicode.IsSpace(r) })
		if end < 0 {
			end = len(s)
		}
		at := attribute{key: s[:end], bare: !strings.HasPrefix(s[end:], "=")}
		if s = s[end:]; !at.bare {
			at.value, s = a.parseValue(at.key, s[1:])
		}
		if a.has(at.key) {
			a.fail("%s is given twice", excerpt(at.key))
		}
		a.list = append(a.list, at)
	}
}

func (a *attributes) parseValue(key, s string) (value, rest string) {
	if s != "" && (s[0] == '"' || s[0] == '\'') {
		quote := s[:1]
		end := indexUnescaped(s[1:], quote)
		if end < 0 || holdsSpan(s[1:1+end]) && !strings.HasPrefix(s[2+end:], "}") {
			a.fail("the quote after %s= is never closed", excerpt(key))
			return a.parseValue(key, strings.TrimLeft(s, `"'`))
		}
		value, rest = s[1:1+end], s[2+end:]
		if next, _ := utf8.DecodeRuneInString(rest); rest != "" && next != '}' && !unicode.IsSpace(next) {
			a.fail("expected a blank after the closing quote of %s=, not %q", excerpt(key), next)
		}
		return unquote(value, quote), rest
	}
	if first, _ := utf8.DecodeRuneInString(s); strings.ContainsRune(curlyQuotes, first) {
		a.fail(`%s= has curly quotes; use straight ones: %s="…"`, excerpt(key), excerpt(key))
	}
	depth := 0 // of braces, as in actual=$\frac{1}{2}$
	for i, r := range s {
		switch {
		case unicode.IsSpace(r), r == '}' && depth == 0, r == '{' && startsWithSpanKey(s[i:]):
			return s[:i], s[i:]
		case r == '{':
			depth++
		case r == '}':
			depth--
		}
	}
	return s, ""
}

// unquote undoes \\ and an escaped quote. Other backslashes stay, for TeX.
func unquote(value, quote string) string {
	if !strings.ContainsAny(value, "\\\n") {
		return value
	}
	return strings.NewReplacer(`\\`, `\`, `\`+quote, quote, "\n", " ").Replace(value)
}

// startsWithSpanKey reports whether s starts like {claim= or the like: a sign
// of a span strong enough to end a formula.
func startsWithSpanKey(s string) bool {
	if !strings.HasPrefix(s, "{") {
		return false
	}
	key, _, ok := strings.Cut(strings.TrimLeft(s[1:min(len(s), 20)], " "), "=")
	return ok && (slices.Contains(spanKeys, key) || slices.Contains(claimKeys, key))
}

// holdsSpan reports whether the attributes of a span begin anywhere in s.
func holdsSpan(s string) bool {
	for {
		var found bool
		if _, s, found = strings.Cut(s, "]"); !found || startsWithSpanKey(s) {
			return found
		}
	}
}

// looksLikeAttributes reports whether s starts with braces that were surely
// meant for a span, though they stand in the wrong place.
func looksLikeAttributes(s string) bool {
	if !strings.HasPrefix(s, "{") {
		return false
	}
	a, _ := parseAttributes(s[1:min(len(s), 200)])
	return slices.ContainsFunc(a.list, func(at attribute) bool {
		return !at.bare && (slices.Contains(spanKeys, at.key) || meansClaim(at.key))
	})
}

// meansClaim reports whether a key is "claim", however mistyped.
func meansClaim(key string) bool {
	key = strings.Trim(key, ".#:")
	_, near := nearest.Find(key, []string{"claim"})
	return near || key == "claim" || strings.HasPrefix(key, "claim:")
}
