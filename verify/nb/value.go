package nb

import (
	"cmp"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"unicode/utf8"
)

// Limits on one value.
const (
	maxItems = 1_000_000
	maxDepth = 16
)

// value has the JSON form of result.Value.
type value struct {
	Kind    string   `json:"kind"`
	Text    string   `json:"text,omitempty"`
	Items   []*value `json:"items,omitempty"`
	Reading string   `json:"reading,omitempty"`
	Held    int      `json:"held,omitempty"`
	Total   int      `json:"total,omitempty"`
	StdErr  string   `json:"stderr,omitempty"`
}

func encode(call string, x any) *value {
	e := encoder{call: call}
	return e.encode(reflect.ValueOf(x), 0)
}

type encoder struct {
	call  string
	items int
}

func (e *encoder) encode(v reflect.Value, depth int) *value {
	if e.items++; e.items > maxItems {
		fail(e.call, "the value has more than %d items, the limit", maxItems)
	}
	switch {
	case !v.IsValid(), v.Kind() == reflect.Pointer && v.IsNil():
		fail(e.call, "the value is nil")
	case v.CanInt():
		return &value{Kind: "integer", Text: strconv.FormatInt(v.Int(), 10)}
	case v.CanUint():
		return &value{Kind: "integer", Text: strconv.FormatUint(v.Uint(), 10)}
	case v.CanFloat():
		return &value{Kind: "float", Text: formatFloat(v.Float(), v.Type().Bits())}
	}
	switch v.Kind() {
	case reflect.Bool:
		return &value{Kind: "bool", Text: strconv.FormatBool(v.Bool())}
	case reflect.String:
		if !utf8.ValidString(v.String()) {
			fail(e.call, "the string %.40q is not UTF-8 text", v.String())
		}
		return &value{Kind: "string", Text: v.String()}
	case reflect.Interface:
		return e.encode(v.Elem(), depth)
	case reflect.Slice, reflect.Array:
		return e.list(v, depth)
	case reflect.Pointer:
		switch x := v.Convert(reflect.PointerTo(v.Type().Elem())).Interface().(type) {
		case *big.Int:
			return &value{Kind: "integer", Text: x.String()}
		case *big.Rat:
			return &value{Kind: "rational", Text: x.RatString()}
		case *value:
			set := *x
			return &set
		}
	}
	fail(e.call, "cannot record a %s: give a number, string, bool, or a slice or array of them", v.Kind())
	return nil
}

func (e *encoder) list(v reflect.Value, depth int) *value {
	if depth >= maxDepth {
		fail(e.call, "the value is nested more than %d deep, the limit", maxDepth)
	}
	list := &value{Kind: "list"}
	for i := range v.Len() {
		list.Items = append(list.Items, e.encode(v.Index(i), depth+1))
	}
	return list
}

// number returns the exact value of a finite number, or else nil.
func (v *value) number() *big.Rat {
	if v.Kind != "integer" && v.Kind != "rational" && v.Kind != "float" {
		return nil
	}
	r, _ := new(big.Rat).SetString(v.Text)
	return r
}

// compare is a total order that puts numbers first, by size. It makes a set
// built in map order the same on every run.
func compare(a, b *value) int {
	bySize := 0
	switch x, y := a.number(), b.number(); {
	case x != nil && y != nil:
		bySize = x.Cmp(y)
	case x != nil:
		return -1
	case y != nil:
		return 1
	}
	return cmp.Or(bySize, cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Text, b.Text), slices.CompareFunc(a.Items, b.Items, compare))
}

func underReading(reading string, v *value) *value {
	v.Reading = reading
	return &value{Kind: "readings", Items: []*value{v}}
}
