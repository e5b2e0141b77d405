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
	erased := m.buildAll(func(i int, _ lowered.Field) reflect.StructField {
		return reflect.StructField{Name: "F" + strconv.Itoa(i)}
	})
	for id, t := range m.types {
		t.erased = erased[id]
	}
}

// A builder makes the program's types with package reflect.
type builder struct {
	types   []*dynamicType
	field   func(i int, f lowered.Field) reflect.StructField // all but its type
	built   []reflect.Type
	patches []func() // see buildStruct
}

// buildAll returns every type, with the fields of structs named by field.
func (m *machine) buildAll(field func(int, lowered.Field) reflect.StructField) []reflect.Type {
	b := &builder{types: m.types, field: field, built: make([]reflect.Type, len(m.types))}
	for id := range m.types {
		b.erase(id)
	}
	for _, patch := range b.patches {
		patch()
	}
	return b.built
}

func (b *builder) erase(id int) reflect.Type {
	if b.built[id] == nil {
		b.built[id] = b.build(b.types[id])
	}
	return b.built[id]
}

func (b *builder) eraseAll(ids []int) (list []reflect.Type) {
	for _, id := range ids {
		list = append(list, b.erase(id))
	}
	return list
}

func (b *builder) build(t *dynamicType) reflect.Type {
	switch {
	case t.Library != "":
		return reflect.TypeOf(member(t.Library)).Elem()
	case t.Under != t.id:
		return b.erase(t.Under)
	}
	switch t.Kind {
	case reflect.Interface:
		return reflect.TypeFor[any]()
	case reflect.Pointer:
		return reflect.PointerTo(b.erase(t.Elem))
	case reflect.Slice:
		return reflect.SliceOf(b.erase(t.Elem))
	case reflect.Array:
		return reflect.ArrayOf(t.Len, b.erase(t.Elem))
	case reflect.Map:
		return reflect.MapOf(b.erase(t.Key), b.erase(t.Elem))
	case reflect.Func:
		return reflect.FuncOf(b.eraseAll(t.In), b.eraseAll(t.Out), false)
	case reflect.Struct:
		return b.buildStruct(t)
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

// buildStruct returns a struct. Package reflect cannot make
// one that refers to itself, so that is made with placeholders for its fields'
// types, which are replaced once all types exist. (yaegi does the same for its own.)
func (b *builder) buildStruct(t *dynamicType) reflect.Type {
	fields := make([]reflect.StructField, len(t.Fields))
	for i, f := range t.Fields {
		fields[i] = b.field(i, f)
		if t.Recursive {
			fields[i].Type = b.placeholder(f.Type)
		} else {
			fields[i].Type = b.erase(f.Type)
		}
	}
	if !t.Recursive {
		return reflect.StructOf(fields)
	}
	// reflect shares equal types, so the tag makes this one nobody else's.
	fields[0].Tag += reflect.StructTag(" " + strconv.FormatInt(recursiveTypes.Add(1), 10))
	built := reflect.StructOf(fields)
	b.patches = append(b.patches, func() {
		for i, f := range t.Fields {
			setFieldType(built, i, b.erase(f.Type))
		}
	})
	return built
}

var recursiveTypes atomic.Int64

// placeholder returns a type that is laid out, and compared, like the given one, and refers to nothing.
func (b *builder) placeholder(id int) reflect.Type {
	t := b.types[id].under()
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
			return reflect.ArrayOf(t.Len, b.placeholder(t.Elem))
		}
	}
	return b.erase(id)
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
