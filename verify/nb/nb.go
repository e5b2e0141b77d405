// Package nb is what a chapter's snippets call to hand over what they computed.
//
// Every value is encoded at the call, by its underlying type, so changing it
// afterwards changes nothing. A value is an integer, float, string or bool, a
// *big.Int or *big.Rat, a Set, or a slice or array of values. Misuse panics.
//
// Outside recount the calls print what they were given, and Data reads a file.
package nb

import (
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strconv"
)

// Result records the value of that name. A name may be given once.
func Result(name string, value any) {
	send(message{Op: "result", Name: checkName("Result", name), Value: encode("Result", value)})
}

// Set marks a slice or array as one whose order does not matter. Repeats count.
func Set(items any) any {
	v := encode("Set", items)
	if v.Kind != "list" && v.Kind != "set" {
		fail("Set", "needs a slice or an array, not %s", reflect.TypeOf(items).Kind())
	}
	v.Kind = "set"
	v.Items = slices.SortedFunc(slices.Values(v.Items), compare)
	return v
}

// Reading records the answer under one reading of an ambiguous question.
func Reading(name, reading string, value any) {
	if reading == "" {
		fail("Reading", "the reading of %q is empty", name)
	}
	send(message{Op: "result", Name: checkName("Reading", name), Value: underReading(reading, encode("Reading", value))})
}

// Estimate records the mean of a simulation and its standard error.
func Estimate(name string, mean, stderr float64) {
	if !finite(mean) || !finite(stderr) || stderr < 0 {
		fail("Estimate", "%q needs a finite mean and a standard error of zero or more, not %v ± %v", name, mean, stderr)
	}
	v := &value{Kind: "estimate", Text: formatFloat(mean, 64), StdErr: formatFloat(stderr, 64)}
	send(message{Op: "result", Name: checkName("Estimate", name), Value: v})
}

// Data returns the text of the chapter's data span or fence of that name, or
// else of a file beside the chapter and inside the book. Lines end in LF.
func Data(name string) string {
	if channel() == nil {
		text, err := os.ReadFile(name)
		if err != nil {
			fail("Data", "%v", err)
		}
		return string(text)
	}
	answer := ask(message{Op: "data", Name: name})
	if answer.Error != "" {
		fail("Data", "%s", answer.Error)
	}
	return string(answer.Data)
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
