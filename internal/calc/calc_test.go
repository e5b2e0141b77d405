package calc

import (
	"strings"
	"testing"

	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/internal/units"
)

// lineOf makes a line of text in which dollars enclose TeX.
func lineOf(t testing.TB, text string) string {
	var line strings.Builder
	for i, piece := range strings.Split(text, "$") {
		if i%2 == 0 {
			line.WriteString(piece)
			continue
		}
		formula := tex.Parse(piece, true)
		if formula.Fault != nil {
			t.Fatalf("%s: %v", text, formula.Fault)
		}
		line.WriteString(Flatten(formula.Body, nil).Line)
	}
	return Tidy(line.String())
}

func valueOf(line string, options Options) (reals.Number, error) {
	s, err := Parse(line, options)
	if err != nil {
		return reals.Number{}, err
	}
	assertion, err := s.Assert(new(Env))
	if err != nil {
		return reals.Number{}, err
	}
	return assertion.Tests[0].Value, nil
}

// rows cuts a table into lines, and each into a head and its items.
func rows(table string, row func(head, item string)) {
	for line := range strings.Lines(strings.TrimSpace(table)) {
		fields := strings.Split(strings.TrimSpace(line), " ¦ ")
		for _, item := range fields[1:] {
			row(fields[0], item)
		}
	}
}

