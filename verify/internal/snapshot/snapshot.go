// Package snapshot tells what a task of a long search has changed outside itself.
//
// Each task runs in a process of its own, so such a change is lost. Package guard writes calls of this one into a unit,
// which say what the code after a search can reach and what each function value holds. nb.Tasks then compares all of
// that, however deep, before and after a task.
//
// It is compiled into every unit and every bundle, so it needs only the standard library.
package snapshot

import (
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"
)

// A Variable is one of the unit's.
type Variable struct {
	name    string
	pointer any // nil for one that is named by Global
	isMemo  bool
	isLoose bool
}

// Var is the variable at an address.
func Var(name string, pointer any) Variable { return Variable{name: name, pointer: pointer} }

// Memo is Var for a map that only saves a function from working a value out again. It may gain entries.
func Memo(name string, pointer any) Variable {
	return Variable{name: name, pointer: pointer, isMemo: true}
}

// LooseMemo is Memo where one key may stand for several calls, so that an entry could change another task's value.
func LooseMemo(name string, pointer any) Variable {
	return Variable{name: name, pointer: pointer, isMemo: true, isLoose: true}
}

// Global is the variable of that name that was given to Declare.
func Global(name string) Variable { return Variable{name: name} }

// A watch is what the code after one statement can reach.
type watch struct {
	site      int
	variables []Variable
}

var state struct {
	sync.Mutex
	guarded    bool
	goroutines int // before the unit's code began
	globals    map[string]Variable
	imported   []Variable
	watches    []watch
	// closures holds what each function value can reach, by its address. Only Keep adds to it.
	closures map[unsafe.Pointer][]Variable
	held     []Variable
}

// Begin starts the unit. Only a process that is to compute a task need keep track of function values.
func Begin(computesTask bool) bool {
	state.guarded = true
	state.goroutines = runtime.NumGoroutine()
	state.globals = map[string]Variable{}
	if computesTask {
		state.closures = map[unsafe.Pointer][]Variable{}
		keeping.Store(true)
	}
	return true
}

// keeping says whether Keep and Hold have anything to do. It spares a task's own code the lock.
var keeping atomic.Bool

// Declare notes a variable at package level.
func Declare(v Variable) bool {
	state.globals[v.name] = v
	return true
}

// DeclareImported notes the variables of imported packages, by name and address. Any later code may reach them.
func DeclareImported(pointers map[string]any) bool {
	for _, name := range slices.Sorted(maps.Keys(pointers)) {
		state.imported = append(state.imported, Var(name, pointers[name]))
	}
	return true
}

// Watch comes before a statement that may lead to nb.Tasks, and names what the code after that can reach.
func Watch(site int, variables ...Variable) {
	state.Lock()
	defer state.Unlock()
	state.watches = append(state.watches, watch{site, variables})
}

// Forget comes after that statement.
func Forget(site int) {
	state.Lock()
	defer state.Unlock()
	for i, w := range slices.Backward(state.watches) {
		if w.site == site {
			state.watches = state.watches[:i]
			return
		}
	}
}

// Keep returns a function value, having noted that it can reach the variables, and whatever Hold was last given.
func Keep[F any](f F, variables ...Variable) F {
	if keeping.Load() {
		state.Lock()
		defer state.Unlock()
		state.closures[*(*unsafe.Pointer)(unsafe.Pointer(&f))] = slices.Concat(variables, state.held)
		state.held = nil
	}
	return f
}

// Hold returns the receiver of a method value, for the Keep around it.
func Hold[T any](receiver T) T {
	if keeping.Load() {
		state.Lock()
		defer state.Unlock()
		held := receiver
		state.held = append(state.held, Var("", &held))
	}
	return receiver
}

// later returns the variables that the code after a search can reach by name.
func later() (variables []Variable) {
	for _, w := range state.watches {
		variables = append(variables, w.variables...)
	}
	if len(state.watches) == 0 { // the search is in the initialiser of a global
		variables = globals()
	}
	return append(variables, state.imported...)
}

func globals() (variables []Variable) {
	for _, name := range slices.Sorted(maps.Keys(state.globals)) {
		variables = append(variables, state.globals[name])
	}
	return variables
}

func (v Variable) resolved() Variable {
	if v.pointer == nil {
		return state.globals[v.name]
	}
	return v
}

// Watched returns, sorted, the names of the variables that no task may change.
func Watched() (names []string) {
	state.Lock()
	defer state.Unlock()
	for _, v := range later() {
		if !v.resolved().isMemo {
			names = append(names, v.name)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
