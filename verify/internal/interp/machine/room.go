package machine

import (
	"encoding/binary"
	"reflect"
	"unsafe"
)

// A slice of bytes or runes whose capacity the compiler would have chosen bears
// a mark in the last bytes of its array, where the program cannot look:
//
//	| elements | spare room | roomMagic | how many elements lie past those that are sure to exist |
//
// Slices of it share that end, and so share the mark.
const (
	roomMagic = "\xf5room\x00\xc1\xfe"
	markSize  = len(roomMagic) + 8
)

// markOf returns the bytes where a mark would be, or nil.
func markOf(list reflect.Value) []byte {
	size := list.Cap() * int(list.Type().Elem().Size())
	if size < markSize {
		return nil
	}
	return unsafe.Slice((*byte)(list.UnsafePointer()), size)[size-markSize:]
}

func isMarked(list reflect.Value) bool {
	mark := markOf(list)
	return mark != nil && string(mark[:len(roomMagic)]) == roomMagic
}

// markRoom marks the slice in a variable, which nothing else may share.
func markRoom(list reflect.Value) {
	list.Grow(markSize)
	mark := markOf(list)
	copy(mark, roomMagic)
	binary.LittleEndian.PutUint64(mark[len(roomMagic):], uint64(list.Cap()-list.Len()))
}

func unmarkRoom(list reflect.Value) {
	if isMarked(list) {
		clear(markOf(list))
	}
}

// needRoom refuses the program if it matters whether list has room for n elements. A negative n is any number.
func (m *machine) needRoom(site int, list reflect.Value, n int) {
	if !isMarked(list) {
		return
	}
	unsure := int(binary.LittleEndian.Uint64(markOf(list)[len(roomMagic):]))
	if n < 0 || n > list.Cap()-unsure {
		m.refuse(site, "lengthening a slice that was made from a string and may be shared")
	}
}
