package generic

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A trial is one call's operands, and all that the call lets a program see.
type trial struct {
	a, b  []float64
	x     float64
	i, j  int
	m, n  map[float64]int
	calls []float64
}

func newTrial(seed uint64) *trial {
	r := rand.New(rand.NewPCG(seed, 0))
	number := func() float64 { return []float64{0, math.Copysign(0, -1), 1, 1, 2, 3, math.NaN()}[r.IntN(7)] }
	list := func() (s []float64) {
		if r.IntN(8) == 0 {
			return nil
		}
		s = make([]float64, r.IntN(9))
		for i := range s {
			s[i] = number()
		}
		return s[:r.IntN(len(s)+1)]
	}
	table := func() (m map[float64]int) {
		if r.IntN(4) > 0 {
			m = map[float64]int{float64(r.IntN(2)): r.IntN(2), float64(r.IntN(2)): 1}
		}
		return m
	}
	t := &trial{a: list(), b: list(), x: number(), i: r.IntN(6) - 1, j: r.IntN(7), m: table(), n: table()}
	if r.IntN(3) == 0 {
		t.b = t.a[len(t.a)/2:]
	}
	return t
}

func (t *trial) order(x, y float64) int {
	t.calls = append(t.calls, x, y)
	return 3 * cmp.Compare(x, y)
}
func (t *trial) same(x, y float64) bool { return t.order(x, y) == 0 }
func (t *trial) match(x float64) bool   { return t.same(x, t.x) }

// observe returns the results or the panic of f, and what has become of the operands.
func (t *trial) observe(f func(*trial) any) (seen string) {
	defer func() { seen += fmt.Sprint(recover(), t.a[:cap(t.a)], t.b, t.m, t.calls) }()
	result := f(t)
	if list, ok := result.([]float64); ok {
		shares := cap(list) > 0 && cap(t.a) > 0 && &list[:1][0] == &t.a[:1][0]
		return fmt.Sprint(list == nil, len(list), list[:cap(list)], shares)
	}
	return fmt.Sprintf("%#v", result)
}

// against returns a test that ours and the library's function do the same when called by call.
func against[F any](ours, library F, call func(F, *trial) any) func(*testing.T) {
	return func(t *testing.T) {
		for seed := range uint64(400) {
			got := newTrial(seed).observe(func(t *trial) any { return call(ours, t) })
			want := newTrial(seed).observe(func(t *trial) any { return call(library, t) })
			if got != want {
				t.Fatalf("on %+v:\n got %s\nwant %s", newTrial(seed), got, want)
			}
		}
	}
}

type (
	list  = []float64
	table = map[float64]int
	order = func(x, y float64) int
	same  = func(x, y float64) bool
	match = func(float64) bool
)

func pair[A, B any](a A, b B) any { return [2]any{a, b} }

