package machine

import (
	"math"
	"reflect"
)

// multiply rounds each product, as the compiler does when it may not fuse them with the sums.
func multiply(x, y complex128) complex128 {
	re := float64(real(x)*real(y)) - float64(imag(x)*imag(y))
	im := float64(real(x)*imag(y)) + float64(imag(x)*real(y))
	return complex(re, im)
}

// printBasic is the built-in print or println.
func printBasic(line bool, args ...any) {
	for i, arg := range args {
		if line && i > 0 {
			print(" ")
		}
		switch v := reflect.ValueOf(arg); {
		case v.CanInt():
			print(v.Int())
		case v.CanUint():
			print(v.Uint())
		case v.Kind() == reflect.Float32:
			print(float32(v.Float()))
		case v.CanFloat():
			print(v.Float())
		case v.CanComplex():
			print(v.Complex())
		case v.Kind() == reflect.Bool:
			print(v.Bool())
		default:
			print(v.String())
		}
	}
	if line {
		println()
	}
}

// unchanged refuses a program in which it matters whether an operand is read before a call or after.
func (m *machine) unchanged(site int, before, after any) {
	if !identical(reflect.ValueOf(&before).Elem(), reflect.ValueOf(&after).Elem()) {
		m.refuse(site, "an operand that its own statement changes")
	}
}

// identical reports whether two values of one type are the same in every bit that a program can see.
func identical(a, b reflect.Value) bool {
	sameFloat := func(x, y float64) bool { return math.Float64bits(x) == math.Float64bits(y) }
	switch a.Kind() {
	case reflect.Interface:
		if a.IsNil() || b.IsNil() {
			return a.IsNil() == b.IsNil()
		}
		return a.Elem().Type() == b.Elem().Type() && identical(a.Elem(), b.Elem())
	case reflect.Struct:
		for i := range a.NumField() {
			if !identical(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Array:
		for i := range a.Len() {
			if !identical(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return true
	case reflect.Slice:
		return a.Pointer() == b.Pointer() && a.Len() == b.Len() && a.Cap() == b.Cap()
	case reflect.Map:
		return a.Pointer() == b.Pointer()
	case reflect.Func:
		return a.IsNil() && b.IsNil() // no others can be told apart
	case reflect.Float32, reflect.Float64:
		return sameFloat(a.Float(), b.Float())
	case reflect.Complex128:
		return sameFloat(real(a.Complex()), real(b.Complex())) && sameFloat(imag(a.Complex()), imag(b.Complex()))
	}
	return a.Equal(b)
}
