package machine

import (
	"reflect"
	"unsafe"
)

// maxSaved bounds the bytes on a stack. Deeper recursion is run again with real calls, and meets their limit.
const maxSaved = 32 << 20

// A stack holds what subroutines save around their calls of themselves: see package lower's recursion.go.
type stack struct {
	calls    []*call
	words    []uintptr
	pointers []unsafe.Pointer
	bytes    []byte
	cells    []reflect.Value // those past its length are kept for reuse
	size     uintptr
}

// A call is one place where a subroutine is called, bound to the variables of one run of its function.
type call struct {
	saved              pieces
	arguments, results pieces // in pairs: where to, and where from
	size               uintptr
	returned           *bool // tells the subroutine's end to come back here
}

// pieces are some variables, cut up so that they can be copied without package reflect.
type pieces struct {
	words    []*uintptr
	isMixed  bool // there are any but words
	pointers []*unsafe.Pointer
	bytes    []*byte
	others   operands
}

// maxBytes bounds a variable that is cut into bytes.
const maxBytes = 4

// add cuts up variables of one type, and adds their pieces by turns.
func (p *pieces) add(variables ...operand) {
	t := variables[0].Type()
	switch l := layoutOf(t); {
	case l.size <= maxBytes && l.pointers == 0:
		for offset := range l.size {
			p.bytes = appendPieces(p.bytes, variables, offset)
		}
	case l.other != nil || uintptr(t.Align()) < wordSize:
		p.others = append(p.others, variables...)
	default:
		for i := range l.size / wordSize {
			if l.pointers>>i&1 != 0 {
				p.pointers = appendPieces(p.pointers, variables, i*wordSize)
			} else {
				p.words = appendPieces(p.words, variables, i*wordSize)
			}
		}
	}
	p.isMixed = len(p.pointers)+len(p.bytes)+len(p.others) > 0
}

func appendPieces[T any](list []*T, variables operands, offset uintptr) []*T {
	for _, v := range variables {
		list = append(list, (*T)(unsafe.Add(v.at, offset)))
	}
	return list
}

// newCall takes a flag, the variables to save, and pairs of variables for the
// arguments and for the results. counts says how many there are of the middle two.
func newCall(counts []int, a operands) call {
	arguments := 1 + counts[0]
	results := arguments + counts[1]
	c := call{returned: variable[bool](a[0]), size: wordSize}
	for _, v := range a[1:arguments] {
		c.size += v.Type().Size()
		c.saved.add(v)
	}
	for i := arguments; i < results; i += 2 {
		c.arguments.add(a[i], a[i+1])
	}
	for i := results; i < len(a); i += 2 {
		c.results.add(a[i], a[i+1])
	}
	return c
}

// enter saves the caller's variables, and gives the parameters their values.
func (m *machine) enter(c *call) {
	s := &m.stack
	s.size += c.size
	if s.size > maxSaved {
		m.again("deep recursion")
	}
	s.calls = append(s.calls, c)
	push(&s.words, c.saved.words)
	if c.saved.isMixed {
		push(&s.pointers, c.saved.pointers)
		push(&s.bytes, c.saved.bytes)
		for _, v := range c.saved.others {
			s.pushCell(v.Value)
		}
	}
	assignPairs(c.arguments.words)
	if c.arguments.isMixed {
		c.arguments.assignRest()
	}
}

// leave hands the results to the latest call, restores its variables, and raises its flag in place of the last one.
func (m *machine) leave() {
	s := &m.stack
	c := s.calls[len(s.calls)-1]
	s.calls = s.calls[:len(s.calls)-1]
	s.size -= c.size
	assignPairs(c.results.words)
	if c.results.isMixed {
		c.results.assignRest()
	}
	pop(&s.words, c.saved.words)
	if c.saved.isMixed {
		pop(&s.pointers, c.saved.pointers)
		pop(&s.bytes, c.saved.bytes)
		s.popCells(c.saved.others)
	}
	*m.returned = false
	m.returned = c.returned
	*m.returned = true
}

// assignRest assigns the pairs that are not words.
func (p *pieces) assignRest() {
	assignPairs(p.pointers)
	assignPairs(p.bytes)
	for i := 1; i < len(p.others); i += 2 {
		p.others[i-1].Set(p.others[i].Value)
	}
}

func assignPairs[T any](pairs []*T) {
	for i := 1; i < len(pairs); i += 2 {
		*pairs[i-1] = *pairs[i]
	}
}

func push[T any](saved *[]T, list []*T) {
	for _, piece := range list {
		*saved = append(*saved, *piece)
	}
}

func pop[T any](saved *[]T, list []*T) {
	kept := len(*saved) - len(list)
	for i, piece := range (*saved)[kept:] {
		*list[i] = piece
	}
	*saved = (*saved)[:kept]
}

func (s *stack) pushCell(v reflect.Value) {
	top := len(s.cells)
	if top == cap(s.cells) {
		s.cells = append(s.cells, reflect.Value{})
	}
	s.cells = s.cells[:top+1]
	if cell := s.cells[top]; !cell.IsValid() || cell.Type() != v.Type() {
		s.cells[top] = reflect.New(v.Type()).Elem()
	}
	s.cells[top].Set(v)
}

func (s *stack) popCells(list operands) {
	kept := len(s.cells) - len(list)
	for i, cell := range s.cells[kept:] {
		list[i].Set(cell)
	}
	s.cells = s.cells[:kept]
}

// cutBack forgets the calls that have been made since the stack was as given.
func (s *stack) cutBack(was *stack) {
	s.calls = s.calls[:len(was.calls)]
	s.words = s.words[:len(was.words)]
	s.pointers = s.pointers[:len(was.pointers)]
	s.bytes = s.bytes[:len(was.bytes)]
	s.cells = s.cells[:len(was.cells)]
	s.size = was.size
}

// on runs f, which resumes a coroutine, with that coroutine's own stack.
func (m *machine) on(own *stack, f func()) {
	swap := func() { m.stack, *own = *own, m.stack }
	swap()
	defer swap()
	f()
}
