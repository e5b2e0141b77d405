package linear

import (
	"testing"

	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
)

func TestText(t *testing.T) {
	r := Reader{
		Sheet: tex.NewSheet(map[string]string{"half": `\frac12`}),
		Value: func(name string) (result.Value, bool) {
			return result.Value{Kind: result.Float, Text: "0.87120"}, name == "r"
		},
	}
	for text, want := range map[string]string{
		`$\frac{n+1}{2} \le x_i^2$`:                     "(n + 1)/2 ≤ xᵢ²",
		`At $N=8$, $-2^{N-1}$`:                          "At N = 8, −2ᴺ⁻¹",
		`$x_{\max}$ and $2^{q+1}$ and $2^{2^n}$`:        "x_max and 2^(q+1) and 2^(2^n)",
		`$\half x$, $1\half$, $\frac{1}{2x}$`:           "(1/2)x, 1 1/2, 1/(2x)",
		`$\sqrt{n}\log n$, $\sqrt[3]{a+b}$`:             "√n log n, ³√(a + b)",
		`$\binom{52}{5} = 2{,}598{,}960$`:               "C(52, 5) = 2,598,960",
		`$f'(a,b)$, $90^\circ$, $1,000$`:                "f′(a, b), 90°, 1,000",
		`$\bar x$, $\overline{AB}$`:                     "x\u0304, overline(AB)",
		`$a \equiv 1 \pmod 4$`:                          "a ≡ 1 (mod 4)",
		`$\begin{pmatrix}1&2\\3&4\end{pmatrix}$`:        "(1 2; 3 4)",
		`$r=\result[digits=2]{r}$, $\result{q}$`:        "r = 0.87, [no value: q]",
		`$5 to $10, $5-$10, US$ or AU$, \$x\$, ($) ($)`: "$5 to $10, $5-$10, US$ or AU$, $x$, ($) ($)",
		`$\frobnicate$`:                                 `$\frobnicate$`,
	} {
		if got := r.Text(text); got != want {
			t.Errorf("%s is %q, want %q", text, got, want)
		}
	}
}

func TestScriptTablesRunInStep(t *testing.T) {
	if len([]rune(raised)) != len([]rune(raisedPlain)) || len([]rune(lowered)) != len([]rune(loweredPlain)) {
		t.Error("the tables of raised and lowered characters are out of step")
	}
}
