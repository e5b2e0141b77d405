// Package lowered describes a lowered program: what package lower writes, and
// what package machine makes ready for yaegi.
//
// The source declares no types, methods or constants, and imports one package,
// whose members are the program's types (T0, T1…), its symbols (S0, S1…), its
// plans (P0, P1…) and the helpers of package machine. Types are erased to their structure. Every
// interface is an `any` that holds either a native value or a box, which pairs
// an erased value with its true type.
package lowered

import (
	"go/token"
	"reflect"
)

// Import is the path of the one package that lowered source imports.
const Import = "machine"

// A Program survives a trip through JSON.
type Program struct {
	// Hasty is set if the program leaves out checks and calls, and may end in Again.
	Hasty bool
	// Unguarded is set if a panic would skip deferred calls, and so must end in Again.
	Unguarded bool `json:",omitempty"`
	Source    string
	Types     []Type
	Symbols   []Symbol
	Plans     []Plan
	// Sites are where the program may panic. Source refers to them by number,
	// from 1, which is main. A negative number marks a place where compiled Go
	// would word or place the panic otherwise, so that it becomes a Refusal.
	Sites []Site
	// JSONObject and JSONArray are the types map[string]any and []any, if the program uses package json.
	JSONObject, JSONArray int `json:",omitempty"`
}

// A Site is a place in the user's file.
type Site struct {
	Pos token.Position
	// Doubtful is set if compiled Go may make other checks or stores of the
	// statement first. A panic here becomes a Refusal if anything could see that.
	Doubtful bool `json:",omitempty"`
}

// A Type is one of the program's types. It refers to others by their index.
type Type struct {
	Kind      reflect.Kind
	Name      string         `json:",omitempty"` // as %T prints it; empty where that is not certain
	Library   string         `json:",omitempty"` // for a library's own type, which is not erased: "math/big.Int"
	Native    bool           `json:",omitempty"` // an interface holds it without a box
	Encodes   bool           `json:",omitempty"` // it has a method that package json would call
	Under     int            // the underlying type, which alone has the fields from Elem to Out
	Elem      int            `json:",omitempty"`
	Key       int            `json:",omitempty"`
	Len       int            `json:",omitempty"`
	Fields    []Field        `json:",omitempty"`
	Recursive bool           `json:",omitempty"` // a struct that refers to itself
	In        []int          `json:",omitempty"` // a variadic parameter is a plain slice
	Out       []int          `json:",omitempty"`
	Methods   map[string]int `json:",omitempty"` // their signatures; for an interface, or a type that is put in one
}

// A Field of a struct is called F0, F1… in the source.
type Field struct {
	Name     string
	Type     int
	Embedded bool   `json:",omitempty"`
	Tag      string `json:",omitempty"`
}

// A Symbol is a value that the source cannot spell.
type Symbol struct {
	Kind SymbolKind
	Type int
	Text []byte
}

// SymbolKind says how to read a Symbol's Text.
type SymbolKind int

// The kinds of symbol. A method takes its receiver as its first argument.
const (
	Constant        SymbolKind = iota // its value, as package strconv reads it, or the string itself
	Member                            // a library's function or variable: "strings.Fields"
	LibraryMethod                     // the name of a method of a library's type
	Operation                         // an operation of the machine, whose operands are Type's parameters
	QuickCall                         // one that calls a library: the numbers of the function's symbol and of the site
	InterfaceMethod                   // the name of a method, found when it is called
)

// A Refusal names a construct that the interpreter is not trusted with.
type Refusal struct {
	Pos       token.Position
	Construct string // a noun phrase, such as "a go statement"
}

func (r *Refusal) Error() string { return r.Construct + " needs the compiler" }

// Again is how a hasty program ends if it has met a fault, or recursion that is too
// deep. It says nothing of the user's program, which is to be run again with all its checks.
type Again string

func (a Again) Error() string { return "a hasty run has met " + string(a) }

// A Panic is a panic of the program's own that nothing recovered.
type Panic struct {
	Pos     token.Position
	Message string // what Go prints after "panic: "
}

func (p *Panic) Error() string { return "panic: " + p.Message }
