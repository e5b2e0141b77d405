package nb

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/big"
	"reflect"

	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/internal/snapshot"
)

const maxTasks = 100_000

// Tasks returns task(0) to task(count-1), in order. It belongs in a long block:
// recount run computes each task in a process of its own, saves what it
// returns, and carries on past the call once all are done.
//
// T is built of numbers, strings, bools, *big.Int, *big.Rat, slices, arrays
// and structs whose fields are all exported. What a task prints is dropped,
// and it may not change anything that the code after it can reach.
func Tasks[T any](count int, task func(i int) T) []T {
	checkSavable(reflect.TypeFor[T](), map[reflect.Type]bool{})
	if count < 1 || count > maxTasks {
		fail("Tasks", "needs from 1 to %d tasks, not %d", maxTasks, count)
	}
	values := make([]T, count)
	if !protocol.HasParent() {
		for i := range values {
			values[i] = task(i)
		}
		return values
	}
	answer := protocol.Ask(protocol.Message{Op: protocol.OpTasks, Count: count, Watched: snapshot.Watched()})
	for answer.Task != nil { // until recount ends the process
		answer = protocol.Ask(compute(task, *answer.Task))
	}
	if answer.Error != "" {
		fail("Tasks", "%s", answer.Error)
	}
	for i := range values {
		if err := json.Unmarshal(answer.Values[i], &values[i]); err != nil {
			fail("Tasks", "cannot read task %d: %v", i, err)
		}
	}
	return values
}

// compute runs one task, and returns the message that hands it over.
func compute[T any](task func(i int) T, i int) protocol.Message {
	inTask.Store(true)
	before := snapshot.Take(task)
	if before.HidesState() {
		fail("Tasks", "a goroutine or an iter.Pull is still alive, so a task could change it unnoticed: "+
			"finish it before the search")
	}
	value := task(i)
	change := before.Compare()
	if change.Lost != "" {
		fail("Tasks", "it changed %s, which later code can reach. Each task runs in a process of its own, "+
			"so the change would be lost; return it from the task instead, or work on a copy", change.Lost)
	}
	saved, err := json.Marshal(value)
	if bytes.Contains(saved, []byte(`\ufffd`)) { // how JSON spells a byte that it drops
		err = errors.New("a string in it is not UTF-8 text; use a []byte")
	}
	if err != nil {
		fail("Tasks", "cannot save task %d: %v", i, err)
	}
	m := protocol.Message{Op: protocol.OpTask, Task: saved}
	if change.Private != "" || change.Memo {
		m.Changed = &protocol.Change{Variable: change.Private}
	}
	return m
}

// checkSavable refuses a type of which JSON would silently lose a part.
func checkSavable(t reflect.Type, seen map[reflect.Type]bool) {
	if seen[t] || t == reflect.TypeFor[*big.Int]() || t == reflect.TypeFor[*big.Rat]() {
		return
	}
	seen[t] = true
	switch kind := t.Kind(); {
	case kind == reflect.String, reflect.Bool <= kind && kind <= reflect.Float64:
	case kind == reflect.Slice, kind == reflect.Array:
		checkSavable(t.Elem(), seen)
	case kind == reflect.Struct:
		for i := range t.NumField() {
			field := t.Field(i)
			if !field.IsExported() || field.Anonymous || field.Tag != "" {
				fail("Tasks", "cannot save field %s: it must be exported, named and without a tag", field.Name)
			}
			checkSavable(field.Type, seen)
		}
	default:
		fail("Tasks", "cannot save a %s", kind)
	}
}
