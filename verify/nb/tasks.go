package nb

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/big"
	"reflect"

	"github.com/recount/recount/verify/internal/protocol"
)

const maxTasks = 100_000

// Tasks returns task(0) to task(count-1), in order. It belongs in a long block:
// recount run computes each task in a process of its own, saves what it
// returns, and carries on past the call once all are done.
//
// T is built of numbers, strings, bools, *big.Int, *big.Rat, slices, arrays
// and structs whose fields are all exported. What a task prints is dropped.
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
	answer := protocol.Ask(protocol.Message{Op: protocol.OpTasks, Count: count})
	if answer.Task != nil {
		inTask.Store(true)
		saved, err := json.Marshal(task(*answer.Task))
		if bytes.Contains(saved, []byte(`\ufffd`)) { // how JSON spells a byte that it drops
			err = errors.New("a string in it is not UTF-8 text; use a []byte")
		}
		if err != nil {
			fail("Tasks", "cannot save task %d: %v", *answer.Task, err)
		}
		answer = protocol.Ask(protocol.Message{Op: protocol.OpTask, Task: saved}) // recount ends the process here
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
