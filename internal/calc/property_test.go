package calc

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/recount/recount/internal/tex"
)

// A sample is one expression in TeX, in plain text, and as Go works it out.
type sample struct {
	tex, plain string
	value      float64
	rank       int // how tightly it binds
}

const (
	sumRank = iota
	productRank
	powerRank
	atomRank
)

// at brackets the sample if it binds less tightly than its place needs.
func (s sample) at(rank int) sample {
	if s.rank < rank {
		return sample{`\left(` + s.tex + `\right)`, "(" + s.plain + ")", s.value, atomRank}
	}
	return s
}

func spelt(texForm, plainForm string, value float64, rank int, args ...sample) sample {
	var texs, plains []any
	for _, arg := range args {
		texs = append(texs, arg.tex)
		plains = append(plains, arg.plain)
	}
	return sample{fmt.Sprintf(texForm, texs...), fmt.Sprintf(plainForm, plains...), value, rank}
}

func randomLeaf(random *rand.Rand) sample {
	n := 1 + random.IntN(9)
	switch random.IntN(6) {
	case 0:
		return sample{`\pi `, "π", math.Pi, atomRank}
	case 1:
		value := float64(n) + 3.0/8
		return sample{fmt.Sprintf(`%d\frac38`, n), fmt.Sprintf("%d 3/8", n), value, powerRank}
	case 2:
		return sample{fmt.Sprint(n, "!"), fmt.Sprint(n, "!"), math.Gamma(float64(n + 1)), powerRank}
	case 3:
		text := fmt.Sprintf("%d.25", n)
		return sample{text, text, float64(n) + 0.25, atomRank}
	}
	return sample{strconv.Itoa(n), strconv.Itoa(n), float64(n), atomRank}
}

func randomSample(random *rand.Rand, depth int) sample {
	if depth == 0 {
		return randomLeaf(random)
	}
	a := randomSample(random, random.IntN(depth))
	b := randomSample(random, depth-1)
	switch kind := random.IntN(11); {
	case kind == 0:
		return spelt(`%s-%s`, "%s − %s", a.value-b.value, sumRank, a, b.at(productRank))
	case kind == 1:
		return spelt(`%s\times %s`, "%s × %s", a.value*b.value, productRank, a.at(productRank), b.at(powerRank))
	case kind == 2 && math.Abs(b.value) > 1e-3:
		return spelt(`\frac{%s}{%s}`, "(%s)/(%s)", a.value/b.value, productRank, a, b)
	case kind == 3 && math.Abs(b.value) > 1e-3:
		quotient := spelt(`%s\div %s`, "%s ÷ %s", a.value/b.value, productRank, a.at(powerRank), b.at(powerRank))
		return quotient.at(atomRank)
	case kind == 4:
		return spelt(`%s^3`, "%s³", b.value*b.value*b.value, powerRank, b.at(atomRank))
	case kind == 5:
		return spelt(`-%s`, "−%s", -b.value, sumRank, b.at(productRank))
	case kind == 6 && b.value > 1e-3:
		return spelt(`\sqrt{%s}`, "√(%s)", math.Sqrt(b.value), powerRank, b)
	case kind == 7:
		return spelt(`\left|%s\right|`, "abs(%s)", math.Abs(b.value), powerRank, b)
	case kind == 8 && math.Abs(b.value) < 100:
		return spelt(`\sin(%s)`, "sin(%s)", math.Sin(b.value), powerRank, b)
	case kind == 9 && b.value > 1e-3:
		return spelt(`\ln(%s)`, "ln(%s)", math.Log(b.value), powerRank, b)
	}
	return spelt(`%s+%s`, "%s + %s", a.value+b.value, sumRank, a, b.at(productRank))
}

func TestTeXAndPlainTextAgreeWithEachOtherAndWithGo(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 2))
	for range 600 {
		s := randomSample(random, 1+random.IntN(4))
		fromTeX, texErr := valueOf(lineOf(t, "$"+s.tex+"$"), Options{})
		fromPlain, plainErr := valueOf(Plain(s.plain), Options{})
		if texErr != nil || plainErr != nil {
			t.Errorf("%s: %v; %s: %v", s.tex, texErr, s.plain, plainErr)
			continue
		}
		digits := fromTeX.Decimal(40)
		if digits != fromPlain.Decimal(40) {
			t.Errorf("%s is %s, but %s is %s", s.tex, digits, s.plain, fromPlain.Decimal(40))
		}
		got, _ := strconv.ParseFloat(strings.Replace(digits, "…", "", 1), 64)
		if math.Abs(got-s.value) > 1e-7*max(math.Abs(s.value), 1) {
			t.Errorf("%s is %s, but Go gives %v", s.plain, digits, s.value)
		}
	}
}

// FuzzLine holds that no text panics, as plain text or as TeX.
func FuzzLine(f *testing.F) {
	for _, seed := range []string{
		`4\frac58 \times 2 \approx 9.3`, "about 1 in 6.5", `\sum_{k=1}^8 k^2`, "1 + 2 + … + 9",
		"between 3 and 4%", "2A₁₆", "0.1̅6̅ ± 2", `|\log_2 8|!`, "£3 2s. 6d.",
		`N \equiv 0, 2 \pmod 4`, `\begin{cases} 1 & 2<3 \\ 0 & \text{else}\end{cases}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, line := range []string{Plain(text), Flatten(tex.Parse(text, true).Body, nil).Line} {
			Show(line)
			for _, options := range []Options{{}, {Unknowns: []string{"N"}, Unit: pence(t)}} {
				s, err := Parse(line, options)
				if err != nil {
					continue
				}
				_, _ = s.Refute(new(Env))
				_, _ = s.Assert(new(Env))
			}
		}
	})
}
