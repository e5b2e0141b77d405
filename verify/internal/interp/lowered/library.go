package lowered

import (
	"reflect"
	"slices"
)

// Callable reports whether lowered code may call the members of an offered
// package. Those that it may not are for goroutines.
func Callable(path string) bool {
	return path != "sync" && path != "sync/atomic"
}

// How the operation Arrange compares a key of two elements. One of these is followed by which element comes
// first, 0 or 1; and then by the way to the key, a number for each field or constant index, or LengthKey.
const (
	ByLess       = "<"
	ByDifference = "-"
	ByCompare    = "cmp"
	KeepsPlace   = "=" // not a key, but an int that is given the element's index when that is swapped
	LengthKey    = -1
)

// IsCompiled reports whether package machine has a function of package slices, for elements of a basic kind.
func IsCompiled(name string, item reflect.Kind) bool {
	names := []string{"Reverse", "Max", "Min", "Index", "Contains", "Equal", "Compare", "BinarySearch"}
	kinds := []reflect.Kind{reflect.Int, reflect.Uint8, reflect.Int32, reflect.Float64, reflect.String}
	return slices.Contains(names, name) && slices.Contains(kinds, item)
}
