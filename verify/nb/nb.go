// Package nb is what a chapter's snippets call to hand over what they computed.
//
// Every value is encoded at the call, by its underlying type, so changing it
// afterwards changes nothing. A value is an integer, float, string or bool, a
// *big.Int or *big.Rat, a Set, or a slice or array of values. Misuse panics.
//
// Outside recount the calls print what they were given, and Data, Int and Rat read a file.
package nb

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/result"
)

// Result records the value of that name. A name may be given once.
func Result(name string, value any) {
	sendResult(checkName("Result", name), encode("Result", value))
}

// Set marks a slice or array as one whose order does not matter. Repeats count.
func Set(items any) any {
	v := encode("Set", items)
	if !isList(v) {
		fail("Set", "needs a slice or an array, not %s", reflect.TypeOf(items).Kind())
	}
	return &set{Kind: result.Set, Items: slices.SortedFunc(slices.Values(v.Items), compare)}
}

// Reading records the answer under one reading of an ambiguous question.
func Reading(name, reading string, value any) {
	name = checkName("Reading", protocol.Reach(name))
	if reading == "" {
		fail("Reading", "the reading of %q is empty", name)
	}
	item := encode("Reading", value)
	item.Reading = reading
	sendResult(name, result.Value{Kind: result.Readings, Items: []result.Value{item}})
}

// Cell records one cell of the table of that name: the row by its first cell, and the column by its heading. Each of
// those is a string or a number. A cell may be given once.
func Cell(name string, row, column, value any) {
	name = checkName("Cell", protocol.Reach(name))
	item := encode("Cell", value)
	item.Row = cellLabel(name, "row", row)
	item.Column = cellLabel(name, "column", column)
	sendResult(name, result.Value{Kind: result.Cells, Items: []result.Value{item}})
}

func cellLabel(table, what string, label any) string {
	v := encode("Cell", label)
	if v.Kind != result.String && !isFinite(v) {
		fail("Cell", "a %s of %q is named by a string or a finite number, not by the %s %.40s", what, table, v.Kind, v)
	}
	return v.Text
}

// Estimate records the mean of a simulation and its standard error.
func Estimate(name string, mean, stderr float64) {
	if !finite(mean) || !finite(stderr) || stderr < 0 {
		fail("Estimate", "%q needs a finite mean and a standard error of zero or more, not %v ± %v", name, mean, stderr)
	}
	v := result.Value{Kind: result.Estimate, Text: formatFloat(mean, 64), StdErr: formatFloat(stderr, 64)}
	sendResult(checkName("Estimate", name), v)
}

// inTask is set in a process that computes a task of a long search.
var inTask atomic.Bool

func refuseInTask() {
	if inTask.Load() {
		panic("nb: a task hands over only what it returns; record results after nb.Tasks")
	}
}

func sendResult(name string, v result.Value) {
	refuseInTask()
	protocol.Send(protocol.Message{Op: protocol.OpResult, Name: name, Value: &v})
}

func sendFigure(figure *result.Figure) {
	refuseInTask()
	protocol.Send(protocol.Message{Op: protocol.OpFigure, Figure: figure})
}

func checkName(call, name string) string {
	if name == "" {
		fail(call, "the name is empty")
	}
	return name
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// formatFloat gives the shortest text that reads back, without an exponent where that is legible.
func formatFloat(x float64, bits int) string {
	if size := math.Abs(x); size == 0 || 1e-5 <= size && size < 1e21 {
		return strconv.FormatFloat(x, 'f', -1, bits)
	}
	return strconv.FormatFloat(x, 'g', -1, bits)
}

func fail(call, format string, args ...any) {
	panic("nb." + call + ": " + fmt.Sprintf(format, args...))
}
