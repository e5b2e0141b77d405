package machine

import (
	"fmt"
	"go/token"
	"io"
	"reflect"
	"slices"
	"strings"
)

// Format prints the value as fmt would if it had its true type.
func (b box) Format(state fmt.State, verb rune) {
	p := printer{machine: b.typ.machine, out: state, verb: verb, format: fmt.FormatString(state, verb)}
	p.goSyntax = verb == 'v' && state.Flag('#')
	p.fieldNames = p.goSyntax || verb == 'v' && state.Flag('+')
	p.value(b.typ, reflect.ValueOf(b.value), top)
}

// text returns the result of the Error or String method, if there is one.
func (b box) text() (string, bool) {
	for _, name := range []string{"Error", "String"} {
		if b.has(name, "func() string") {
			return b.call(name)[0].String(), true
		}
	}
	return "", false
}

// plain reports whether erasure has left the type as it was.
func (t *dynamicType) plain() bool {
	if t.Under != t.id {
		return false
	}
	switch {
	case t.Native:
		return true
	case t.Kind == reflect.Map:
		return t.machine.types[t.Key].plain() && t.elem().plain()
	}
	return (t.Kind == reflect.Slice || t.Kind == reflect.Array || t.Kind == reflect.Pointer) && t.elem().plain()
}

// A reach says how fmt has come to a value, which decides whether it calls its methods.
type reach int

const (
	top      reach = iota // the operand itself
	open                  // by way of exported fields
	embedded              // an embedded field of an unexported type, whose own exported fields are open
	closed                // by way of an unexported field
)

func (r reach) inside() reach {
	if r <= open {
		return open
	}
	return closed
}

type printer struct {
	*machine
	out                  io.Writer
	verb                 rune
	format               string
	goSyntax, fieldNames bool
}

func (p *printer) write(texts ...string) { _, _ = io.WriteString(p.out, strings.Join(texts, "")) }

// leave has fmt print x itself.
func (p *printer) leave(x any) { _, _ = fmt.Fprintf(p.out, p.format, x) }

func (p *printer) value(t *dynamicType, v reflect.Value, r reach) {
	if t.Native {
		p.native(v, r)
		return
	}
	if r == top && t.plain() {
		p.leave(v.Interface())
		return
	}
	if t.Kind != reflect.Interface && r <= open && p.byMethod(box{t, v.Interface()}) {
		return
	}
	switch t.Kind {
	case reflect.Interface:
		p.held(t, v.Interface(), r)
	case reflect.Struct:
		p.fields(t, v, r)
	case reflect.Slice, reflect.Array:
		p.list(t, v, r)
	case reflect.Map:
		p.entries(t, v, r)
	case reflect.Pointer, reflect.Func:
		p.pointer(t, v, r)
	default:
		p.leave(v.Interface())
	}
}

// native prints a value of a basic type or a library's, as it would be printed within another.
func (p *printer) native(v reflect.Value, r reach) {
	if r <= open {
		p.within(struct{ X any }{v.Interface()})
	} else {
		p.within(struct{ x any }{v.Interface()})
	}
}

// within prints the one field of a struct.
func (p *printer) within(holder any) {
	text := fmt.Sprintf(p.format, holder)
	before := "{"
	if p.fieldNames {
		before = ":"
	}
	_, text, _ = strings.Cut(text, before)
	p.write(strings.TrimSuffix(text, "}"))
}

func (p *printer) byMethod(b box) (printed bool) {
	if b.has("Format", "func(fmt.State, int32)") {
		p.refuseCall("printing a type that has a Format method")
	}
	var text string
	site := *p.at
	failure := p.catch(func() {
		switch {
		case p.goSyntax && b.has("GoString", "func() string"):
			text, printed = b.call("GoString")[0].String(), true
		case !p.goSyntax && strings.ContainsRune("vsxXq", p.verb):
			text, printed = b.text()
		}
	})
	switch v := reflect.ValueOf(b.value); {
	case failure != nil && v.Kind() == reflect.Pointer && v.IsNil():
		p.write("<nil>")
		return true
	case failure != nil:
		p.refuse(site, "printing a value whose own method panics")
	case printed && p.goSyntax:
		_, _ = fmt.Fprintf(p.out, strings.TrimSuffix(p.format, "v")+"s", text)
	case printed:
		p.leave(text)
	}
	return printed
}

func (p *printer) held(t *dynamicType, x any, r reach) {
	switch b, isBox := x.(box); {
	case isBox:
		p.value(b.typ, reflect.ValueOf(b.value), r.inside())
	case x != nil:
		p.native(reflect.ValueOf(x), r.inside())
	case p.goSyntax:
		p.write(t.name(), "(nil)")
	default:
		p.write("<nil>")
	}
}

// items prints n things between brackets, or in Go's syntax as a value of type t.
func (p *printer) items(t *dynamicType, opening, closing string, n int, item func(i int)) {
	between := " "
	if p.goSyntax {
		opening, between, closing = t.name()+"{", ", ", "}"
	}
	p.write(opening)
	for i := range n {
		if i > 0 {
			p.write(between)
		}
		item(i)
	}
	p.write(closing)
}

func (p *printer) fields(t *dynamicType, v reflect.Value, r reach) {
	p.items(t, "{", "}", v.NumField(), func(i int) {
		field, to := t.under().Fields[i], closed
		switch {
		case r != closed && token.IsExported(field.Name):
			to = open
		case r != closed && field.Embedded:
			to = embedded
		}
		if p.fieldNames {
			p.write(field.Name, ":")
		}
		p.value(p.types[field.Type], v.Field(i), to)
	})
}

func (p *printer) list(t *dynamicType, v reflect.Value, r reach) {
	switch {
	case t.elem().Kind == reflect.Uint8 && strings.ContainsRune("sqxX", p.verb):
		p.leave(v.Interface())
	case p.goSyntax && t.Kind == reflect.Slice && v.IsNil():
		p.write(t.name(), "(nil)")
	default:
		p.items(t, "[", "]", v.Len(), func(i int) { p.value(t.elem(), v.Index(i), r.inside()) })
	}
}

func (p *printer) entries(t *dynamicType, v reflect.Value, r reach) {
	if p.goSyntax && v.IsNil() {
		p.write(t.name(), "(nil)")
		return
	}
	var entries [][2]reflect.Value
	for key, item := range v.Seq2() {
		entries = append(entries, [2]reflect.Value{key, item})
	}
	slices.SortFunc(entries, func(a, b [2]reflect.Value) int { return p.compareKeys(a[0], b[0]) })
	p.items(t, "map[", "]", len(entries), func(i int) {
		p.value(p.types[t.under().Key], entries[i][0], r.inside())
		p.write(":")
		p.value(t.elem(), entries[i][1], r.inside())
	})
}

func (p *printer) pointer(t *dynamicType, v reflect.Value, r reach) {
	followed := []reflect.Kind{reflect.Array, reflect.Slice, reflect.Struct, reflect.Map}
	switch {
	case v.IsNil() && p.goSyntax:
		p.write("(", t.name(), ")(nil)")
	case v.IsNil():
		p.leave((*int)(nil))
	case r == top && t.Kind == reflect.Pointer && slices.Contains(followed, t.elem().Kind):
		p.write("&")
		p.value(t.elem(), v.Elem(), open)
	default:
		p.refuseCall("printing an address")
	}
}
