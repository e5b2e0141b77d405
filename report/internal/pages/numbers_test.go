package pages

import (
	"strings"
	"testing"
)

func TestNumbers(t *testing.T) {
	ranges := func(text string) string {
		var m markup
		keepRanges(&m, text)
		return m.String()
	}
	plain := strings.NewReplacer(`<span class="thousands">`, ",", `<span class="range">`, "|", "</span>", "")
	for _, c := range [][2]string{
		{string(spelt("1917", true)), "1917"},
		{string(spelt("-3628800", true)), "−3,628,800"},
		{string(spelt("333952", true)), "333,952"},
		{string(spelt("0.123456", true)), "0.123456"},
		{string(spelt("-1234567", false)), "-1234567"},
		{ranges("0–4 and 10–12–3, a–b – <1–"), "|0–4 and |10–12–3, a–b – &lt;1–"},
		{ranges(strings.Repeat("1–", 20) + "1"), strings.Repeat("1–", 20) + "1"},
	} {
		if got := plain.Replace(c[0]); got != c[1] {
			t.Errorf("got %q, want %q", got, c[1])
		}
	}
}
