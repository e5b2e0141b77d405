package snapshot

import (
	"cmp"
	"reflect"
	"runtime"
	"slices"
	"time"
	"unsafe"
)

// A Snapshot is the state of a process before a task.
type Snapshot struct {
	// The roots are what later code can reach, and then what only tasks can.
	roots  []Variable
	nLater int
	memos  map[any]memo
	sums   []uint64
	opaque bool
}

// A memo is the entries that a map had when a snapshot was taken.
type memo struct {
	Variable
	live, then reflect.Value
}

// Take returns the state that later code, or the task, can reach.
func Take[F any](task F) *Snapshot {
	keeping.Store(false)
	state.Lock()
	defer state.Unlock()
	s := &Snapshot{memos: map[any]memo{}}
	if !state.guarded {
		return s
	}
	s.roots = later()
	s.nLater = len(s.roots)
	s.roots = slices.Concat(s.roots, globals(), state.closures[*(*unsafe.Pointer)(unsafe.Pointer(&task))])
	s.sums = s.digest()
	return s
}

func (s *Snapshot) digest() []uint64 {
	w := newWalker(s.memos)
	sums := make([]uint64, len(s.roots))
	for i, root := range s.roots {
		sums[i] = w.sum(root)
	}
	s.opaque = w.opaque
	return sums
}

// A Change is what a task did outside itself. A name is that of a variable through which it is seen.
type Change struct {
	Lost    string // later code can reach it
	Private string // only other tasks can, or it is a LooseMemo
	Memo    bool   // a memo has gained entries
}

// Compare returns what has changed since the snapshot was taken.
func (s *Snapshot) Compare() (c Change) {
	state.Lock()
	defer state.Unlock()
	for i, sum := range s.digest() {
		name := cmp.Or(s.roots[i].name, "the receiver of its method")
		switch {
		case sum == s.sums[i]:
		case i < s.nLater:
			return Change{Lost: name}
		case c.Private == "":
			c.Private = name
		}
	}
	for _, m := range s.memos {
		grown := m.live.Len() != m.then.Len()
		c.Memo = c.Memo || grown
		if grown && m.isLoose {
			c.Private = cmp.Or(c.Private, m.name)
		}
	}
	return c
}

// HidesState reports whether the snapshot may miss something: a goroutine is alive, with variables of its own, and
// there is a channel or an iterator by which to talk to it.
func (s *Snapshot) HidesState() bool {
	for wait := time.Millisecond; s.opaque && runtime.NumGoroutine() > state.goroutines; wait *= 2 {
		if wait > 100*time.Millisecond {
			return true
		}
		time.Sleep(wait) // it may be about to exit
	}
	return false
}
