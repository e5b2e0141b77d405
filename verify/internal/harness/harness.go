// Package harness is the child's side of a run: it marks off blocks and closes
// the channel with an end marker. It is linked into recount, for yaegi, and
// into every compiled unit, so it needs only nb and the standard library.
package harness

import (
	"fmt"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/recount/recount/verify/nb"
)

// The environment of a child process.
const (
	EnvChannel   = "RECOUNT_CHANNEL"   // the descriptor of the pipe that carries results
	EnvSeparator = "RECOUNT_SEPARATOR" // what to print after each block; a snippet cannot learn it
	EnvMemory    = "RECOUNT_MEMORY"    // the memory limit, in bytes
	EnvUnit      = "RECOUNT_UNIT"      // which unit of a compiled program to run
)

var channel *os.File

// init holds a child back until the parent has set its limits and sent one
// byte. It runs before the initialisers of any program that imports the package.
func init() {
	fd, err := strconv.ParseUint(os.Getenv(EnvChannel), 10, 64)
	if err != nil {
		return
	}
	channel = os.NewFile(uintptr(fd), "channel")
	if memory, err := strconv.ParseInt(os.Getenv(EnvMemory), 10, 64); err == nil {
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
		endBlock("block")
	}
}

func endBlock(op string) {
	nb.Flush()
	fmt.Print(os.Getenv(EnvSeparator))
	Send([]byte(`{"op":"` + op + `"}`))
}

// Run runs the unit that the parent asked for, and ends.
func Run(units ...func()) {
	n, _ := strconv.Atoi(os.Getenv(EnvUnit))
	units[n]()
	End()
}

// End sends the end marker, without which nothing that came before counts, and exits.
func End() {
	endBlock("end")
	os.Exit(0)
}

// Next is End for an interpreter that stays, to take another unit.
func Next() { endBlock("next") }

// Send writes one JSON message to the parent.
func Send(message []byte) {
	if _, err := channel.Write(append(message, '\n')); err != nil {
		os.Exit(1)
	}
}
