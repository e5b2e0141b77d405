package nb

import (
	"cmp"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/recount/recount/verify/result"
)

// Limits on one value.
const (
	maxItems = 1_000_000
	maxDepth = 16
)

// A set is what Set returns: a value that is already encoded.
type set result.Value

func encode(call string, x any) result.Value {
	e := encoder{call: call}
	return e.encode(reflect.ValueOf(x), 0)
}

type encoder struct {
	call  string
	items int
}

func (e *encoder) encode(v reflect.Value, depth int) result.Value {
	e.items++
	switch {
	case e.items > maxItems:
		fail(e.call, "the value has more than %d items, the limit", maxItems)
	case !v.IsValid(), v.Kind() == reflect.Pointer && v.IsNil():
		fail(e.call, "the value is nil")
	case v.CanInt():
		return result.Value{Kind: result.Integer, Text: strconv.FormatInt(v.Int(), 10)}
	case v.CanUint():
		return result.Value{Kind: result.Integer, Text: strconv.FormatUint(v.Uint(), 10)}
	case v.CanFloat():
		return result.Value{Kind: result.Float, Text: formatFloat(v.Float(), v.Type().Bits())}
	}
	switch v.Kind() {
	case reflect.Bool:
		return result.Value{Kind: result.Bool, Text: strconv.FormatBool(v.Bool())}
	case reflect.String:
		if !utf8.ValidString(v.String()) {
			fail(e.call, "the string %.40q is not UTF-8 text", v.String())
		}
		return result.Value{Kind: result.String, Text: v.String()}
	case reflect.Interface:
		return e.encode(v.Elem(), depth)
	case reflect.Slice, reflect.Array:
		return e.list(v, depth)
	case reflect.Pointer:
		switch x := v.Convert(reflect.PointerTo(v.Type().Elem())).Interface().(type) {
		case *big.Int:
			return result.Value{Kind: result.Integer, Text: x.String()}
		case *big.Rat:
			return result.Value{Kind: result.Rational, Text: x.RatString()}
		case *set:
			return result.Value(*x)
		}
	}
	fail(e.call, "cannot record a %s: give a number, string, bool, or a slice or array of them", v.Kind())
	return result.Value{}
}

func (e *encoder) list(v reflect.Value, depth int) result.Value {
	if depth >= maxDepth {
		fail(e.call, "the value is nested more than %d deep, the limit", maxDepth)
	}
	items := make([]result.Value, 0, min(v.Len(), maxItems))
	for i := range v.Len() {
		items = append(items, e.encode(v.Index(i), depth+1))
	}
	return result.Value{Kind: result.List, Items: items}
}

func isList(v result.Value) bool { return v.Kind == result.List || v.Kind == result.Set }

func isNumber(v result.Value) bool {
	return v.Kind == result.Integer || v.Kind == result.Rational || v.Kind == result.Float
}

func isFinite(v result.Value) bool {
	return isNumber(v) && v.Text != "NaN" && v.Text != "+Inf" && v.Text != "-Inf"
}

// exact returns the value of a finite number, or else nil.
func exact(v result.Value) *big.Rat {
	if !isNumber(v) {
		return nil
	}
	r, _ := new(big.Rat).SetString(v.Text)
	return r
}

// compare is a total order that puts numbers first, by size. It makes a set
// built in map order the same on every run.
func compare(a, b result.Value) int {
	bySize := 0
	switch x, y := exact(a), exact(b); {
	case x != nil && y != nil:
		bySize = x.Cmp(y)
	case x != nil:
		return -1
	case y != nil:
		return 1
	}
	byItems := slices.CompareFunc(a.Items, b.Items, compare)
	return cmp.Or(bySize, cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Text, b.Text), byItems)
}
