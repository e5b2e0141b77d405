package judge

import (
	"flag"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/recount/recount/internal/book/read"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/verify/result"
)

// TestMain seeds the properties. The flags -rapid.seed and -rapid.checks still override it.
func TestMain(m *testing.M) {
	flags := map[string]string{"rapid.seed": "378", "rapid.checks": "1500", "rapid.nofailfile": "true"}
	for name, value := range flags {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func grouped(digits, separator string) string {
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + separator + digits[i:]
	}
	return digits
}

const (
	smallWords = "zero one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
	tensWords = "twenty thirty forty fifty sixty seventy eighty ninety"
)

func inWords(n int64) string {
	for _, scale := range []struct {
		size int64
		word string
	}{{1e12, "trillion"}, {1e9, "billion"}, {1e6, "million"}, {1e3, "thousand"}, {100, "hundred"}} {
		switch rest := n % scale.size; {
		case n < scale.size:
		case rest == 0:
			return inWords(n/scale.size) + " " + scale.word
		case rest < 100:
			return inWords(n-rest) + " and " + inWords(rest)
		default:
			return inWords(n-rest) + " " + inWords(rest)
		}
	}
	switch {
	case n < 20:
		return strings.Fields(smallWords)[n]
	case n%10 == 0:
		return strings.Fields(tensWords)[n/10-2]
	}
	return inWords(n-n%10) + "-" + inWords(n%10)
}

// exactForms spells a number in every exact form that the manual accepts.
func exactForms(x *big.Rat) []string {
	size := new(big.Rat).Abs(x)
	p, q := size.Num().String(), size.Denom().String()
	forms := []string{p + "/" + q, fmt.Sprintf(`$\frac{%s}{%s}$`, grouped(p, "{,}"), q)}
	if whole, part := new(big.Int).QuoRem(size.Num(), size.Denom(), new(big.Int)); part.Sign() == 0 {
		forms = append(forms, p, grouped(p, ","), grouped(p, " "), "£"+p, p+" moves",
			`$\boxed{`+grouped(p, "{,}")+`}$`, "$"+grouped(p, `\,`)+"$")
		if len(p) <= 15 {
			forms = append(forms, inWords(whole.Int64()))
		}
	} else {
		forms = append(forms, fmt.Sprintf(`$%v\tfrac{%v}{%s}$`, whole, part, q))
		if len(part.String()) != 3 {
			forms = append(forms, fmt.Sprintf("%v %v/%s", whole, part, q))
		}
	}
	for i := range forms {
		if x.Sign() < 0 {
			forms[i] = "−" + forms[i]
		}
	}
	return forms
}

var rationals = rapid.Custom(func(t *rapid.T) *big.Rat {
	const pattern = `-?(0|[1-9][0-9]{0,4}|[1-9][0-9]{0,14}|[1-9][0-9]{30,40})(/[1-9][0-9]{0,3})?`
	return rational(rapid.StringMatching(pattern).Draw(t, "number"))
})

func TestEveryExactFormIsItsNumberAndNoOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rationals.Draw(t, "x")
		text := rapid.SampledFrom(exactForms(x)).Draw(t, "text")
		if got := verdictOf(text, ratio(x.RatString())); got != result.Confirmed {
			t.Fatalf("%q against %v: %s", text, x, got)
		}
		near := new(big.Rat).Add(x, rational("1e-50"))
		for _, other := range []*big.Rat{rationals.Draw(t, "other"), new(big.Rat).Neg(x), near} {
			if got := verdictOf(text, ratio(other.RatString())); other.Cmp(x) != 0 && got != result.Refuted {
				t.Fatalf("%q against %v: %s", text, other, got)
			}
		}
	})
}

func TestRoundingIsConfirmedAndTheNextButOneIsNot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, places := rationals.Draw(t, "x"), rapid.IntRange(1, 12).Draw(t, "places")
		step := rational(fmt.Sprint(rapid.SampledFrom([]string{"-1.01", "1.01"}).Draw(t, "step"), "e-", places))
		beyond := new(big.Rat).Add(x, step)
		for y, want := range map[*big.Rat]result.Verdict{x: result.Confirmed, beyond: result.Refuted} {
			percent := new(big.Rat).Mul(y, big.NewRat(100, 1)).FloatString(max(places-2, 0)) + "%"
			forms := []string{y.FloatString(places), y.FloatString(places) + "e0", percent}
			for _, text := range forms[:min(places+1, 3)] {
				if got := verdictOf(text, ratio(x.RatString())); got != want {
					t.Fatalf("%q against %v: %s, want %s", text, x, got, want)
				}
			}
		}
	})
}

func TestAListInAnyStyleIsItselfAndNoOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ns := rapid.SliceOfN(rapid.IntRange(-5, 2000), 1, 8).Draw(t, "list")
		separator := rapid.SampledFrom([]string{",", ", ", " ", "; "}).Draw(t, "separator")
		text := strings.ReplaceAll(ints(ns...).String(), ", ", separator)
		other := rapid.OneOf(rapid.Permutation(ns), rapid.SliceOfN(rapid.SampledFrom(ns), 0, 9)).Draw(t, "other")
		sameItems := slices.Equal(slices.Sorted(slices.Values(ns)), slices.Sorted(slices.Values(other)))
		if got := verdictOf(text, ints(other...)); (got == result.Confirmed) != slices.Equal(ns, other) {
			t.Fatalf("%q against the list %v: %s", text, other, got)
		}
		if got := verdictOf(text, set(ints(other...))); (got == result.Confirmed) != sameItems {
			t.Fatalf("%q against the set %v: %s", text, other, got)
		}
	})
}

