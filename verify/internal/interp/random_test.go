package interp

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A generator writes one random program that is well typed, ends, and prints
// nothing that depends on map order or addresses. Every package-level name ends
// in @, which becomes the program's number, so that many share one compilation.
type generator struct {
	*rand.Rand
	types     []*kind // those that this program favours
	scope     []variable
	functions []variable // their types are of form function
	results   []*kind    // of the function being written
	loops     []*loop
	names     int
	depth     int // of statements
	recovers  bool
	calm      bool // it seldom panics or defers, but recurs, so that a hasty run goes far
}

type variable struct {
	name string
	kind *kind
}

type form int

const (
	integer form = iota
	float
	boolean
	text
	record
	array
	slice
	table
	pointer
	function
	dynamic
)

// A kind is a type.
type kind struct {
	name      string
	form      form
	key, elem *kind
	fields    []variable // or a function's parameters
	results   []*kind
	holds     []*kind // what an interface may be given
	length    int
}

var (
	kInt    = &kind{name: "int"}
	kByte   = &kind{name: "uint8"}
	kCard   = &kind{name: "Card"}
	kFloat  = &kind{name: "float64", form: float}
	kBool   = &kind{name: "bool", form: boolean}
	kString = &kind{name: "string", form: text}
	kTrio   = &kind{name: "[3]int", form: array, elem: kInt, length: 3}
	kInts   = &kind{name: "[]int", form: slice, elem: kInt}
	kPoint  = &kind{name: "Point", form: record, fields: []variable{{name: "x", kind: kInt}, {name: "Y", kind: kCard}}}
	kTo     = &kind{name: "*Point", form: pointer, elem: kPoint}
	kShape  = &kind{name: "Shape", form: dynamic, holds: []*kind{kPoint, kCard}}
	kAny    = &kind{name: "any", form: dynamic, holds: []*kind{
		kInt, kByte, kCard, kString, kBool, kPoint, kTrio, kFloat, kShape,
	}}
	kStep  = &kind{name: "func(int) int", form: function, fields: []variable{{kind: kInt}}, results: []*kind{kInt}}
	kBoard = &kind{name: "Board", form: record, fields: []variable{
		{name: "Point", kind: kPoint}, {name: "cells", kind: kTrio}, {name: "Moves", kind: kInts},
		{name: "w", kind: kFloat}, {name: "Note", kind: kAny},
	}}
	numbers = []*kind{
		kInt, kByte, kCard, {name: "int8"}, {name: "int16"}, {name: "int32"}, {name: "int64"},
		{name: "uint"}, {name: "uint16"}, {name: "uint32"}, {name: "uint64"}, kFloat, {name: "float32", form: float},
	}
	kinds = append(slices.Clone(numbers), kBool, kString, kTrio, kInts, kPoint, kTo, kShape, kAny, kStep, kBoard,
		&kind{name: "[2][3]int", form: array, elem: kTrio, length: 2},
		&kind{name: "[2]Point", form: array, elem: kPoint, length: 2},
		&kind{name: "[]Point", form: slice, elem: kPoint},
		&kind{name: "[]Board", form: slice, elem: kBoard},
		&kind{name: "[][3]int", form: slice, elem: kTrio},
		&kind{name: "[][]int", form: slice, elem: kInts},
		&kind{name: "[]uint8", form: slice, elem: kByte},
		&kind{name: "[]bool", form: slice, elem: kBool},
		&kind{name: "[]any", form: slice, elem: kAny},
		&kind{name: "Hand", form: slice, elem: kCard},
		&kind{name: "map[int]int", form: table, key: kInt, elem: kInt},
		&kind{name: "map[string][]int", form: table, key: kString, elem: kInts},
		&kind{name: "map[Point]bool", form: table, key: kPoint, elem: kBool},
		&kind{name: "map[uint8]Point", form: table, key: kByte, elem: kPoint},
		&kind{name: "*int", form: pointer, elem: kInt},
		&kind{name: "*[3]int", form: pointer, elem: kTrio},
		&kind{name: "*[]int", form: pointer, elem: kInts},
		&kind{name: "*Board", form: pointer, elem: kBoard},
	)
)

func (k *kind) comparable() bool {
	return k.form != slice && k.form != table && k.form != function && k != kBoard
}

// shared is what all programs use, and is compiled once.
const shared = `package main

import (
	"cmp"
	"container/heap"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
)

var _, _ = maps.Clone(map[int]int{}), slices.Clone([]int{})

//go:noinline
func report(r any) {
	if r != nil {
		fmt.Println("recovered:", r)
	}
}

func same[T any](x T) T { return x }

func clip(s string) string { return s[:min(len(s), 9)] }

func choose[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func both[A, B any](a A, b B) (B, A) { return b, a }

func deref[T any](p *T) any {
	if p == nil {
		return nil
	}
	return *p
}

func upTo(n int) func(func(int, string) bool) {
	return func(yield func(int, string) bool) {
		defer fmt.Println("iterator done")
		for i := 0; i < n && yield(i, fmt.Sprint("k", i)); i++ {
		}
	}
}

type Card int16
type Hand []Card
type Point struct { x int; Y Card }
type Board struct { Point; cells [3]int; Moves []int; w float64; Note any }
type Shape interface { size(int) int }

func (c Card) String() string { return fmt.Sprint("c", int(c)) }
func (c Card) size(n int) int { return int(c) - n }
func (p Point) size(n int) int { p.x += n; return p.x ^ int(p.Y) }
func (p *Point) shift(n int) int { p.x += n; p.Y--; return p.x }

var fuel int // bounds the calls and turns of a program
` + sharedCalls + sharedKeys

