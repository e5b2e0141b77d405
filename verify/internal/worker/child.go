package worker

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/metrics"

	"github.com/recount/recount/verify/internal/harness"
	"github.com/recount/recount/verify/internal/interp"
)

const envInterpret = "RECOUNT_INTERPRET"

// init turns a copy of the running program into an interpreter. Doing so here
// spares every program that imports verify a hook in its main, and spares the
// child the start-up of packages that it does not need.
func init() {
	if os.Getenv(envInterpret) == "" || os.Getenv(harness.EnvChannel) == "" {
		return
	}
	go interpret() // off the main thread, to which initialisation is locked
	select {}
}

// An assignment is what an interpreter reads on standard input.
type assignment struct {
	Program *interp.Program
	More    bool // it may wait for another
}

// reusableUpTo is the memory that a process may hold and still take another unit, whose limit it would eat into.
const reusableUpTo = 48 << 20

func interpret() {
	assignments := json.NewDecoder(os.Stdin)
	held := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	for {
		var next assignment
		if err := assignments.Decode(&next); err != nil {
			os.Exit(1)
		}
		if err := interp.Execute(next.Program); err != nil {
			giveUp(err)
		}
		if metrics.Read(held); !next.More || held[0].Value.Uint64() > reusableUpTo {
			harness.End()
		}
		harness.Next()
	}
}

func giveUp(err error) {
	m := message{Op: "refused", Text: fmt.Sprint("code that yaegi stumbled on: ", err)}
	if panicked, ok := errors.AsType[*interp.Panic](err); ok {
		m = message{Op: "panic", Text: panicked.Message, Pos: panicked.Pos}
	} else if refusal, ok := errors.AsType[*interp.Refusal](err); ok {
		m = message{Op: "refused", Text: refusal.Construct, Pos: refusal.Pos}
	}
	if text, err := json.Marshal(m); err == nil {
		harness.Send(text)
	}
	os.Exit(2)
}