var awkwardStrings = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"a", "B", "1", "none", "no", "ways", "and", "true", " ", " ", "\n", ",", ";", "(", ")", "]",
	`"`, "“", "”", "$", `\`, "½", "\u202f", "\u2064",
}), 0, 4), func(parts []string) string { return strings.Join(parts, "") })

// values makes any value that nb can, of one kind throughout or of many.
func values() *rapid.Generator[value] {
	leaves := []*rapid.Generator[value]{
		rapid.Map(rapid.IntRange(-3, 1200), func(n int) value { return integer(strconv.Itoa(n)) }),
		rapid.Map(rationals, func(x *big.Rat) value { return ratio(x.RatString()) }),
		rapid.Map(rapid.Float64(), func(x float64) value { return float(strconv.FormatFloat(x, 'g', -1, 64)) }),
		rapid.Map(awkwardStrings, str),
		rapid.Map(rapid.Bool(), truth),
	}
	return rapid.Custom(func(t *rapid.T) value {
		g := rapid.SampledFrom(append(leaves, rapid.OneOf(leaves...))).Draw(t, "leaves")
		for range rapid.IntRange(0, 3).Draw(t, "depth") {
			if rapid.IntRange(0, 5).Draw(t, "ragged") == 5 {
				g = rapid.OneOf(g, rapid.OneOf(leaves...))
			}
			g = rapid.Map(rapid.SliceOfN(g, 0, 3), func(items []value) value { return list(items...) })
			if rapid.Bool().Draw(t, "set") {
				g = rapid.Map(g, set)
			}
		}
		return g.Draw(t, "value")
	})
}

func TestAValueReadsBackAsConfirmed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := values().Draw(t, "v")
		if got, problems := judged(claim{Text: "see", Value: v.String()}, v); got.Verdict != result.Confirmed {
			t.Fatalf("%q: %s: %s", v, got.Verdict, messages(problems))
		}
	})
}

func TestPastingTheAdviceMakesTheClaimExpected(t *testing.T) {
	advice, file := regexp.MustCompile(`, add ((?:actual|reading)=.*)$`), filepath.Join(t.TempDir(), "a.md")
	rapid.Check(t, func(t *rapid.T) {
		v, other := values().Draw(t, "v"), values().Draw(t, "other")
		c := claim{Text: "see", Value: other.String()}
		switch rapid.IntRange(0, 4).Draw(t, "kind") {
		case 1:
			v = readings(under("one way", v), under("another", other))
		case 2:
			v = readings(under("one way", v), under("another", v))
		case 3:
			v = estimate("0.25", "0.001")
		}
		got, problems := judged(c, v)
		if got.Expected || got.Verdict == result.Errored {
			return
		}
		m := advice.FindStringSubmatch(problems[0].Message)
		if m == nil {
			t.Fatalf("no advice in %q", problems[0].Message)
		}
		if err := os.WriteFile(file, []byte("[see]{claim=x "+m[1]+"}\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		b := read.Book(file)
		if len(b.Problems) > 0 {
			t.Fatalf("with %s: %v", m[1], b.Problems)
		}
		c.Actual, c.Reading = b.Chapters[0].Claims[0].Actual, b.Chapters[0].Claims[0].Reading
		if again, problems := judged(c, v); !again.Expected || again.Verdict != got.Verdict {
			t.Fatalf("with %s: %s", m[1], messages(problems))
		}
	})
}

// FuzzClaimedText holds that no text panics, that an exact one confirms one number and is read as that number,
// and that any string in a list reads back, unless it holds one of the characters that are marks in a line of calc.
func FuzzClaimedText(f *testing.F) {
	for _, seed := range []string{
		"5", "10,368", "3 1/2", `$\boxed{\tfrac23}$`, "3.6 × 10⁶", "66.5%", "twenty-three moves", "1, 2 and 3",
		"(1,2); [3]", `“a, b”, "c"`, "0.5 ± 0.01", "-£3 million", `$n = 2+3 \approx 5$`, "about 1 in 6", "1, 2, …",
		"\x00", "\x1b[0m",
	} {
		f.Add(seed)
	}
	targets := []value{
		integer("5"), ratio("7/2"), float("0.665"), ints(1, 2, 3), set(list(ints(1, 2), ints(3))), ints(),
		each(str, "a, b", "c"), set(list(integer("1"), str("a"), ints(2))),
		str("a"), truth(true), estimate("0.5", "0.01"),
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		for _, v := range targets {
			got, problems := judged(claim{Text: text}, v)
			if !got.Expected && len(problems) == 0 {
				t.Fatalf("%q against %v: %s without a problem", text, v, got.Verdict)
			}
			isPlain := rational(got.Claimed) != nil && len(got.Claimed) < calc.MaxDigits
			if got.Verdict == result.Confirmed && isPlain && got.Margin == "0" {
				if again := verdictOf(got.Claimed, v); again != got.Verdict {
					t.Fatalf("%q confirms %v, but is read as %q, which is %s", text, v, got.Claimed, again)
				}
			}
		}
		five, _ := judged(claim{Text: text}, integer("5"))
		exact := five.Verdict == result.Confirmed && five.Margin == "0"
		if exact && verdictOf(text, integer("500")) == result.Confirmed {
			t.Fatalf("%q confirms both 5 and 500", text)
		}
		if v := each(str, text, text); calc.Show(text) == text && verdictOf(v.String(), v) != result.Confirmed {
			t.Fatalf("%q does not read back", v)
		}
	})
}