// randomProgram returns declarations that follow shared. Their entry point is main@.
func randomProgram(seed int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 1)), types: []*kind{kInt, kInt, kBool}}
	g.calm = seed%2 == 1
	g.recovers = seed%4 != 3
	for range 6 {
		g.types = append(g.types, pick(g, kinds))
	}
	var src string
	for range 4 {
		v := variable{name: g.name("g") + "@", kind: g.kind()}
		src += fmt.Sprintf("var %s %s = %s\n", v.name, v.kind.name, g.literal(v.kind, 0))
		g.scope = append(g.scope, v)
	}
	var functions []variable
	for range g.IntN(3) {
		functions = append(functions, variable{name: g.name("f") + "@", kind: g.functionKind()})
	}
	for i, f := range functions {
		g.functions = functions[:i]
		if g.calm {
			g.functions = functions
		}
		src += "func " + f.name + g.function(f.kind, 4) + "\n"
	}
	g.functions = functions
	src += "func main@() {\nfuel = 0\n" + g.farewell() + g.declare() + g.declare() + g.declare()
	for range 2 {
		src += "func" + g.function(&kind{}, 6) + "()\n" + g.show(g.scope)
	}
	return strings.ReplaceAll(src+"}\n", "@", fmt.Sprint("_", seed))
}

func pick[T any](g *generator, list []T) T { return list[g.IntN(len(list))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }
func (g *generator) kind() *kind      { return pick(g, g.types) }

// seldom is oneIn for what makes a program panic or defer.
func (g *generator) seldom(n int) bool { return g.oneIn(n) && (!g.calm || g.oneIn(10)) }

// fuel returns a bound on the calls and turns so far.
func (g *generator) fuel(n int) int {
	if g.calm {
		return 3 * n
	}
	return n
}

// full reports whether to nest no further. Closures in return statements add names but not depth.
func (g *generator) full() bool { return g.depth > 3 || g.names > 1000 || g.calm && g.names > 60 }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

// first returns what one of the options writes, trying them in random order. An option may decline with "".
func (g *generator) first(options ...func() string) string {
	for _, i := range g.Perm(len(options)) {
		if s := options[i](); s != "" {
			return s
		}
	}
	return ""
}

// function returns a function of type k, from its parameters on, with about n statements.
func (g *generator) function(k *kind, n int) string {
	defer g.enterScope()()
	results, loops := g.results, g.loops
	defer func() { g.results, g.loops = results, loops }()
	g.results = k.results
	g.loops = nil
	var params, outs, early []string
	for _, p := range k.fields {
		params = append(params, g.introduce(p.kind)+" "+p.kind.name)
	}
	named := g.oneIn(2)
	for _, r := range k.results {
		early = append(early, g.literal(r, 0))
		if named {
			outs = append(outs, g.introduce(r)+" "+r.name)
		} else {
			outs = append(outs, r.name)
		}
	}
	body := fmt.Sprintf("if fuel++; fuel > %d { return %s }\n", g.fuel(60), strings.Join(early, ", "))
	if g.calm && len(k.results) > 0 { // so that recursion comes back before the fuel is spent
		body += fmt.Sprintf("if fuel%%%d == 0 { return %s }\n", 3+g.IntN(3), strings.Join(early, ", "))
	}
	if len(k.results) == 0 && !g.calm || g.seldom(4) || !g.recovers && g.oneIn(3) {
		body += g.farewell()
	}
	body += g.statements(n) + g.returnStatement()
	return fmt.Sprintf("(%s) (%s) {\n%s}", strings.Join(params, ", "), strings.Join(outs, ", "), body)
}

// farewell returns a defer statement, which recovers if the program may.
func (g *generator) farewell() string {
	if g.recovers {
		return "defer func() { report(recover()) }()\n"
	}
	return "defer func() {\n" + g.update() + g.show(g.scope[len(g.scope)-2:]) + "}()\n"
}

// enterScope returns a function that forgets what has been declared since.
func (g *generator) enterScope() (leave func()) {
	scope, functions := g.scope, g.functions
	g.scope = slices.Clip(scope)
	return func() { g.scope, g.functions = scope, functions }
}

func (g *generator) introduce(k *kind) string {
	g.scope = append(g.scope, variable{name: g.name("v"), kind: k})
	return g.scope[len(g.scope)-1].name
}

// show prints variables.
func (g *generator) show(variables []variable) string {
	var operands []string
	for _, v := range variables {
		switch v.kind.form {
		case pointer:
			operands = append(operands, "deref("+v.name+")")
		case function:
			operands = append(operands, v.name+" == nil")
		default:
			operands = append(operands, v.name)
		}
	}
	format := strings.Repeat(pick(g, []string{"%v ", "%v ", "%+v ", "%#v ", "%T ", "%3v "}), len(operands))
	return fmt.Sprintf("fmt.Printf(%q, %s)\n", format+"\n", strings.Join(operands, ", "))
}
