package interp

import (
	"fmt"
	"slices"
	"strings"
)

// These statements are for calm programs, and aim at what a hasty program does
// with calls: copies, subroutines, known functions, heaps and sorts.

// sharedCalls follows shared.
const sharedCalls = `
func each[T any](list []T, visit func(int) int) (sum int) {
	for i := range list {
		sum += visit(i)
	}
	return
}

func descend(n int, visit func(int) int) int {
	if n <= 0 {
		return visit(n)
	}
	here := Point{x: n}
	below := descend(n-1, visit)
	return here.shift(below) + visit(n)*descend(n-2, visit) + here.x
}

func counter(step int) func(int) int {
	total := 0
	return func(n int) int { total += step + n; return total }
}

func tree(depth int) func(func(int, string) bool) {
	return func(yield func(int, string) bool) {
		var walk func(n int, path string) bool
		walk = func(n int, path string) bool {
			return n == 0 || walk(n-1, path+"l") && yield(n, path) && walk(n-1, path+"r")
		}
		walk(depth, "")
	}
}

func odds(n int) func(func(int, string) bool) {
	return func(yield func(int, string) bool) {
		for i, path := range tree(n) {
			if i%2 == 1 && !yield(i, path) {
				return
			}
		}
		yield(-1, "end")
	}
}

type Pile []int

func (p Pile) Len() int           { return len(p) }
func (p Pile) Less(i, j int) bool { fmt.Print(i, "<", j, " "); return p[i] < p[j] }
func (p Pile) Swap(i, j int)      { fmt.Print(i, "~", j, " "); p[i], p[j] = p[j], p[i] }
func (p *Pile) Push(x any)        { *p = append(*p, x.(int)) }
func (p *Pile) Pop() any          { last := (*p)[len(*p)-1]; *p = (*p)[:len(*p)-1]; return last }

var _, _ = heap.Init, sort.Slice
`

func (g *generator) callStatement() string {
	return g.first(g.namedClosures, g.namedClosures, g.callAny, g.callAny, g.callAny,
		g.callback, g.madeClosure, g.sortStatement, g.heapStatement, g.countedLoop, g.keyedSort, g.keyedHeap,
		g.storedClosures, g.search, g.storedShapes)
}

func (g *generator) functionKind() *kind {
	k := &kind{form: function}
	for range g.IntN(3) {
		k.fields = append(k.fields, variable{kind: g.kind()})
	}
	for range 1 + g.IntN(2) {
		k.results = append(k.results, g.kind())
	}
	return k
}

// namedClosures declares closures that may call themselves and each other.
func (g *generator) namedClosures() (text string) {
	first := len(g.functions)
	for range 1 + g.IntN(2) {
		f := variable{name: g.name("c"), kind: g.functionKind()}
		var params, results []string
		for _, p := range f.kind.fields {
			params = append(params, p.kind.name)
		}
		for _, r := range f.kind.results {
			results = append(results, r.name)
		}
		text += fmt.Sprintf("var %s func(%s) (%s)\n", f.name, strings.Join(params, ", "), strings.Join(results, ", "))
		g.functions = append(slices.Clip(g.functions), f)
	}
	closures := g.functions[first:]
	for _, f := range closures {
		text += f.name + " = func" + g.function(f.kind, 2) + "\n"
	}
	for _, f := range closures {
		text += g.callOf(f)
	}
	return text
}

func (g *generator) callAny() string {
	if len(g.functions) == 0 {
		return ""
	}
	return g.callOf(pick(g, g.functions))
}

// callOf calls f, and prints its results together with some variables that had to survive the call.
func (g *generator) callOf(f variable) string {
	var args, names []string
	for _, p := range f.kind.fields {
		args = append(args, g.operand(p.kind, 1))
	}
	for _, r := range f.kind.results {
		names = append(names, g.introduce(r))
	}
	shown := g.scope[max(0, len(g.scope)-len(names)-g.IntN(4)):]
	return strings.Join(names, ", ") + " := " + f.name + "(" + strings.Join(args, ", ") + ")\n" + g.show(shown)
}

func (g *generator) callback() string {
	head := pick(g, []string{"descend(2", "each(" + g.expr(kInts, 1)})
	return "fmt.Println(" + head + ", func" + g.function(kStep, 2) + "))\n"
}

func (g *generator) madeClosure() string {
	name := g.name("c")
	text := name + " := counter(" + g.operand(kInt, 1) + ")\n"
	g.functions = append(slices.Clip(g.functions), variable{name: name, kind: kStep})
	return text + g.callOf(g.functions[len(g.functions)-1])
}

// storedClosures calls closures out of a slice, so that they have to be guessed at.
func (g *generator) storedClosures() string {
	const text = "%s := []func(int) int{counter(2), func%s, func%s}\n" +
		"for i := range 5 {\nfmt.Println(%[1]s[i%%3](i))\n}\n"
	return fmt.Sprintf(text, g.name("s"), g.function(kStep, 2), g.function(kStep, 1)) + g.show(g.scope[len(g.scope)/2:])
}

// storedShapes calls methods through an interface, in a loop.
func (g *generator) storedShapes() string {
	const text = "for i, s := range []Shape{%s, %s, &Point{x: 2}, Board{}} {\nfmt.Println(s.size(i))\n}\n"
	return fmt.Sprintf(text, g.expr(kPoint, 1), g.expr(kCard, 1))
}

func (g *generator) search() string {
	holds := g.function(&kind{fields: []variable{{kind: kInt}}, results: []*kind{kBool}}, 1)
	return fmt.Sprintf("fmt.Println(sort.Search(%d, func%s))\n", g.IntN(9), holds)
}

func (g *generator) sortStatement() string {
	list, pair := g.name("s"), []variable{{kind: kInt}, {kind: kInt}}
	call, result := pick(g, []string{"sort.Slice", "sort.SliceStable"}), kBool
	if g.oneIn(2) {
		call = pick(g, []string{"slices.SortFunc", "slices.SortStableFunc"})
		result = kInt
	}
	order := "func" + g.function(&kind{fields: pair, results: []*kind{result}}, 1)
	return fmt.Sprintf("%s := %s\n%s(%[1]s, %[4]s)\nfmt.Println(%[1]s)\n", list, g.expr(kInts, 1), call, order)
}

func (g *generator) heapStatement() string {
	const text = "%s := Pile(slices.Concat(%s, %s))\nheap.Init(&%[1]s)\nheap.Push(&%[1]s, %[4]s)\n" +
		"fmt.Println(heap.Pop(&%[1]s))\nfmt.Println(%[1]s)\n"
	return fmt.Sprintf(text, g.name("h"), g.expr(kInts, 1), g.literal(kInts, 1), g.expr(kInt, 1))
}

// countedLoop goes over a slice by its length, which is kept if nothing assigns the slice.
func (g *generator) countedLoop() string {
	start := g.expr(kInts, 1)
	list, i := g.introduce(kInts), variable{name: g.name("i"), kind: kInt}
	head := fmt.Sprintf("%s := 0; %[1]s < len(%s); %[1]s++", i.name, list)
	return list + " := " + start + "\n" + g.loop(head, i)
}
