// Package harness is the child's side of a run: it marks off blocks and closes the channel with an end marker. It is
// linked into recount, for yaegi, and into every compiled unit, under recount or in a bundle.
package harness

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/nb"
)

// StartUp is a further file for the copy of this package in a compiled unit, where Start must come before the
// initialisers of the snippets. recount's own copy goes without, and so does nothing at start-up.
const StartUp = "package harness\n\nfunc init() { Start() }\n"

// Start holds a child back until the parent has set its limits and sent one byte.
func Start() {
	if !protocol.HasParent() {
		fmt.Fprintln(os.Stderr, "These snippets are run from the top of their bundle: go run . -v CHAPTER")
		os.Exit(2)
	}
	time.Local = time.UTC // no snippet may learn the machine's zone
	memory, _ := strconv.ParseInt(os.Getenv(protocol.EnvMemory), 10, 64)
	if memory > 0 {
		debug.SetMaxStack(int(min(memory/4, 1<<29)))
		debug.SetMemoryLimit(memory / 10 * 8)
		watch(memory)
	}
	if _, err := os.Stdin.Read(make([]byte, 1)); err != nil {
		os.Exit(1)
	}
}

// Block marks the start of a unit's nth block, counted from 0.
func Block(n int) {
	if n > 0 {
		endBlock(protocol.OpBlock)
	}
}

// Run runs the unit that the parent asked for, and ends.
func Run(units ...func()) {
	n, _ := strconv.Atoi(os.Getenv(protocol.EnvUnit))
	units[n]()
	if runtime.NumGoroutine() > 1 {
		reportUnwaited()
	}
	End()
}

// reportUnwaited gives goroutines a moment to exit or block, and says if any makes cases or the like meanwhile.
func reportUnwaited() {
	nb.Flush()
	busy := othersAreBusy()
	for wait := time.Millisecond; busy && wait < 200*time.Millisecond; wait *= 2 {
		time.Sleep(wait)
		busy = othersAreBusy()
	}
	protocol.Send(protocol.Message{Op: protocol.OpUnwaited, Sites: protocol.TakeReached(), Busy: busy})
}

// othersAreBusy reads the heads of a stack dump, such as "goroutine 7 [runnable]:". The first is the caller's own.
func othersAreBusy() bool {
	dump := make([]byte, 1<<20)
	dump = dump[:runtime.Stack(dump, true)]
	_, others, _ := bytes.Cut(dump, []byte("\n\n"))
	return bytes.Contains(others, []byte(" [runn"))
}

// End sends the end marker, without which nothing that came before counts, and exits.
func End() {
	endBlock(protocol.OpEnd)
	os.Exit(0)
}

// Next is End for an interpreter that stays, to take another unit.
func Next() { endBlock(protocol.OpNext) }

func endBlock(op protocol.Op) {
	nb.Flush()
	fmt.Print(os.Getenv(protocol.EnvSeparator))
	protocol.Send(protocol.Message{Op: op})
}
