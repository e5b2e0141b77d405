package calc

import "github.com/recount/recount/internal/reals"

type number = reals.Number

// A function has one argument, or else several, which it takes two at a time.
type function struct {
	one     func(number) number
	many    func(number, number) number
	pair    bool   // it takes just two
	angle   bool   // degrees in its argument are turned into radians
	inverse string // what a power of −1 on its name means
}

var functions = map[string]function{
	"sin": {one: number.Sin, angle: true, inverse: "arcsin"},
	"cos": {one: number.Cos, angle: true, inverse: "arccos"},
	"tan": {one: tan, angle: true, inverse: "arctan"},
	"cot": {one: cot, angle: true},
	"sec": {one: sec, angle: true},
	"csc": {one: csc, angle: true},

	"arcsin": {one: number.Arcsin},
	"arccos": {one: number.Arccos},
	"arctan": {one: number.Arctan},
	"asin":   {one: number.Arcsin},
	"acos":   {one: number.Arccos},
	"atan":   {one: number.Arctan},
	"sinh":   {one: sinh},
	"cosh":   {one: cosh},
	"tanh":   {one: tanh},

	"exp":   {one: number.Exp},
	"ln":    {one: number.Ln},
	"log":   {many: number.Log, pair: true},
	"sqrt":  {one: sqrt},
	"abs":   {one: number.Abs},
	"floor": {one: number.Floor},
	"ceil":  {one: number.Ceil},
	"!":     {one: number.Factorial},
	"!!":    {one: number.DoubleFactorial},

	"root":  {many: number.Root, pair: true},
	"binom": {many: number.Choose, pair: true},
	"pow":   {many: number.Pow, pair: true},
	"gcd":   {many: number.GCD},
	"lcm":   {many: number.LCM},
	"max":   {many: greater},
	"min":   {many: lesser},
}

func tan(x number) number  { return x.Sin().Div(x.Cos()) }
func cot(x number) number  { return x.Cos().Div(x.Sin()) }
func sec(x number) number  { return reals.Int(1).Div(x.Cos()) }
func csc(x number) number  { return reals.Int(1).Div(x.Sin()) }
func sinh(x number) number { return x.Exp().Sub(x.Neg().Exp()).Div(reals.Int(2)) }
func cosh(x number) number { return x.Exp().Add(x.Neg().Exp()).Div(reals.Int(2)) }
func tanh(x number) number { return sinh(x).Div(cosh(x)) }
func sqrt(x number) number { return x.Root(reals.Int(2)) }

func greater(x, y number) number {
	side, err := x.Compare(y)
	switch {
	case err != nil:
		return reals.Refuse(err)
	case side < 0:
		return y
	}
	return x
}

func lesser(x, y number) number { return greater(x.Neg(), y.Neg()).Neg() }

// IsFunction reports whether a word in lower case names a function, such as sqrt or gcd.
func IsFunction(word string) bool {
	_, known := functions[word]
	return known && word != "root" || word == "lg"
}
