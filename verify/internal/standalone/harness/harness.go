// Package harness is the snippets' side of a rerun. It gives standard output to
// nb, for its messages, and sends what each block prints to a file of its own.
package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/recount/recount/verify/nb"
)

// The environment in which the rerun starts a program.
const (
	EnvUnit   = "RECOUNT_UNIT"   // which of its units to run
	EnvOutput = "RECOUNT_OUTPUT" // a folder for what is printed: a file for each block, named by its number
)

var channel = os.Stdout

// init comes before the initialisers of the snippets, which may already print or call nb.
func init() {
	if os.Getenv(EnvOutput) != "" {
		must(os.Setenv("RECOUNT_CHANNEL", fmt.Sprint(channel.Fd())))
		printTo(0)
	}
}

// Block marks the start of a unit's nth block, counted from 0.
func Block(n int) {
	if n > 0 {
		send("block")
		printTo(n)
	}
}

// Run runs the unit that was asked for.
func Run(units ...func()) {
	n, err := strconv.Atoi(os.Getenv(EnvUnit))
	if err != nil {
		fmt.Fprintln(os.Stderr, "These snippets are run from the top of the bundle: go run . -v CHAPTER")
		os.Exit(2)
	}
	units[n]()
	send("end")
}

func send(op string) {
	nb.Flush()
	_, err := fmt.Fprintf(channel, "{\"op\":%q}\n", op)
	must(err)
}

func printTo(block int) {
	file, err := os.Create(filepath.Join(os.Getenv(EnvOutput), strconv.Itoa(block)))
	must(err)
	os.Stdout = file
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