func TestValues(t *testing.T) {
	rows(`
		1024 ¦ $2^{10}$ ¦ 2^10 ¦ 2¹⁰ ¦ 2**10 ¦ 2^(5+5) ¦ $4^5$ ¦ 32 squared ¦ $10000000000_2$ ¦ 0x400 ¦ 2000₈ ¦ $(400)_{16}$
		120 ¦ 5! ¦ $5!$ ¦ 5 factorial ¦ $\prod_{k=1}^5 k$ ¦ 1 × 2 × … × 5 ¦ $5 \cdot 4 \cdots 1$ ¦ $\binom{10}{3}$ ¦ C(10,3)
		120 ¦ ${10 \choose 3}$ ¦ 10 choose 3 ¦ $\frac{10!}{3!\,7!}$ ¦ $\frac{10!}{3!7!}$ ¦ 3 x 40 ¦ 3x40 ¦ 3 times 40
		37/4 ¦ $2 \times 4\frac58$ ¦ $4\frac58 \cdot 2$ ¦ 2 × 4 5/8 ¦ 2 × 4⅝ ¦ $9\tfrac{1}{4}$ ¦ nine and a quarter
		8/37 ¦ $1 \div 4\frac58$ ¦ 1 / 4⅝
		-4 ¦ $-2^2$ ¦ −2² ¦ -2^2 ¦ $2 \cdot -2$ ¦ $\lfloor -\pi \rfloor$ ¦ $\sqrt[3]{-64}$ ¦ minus four ¦ 2 − 6 ¦ 2 - 6 ¦ $2-6$
		4 ¦ $\sqrt2\sqrt8$ ¦ √2√8 ¦ √16 ¦ sqrt(16) ¦ $|{-4}|$ ¦ $2|1-3|$ ¦ $\left|1-|{-5}|\right|$ ¦ ||1 - 3| - 6| ¦ $16^{1/2}$
		4 ¦ $\log_2 16$ ¦ log2(16) ¦ log_2(16) ¦ log₂ 16 ¦ $\ln e^4$ ¦ $\frac{\ln 16}{\ln 2}$ ¦ $\gcd(12,100)$ ¦ gcd(8, 12, 20)
		4 ¦ $\lceil \pi \rceil$ ¦ $25 \bmod 7$ ¦ 25 mod 7 ¦ $2^{1000001} \bmod 7$ ¦ $\max(1, 4, 3)$ ¦ $\min\{4,5\}$ ¦ $2[3-1]$
		1/2 ¦ $\sin 30^\circ$ ¦ sin 30° ¦ $\cos\frac{\pi}{3}$ ¦ $\sin^2(\pi/4)$ ¦ $2^{-1}$ ¦ 2^-1 ¦ 2⁻¹ ¦ half ¦ 1 in 2 ¦ 50%
		1/2 ¦ $\frac{2}{\pi}\tan^{-1} 1$ ¦ $\sin 15^\circ \cos 15^\circ \cdot 2$ ¦ $0.1_2$ ¦ $0.4\overline{9}$ ¦ 25% of 2
		1/7 ¦ $0.\overline{142857}$ ¦ $0.\dot14285\dot7$ ¦ 0.(142857) ¦ a seventh ¦ one chance in seven ¦ 2 out of 14
		1/3 ¦ $0.\bar3$ ¦ 0.3 recurring ¦ 33⅓% ¦ $33\frac13\%$ ¦ 33 1/3 per cent ¦ 1 : 3 ¦ 1:3 ¦ 1 to 3
		204 ¦ $\sum_{k=1}^8 k^2$ ¦ $\sum_{0<k\le8} k^2$ ¦ $1^2+2^2+\dots+8^2$ ¦ 1² + 2² + … + 7² + 8² ¦ 204th ¦ the 204th
		5050 ¦ $1+2+\cdots+100$ ¦ 1 + 2 + 3 + ... + 100 ¦ $\sum_{i=1}^{100}\sum_{j=1}^{i} 1$ ¦ $5{,}050$ ¦ $5,\!050$
		127 ¦ 1 + 2 + 4 + … + 64 ¦ $2^0+2^1+\dots+2^6$ ¦ $\sum_{d \mid 64} d$ ¦ $7F_{16}$ ¦ $2^7-1$ ¦ 2^7-1
		9/10 ¦ $\frac1{1\cdot2}+\frac1{2\cdot3}+\dots+\frac1{9\cdot10}$ ¦ 1 − 10%
		23 ¦ 23rd ¦ twenty-third ¦ $23^{\text{rd}}$ ¦ $n = 23$ ¦ $L(7) = 23$ ¦ $P(X \le 3) = 23$ ¦ the mean = 23 ¦ $|S| = 23$
		23 ¦ $\hat p = 23$ ¦ $\mathbb{E}[X] = 23$ ¦ $23.$ ¦ 23 distinct moves ¦ 23 in all ¦ $x_1 = y = 23$ ¦ 23× ¦ 23-fold
		56 ¦ twice 28 ¦ half of 112 ¦ £7 × 8 ¦ 50 ways + 6 ways ¦ $\begin{aligned} n &= 7\times8 \\ &= 56 \end{aligned}$
		500000 ¦ half a million ¦ ½ million ¦ 1/2 million ¦ $5e5$ ¦ $5\times10^5$
		945 ¦ 9!! ¦ $(2\cdot5-1)!!$
		3.141592653… ¦ π ¦ pi ¦ $4\arctan 1$ ¦ $\arccos(-1)$
		4.436563656… ¦ $2e - 1$`, func(want, text string) {
		got, err := valueOf(lineOf(t, text), Options{})
		exact, _ := valueOf(want, Options{})
		if side, _ := got.Compare(exact); err != nil || side != 0 && got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	})
}

