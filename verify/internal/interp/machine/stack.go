package machine

import "reflect"

// maxSaved bounds the bytes on a stack. Deeper recursion is run again with real calls, and meets their limit.
const maxSaved = 32 << 20

// A stack holds what subroutines save around their calls of themselves: see package lower's recursion.go.
type stack struct {
	calls []*call
	words []uint64
	cells []reflect.Value // for all that is not a word; those past its length are kept for reuse
	size  uintptr
}

// A call is one place where a subroutine is called, bound to the variables of one run of its function.
type call struct {
	words              []*uint64 // to save
	others             []reflect.Value
	size               uintptr
	arguments, results []transfer
	returned           *bool // tells the subroutine's end to come back here
}

// A transfer is an assignment.
type transfer struct {
	toWord, fromWord *uint64 // nil unless they are words
	to, from         reflect.Value
}

// isWord reports whether a value of kind k is eight bytes with no pointer in them.
func isWord(k reflect.Kind) bool {
	const wide = ^uint(0)>>32 != 0
	return wide && (k == reflect.Int || k == reflect.Uint) ||
		k == reflect.Int64 || k == reflect.Uint64 || k == reflect.Float64
}

func transfers(pairs operands) (list []transfer) {
	for i := 0; i < len(pairs); i += 2 {
		t := transfer{to: pairs[i], from: pairs[i+1]}
		if isWord(t.to.Kind()) {
			t.toWord = variable[uint64](t.to)
			t.fromWord = variable[uint64](t.from)
		}
		list = append(list, t)
	}
	return list
}

func assignAll(list []transfer) {
	for i := range list {
		if t := &list[i]; t.toWord != nil {
			*t.toWord = *t.fromWord
		} else {
			t.to.Set(t.from)
		}
	}
}

// newCall takes a flag, the variables to save, and pairs of variables for the
// arguments and for the results. counts says how many there are of the middle two.
func newCall(counts []int, a operands) *call {
	saved, arguments := counts[0], counts[1]
	c := &call{returned: variable[bool](a[0]), size: 8}
	for _, v := range a[1 : 1+saved] {
		c.size += v.Type().Size()
		if isWord(v.Kind()) {
			c.words = append(c.words, variable[uint64](v))
		} else {
			c.others = append(c.others, v)
		}
	}
	c.arguments = transfers(a[1+saved : 1+saved+arguments])
	c.results = transfers(a[1+saved+arguments:])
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
	for _, word := range c.words {
		s.words = append(s.words, *word)
	}
	for _, v := range c.others {
		s.pushCell(v)
	}
	assignAll(c.arguments)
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

// leave hands the results to the latest call, restores its variables, and raises its flag in place of the last one.
func (m *machine) leave() {
	s := &m.stack
	c := s.calls[len(s.calls)-1]
	assignAll(c.results)
	s.drop()
	for i, word := range s.words[len(s.words) : len(s.words)+len(c.words)] {
		*c.words[i] = word
	}
	for i, cell := range s.cells[len(s.cells) : len(s.cells)+len(c.others)] {
		c.others[i].Set(cell)
	}
	*m.returned = false
	m.returned = c.returned
	*m.returned = true
}

// drop takes the latest call off the stack.
func (s *stack) drop() {
	c := s.calls[len(s.calls)-1]
	s.calls = s.calls[:len(s.calls)-1]
	s.words = s.words[:len(s.words)-len(c.words)]
	s.cells = s.cells[:len(s.cells)-len(c.others)]
	s.size -= c.size
}

// on runs f, which resumes a coroutine, with that coroutine's own stack.
func (m *machine) on(own *stack, f func()) {
	swap := func() { m.stack, *own = *own, m.stack }
	swap()
	defer swap()
	f()
}