func TestAgainstTheLibrary(t *testing.T) {
	edit := func(f func(list) list, t *trial) any { return f(t.a) }
	pick := func(f func(list) float64, t *trial) any { return f(t.a) }
	pickBy := func(f func(list, order) float64, t *trial) any { return f(t.a, t.order) }
	resize := func(f func(list, int) list, t *trial) any { return f(t.a, t.i) }
	for name, test := range map[string]func(*testing.T){
		"Clone":   against(SlicesClone[list], slices.Clone, edit),
		"Clip":    against(SlicesClip[list], slices.Clip, edit),
		"Compact": against(SlicesCompact[list], slices.Compact, edit),
		"Grow":    against(SlicesGrow[list], slices.Grow, resize),
		"Repeat":  against(SlicesRepeat[list], slices.Repeat, resize),
		"Max":     against(SlicesMax[list], slices.Max, pick),
		"Min":     against(SlicesMin[list], slices.Min, pick),
		"MaxFunc": against(SlicesMaxFunc[list], slices.MaxFunc, pickBy),
		"MinFunc": against(SlicesMinFunc[list], slices.MinFunc, pickBy),
		"Reverse": against(SlicesReverse[list], slices.Reverse,
			func(f func(list), t *trial) any {
				f(t.a)
				return nil
			}),
		"Concat": against(SlicesConcat[list], slices.Concat,
			func(f func(...list) list, t *trial) any { return f(t.a, t.b) }),
		"Insert": against(SlicesInsert[list], slices.Insert,
			func(f func(list, int, ...float64) list, t *trial) any { return f(t.a, t.i, t.b...) }),
		"Delete": against(SlicesDelete[list], slices.Delete,
			func(f func(list, int, int) list, t *trial) any { return f(t.a, t.i, t.j) }),
		"Replace": against(SlicesReplace[list], slices.Replace,
			func(f func(list, int, int, ...float64) list, t *trial) any { return f(t.a, t.i, t.j, t.b...) }),
		"DeleteFunc": against(SlicesDeleteFunc[list], slices.DeleteFunc,
			func(f func(list, match) list, t *trial) any { return f(t.a, t.match) }),
		"CompactFunc": against(SlicesCompactFunc[list], slices.CompactFunc,
			func(f func(list, same) list, t *trial) any { return f(t.a, t.same) }),
		"Index": against(SlicesIndex[list], slices.Index,
			func(f func(list, float64) int, t *trial) any { return f(t.a, t.x) }),
		"Contains": against(SlicesContains[list], slices.Contains,
			func(f func(list, float64) bool, t *trial) any { return f(t.a, t.x) }),
		"ContainsFunc": against(SlicesContainsFunc[list], slices.ContainsFunc,
			func(f func(list, match) bool, t *trial) any { return f(t.a, t.match) }),
		"Equal": against(SlicesEqual[list], slices.Equal,
			func(f func(a, b list) bool, t *trial) any { return f(t.a, t.b) }),
		"EqualFunc": against(SlicesEqualFunc[list, list], slices.EqualFunc,
			func(f func(list, list, same) bool, t *trial) any { return f(t.a, t.b, t.same) }),
		"Compare": against(SlicesCompare[list], slices.Compare,
			func(f func(a, b list) int, t *trial) any { return f(t.a, t.b) }),
		"CompareFunc": against(SlicesCompareFunc[list, list], slices.CompareFunc,
			func(f func(list, list, order) int, t *trial) any { return f(t.a, t.b, t.order) }),
		"IsSorted": against(SlicesIsSorted[list], slices.IsSorted,
			func(f func(list) bool, t *trial) any { return f(t.a) }),
		"IsSortedFunc": against(SlicesIsSortedFunc[list], slices.IsSortedFunc,
			func(f func(list, order) bool, t *trial) any { return f(t.a, t.order) }),
		"BinarySearch": against(SlicesBinarySearch[list], slices.BinarySearch,
			func(f func(list, float64) (int, bool), t *trial) any { return pair(f(t.a, t.x)) }),
		"BinarySearchFunc": against(SlicesBinarySearchFunc[list, float64, float64], slices.BinarySearchFunc,
			func(f func(list, float64, order) (int, bool), t *trial) any {
				return pair(f(t.a, t.x, t.order))
			}),
		"Chunk": against(SlicesChunk[list], slices.Chunk,
			func(f func(list, int) iter.Seq[list], t *trial) any { return slices.Collect(f(t.a, t.i)) }),
		"Backward": against(SlicesBackward[list], slices.Backward,
			func(f func(list) iter.Seq2[int, float64], t *trial) any {
				for i, x := range f(t.a) {
					if t.order(float64(i), x) == 0 {
						break
					}
				}
				return nil
			}),
		"Sorted": against(SlicesSorted[float64], slices.Sorted,
			func(f func(iter.Seq[float64]) list, t *trial) any { return f(SlicesValues(t.a)) }),
		"cmp.Compare": against(CmpCompare[float64], cmp.Compare,
			func(f order, t *trial) any { return f(t.x, t.a[0]) }),
		"cmp.Less": against(CmpLess[float64], cmp.Less,
			func(f same, t *trial) any { return f(t.x, t.a[0]) }),
		"cmp.Or": against(CmpOr[float64], cmp.Or,
			func(f func(...float64) float64, t *trial) any { return f(t.a...) }),
		"maps.Clone": against(MapsClone[table], maps.Clone,
			func(f func(table) table, t *trial) any { return f(t.m) }),
		"maps.Copy": against(MapsCopy[table, table], maps.Copy,
			func(f func(a, b table), t *trial) any {
				f(t.m, t.n)
				return nil
			}),
		"maps.Equal": against(MapsEqual[table, table], maps.Equal,
			func(f func(a, b table) bool, t *trial) any { return f(t.m, t.n) }),
	} {
		t.Run(name, test)
	}
}
