package scan

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/recount/recount/internal/strs"
)

// trueSum writes a true piece of arithmetic, in a sentence.
func trueSum(r *rand.Rand) (before, sum, after string) {
	a, b, c := 2+r.IntN(998), 2+r.IntN(98), 2+r.IntN(9998)
	cents := func(n int) string { return fmt.Sprintf("$%d.%02d", n/100, n%100) }
	sums := []string{
		fmt.Sprintf("%d + %d = %d", a, c, a+c),
		fmt.Sprintf("%d − %d = %d", a+c, a, c),
		fmt.Sprintf("%d × %d =\n%d", a, b, a*b),
		fmt.Sprintf("%d ÷ %d = %d", a*b, b, a),
		fmt.Sprintf("(%d + %d) x %d = %d", a, c, b, (a+c)*b),
		fmt.Sprintf("%d miles + %d miles = %d miles", a, b, a+b),
		fmt.Sprintf("%s + %s = %s", cents(c), cents(a), cents(a+c)),
		fmt.Sprintf("%d × %s = %s", b, cents(c), cents(b*c)),
		fmt.Sprintf("%d/%d = %.3f", c, b, float64(c)/float64(b)),
		fmt.Sprintf("%d of %d (%.1f%%)", b, b+a/4, 100*float64(b)/float64(b+a/4)),
		fmt.Sprintf(`$%d \cdot %d + %d = %d$`, a, b, c, a*b+c),
		fmt.Sprintf(`\[\frac{%d}{%d} = %d\]`, a*b, b, a),
		fmt.Sprintf(`$%d^2 - %d = %d$`, b, a, b*b-a),
		fmt.Sprintf("\\begin{align*} x &= %d + %d \\\\\n&= %d \\end{align*}", a, c, a+c),
	}
	starts := []string{"", "So ", "That gives ", "- ", "The total: ", "We find that\n"}
	ends := []string{"", ".", ", as before.", " in all.", "; and so on."}
	return starts[r.IntN(len(starts))], sums[r.IntN(len(sums))], ends[r.IntN(len(ends))]
}

// plant changes one digit, and starts no number with a zero.
func plant(r *rand.Rand, sum string) string {
	for {
		at := r.IntN(len(sum))
		digit := byte('0' + r.IntN(10))
		leads := at == 0 || !strs.IsDigit(sum[at-1]) && sum[at-1] != '.'
		if strs.IsDigit(sum[at]) && digit != sum[at] && (digit != '0' || !leads) {
			return sum[:at] + string(digit) + sum[at+1:]
		}
	}
}

func TestPlantedDigitsAreFound(t *testing.T) {
	const trials = 2000
	r := rand.New(rand.NewPCG(1, 2))
	var missed []string
	for range trials {
		before, sum, after := trueSum(r)
		if report := scanned("a.md", before+sum+after, false); report.Checked != 1 || len(report.Problems) > 0 {
			t.Fatalf("%q: %d checked, with %v", before+sum+after, report.Checked, report.Problems)
		}
		wrong := before + plant(r, sum) + after
		if len(scanned("a.md", wrong, false).Problems) == 0 {
			missed = append(missed, wrong)
		}
	}
	t.Logf("found %d of %d", trials-len(missed), trials)
	if len(missed) > trials*2/100 {
		t.Errorf("missed %d of %d:\n%s", len(missed), trials, strings.Join(missed, "\n"))
	}
}
