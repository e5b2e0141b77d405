package calc

import "github.com/recount/recount/internal/reals"

// maxDegree is the highest degree of a polynomial that is summed without adding up its terms.
const maxDegree = 8

// degreeIn returns the degree of an expression as a polynomial in a name, or more. It is above maxDegree for any other.
func degreeIn(e *expr, name string) int {
	const none = maxDegree + 1
	switch e.op {
	case literalOp:
		return 0
	case nameOp:
		if e.name == name {
			return 1
		}
		return 0
	case negateOp:
		return degreeIn(e.args[0], name)
	case addOp, subtractOp:
		return max(degreeIn(e.args[0], name), degreeIn(e.args[1], name))
	case multiplyOp:
		return min(degreeIn(e.args[0], name)+degreeIn(e.args[1], name), none)
	case powerOp:
		for power := range int64(maxDegree) + 1 {
			if e.args[1].op == literalOp && e.args[1].literal.value == reals.Int(power) && power > 0 {
				return min(degreeIn(e.args[0], name)*int(power), none)
			}
		}
	}
	return none
}

// sumOfPolynomial adds so many terms from the differences of the first few, by Newton's formula:
// the sum of n terms is C(n,1) f + C(n,2) Δf + C(n,3) Δ²f + ….
func (env *Env) sumOfPolynomial(e *expr, first number, terms int64) (total number, ok bool) {
	degree := degreeIn(e.args[2], e.name)
	if e.op != sumOp || degree > maxDegree || terms <= 2*maxDegree {
		return total, false
	}
	var differences [maxDegree + 1]number
	for i := range degree + 1 {
		differences[i] = env.valueWith(e.args[2], e.name, first.Add(reals.Int(int64(i))))
	}
	choices := reals.Int(1)
	for order := range degree + 1 {
		choices = choices.Mul(reals.Int(terms - int64(order))).Div(reals.Int(int64(order + 1)))
		total = total.Add(choices.Mul(differences[0]))
		env.work += total.Cost()
		for i := range degree - order {
			differences[i] = differences[i+1].Sub(differences[i])
		}
	}
	return total, true
}
