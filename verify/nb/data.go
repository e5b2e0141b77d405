package nb

import (
	"math/big"
	"os"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/internal/protocol"
)

// Data returns the text of the chapter's data span or fence of that name, or
// else of a file beside the chapter and inside the book. Lines end in LF.
func Data(name string) string { return read("Data", protocol.OpData, name) }

// Rat returns the number that the chapter's data span or fence of that name holds, read as a claim would be:
// "forty", "£13" or "$\frac12$".
func Rat(name string) *big.Rat { return number("Rat", name) }

// Int is Rat for a whole number that an int can hold.
func Int(name string) int {
	r := number("Int", name)
	if !r.IsInt() {
		fail("Int", "%q is %.40s, which is not a whole number: use nb.Rat", name, r.RatString())
	}
	n, err := strconv.Atoi(r.RatString())
	if err != nil {
		fail("Int", "%q is too large for an int: use nb.Rat", name)
	}
	return n
}

func number(call, name string) *big.Rat {
	text := read(call, protocol.OpNumber, name)
	r, ok := new(big.Rat).SetString(strings.TrimSpace(text))
	if !ok {
		fail(call, "%q holds %.40q, which is not a number", name, text)
	}
	return r
}

func read(call string, op protocol.Op, name string) string {
	if !protocol.HasParent() {
		text, err := os.ReadFile(name)
		if err != nil {
			fail(call, "%v", err)
		}
		return string(text)
	}
	answer := protocol.Ask(protocol.Message{Op: op, Name: name})
	if answer.Error != "" {
		fail(call, "%s", answer.Error)
	}
	return string(answer.Data)
}
