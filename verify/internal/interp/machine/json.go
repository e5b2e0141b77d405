package machine

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/token"
	"io"
	"reflect"
	"strconv"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// Package json goes by the names and tags of fields, which erasure removes. So
// each type has a twin that keeps them and is laid out alike, and json is handed
// the program's own memory as a value of that twin.

// maxBoxDepth is far past any honest nesting of interfaces, and stops a cycle.
const maxBoxDepth = 1000

// jsonField is a field of a twin.
func (m *machine) jsonField(i int, f lowered.Field) reflect.StructField {
	hidden := "Hidden_" + strconv.Itoa(i)
	t := m.types[f.Type]
	if t.Kind == reflect.Pointer {
		t = t.elem()
	}
	switch {
	case f.Embedded && t.Kind == reflect.Struct && t.Library == "":
		return reflect.StructField{Name: hidden, Tag: reflect.StructTag(f.Tag), Anonymous: true}
	case token.IsExported(f.Name):
		return reflect.StructField{Name: f.Name, Tag: reflect.StructTag(f.Tag)}
	}
	return reflect.StructField{Name: hidden, Tag: `json:"-"`}
}

// twin returns the box's value as package json should see it.
func (b box) twin() any {
	m := b.typ.machine
	if m.twins == nil {
		m.twins = m.buildAll(m.jsonField)
	}
	m.checkTwin(b.typ, map[*dynamicType]bool{})
	held := reflect.New(b.typ.erased)
	held.Elem().Set(reflect.ValueOf(b.value))
	return reflect.NewAt(m.twins[b.typ.id], held.UnsafePointer()).Elem().Interface()
}

// checkTwin refuses a type for which json would do what a twin cannot bring about.
func (m *machine) checkTwin(t *dynamicType, seen map[*dynamicType]bool) {
	if seen[t] || t.Native {
		return
	}
	seen[t] = true
	if t.Encodes {
		m.refuseCall("JSON of a type that has its own methods for that")
	}
	switch t.Kind {
	case reflect.Map:
		m.checkTwin(m.types[t.under().Key], seen)
		m.checkTwin(t.elem(), seen)
	case reflect.Pointer, reflect.Slice, reflect.Array:
		m.checkTwin(t.elem(), seen)
	case reflect.Struct:
		for _, f := range t.under().Fields {
			part := m.types[f.Type]
			isHiddenPointer := part.Kind == reflect.Pointer && !token.IsExported(f.Name)
			if f.Embedded && (part.Native && part.Name != part.Kind.String() || isHiddenPointer) {
				m.refuseCall("JSON of a struct that embeds a library's type or an unexported pointer")
			}
			if f.Embedded || token.IsExported(f.Name) {
				m.checkTwin(part, seen)
			}
		}
	case reflect.Interface:
		if len(t.Methods) > 0 && m.decoding {
			m.refuseCall("reading JSON into an interface that has methods")
		}
	}
}

// MarshalJSON lets package json encode a box wherever it finds one.
func (b box) MarshalJSON() ([]byte, error) {
	m := b.typ.machine
	m.boxDepth++
	defer func() { m.boxDepth-- }()
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // the caller's encoder does that, if it should
	if m.boxDepth > maxBoxDepth || encoder.Encode(b.twin()) != nil || !json.Valid(text.Bytes()) {
		m.refuseCall("an error in writing JSON, whose words may name the program's types,")
	}
	return text.Bytes(), nil
}

// decoder returns what stands in for a function that reads JSON into an interface, or nil.
func (m *machine) decoder(name string) any {
	switch name {
	case "encoding/json.Unmarshal":
		return func(text []byte, into any) error {
			return m.decode(into, func(twin any) error { return json.Unmarshal(text, twin) })
		}
	case "*json.Decoder.Decode":
		return func(d *json.Decoder, into any) error { return m.decode(into, d.Decode) }
	}
	return nil
}

func (m *machine) decode(into any, read func(twin any) error) error {
	b, isBox := into.(box)
	if !isBox {
		return read(into)
	}
	m.decoding = true
	twin := b.twin()
	m.decoding = false
	eachInterface(reflect.ValueOf(twin), map[any]bool{}, func(held reflect.Value) {
		if held.Elem().Type() == reflect.TypeFor[box]() && held.Interface().(box).typ.Kind == reflect.Pointer {
			m.refuseCall("reading JSON through an interface that already holds a pointer")
		}
	})
	err := read(twin)
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	namesNoType := err == nil || isSyntax || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	if !namesNoType && !b.typ.plain() {
		m.refuseCall("JSON that does not fit the program's own type")
	}
	eachInterface(reflect.ValueOf(twin), map[any]bool{}, func(held reflect.Value) {
		held.Set(reflect.ValueOf(m.boxDecoded(held.Interface())))
	})
	return err
}

// boxDecoded gives the maps and slices that json has made their true types.
func (m *machine) boxDecoded(x any) any {
	switch x := x.(type) {
	case map[string]any:
		for key, item := range x {
			x[key] = m.boxDecoded(item)
		}
		return m.box(m.program.JSONObject, x)
	case []any:
		for i, item := range x {
			x[i] = m.boxDecoded(item)
		}
		return m.box(m.program.JSONArray, x)
	}
	return x
}

// eachInterface visits the interfaces, other than nil, that json can fill in v. visit may set them.
func eachInterface(v reflect.Value, seen map[any]bool, visit func(reflect.Value)) {
	if v.Type().PkgPath() != "" {
		return // a library's own
	}
	switch v.Kind() {
	case reflect.Interface:
		if !v.IsNil() && v.CanSet() {
			visit(v)
		}
	case reflect.Pointer:
		if !v.IsNil() && !seen[v.Interface()] {
			seen[v.Interface()] = true
			eachInterface(v.Elem(), seen, visit)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			eachInterface(v.Index(i), seen, visit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).Tag.Get("json") != "-" {
				eachInterface(v.Field(i), seen, visit)
			}
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			item := reflect.New(v.Type().Elem()).Elem()
			item.Set(v.MapIndex(key))
			eachInterface(item, seen, visit)
			v.SetMapIndex(key, item)
		}
	}
}
