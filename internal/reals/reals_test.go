package reals

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func sqrt(n int64) Number { return Int(n).Root(Int(2)) }

func TestComparisons(t *testing.T) {
	ramanujan := sqrt(163).Mul(Pi()).Exp()
	pell := sqrt(2).Add(Int(1)).Pow(Int(1000))
	for name, c := range map[string]struct {
		x, y Number
		want int
	}{
		"√2·√8":           {sqrt(2).Mul(sqrt(8)), Int(4), 0},
		"e^(π√163)":       {ramanujan, Int(262537412640768744), -1},
		"√(10^400+1)":     {PowerOfTen(400).Add(Int(1)).Root(Int(2)), PowerOfTen(200), 1},
		"(1+√2)^1000":     {pell, pell.Ceil(), -1},
		"1+e^-600":        {Int(-600).Exp().Add(Int(1)), Int(1), 1},
		"cos 10^-100":     {PowerOfTen(-100).Cos(), Int(1), -1},
		"sin π/6":         {Pi().Div(Int(6)).Sin(), Fraction(1, 2), 0},
		"sin 1000π":       {Pi().Mul(Int(1000)).Sin(), Int(0), 0},
		"4 arctan 1":      {Int(1).Arctan().Mul(Int(4)), Pi(), 0},
		"arccos −1":       {Int(-1).Arccos(), Pi(), 0},
		"ln e²":           {E().Mul(E()).Ln(), Int(2), 0},
		"∛2·∛4":           {Int(2).Root(Int(3)).Mul(Int(4).Root(Int(3))), Int(2), 0},
		"⌊√2·√8⌋":         {sqrt(2).Mul(sqrt(8)).Floor(), Int(4), 0},
		"⌈log₈ 2 × 3⌉":    {Int(2).Log(Int(8)).Mul(Int(3)).Ceil(), Int(1), 0},
		"⌊−π⌋":            {Pi().Neg().Floor(), Int(-4), 0},
		"the least int64": {Int(math.MinInt64).Neg(), Int(2).Pow(Int(63)), 0},
	} {
		if got, err := c.x.Compare(c.y); got != c.want || err != nil {
			t.Errorf("%s: got %d, %v; want %d", name, got, err, c.want)
		}
	}
}

func TestSpelling(t *testing.T) {
	for want, got := range map[string]string{
		"3.141592653589793238462643383279502884197169399375105820974944…": Pi().Decimal(61),
		"2.718281828459045235360287471352662497757247093699959574966967…": E().Decimal(61),
		"0.693147180559945309417232121458176568075500134360255254120680…": Int(2).Ln().Decimal(60),

		"4":         sqrt(2).Mul(sqrt(8)).String(),
		"0.125":     Fraction(1, 8).Decimal(10),
		"-0.666…":   Fraction(-2, 3).Decimal(3),
		"1200":      Int(1200).Decimal(2),
		"33333.3…":  Fraction(100000, 3).Decimal(2),
		"1.26…e30":  Int(2).Pow(Int(100)).Decimal(3),
		"1e-9":      PowerOfTen(-9).Decimal(3),
		"27/8":      Fraction(4, 9).Pow(Fraction(-3, 2)).String(),
		"-2":        Int(-8).Root(Int(3)).String(),
		"6":         Int(64).Log(Int(2)).String(),
		"945":       Int(9).DoubleFactorial().String(),
		"384":       Int(8).DoubleFactorial().String(),
		"2598960":   Int(52).Choose(Int(47)).String(),
		"1/16":      Fraction(1, 2).Choose(Int(3)).String(),
		"0":         Int(3).Choose(Int(4)).String(),
		"2":         Int(-7).Mod(Int(3)).String(),
		"43":        Int(7).PowMod(Int(7).Pow(Int(7)), Int(100)).String(),
		"36":        Int(-12).LCM(Int(18)).String(),
		"-1":        Int(-1).Pow(PowerOfTen(40).Add(Int(1))).String(),
		"no number": Int(1).Div(Int(0)).String(),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for name, x := range map[string]Number{
		"9^9^9":       Int(9).Pow(Int(9).Pow(Int(9))),
		"(10^6)!":     PowerOfTen(6).Factorial(),
		"e^(10^9)":    PowerOfTen(9).Exp(),
		"π^(10^15)":   Pi().Pow(PowerOfTen(15)),
		"C(10^9,10⁸)": PowerOfTen(9).Choose(PowerOfTen(8)),
	} {
		if !errors.Is(x.Err(), ErrTooLarge) {
			t.Errorf("%s: %v", name, x.Err())
		}
	}
	for want, x := range map[string]Number{
		"divides by zero":    Int(1).Div(sqrt(2).Mul(sqrt(8)).Sub(Int(4))),
		"even root":          Int(-4).Root(Int(2)),
		"logarithm":          Int(0).Ln(),
		"whole number, not":  Fraction(1, 2).Factorial(),
		"negative number ne": Int(-8).Pow(Fraction(1, 3)),
		"beyond 1":           Int(2).Arcsin(),
		"too many digits":    Int(-20000).Exp().Add(Int(1)).Ln().Mul(Pi()).Add(Pi()).Div(Pi()).Ceil(),
	} {
		if x.Err() == nil || !strings.Contains(x.Err().Error(), want) {
			t.Errorf("got %v, want %q", x.Err(), want)
		}
	}
}

func TestFunctionsAgreeWithGoAndTheirBoundsNest(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 1))
	for name, f := range map[string]struct {
		real  func(Number) Number
		float func(float64) float64
	}{
		"sin": {Number.Sin, math.Sin}, "cos": {Number.Cos, math.Cos}, "exp": {Number.Exp, math.Exp},
		"ln": {Number.Ln, math.Log}, "arctan": {Number.Arctan, math.Atan},
		"cube root": {func(x Number) Number { return x.Root(Int(3)) }, math.Cbrt},
	} {
		for range 25 {
			x := random.Float64() * math.Pow(10, float64(random.IntN(6)-3))
			y := f.real(Rat(new(big.Rat).SetFloat64(x)))
			got, _ := strconv.ParseFloat(strings.Replace(y.Decimal(17), "…", "", 1), 64)
			if want := f.float(x); math.Abs(got-want) > 1e-13*math.Abs(want) {
				t.Errorf("%s %v: got %v, want %v", name, x, got, want)
			}
			coarse := f.real(Rat(new(big.Rat).SetFloat64(x))).at(firstPrecision)
			fine := y.at(4 * firstPrecision)
			if coarse.low.Cmp(fine.low) > 0 || coarse.high.Cmp(fine.high) < 0 {
				t.Errorf("%s %v: the first bounds do not hold the finer ones", name, x)
			}
		}
	}
}
