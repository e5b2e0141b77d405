package machine

import (
	"fmt"
	"reflect"
	"strconv"
	"sync/atomic"
	"unsafe"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A dynamicType is one of the program's types.
type dynamicType struct {
	lowered.Type
	machine *machine
	id      int
	erased  reflect.Type
	methods map[string]reflect.Value // each takes the receiver first
}

func (t *dynamicType) under() *dynamicType { return t.machine.types[t.Under] }
func (t *dynamicType) elem() *dynamicType  { return t.machine.types[t.under().Elem] }

// name returns the type as Go prints it.
func (t *dynamicType) name() string {
	if t.Name == "" {
		t.machine.refuseCall("the printed name of this type")
	}
	return t.Name
}

func (m *machine) buildTypes() {
	for id, t := range m.program.Types {
		m.types = append(m.types, &dynamicType{Type: t, machine: m, id: id, methods: map[string]reflect.Value{}})
	}
	for id := range m.types {
		m.erase(id)
	}
	for _, patch := range m.patches {
		patch()
	}
}

func (m *machine) erase(id int) reflect.Type {
	t := m.types[id]
	if t.erased == nil {
		t.erased = m.build(t)
	}
	return t.erased
}

func (m *machine) eraseAll(ids []int) (list []reflect.Type) {
	for _, id := range ids {
		list = append(list, m.erase(id))
	}
	return list
}

func (m *machine) build(t *dynamicType) reflect.Type {
	switch {
	case t.Library != "":
		return reflect.TypeOf(member(t.Library)).Elem()
	case t.Under != t.id:
		return m.erase(t.Under)
	}
	switch t.Kind {
	case reflect.Interface:
		return reflect.TypeFor[any]()
	case reflect.Pointer:
		return reflect.PointerTo(m.erase(t.Elem))
	case reflect.Slice:
		return reflect.SliceOf(m.erase(t.Elem))
	case reflect.Array:
		return reflect.ArrayOf(t.Len, m.erase(t.Elem))
	case reflect.Map:
		return reflect.MapOf(m.erase(t.Key), m.erase(t.Elem))
	case reflect.Func:
		return reflect.FuncOf(m.eraseAll(t.In), m.eraseAll(t.Out), false)
	case reflect.Struct:
		return m.buildStruct(t)
	}
	return basicType(t.Kind)
}

func basicType(kind reflect.Kind) reflect.Type {
	for _, zero := range []any{
		false, "", float32(0), 0.0, 0i,
		0, int8(0), int16(0), int32(0), int64(0),
		uint(0), uint8(0), uint16(0), uint32(0), uint64(0), uintptr(0),
	} {
		if t := reflect.TypeOf(zero); t.Kind() == kind {
			return t
		}
	}
	panic(fmt.Sprint("no type of kind ", kind))
}

// buildStruct returns a struct with fields F0, F1…. Package reflect cannot make
// one that refers to itself, so that is made with placeholders for its fields'
// types, which are replaced once all types exist. (yaegi does the same for its own.)
func (m *machine) buildStruct(t *dynamicType) reflect.Type {
	fields := make([]reflect.StructField, len(t.Fields))
	for i, f := range t.Fields {
		fields[i].Name = "F" + strconv.Itoa(i)
		if t.Recursive {
			fields[i].Type = m.placeholder(f.Type)
		} else {
			fields[i].Type = m.erase(f.Type)
		}
	}
	if !t.Recursive {
		return reflect.StructOf(fields)
	}
	// reflect shares equal types, so the tag makes this one nobody else's.
	fields[0].Tag = reflect.StructTag(strconv.FormatInt(recursiveTypes.Add(1), 10))
	built := reflect.StructOf(fields)
	m.patches = append(m.patches, func() {
		for i, f := range t.Fields {
			setFieldType(built, i, m.erase(f.Type))
		}
	})
	return built
}

var recursiveTypes atomic.Int64

// placeholder returns a type that is laid out, and compared, like the given one, and refers to nothing.
func (m *machine) placeholder(id int) reflect.Type {
	t := m.types[id].under()
	if t.Library == "" {
		switch t.Kind {
		case reflect.Pointer:
			return reflect.TypeFor[*byte]()
		case reflect.Slice:
			return reflect.TypeFor[[]byte]()
		case reflect.Map:
			return reflect.TypeFor[map[byte]byte]()
		case reflect.Func:
			return reflect.TypeFor[func()]()
		case reflect.Array:
			return reflect.ArrayOf(t.Len, m.placeholder(t.Elem))
		}
	}
	return m.erase(id)
}

// setFieldType changes the type of a field in place. It relies on how the
// runtime describes a struct, and panics first if that is not as expected.
func setFieldType(owner reflect.Type, i int, to reflect.Type) {
	type field struct {
		_, typ unsafe.Pointer
		offset uintptr
	}
	type tail struct {
		_      unsafe.Pointer
		fields []field
	}
	descriptor := func(t reflect.Type) unsafe.Pointer { return reflect.ValueOf(t).UnsafePointer() }
	fields := (*tail)(unsafe.Add(descriptor(owner), reflect.TypeOf(owner).Elem().Size())).fields
	was := owner.Field(i)
	asExpected := len(fields) == owner.NumField() && fields[i].typ == descriptor(was.Type) &&
		fields[i].offset == was.Offset && was.Type.Size() == to.Size()
	if !asExpected {
		panic("this version of Go describes structs in an unknown way")
	}
	fields[i].typ = descriptor(to)
}
