package machine

import "reflect"

// adapt returns a library's function as one of the erased type t.
func (m *machine) adapt(f reflect.Value, t reflect.Type) reflect.Value {
	direct := f.Type() == t
	for in := range t.Ins() {
		direct = direct && in.Kind() != reflect.Func
	}
	if direct {
		return f
	}
	return reflect.MakeFunc(t, func(args []reflect.Value) []reflect.Value { return m.callLibrary(f, args, t) })
}

// prepared is adapt for a function that looks inside its interfaces: prepare sees each argument first.
func (m *machine) prepared(f reflect.Value, t reflect.Type, prepare func(reflect.Value) reflect.Value) reflect.Value {
	return reflect.MakeFunc(t, func(args []reflect.Value) []reflect.Value {
		for i, arg := range args {
			args[i] = prepare(arg)
		}
		return m.callLibrary(f, args, t)
	})
}

// callLibrary calls f with erased arguments, and gives results of the types that t has.
func (m *machine) callLibrary(f reflect.Value, args []reflect.Value, t reflect.Type) (results []reflect.Value) {
	for i, arg := range args {
		args[i] = m.crossOut(arg, f.Type().In(i))
	}
	if f.Type().IsVariadic() {
		results = f.CallSlice(args)
	} else {
		results = f.Call(args)
	}
	for i, result := range results {
		results[i] = m.cross(result, t.Out(i))
	}
	return results
}

// cross returns a library's value as one of the erased type t.
func (m *machine) cross(v reflect.Value, t reflect.Type) reflect.Value {
	switch {
	case v.Type() == t:
		return v
	case t.Kind() == reflect.Interface:
		x := unadapted(v.Interface())
		return reflect.ValueOf(&x).Elem()
	case v.IsZero():
		return reflect.Zero(t)
	case t.Kind() == reflect.Func:
		return m.adapt(v, t)
	case t.Kind() == reflect.Slice:
		return mapSlice(v, t, m.cross)
	}
	return v.Convert(t)
}

// crossOut returns an erased value as one of a library's type t.
func (m *machine) crossOut(v reflect.Value, t reflect.Type) reflect.Value {
	switch {
	case v.Type() == t && t.Kind() != reflect.Func, t.Kind() == reflect.Interface && t.NumMethod() == 0:
		return v
	case v.IsZero():
		return reflect.Zero(t)
	case t.Kind() == reflect.Interface:
		x := v.Interface()
		if b, ok := x.(box); ok {
			x = m.adapter(b, t)
		}
		return reflect.ValueOf(x).Convert(t)
	case t.Kind() == reflect.Func:
		return reflect.MakeFunc(t, func(args []reflect.Value) []reflect.Value {
			for i, arg := range args {
				args[i] = m.cross(arg, v.Type().In(i))
			}
			results := m.callBack(v, args)
			for i, result := range results {
				results[i] = m.crossOut(result, t.Out(i))
			}
			return results
		})
	case t.Kind() == reflect.Slice:
		return mapSlice(v, t, m.crossOut)
	}
	return v.Convert(t)
}

func mapSlice(v reflect.Value, t reflect.Type, each func(reflect.Value, reflect.Type) reflect.Value) reflect.Value {
	list := reflect.MakeSlice(t, v.Len(), v.Len())
	for i := range v.Len() {
		list.Index(i).Set(each(v.Index(i), t.Elem()))
	}
	return list
}
