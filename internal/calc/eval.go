package calc

import (
	"errors"
	"fmt"
	"slices"

	"github.com/recount/recount/internal/reals"
)

// Limits on the work of an Env.
const (
	maxWork  = 10_000_000 // in steps with small whole numbers: under a second
	maxTerms = 1_000_000  // of one sum or product
)

// An Env gives values to unknowns, and bounds the work of all that is evaluated in it. The zero Env has no unknowns.
type Env struct {
	bindings []binding
	// Float says that some unknown is a computed float, so that equality is to one part in 10¹².
	Float bool
	// Margin, if not nil, gives how far the left side of = or ≈ may lie from the right, whatever digits that has.
	Margin func(right reals.Number) reals.Number

	work    int
	radians bool // a degree is worth π/180, and not 1
}

type binding struct {
	name  string
	value number
}

// Bind gives a value to an unknown, named as by Name.
func (env *Env) Bind(name string, value reals.Number) {
	env.bindings = append(env.bindings, binding{name, value})
}

// Clear forgets the unknowns, and allows a little more work, so that one Env can serve many observations.
func (env *Env) Clear() {
	const allowance = 1000
	env.bindings = env.bindings[:0]
	env.Float = false
	env.work -= allowance
}

func (env *Env) evaluate(e *expr) (number, error) {
	value := env.value(e)
	return value, value.Err()
}

func (env *Env) value(e *expr) number {
	if env.work > maxWork {
		return reals.Refuse(reals.ErrTooLarge)
	}
	value := env.operate(e)
	env.work += value.Cost()
	return value
}

func (env *Env) operate(e *expr) number {
	switch e.op {
	case literalOp:
		return e.literal.value
	case nameOp:
		return env.lookUp(e.name)
	case negateOp:
		return env.value(e.args[0]).Neg()
	case addOp, measureOp:
		return env.fold(e.args, number.Add)
	case subtractOp:
		return env.fold(e.args, number.Sub)
	case multiplyOp:
		return env.fold(e.args, number.Mul)
	case divideOp, ratioOp:
		return env.fold(e.args, number.Div)
	case powerOp:
		return env.fold(e.args, number.Pow)
	case sameOp:
		return env.fold(e.args, same)
	case modOp:
		return env.residue(e.args[0], env.value(e.args[1]))
	case degreesOp:
		return env.value(e.args[0]).Mul(env.degree())
	case callOp:
		return env.apply(functions[e.name], e.args)
	case sumOp:
		return env.iterate(e, reals.Int(0), number.Add)
	case productOp:
		return env.iterate(e, reals.Int(1), number.Mul)
	case divisorsOp:
		return env.overDivisors(e)
	case casesOp:
		chosen, err := env.choose(e)
		if err != nil {
			return reals.Refuse(err)
		}
		return env.value(chosen)
	case plusMinusOp:
		return env.value(e.args[0])
	case wordsOp:
		return reals.Refuse(fmt.Errorf("%q %w", clip(e.name), ErrUnknown))
	case dotsOp:
		return reals.Refuse(fmt.Errorf("… %w", ErrUnknown))
	}
	panic(fmt.Sprint("calc: no rule for op ", e.op))
}

func (env *Env) lookUp(name string) number {
	for _, b := range slices.Backward(env.bindings) {
		if b.name == name {
			return b.value
		}
	}
	switch name {
	case "π":
		return reals.Pi()
	case "e":
		return reals.E()
	}
	return reals.Refuse(&UnknownError{name})
}

// An UnknownError names a letter that has no value. It is an ErrUnknown.
type UnknownError struct{ Name string }

func (e *UnknownError) Error() string { return clip(e.Name) + " " + ErrUnknown.Error() }
func (e *UnknownError) Unwrap() error { return ErrUnknown }

func (env *Env) degree() number {
	if env.radians {
		return reals.Pi().Div(reals.Int(180))
	}
	return reals.Int(1)
}

func (env *Env) fold(args []*expr, combine func(number, number) number) number {
	value := env.value(args[0])
	for _, arg := range args[1:] {
		if value.Err() != nil {
			break
		}
		operand := env.value(arg)
		combined := combine(value, operand)
		env.work += value.Refinement() + operand.Refinement()
		value = combined
	}
	return value
}

func (env *Env) apply(f function, args []*expr) number {
	if f.many != nil {
		return env.fold(args, f.many)
	}
	radians := env.radians
	env.radians = radians || f.angle
	argument := env.value(args[0])
	env.radians = radians
	value := f.one(argument)
	env.work += argument.Refinement()
	return value
}

var errNoPattern = errors.New("the terms after its dots do not follow from those before")

func same(x, y number) number {
	side, err := x.Compare(y)
	switch {
	case err != nil:
		return reals.Refuse(err)
	case side != 0:
		return reals.Refuse(errNoPattern)
	}
	return x
}

// Limit lowers the work that the Env may still do to so many steps with small whole numbers.
func (env *Env) Limit(steps int) { env.work = max(env.work, maxWork-steps) }