func TestRefusals(t *testing.T) {
	rows(`
		two ways ¦ $6/2(1+2)$ ¦ 6 ÷ 2(1 + 2) ¦ $1/2\pi$ ¦ 8/4/2 ¦ 3/4 ÷ 1/2 ¦ $\log 100$ ¦ $\lg 8$ ¦ 2^3^2 ¦ $2\frac32$ ¦ 5-6 ¦ 5–6
		two ways ¦ $\sin\pi/6$ ¦ $\ln(2)^2$ ¦ $\ln 2\sqrt3$ ¦ √2π ¦ $1+7 \bmod 3$ ¦ $7 \bmod 3 \times 2$ ¦ 100 + 10% ¦ $[7/2]$
		two ways ¦ 0.1(6) ¦ 9:36 ¦ 1:2:3 ¦ $2\frac12^2$ ¦ $10 368$ ¦ 3 100/200 ¦ 43 ± 2% ¦ $(2)3$ ¦ 2 + 4 + … + 64 ¦ 5!!!
		too large ¦ $9^{9^{9^9}}$ ¦ $(10^9)!$ ¦ $\sum_{k=1}^{10^{12}} k$ ¦ $e^{e^{e^{e^e}}}$ ¦ $\sum_{k=1}^{999999} \frac1k$
		too large ¦ $\sum_{i=1}^{9999}\sum_{j=1}^{9999}\sum_{k=1}^{9999} 1$
		by zero ¦ 1/0 ¦ $\tan 90^\circ$ ¦ $0^{-1}$ ¦ $\frac{1}{\sqrt2\sqrt8-4}$
		no value ¦ $x+1$ ¦ $2x = 6$ ¦ 5k ¦ many ¦ $\cancel{5}$
		not follow ¦ 1 + 3 + 5 + … + 100
		does not end ¦ 1 + 1/2 + 1/4 + …
		not one value ¦ 5 or 6 ¦ 5, 6 ¦ n = 5 or 6
		two units ¦ 3 feet + 4 inches ¦ 12 inches = 1 foot ¦ £3 + €4
		plain unit ¦ 1 milion ¦ 1 mln ¦ two thrids ¦ 0.5 precent ¦ 5 less
		base 2 ¦ $102_2$`, func(want, text string) {
		if got, err := valueOf(lineOf(t, text), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, %v; want %q", text, got, err, want)
		}
	})
}

func TestMeasures(t *testing.T) {
	rows(`
		d 750 ¦ £3 2s. 6d. ¦ £3, 2s. 6d ¦ 62s.6d. ¦ three pounds, two shillings and six pence ¦ £3 + 30d. ¦ 750 ¦ $\pounds 3\frac18$
		farthing 105 ¦ 2s. 2¼d. ¦ 2s. 2 1/4d.
		hr 48/11 ¦ 4 hr. 21 min. 49 1/11 sec. ¦ $4\frac4{11}$ hours ¦ 4h 21m 49 1/11s
		min 576 ¦ 9:36 ¦ 9 hours 36 minutes ¦ $9\,\mathrm{h}\ 36\,\mathrm{min}$ ¦ 34,560 sec
		s 3723 ¦ 1:02:03 ¦ 62:03
		in 861 ¦ 71 ft. 9 in. ¦ 71′ 9″ ¦ 71' 9" ¦ 23 yards 2 feet 9 inches
		m -1500 ¦ -1 km 500 m ¦ −1.5km ¦ $-\frac32\text{ km}$
		deg 61/2 ¦ 30° 30′
		acre 1 ¦ 4,840 sq. yd.
		min error ¦ 3 km ¦ 3 + 4 min ¦ 9:66 ¦ 2 min 3 ¦ 3 moves ¦ 2 min 3 hr`, func(head, text string) {
		unit, want, _ := strings.Cut(head, " ")
		target, err := units.To(unit, nil)
		if err != nil {
			t.Fatal(err)
		}
		got, err := valueOf(lineOf(t, text), Options{Unit: target})
		if (err != nil) != (want == "error") || err == nil && got.String() != want {
			t.Errorf("%s in %s: got %v, %v; want %s", text, unit, got, err, want)
		}
	})
}

