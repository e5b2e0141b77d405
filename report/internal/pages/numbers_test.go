package pages

import (
	"strings"
	"testing"

	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/verify/result"
)

func TestNumbers(t *testing.T) {
	ranges := func(text string) string {
		var m markup
		keepRanges(&m, text)
		return m.String()
	}
	spelt := func(text string, kind result.Kind) string {
		return string(printed(numeral.Format{}, result.Value{Kind: kind, Text: text}))
	}
	plain := strings.NewReplacer(`<span class="thousands">`, ",", `<span class="range">`, "|", "</span>", "")
	for _, c := range [][2]string{
		{spelt("1917", result.Integer), "1917"},
		{spelt("-3628800", result.Integer), "−3,628,800"},
		{spelt("333952", result.Integer), "333,952"},
		{spelt("0.123456", result.Float), "0.123456"},
		{spelt("-1234567", result.String), "-1234567"},
		{ranges("0–4 and 10–12–3, a–b – <1–"), "|0–4 and |10–12–3, a–b – &lt;1–"},
		{ranges(strings.Repeat("1–", 20) + "1"), strings.Repeat("1–", 20) + "1"},
	} {
		if got := plain.Replace(c[0]); got != c[1] {
			t.Errorf("got %q, want %q", got, c[1])
		}
	}
}
