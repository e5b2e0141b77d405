package calc

import "math"

// SeemsTrue reports whether a relation holds to twelve digits between terms of which one has a root, a logarithm or
// the like. It works in floats, and so is a thousand times quicker than Link. It is for a search for slips, which may
// pass what is all but true; no claim is confirmed by it. If it says no, Link must decide.
func SeemsTrue(a Term, relation Relation, b Term) bool {
	const (
		precision = 1e-12
		largest   = 1e9 // beyond which a slip in the last digit of a whole number would not show
	)
	if !a.e.some(mayBeIrrational) && !b.e.some(mayBeIrrational) {
		return false
	}
	x, y := estimate(a.e, 1), estimate(b.e, 1)
	size := math.Abs(x)
	margin := max(precision*size, precision/1000)
	switch {
	case size >= largest || size < precision && x*y != 0:
	case relation == Equal || relation == About:
		if l := unsigned(b.e); l.op == literalOp && l.literal.pointed && !l.literal.dotted {
			margin = l.literal.step.Float()/2 - margin
		}
		return math.Abs(x-y) <= margin
	case a.e.some(isAngle) || b.e.some(isAngle):
	case relation == Less || relation == AtMost:
		return y-x > margin
	case relation == Greater || relation == AtLeast:
		return x-y > margin
	}
	return false
}

func isAngle(e *expr) bool {
	return e.op == degreesOp
}

func mayBeIrrational(e *expr) bool {
	return e.op == nameOp || e.op == callOp && (e.name == "root" || e.name == "log" || inFloats[e.name] != nil) ||
		e.op == powerOp && unsigned(e.args[1]).op != literalOp
}

var inFloats = map[string]func(float64) float64{
	"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "arcsin": math.Asin, "arccos": math.Acos, "arctan": math.Atan,
	"cot": func(x float64) float64 { return 1 / math.Tan(x) },
	"sec": func(x float64) float64 { return 1 / math.Cos(x) },
	"csc": func(x float64) float64 { return 1 / math.Sin(x) },
	"exp": math.Exp, "ln": math.Log, "sqrt": math.Sqrt, "abs": math.Abs,
}

// estimate is NaN for what it does not know. A degree is worth so much.
func estimate(e *expr, degree float64) float64 {
	if e.op == callOp && functions[e.name].angle {
		degree = math.Pi / 180
	}
	switch {
	case e.op == literalOp && len(e.literal.spelt) <= 12:
		return e.literal.value.Float()
	case e.op == nameOp && e.name == "π":
		return math.Pi
	case e.op == nameOp && e.name == "e":
		return math.E
	case len(e.args) == 1:
		return estimateOne(e, estimate(e.args[0], degree), degree)
	case len(e.args) == 2:
		return estimateTwo(e, estimate(e.args[0], degree), estimate(e.args[1], degree))
	}
	return math.NaN()
}

func estimateOne(e *expr, x, degree float64) float64 {
	switch {
	case e.op == negateOp:
		return -x
	case e.op == degreesOp:
		return x * degree
	case e.op == callOp && inFloats[e.name] != nil:
		return inFloats[e.name](x)
	}
	return math.NaN()
}

func estimateTwo(e *expr, x, y float64) float64 {
	switch {
	case math.IsNaN(x + y):
	case e.op == addOp:
		return x + y
	case e.op == subtractOp:
		return x - y
	case e.op == multiplyOp:
		return x * y
	case e.op == divideOp && y != 0:
		return x / y
	case e.op == powerOp:
		return math.Pow(x, y)
	case e.op == callOp && e.name == "root":
		return math.Pow(x, 1/y)
	case e.op == callOp && e.name == "log":
		return math.Log(x) / math.Log(y)
	}
	return math.NaN()
}
