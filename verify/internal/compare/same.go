package compare

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/recount/recount/verify/result"
)

// lastBits is the relative difference that rounding on another processor may explain.
const lastBits = 1e-12

func (r *Report) sameValue(a, b result.Value) bool {
	if a.Kind != b.Kind || a.Reading != b.Reading || a.Held != b.Held || a.Total != b.Total {
		return false
	}
	if a.Row != b.Row || a.Column != b.Column {
		return false
	}
	if a.Kind == result.Float || a.Kind == result.Estimate {
		return r.sameFloat(a.Text, b.Text) && r.sameFloat(a.StdErr, b.StdErr)
	}
	return a.Text == b.Text && slices.EqualFunc(a.Items, b.Items, r.sameValue)
}

func (r *Report) sameFloat(a, b string) bool {
	if a == b {
		return true
	}
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	if errX != nil || errY != nil || !(math.Abs(x/y-1) <= lastBits || x == y) {
		return false
	}
	r.Rounded++
	return true
}

var numeral = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+(?:\.\d+)?(?:e[-+]?\d+)?`) })

// SameText says whether two texts are equal but for the last bits of the floats printed in them.
func (r *Report) SameText(a, b string) bool {
	if a == b {
		return true
	}
	return slices.Equal(numeral().Split(a, -1), numeral().Split(b, -1)) &&
		slices.EqualFunc(numeral().FindAllString(a, -1), numeral().FindAllString(b, -1), func(x, y string) bool {
			return x == y || (hasFloatDigits(x) || hasFloatDigits(y)) && r.sameFloat(x, y)
		})
}

// hasFloatDigits says whether a numeral has the 15 to 17 digits of a float
// printed in full. Whole numbers, rounded ones and long expansions must match exactly.
func hasFloatDigits(text string) bool {
	mantissa, _, _ := strings.Cut(text, "e")
	whole, decimals, pointed := strings.Cut(mantissa, ".")
	digits := len(strings.TrimLeft(whole+decimals, "0"))
	return pointed && 15 <= digits && digits <= 17
}

// Contrast words a change as "was X, and is now Y".
func Contrast(was, now string) string {
	was, now = Excerpts(was, now)
	return "was " + was + ", and is now " + now
}

// Excerpts shortens two long texts, showing them from just before they part.
func Excerpts(x, y string) (string, string) {
	const before = 30
	a, b := []rune(x), []rune(y)
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	if max(len(a), len(b)) > briefLength && same > before {
		x, y = "…"+string(a[same-before:]), "…"+string(b[same-before:])
	}
	return brief(x), brief(y)
}

const briefLength = 120

func brief(text string) string {
	if runes := []rune(text); len(runes) > briefLength {
		return string(runes[:briefLength]) + "…"
	}
	return text
}
