package interp

import (
	"fmt"
	"strings"
)

// These statements sort, and keep heaps, in orders that compare keys; and in orders that only nearly do.

// sharedKeys follows sharedCalls.
const sharedKeys = `
type Job struct {
	*Point
	id    int
	w     float64
	small int8
	name  string
	cells [2]int
	more  []uint16
}

func (j Job) String() string { return fmt.Sprint(j.id) }

// jobs have many ties, and now and then a key that cannot be read.
func jobs(n, seed int) (list []Job) {
	next := func(n int) int { seed = (seed*1103 + 12345) % 65521; return seed / 7 % n }
	for id := range n {
		j := Job{&Point{x: next(3)}, id, float64(next(3)) / float64(next(4)), int8(next(4) - 2), "abab"[next(5):],
			[2]int{next(3) << 62, next(9)}, []uint16{uint16(next(3) << 14), 1}[:1+next(2)]}
		if next(300) == 0 {
			j.Point, j.more = nil, nil
		}
		list = append(list, j)
	}
	return list
}

type Queue []Job

func (q Queue) Len() int      { return len(q) }
func (q Queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q Queue) Less(i, j int) bool {
	if q[i].w != q[j].w {
		return q[i].w > q[j].w
	}
	return q[i].x < q[j].x
}
func (q *Queue) Push(x any) { *q = append(*q, x.(Job)) }
func (q *Queue) Pop() any   { last := (*q)[len(*q)-1]; *q = (*q)[:len(*q)-1]; return last }

type Agenda []*Job

func (a Agenda) Len() int           { return len(a) }
func (a Agenda) Less(i, j int) bool { return a[i].small < a[j].small }
func (a Agenda) Swap(i, j int)      { a[i], a[j] = a[j], a[i]; a[i].cells[1] = i; a[j].cells[1], a[j].x = j, j }
func (a *Agenda) Push(x any)        { *a = append(*a, x.(*Job)) }
func (a *Agenda) Pop() any          { last := (*a)[len(*a)-1]; *a = (*a)[:len(*a)-1]; return last }

var _, _ = cmp.Compare[int], strings.Compare
`

func (g *generator) jobs() string { return fmt.Sprintf("jobs(%d, %d)", g.IntN(40), g.IntN(60000)) }

// keyPair returns the two sides of a key, in either order, and whether they are ints.
func (g *generator) keyPair(a, b string) (x, y string, areInts bool) {
	ints := []string{"%s.x", "%s.Point.x", "%s.cells[0]", "%s.cells[1]", "len(%s.name)", "len(%s.more)"}
	others := []string{"%s.w", "%s.small", "%s.name", "%s.more[0]"}
	areInts = g.oneIn(2)
	left := pick(g, others)
	if areInts {
		left = pick(g, ints)
	}
	right := left
	switch {
	case areInts && g.oneIn(10):
		right = pick(g, ints)
	case g.oneIn(20):
		b = a
	}
	if g.oneIn(2) {
		a, b = b, a
	}
	return fmt.Sprintf(left, a), fmt.Sprintf(right, b), areInts
}

// order returns the body of a function that compares a and b, with a sign for its result or else a bool.
func (g *generator) order(a, b string, givesSign bool) (text string) {
	compare := func(x, y string, areInts bool) string {
		switch {
		case !givesSign:
			return x + pick(g, []string{" < ", " < ", " < ", " > ", " > ", " > ", " <= "}) + y
		case areInts && g.oneIn(2):
			return x + " - " + y
		case strings.HasSuffix(x, ".name") && g.oneIn(2):
			return "strings.Compare(" + x + ", " + y + ")"
		}
		return "cmp.Compare(" + x + ", " + y + ")"
	}
	for range g.IntN(3) {
		x, y, areInts := g.keyPair(a, b)
		differ := x + " != " + y
		if g.oneIn(8) {
			x, y, areInts = g.keyPair(a, b)
		}
		text += "if " + differ + " {\nreturn " + compare(x, y, areInts) + "\n}\n"
	}
	last := compare(g.keyPair(a, b))
	if givesSign && g.oneIn(2) {
		last = "cmp.Or(" + last + ", " + compare(g.keyPair(a, b)) + ")"
	}
	return text + "return " + last + "\n"
}

func (g *generator) keyedSort() string {
	list := g.name("s")
	call := pick(g, []string{"sort.Slice", "sort.SliceStable"})
	order := "func(i, j int) bool {\n" + g.order(list+"[i]", list+"[j]", false)
	if g.oneIn(2) {
		call = pick(g, []string{"slices.SortFunc", "slices.SortStableFunc"})
		order = "func(a, b Job) int {\n" + g.order("a", "b", true)
	}
	return fmt.Sprintf("%s := %s\n%s(%[1]s, %[4]s})\nfmt.Println(%[1]s)\n", list, g.jobs(), call, order)
}

func (g *generator) keyedHeap() string {
	if g.oneIn(2) {
		const text = "var %s Agenda\nfor _, j := range %s {\nheap.Push(&%[1]s, new(j))\n" +
			"%[1]s[j.id/3].small = int8(j.id%%7 - 3)\n" +
			"heap.Fix(&%[1]s, j.id/3)\n}\nfmt.Println(heap.Remove(&%[1]s, %[3]d))\n" +
			"for _, j := range %[1]s {\nfmt.Print(j, j.cells[1])\n}\n"
		return fmt.Sprintf(text, g.name("h"), g.jobs(), g.IntN(5))
	}
	const text = "%s := Queue(%s)\nheap.Init(&%[1]s)\nfor _, j := range %[3]s {\n" +
		"heap.Push(&%[1]s, j)\nheap.Push(&%[1]s, j)\nfmt.Print(heap.Pop(&%[1]s), %[1]s[0])\n}\n" +
		"sort.%[4]s(%[1]s)\nfmt.Println(%[1]s)\n"
	return fmt.Sprintf(text, g.name("h"), g.jobs(), g.jobs(), pick(g, []string{"Sort", "Stable"}))
}
