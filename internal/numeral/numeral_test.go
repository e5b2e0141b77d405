package numeral

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

func float(text string) result.Value { return result.Value{Kind: result.Float, Text: text} }

func estimate(mean, stderr string) result.Value {
	return result.Value{Kind: result.Estimate, Text: mean, StdErr: stderr}
}

func list(items ...result.Value) result.Value { return result.Value{Kind: result.List, Items: items} }

func TestText(t *testing.T) {
	for _, c := range []struct {
		value         result.Value
		options, want string
	}{
		{float("0.8712017673060113"), "", "0.8712017673060113"},
		{float("0.8712017673060113"), "digits=3", "0.871"},
		{float("0.8712017673060113"), "places = 1, percent", "87.1%"},
		{float("0.8712017673060113"), "percent digits=2", "87%"},
		{float("0.07"), "percent", "7%"},
		{float("1.5e-09"), "percent", "1.5×10⁻⁷%"},
		{float("1/8"), "percent", "12.5%"},
		{float("1/3"), "percent", "100/3%"},
		{float("2/3"), "places=3", "0.667"},
		{float("2.5"), "places=0", "3"},
		{float("-0.125"), "digits=2", "−0.13"},
		{float("0.5"), "digits=3", "0.500"},
		{float("9.996"), "digits=3", "10.0"},
		{float("0.00009996"), "digits=3", "0.000100"},
		{float("123456"), "digits=3", "123,000"},
		{float("123456789012"), "digits=3", "1.23×10¹¹"},
		{float("123456789012"), "digits=12", "123,456,789,012"},
		{float("1917"), "", "1917"},
		{float("-3628800"), "", "−3,628,800"},
		{float("1e-07"), "", "1×10⁻⁷"},
		{float("0"), "digits=3", "0"},
		{float("-0"), "places=2", "0.00"},
		{float("0.00034"), "places=3", "0.0003"},
		{float("-2.5e-07"), "places=2", "−3×10⁻⁷"},
		{float("0.004"), "places=0 percent", "0.4%"},
		{float("NaN"), "places=2", "NaN"},
		{float("-Inf"), "percent", "−∞"},
		{estimate("0.166912", "0.0011785"), "", "0.1669 ± 0.0012"},
		{estimate("12345.678", "250.5"), "", "12346 ± 251"},
		{estimate("0.125", "0"), "", "0.125 ± 0"},
		{estimate("0.166912", "0.0011785"), "percent", "16.69% ± 0.12%"},
		{estimate("0.74965", "0.00137"), "places=3", "0.750 ± 0.001"},
		{estimate("0.74965", "0.00137"), "digits=4", "0.7497 ± 0.0014"},
		{estimate("0.74965", "0.00137"), "digits=1", "0.7 ± 0.001"},
		{list(float("-0.125"), float("10000")), "places=2", "−0.13, 10000.00"},
		{list(float("0.125"), result.Value{Kind: result.Bool, Text: "true"}), "places=1", "0.125, true"},
		{result.Value{Kind: result.String, Text: "-1e-07"}, "", "-1e-07"},
	} {
		f, err := Parse(c.options)
		before := c.value.String()
		if got := f.Text(c.value); err != nil || got != c.want || c.value.String() != before {
			t.Errorf("%s with %q is %q (%v), want %q", before, c.options, got, err, c.want)
		}
		if again, _ := Parse(f.String()); again != f {
			t.Errorf("%q does not read back", f)
		}
	}
}

func TestTeX(t *testing.T) {
	for text, want := range map[string]string{
		"-1.23e-7": `-1.23\times10^{-7}`,
		"100/3%":   `\frac{100}{3}\%`,
		"3628800":  "3{,}628{,}800",
		"-Inf":     `-\infty`,
	} {
		if got := Read(text).Grouped().TeX(); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for options, want := range map[string]string{
		"digits=0":          "digits= must be a whole number from 1 to 100",
		"places":            "places= must be a whole number from 0 to 100",
		"places=101":        "places= must be a whole number from 0 to 100",
		"places=1 digits=2": "give one of places= and digits=, once",
		"percent=1":         "percent takes no value; for the decimals add places=1 or digits=3",
		"sig=3":             `unknown option "sig": a value takes places=N, digits=N and percent`,
	} {
		if _, err := Parse(options); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", options, err, want)
		}
	}
}

// Whatever is printed is never zero, and lies within half a unit of its own last digit.
func TestRoundingIsFaithful(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := strconv.FormatFloat(random.NormFloat64()*math.Pow10(random.IntN(40)-20), 'g', -1, 64)
		f := Format{Rounding: Places, Count: random.IntN(6)}
		if random.IntN(2) == 0 {
			f = Format{Rounding: Digits, Count: 1 + random.IntN(6)}
		}
		printed := f.number(text)
		exact, _ := new(big.Rat).SetString(text)
		shown, _ := new(big.Rat).SetString(printed)
		if shown.Sign() != exact.Sign() {
			t.Fatalf("%s with %s is %s", text, f, printed)
		}
		n := Read(printed)
		_, decimals, _ := strings.Cut(n.Digits, ".")
		last := n.Exponent - len(decimals)
		if f.Rounding == Digits {
			last = order(shown) - f.Count + 1
		}
		gap := new(big.Rat).Sub(shown, exact)
		if gap.Abs(gap).Add(gap, gap).Cmp(tenTo(last)) > 0 {
			t.Fatalf("%s with %s is %s", text, f, printed)
		}
	}
}
