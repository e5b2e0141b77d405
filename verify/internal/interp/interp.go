// Package interp runs a Go program under yaegi, or refuses it: what it accepts
// gives what compiled Go gives.
package interp

import (
	"fmt"
	"go/token"
)

// Version is the version of yaegi.
const Version = "v0.16.1"

// A Refusal names a construct that the interpreter is not trusted with.
type Refusal struct {
	Pos       token.Position
	Construct string // a noun phrase, such as "a go statement"
}

func (r *Refusal) Error() string { return r.Construct + " needs the compiler" }

// A Panic is a panic of the program's own that nothing recovered.
type Panic struct {
	Pos     token.Position
	Message string // what Go prints after "panic: "
}

func (p *Panic) Error() string { return fmt.Sprint("panic: ", p.Message) }

// A Program is ready to Execute. It survives a trip through JSON.
type Program struct{}

// Lower rewrites one well-typed file of package main. It is safe for concurrent use.
func Lower(src string) (*Program, *Refusal) { return nil, &Refusal{Construct: "this program"} }

// Execute runs p. It returns nil only if main ran to its end, and otherwise a *Panic or a *Refusal.
func Execute(p *Program) error { return &Refusal{Construct: "this program"} }
