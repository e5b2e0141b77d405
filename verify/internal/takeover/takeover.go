// Package takeover makes a copy of the running program into an interpreter.
//
// It holds recount's one init function. Taking the process over there spares every program that imports verify a hook
// in its main, and spares the child the start-up of the packages that would be initialised after this one.
package takeover

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"runtime/metrics"

	"github.com/recount/recount/verify/internal/harness"
	"github.com/recount/recount/verify/internal/interp"
	"github.com/recount/recount/verify/internal/interp/lowered"
	"github.com/recount/recount/verify/internal/protocol"
)

func init() {
	if os.Getenv(protocol.EnvInterpret) == "" || !protocol.HasParent() {
		return
	}
	harness.Start()
	go interpret() // off the main thread, to which initialisation is locked
	select {}
}

// Executable names the running program. On Linux the name holds even if its file has since been replaced.
func Executable() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil
	}
	return os.Executable()
}

// LeavesTrace reports whether a program could change the process for the next: it uses a variable of a library.
// Otherwise it cannot, since interpreted code starts no goroutine and each unit gets an interpreter of its own.
func LeavesTrace(program *interp.Program) bool {
	for _, symbol := range program.Symbols {
		if symbol.Kind == lowered.Member && program.Types[program.Types[symbol.Type].Under].Kind != reflect.Func {
			return true
		}
	}
	return false
}

// reusableUpTo is the memory that a process may hold and still take another unit, whose limit it would eat into.
const reusableUpTo = 48 << 20

func interpret() {
	held := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	for {
		next, err := protocol.NextAssignment[*interp.Program]()
		if err != nil {
			os.Exit(1)
		}
		if err := interp.Execute(next.Program); err != nil {
			protocol.Send(lastWords(err))
			os.Exit(2)
		}
		metrics.Read(held)
		if !next.More || held[0].Value.Uint64() > reusableUpTo {
			harness.End()
		}
		harness.Next()
	}
}

// Again is the refusal of a hasty program that is to be run again with its checks.
const Again = "a fault in a hasty run"

func lastWords(err error) protocol.Message {
	if _, ok := errors.AsType[interp.Again](err); ok {
		return protocol.Message{Op: protocol.OpRefused, Text: Again}
	}
	if panicked, ok := errors.AsType[*interp.Panic](err); ok {
		return protocol.Message{Op: protocol.OpPanic, Text: panicked.Message, Pos: panicked.Pos}
	}
	if refusal, ok := errors.AsType[*interp.Refusal](err); ok {
		return protocol.Message{Op: protocol.OpRefused, Text: refusal.Construct, Pos: refusal.Pos}
	}
	return protocol.Message{Op: protocol.OpRefused, Text: fmt.Sprint("code that yaegi stumbled on: ", err)}
}
