package lowered

// A Plan is what the loops of one function ask of the machine: operations, and
// assignments that yaegi would take many steps over. Arithmetic and jumps stay yaegi's.
//
// The function hands over its variables as it starts, and is given a frame. From then
// on, one conversion of that frame performs a batch of actions:
//
//	T1(a); T2(i); T2(j); T2(t); v7 := Attach(P0)
//	…
//	P0B3(v7)      t = a[i]; a[i] = a[j]; a[j] = t
type Plan struct {
	Variables []int // their types
	Batches   [][]Action
}

// An Action is an assignment, if it has a place To, and otherwise an operation.
type Action struct {
	To, From *Route `json:",omitempty"`
	Symbol   int    `json:",omitempty"`
	Operands []int  `json:",omitempty"` // of the plan's variables, or Open
}

// Open stands for an operand that is handed over each time. Only the first action of a batch has any.
const Open = -1

// A Route leads from one of a plan's variables to a part of it, or of what it refers to.
type Route struct {
	Variable int
	Steps    []Step `json:",omitempty"`
}

// A Step is one selector, index or the like.
type Step struct {
	Kind  StepKind
	Field int    `json:",omitempty"`
	Index *Route `json:",omitempty"`
}

// StepKind says where a Step leads.
type StepKind int

// The kinds of step. The first two panic where Go would.
const (
	ToPointee StepKind = iota
	ToElement          // of an array, slice or string
	ToField
	ToLength // of a slice or string
)
