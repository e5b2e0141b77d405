package worker

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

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

func interpret() {
	var program interp.Program
	err := json.NewDecoder(os.Stdin).Decode(&program)
	if err == nil {
		err = interp.Execute(&program)
	}
	if err == nil {
		harness.End()
	}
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
