package snapshot

import (
	"hash/maphash"
	"reflect"
	"strings"
	"sync"
	"unsafe"
)

var seed = sync.OnceValue(maphash.MakeSeed)

// A walker sums up all the memory that variables lead to. Each stretch of it is hashed once, with its address, and the
// hashes are added; so the order of a map's entries plays no part.
type walker struct {
	memos   map[any]memo
	seen    map[stretch]bool
	waiting []stretch
	total   uint64
	opaque  bool // it has met a channel, or a function value of which nothing is known
}

// A stretch is so many values of one type, side by side.
type stretch struct {
	start unsafe.Pointer
	of    reflect.Type
	count int
}

func newWalker(memos map[any]memo) *walker { return &walker{memos: memos, seen: map[stretch]bool{}} }

// sum covers what a variable leads to, and no earlier one did.
func (w *walker) sum(v Variable) uint64 {
	w.total = 0
	w.addVariable(v)
	for len(w.waiting) > 0 {
		next := w.waiting[len(w.waiting)-1]
		w.waiting = w.waiting[:len(w.waiting)-1]
		h := newHash(next.start)
		w.hashAll(h, next)
		w.total += h.Sum64()
	}
	return w.total
}

func newHash(at unsafe.Pointer) *maphash.Hash {
	h := new(maphash.Hash)
	h.SetSeed(seed())
	maphash.WriteComparable(h, uintptr(at))
	return h
}

func (w *walker) addVariable(v Variable) {
	v = v.resolved()
	if v.pointer == nil { // a global that has yet to be initialised
		return
	}
	pointer := reflect.ValueOf(v.pointer)
	if v.isMemo {
		pointer = w.entriesThen(v).Addr()
	}
	w.add(stretch{pointer.UnsafePointer(), pointer.Type().Elem(), 1})
}

// entriesThen returns a map of the entries that a memo had when it was first met. They share all that they refer to.
func (w *walker) entriesThen(v Variable) reflect.Value {
	if m, met := w.memos[v.pointer]; met {
		return m.then
	}
	live := reflect.ValueOf(v.pointer).Elem()
	then := reflect.New(live.Type()).Elem()
	then.Set(reflect.MakeMapWithSize(live.Type(), live.Len()))
	for key, value := range live.Seq2() {
		then.SetMapIndex(key, value)
	}
	w.memos[v.pointer] = memo{v, live, then}
	return then
}

// isNew notes a stretch, and reports whether it is yet to be hashed.
func (w *walker) isNew(s stretch) bool {
	if s.start == nil || w.seen[s] {
		return false
	}
	w.seen[s] = true
	return true
}

func (w *walker) add(s stretch) {
	if w.isNew(s) {
		w.waiting = append(w.waiting, s)
	}
}

func (w *walker) hashAll(h *maphash.Hash, s stretch) {
	if isFlat(s.of) {
		h.Write(unsafe.Slice((*byte)(s.start), int(s.of.Size())*s.count))
		return
	}
	for i := range s.count {
		w.hash(h, unsafe.Add(s.start, i*int(s.of.Size())), s.of)
	}
}

// isFlat reports whether a value is just its bytes, with neither references nor padding among them.
func isFlat(t reflect.Type) bool {
	if t.Kind() == reflect.Array {
		return isFlat(t.Elem())
	}
	return t.Kind() <= reflect.Complex128
}

// hash takes in one value, and sets aside what it refers to. Going by address, it can read unexported fields.
func (w *walker) hash(h *maphash.Hash, at unsafe.Pointer, t reflect.Type) {
	v := reflect.NewAt(t, at).Elem()
	switch t.Kind() {
	case reflect.String:
		maphash.WriteComparable(h, v.String())
	case reflect.Array:
		w.hashAll(h, stretch{at, t.Elem(), t.Len()})
	case reflect.Struct:
		w.hashStruct(h, at, t)
	case reflect.Interface:
		if !v.IsNil() {
			h.WriteString(v.Elem().Type().String())
			w.hashCopy(h, v.Elem())
		}
	case reflect.Slice:
		maphash.WriteComparable(h, [2]uintptr{v.Pointer(), uintptr(v.Len())})
		w.add(stretch{v.UnsafePointer(), t.Elem(), v.Len()})
	case reflect.Pointer, reflect.Map, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		target := *(*unsafe.Pointer)(at)
		maphash.WriteComparable(h, uintptr(target))
		w.follow(h, target, v)
	default:
		w.hashAll(h, stretch{at, t, 1})
	}
}

func (w *walker) hashCopy(h *maphash.Hash, v reflect.Value) {
	copied := reflect.New(v.Type())
	copied.Elem().Set(v)
	w.hash(h, copied.UnsafePointer(), v.Type())
}

func (w *walker) follow(h *maphash.Hash, target unsafe.Pointer, v reflect.Value) {
	switch kind := v.Kind(); {
	case target == nil:
	case kind == reflect.Pointer:
		w.add(stretch{target, v.Type().Elem(), 1})
	case kind == reflect.Chan:
		maphash.WriteComparable(h, v.Len())
		w.opaque = true
	case !w.isNew(stretch{target, v.Type(), 0}):
	case kind == reflect.Map:
		for key, value := range v.Seq2() {
			w.addEntry(target, key, value)
		}
	case kind == reflect.Func:
		variables, known := state.closures[target]
		w.opaque = w.opaque || !known
		for _, variable := range variables {
			w.addVariable(variable)
		}
	}
}

func (w *walker) addEntry(table unsafe.Pointer, key, value reflect.Value) {
	h := newHash(table)
	w.hashCopy(h, key)
	w.hashCopy(h, value)
	w.total += h.Sum64()
}

// hashStruct knows the types of Go's library whose fields do not show their meaning.
func (w *walker) hashStruct(h *maphash.Hash, at unsafe.Pointer, t reflect.Type) {
	switch {
	case t == reflect.TypeFor[sync.Pool](), t == reflect.TypeFor[strings.Replacer](): // which change as they are read
	case t == reflect.TypeFor[sync.Map]():
		(*sync.Map)(at).Range(func(key, value any) bool {
			w.addEntry(at, reflect.ValueOf(&key).Elem(), reflect.ValueOf(&value).Elem())
			return true
		})
	case t.PkgPath() == "sync/atomic" && strings.HasPrefix(t.Name(), "Pointer["):
		w.hash(h, at, t.Field(0).Type.Elem()) // an array of no *T, at the address of the pointer itself
	default:
		for field := range t.Fields() {
			w.hash(h, unsafe.Add(at, field.Offset), field.Type)
		}
	}
}
