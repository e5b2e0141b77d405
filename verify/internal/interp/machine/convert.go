package machine

import (
	"reflect"
	"unsafe"
)

// A Converter is yaegi's hook for conversions. Given two types it returns
// the code that is to do each such conversion, or nil to leave that to yaegi.
type Converter = func(from, to reflect.Type) conversion

type conversion = func(src, dest reflect.Value)

// Conversions to these types are cheap calls of the machine: see package lower's operation.go.
type (
	doing     *operation     // Do(S1) performs an operation on the operands that it has been handed
	through   unsafe.Pointer // Through(&v) hands over v, as T1(v) does if T1 is its own type
	attaching handle         // Attach(P1) gives a frame for a plan, of the variables that have been handed over
	raising   bool           // Raise(v) makes v true, at half the cost of an assignment
	dropping  bool           // Drop(v) makes it false
)

func (m *machine) converter(from, to reflect.Type) conversion {
	switch to {
	case reflect.TypeFor[doing]():
		return func(held, _ reflect.Value) {
			op := (*operation)(held.UnsafePointer())
			op.run(m.take(op.operands))
		}
	case reflect.TypeFor[through]():
		return func(pointer, _ reflect.Value) { m.operands = append(m.operands, operandOf(pointer.Elem())) }
	case reflect.TypeFor[attaching]():
		return func(held, attached reflect.Value) {
			variable[handle](operandOf(attached)).Frame = m.attach(held.Interface().(handle).Plan)
		}
	case reflect.TypeFor[raising]():
		return func(v, _ reflect.Value) { v.SetBool(true) }
	case reflect.TypeFor[dropping]():
		return func(v, _ reflect.Value) { v.SetBool(false) }
	case from:
		return func(v, _ reflect.Value) {
			if !v.IsValid() {
				panic("a nil pointer")
			}
			m.operands = append(m.operands, operandOf(v))
		}
	}
	if batch, ok := m.batches[to]; ok {
		return batch
	}
	if text := textConverter(from, to); text != nil {
		return text
	}
	return numberConverter(reflect.Zero(from), reflect.Zero(to))
}

// textConverter has the commonest conversions of text, for which package reflect would allocate twice.
func textConverter(from, to reflect.Type) conversion {
	switch {
	case from.Kind() == reflect.String && to == reflect.TypeFor[[]byte]():
		return func(src, dest reflect.Value) {
			dest.SetBytes(append(make([]byte, 0, src.Len()+markSize), src.String()...))
		}
	case to.Kind() != reflect.String:
	case from == reflect.TypeFor[[]byte]():
		return func(src, dest reflect.Value) { dest.SetString(string(src.Bytes())) }
	case from.Kind() == reflect.Int32:
		return func(src, dest reflect.Value) { dest.SetString(string(rune(src.Int()))) }
	case from.Kind() == reflect.Uint8:
		return func(src, dest reflect.Value) { dest.SetString(string(rune(src.Uint()))) }
	}
	return nil
}

// numberConverter converts as compiled Go does. Package reflect allocates, and rounds twice on the way to a float32.
func numberConverter(from, to reflect.Value) conversion {
	switch {
	case from.CanInt():
		return converterFrom(reflect.Value.Int, to)
	case from.CanUint():
		return converterFrom(reflect.Value.Uint, to)
	case from.CanFloat():
		return converterFrom(reflect.Value.Float, to)
	}
	return nil
}

func converterFrom[N int64 | uint64 | float64](get func(reflect.Value) N, to reflect.Value) conversion {
	switch {
	case to.CanInt():
		return func(src, dest reflect.Value) { dest.SetInt(int64(get(src))) }
	case to.CanUint():
		return func(src, dest reflect.Value) { dest.SetUint(uint64(get(src))) }
	case to.Kind() == reflect.Float32:
		return func(src, dest reflect.Value) { dest.SetFloat(float64(float32(get(src)))) }
	case to.CanFloat():
		return func(src, dest reflect.Value) { dest.SetFloat(float64(get(src))) }
	}
	return nil
}
