package generic

import (
	"container/heap"
	"fmt"
	"math/rand/v2"
	"testing"
)

// A pile is a heap that notes every call of its methods.
type pile struct {
	items []int
	calls []any
}

func (p *pile) note(call ...any) { p.calls = append(p.calls, call) }

func (p *pile) Len() int {
	p.note("Len")
	return len(p.items)
}

func (p *pile) Less(i, j int) bool {
	p.note("Less", i, j)
	return p.items[i] < p.items[j]
}

func (p *pile) Swap(i, j int) {
	p.note("Swap", i, j)
	p.items[i], p.items[j] = p.items[j], p.items[i]
}

func (p *pile) Push(x any) {
	p.note("Push", x)
	p.items = append(p.items, x.(int))
}

func (p *pile) Pop() any {
	last := p.items[len(p.items)-1]
	p.items = p.items[:len(p.items)-1]
	p.note("Pop", last)
	return last
}

func TestHeapsMakeTheLibrarysCalls(t *testing.T) {
	for seed := range uint64(100) {
		random, ours, library := rand.New(rand.NewPCG(seed, 1)), new(pile), new(pile)
		for range random.IntN(20) {
			ours.items = append(ours.items, random.IntN(9))
		}
		library.items = append(library.items, ours.items...)
		HeapInit(ours)
		heap.Init(library)
		for range 30 {
			x, at := random.IntN(18), random.IntN(max(1, len(ours.items)))
			switch {
			case x < 9 || len(ours.items) == 0:
				HeapPush(ours, x)
				heap.Push(library, x)
			case x < 12:
				ours.items[at], library.items[at] = x%5*2, x%5*2
				HeapFix(ours, at)
				heap.Fix(library, at)
			case x < 15:
				ours.note(HeapRemove(ours, at))
				library.note(heap.Remove(library, at))
			default:
				ours.note(HeapPop(ours))
				library.note(heap.Pop(library))
			}
		}
		if got, want := fmt.Sprint(ours), fmt.Sprint(library); got != want {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	}
}
