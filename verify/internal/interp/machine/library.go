package machine

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/interp/lowered"
)

func (m *machine) symbol(s lowered.Symbol) reflect.Value {
	t, text := m.types[s.Type].erased, string(s.Text)
	switch s.Kind {
	case lowered.Constant:
		return parseConstant(text, t)
	case lowered.Operation, lowered.QuickCall:
		return reflect.ValueOf(m.newOperation(s))
	case lowered.InterfaceMethod:
		return m.interfaceMethod(text, t)
	case lowered.LibraryMethod:
		if f := m.decoder(t.In(0).String() + "." + text); f != nil {
			return m.adapt(reflect.ValueOf(f), t)
		}
		method, _ := t.In(0).MethodByName(text)
		return m.adapt(method.Func, t)
	}
	if f, _ := compiledSlices(text, t); f != nil {
		return reflect.ValueOf(f)
	}
	if f := m.generic(text, t); f != nil {
		return reflect.MakeFunc(t, f)
	}
	if f := cmp.Or(m.formatter(text), m.decoder(text)); f != nil {
		return m.adapt(reflect.ValueOf(f), t)
	}
	v := reflect.ValueOf(member(text))
	switch {
	case v.Kind() == reflect.Pointer:
		return m.cross(v.Elem(), t)
	case strings.HasPrefix(text, allowlist.NB+"."):
		return m.prepared(v, t, plain)
	case strings.HasPrefix(text, "sort.Slice"):
		return m.prepared(v, t, func(x reflect.Value) reflect.Value { return reflect.ValueOf(unbox(x.Interface())) })
	case strings.HasPrefix(text, "fmt.Sscan"), strings.HasPrefix(text, "fmt.Fscan"):
		return m.prepared(v, t, m.scanTargets)
	}
	return m.adapt(v, t)
}

func parseConstant(text string, t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	var err error
	switch {
	case v.Kind() == reflect.String:
		v.SetString(text)
	case v.Kind() == reflect.Bool:
		v.SetBool(text == "true")
	case v.CanInt():
		var n int64
		n, err = strconv.ParseInt(text, 10, t.Bits())
		v.SetInt(n)
	case v.CanUint():
		var n uint64
		n, err = strconv.ParseUint(text, 10, t.Bits())
		v.SetUint(n)
	case v.CanFloat():
		var f float64
		f, err = strconv.ParseFloat(text, 64)
		v.SetFloat(f)
	default:
		var re, im float64
		_, err = fmt.Sscan(text, &re, &im)
		v.SetComplex(complex(re, im))
	}
	if err != nil {
		panic(err)
	}
	return reflect.ValueOf(v.Interface())
}

// plain returns a copy of v without boxes, for nb, which goes by underlying types.
func plain(v reflect.Value) reflect.Value {
	if !mayHoldBox(v.Type()) {
		return v
	}
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	switch v.Kind() {
	case reflect.Interface:
		if !v.IsNil() {
			clone.Set(plain(reflect.ValueOf(unbox(v.Interface()))))
		}
	case reflect.Slice:
		if !v.IsNil() {
			clone = mapSlice(v, v.Type(), func(item reflect.Value, _ reflect.Type) reflect.Value { return plain(item) })
		}
	case reflect.Map:
		clone = reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, item := range v.Seq2() {
			clone.SetMapIndex(key, plain(item))
		}
	case reflect.Array:
		for i := range v.Len() {
			clone.Index(i).Set(plain(v.Index(i)))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			clone.Field(i).Set(plain(v.Field(i)))
		}
	}
	return clone
}

// mayHoldBox reports whether nb would find an interface in a value of type t.
func mayHoldBox(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Slice, reflect.Array, reflect.Map:
		return mayHoldBox(t.Elem())
	case reflect.Struct:
		return t.PkgPath() == allowlist.NB
	}
	return t.Kind() == reflect.Interface
}

// scanTargets unboxes the pointers that fmt's scanning functions fill.
func (m *machine) scanTargets(arg reflect.Value) reflect.Value {
	targets, ok := arg.Interface().([]any)
	if !ok {
		return arg
	}
	unboxed := make([]any, len(targets))
	for i, target := range targets {
		if b, ok := target.(box); ok && !b.typ.plain() {
			m.refuseCall("scanning into a type of the program's own")
		}
		unboxed[i] = unbox(target)
	}
	return reflect.ValueOf(unboxed)
}