func TestStatements(t *testing.T) {
	rows(`
		true ¦ $7\times8=56$ ¦ 1/3 = 0.333 ¦ 0.667 = 2/3 ¦ 2/3 = 0.666… ¦ 0.999… = 1 ¦ $22/7 \approx 3$ ¦ $2^{20} \approx 1{,}000{,}000$
		true ¦ $\sqrt2\sqrt8 = 4 < 5 \ne 6$ ¦ $e^{\pi\sqrt{163}} \ne 262537412640768744$ ¦ $\frac\pi6 = 30^\circ$ ¦ 90° − 60° = 30°
		true ¦ $2^{10} \equiv 2 \pmod 7$ ¦ 17 ≡ -3 mod 5 ¦ $17 = 2 \pmod 5$ ¦ $7^{7^7} \bmod 100 = 43$ ¦ $3 \mid 12$ ¦ $5 \nmid 12$
		true ¦ $N \equiv 0, 2 \pmod 4$ ¦ $N \equiv 0 \text{ or } N \equiv 2 \pmod 4$ ¦ $N \in \{5,6\}$ ¦ $N \ne 1, 2$ ¦ N is even
		true ¦ $x_1, N \ge 0$ ¦ $N > 0, x_1 < 4$ ¦ $N = 2x_1$ and $x_1 \text{ is prime}$ ¦ $N<0 \implies 1=2$ ¦ $N<0 \iff x_1<0$
		true ¦ $(N < 0 \lor N > 5) \land x_1 = 3$ ¦ $1+2+\dots+N = \frac{N(N+1)}2$ ¦ $1+3+5+\dots+(2N-1) = N^2$ ¦ N-1 = 5
		true ¦ $\begin{cases} 1 & N < 0 \\ N/2 & \text{otherwise} \end{cases} = x_1$ ¦ $\alpha N = 12$ ¦ $\text{cars} - N = 7$
		7×8 = 54 is false: the left side is 56 ¦ $7\times8=54$ ¦ $56 = 7\times8 = 54$
		2/3 = 0.666 is false: the left side is 0.66666… ¦ 2/3 = 0.666
		125/216 ≈ 59.7% is false: the left side is 57.870…% ¦ $\frac{125}{216}\approx59.7\%$
		N ≡ 1, 3 is false: the sides leave 2 and 1 ¦ $N \equiv 1, 3 \pmod 4$
		1.5 = 1.54 is false ¦ 1.5 = 1.54
		100 ≈ 140 is false ¦ 100 ≈ 140
		22/7 = 3 is false: the left side is 22/7 ¦ 22/7 = 3
		it does not say how near is near enough ¦ $\pi \approx 22/7$
		y has no value ¦ $N = 2y$ ¦ $y = N$ ¦ $N = y$
		a congruence needs its modulus ¦ $N \equiv 2$
		"N > 0 and N < 9 or N = 1" can be read two ways; add brackets ¦ N > 0 and N < 9 or N = 1`, func(want, text string) {
		env := new(Env)
		var options Options
		for name, value := range map[string]int64{"N": 6, "x_1": 3, "alpha": 2, "cars": 13} {
			env.Bind(Name(name), reals.Int(value))
			options.Unknowns = append(options.Unknowns, Name(name))
		}
		var falsehood *Falsehood
		s, err := Parse(lineOf(t, text), options)
		if err == nil {
			falsehood, err = s.Refute(env)
		}
		got := "true"
		if err != nil {
			got = err.Error()
		} else if falsehood != nil {
			got = falsehood.String()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	})
}

func TestShow(t *testing.T) {
	rows(`
		4 5/8×2 ¦ $4\frac58\times2$
		(√5-1)/2 ¦ $\frac{\sqrt5-1}{2}$
		(1/2)π ¦ $\frac12\pi$
		2^(n-1)+C(52, 5) ¦ $2^{n-1}+\binom{52}{5}$
		(1, 2; 3, 4) ¦ $\begin{pmatrix}1&2\\3&4\end{pmatrix}$
		10,368 ¦ $10{,}368$`, func(want, text string) {
		if got := Show(lineOf(t, text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	})
}

func pence(t *testing.T) *units.Target {
	target, err := units.To("d", nil)
	if err != nil {
		t.Fatal(err)
	}
	return target
}
