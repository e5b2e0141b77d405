// Package interp runs a Go program under yaegi, or refuses it: what it accepts
// gives what compiled Go gives.
//
// yaegi is wrong about much of Go, so it is shown very little. Package lower
// compiles the program to the core of package lowered, and package machine
// supplies the types, libraries and run-time checks that the core refers to.
package interp

import (
	"errors"
	"io"
	"reflect"
	"runtime/debug"
	"time"

	yaegi "github.com/traefik/yaegi/interp"

	"github.com/recount/recount/verify/internal/interp/lower"
	"github.com/recount/recount/verify/internal/interp/lowered"
	"github.com/recount/recount/verify/internal/interp/machine"
)

// Version is the version of yaegi.
const Version = "v0.16.1"

type (
	// A Program is ready to Execute. It survives a trip through JSON.
	Program = lowered.Program
	// A Refusal is the error that names a construct that needs the compiler.
	Refusal = lowered.Refusal
	// A Panic is the error for a panic of the program's own.
	Panic = lowered.Panic
	// Again is the error that asks for the program of LowerChecked to be run instead.
	Again = lowered.Again
)

// Lower rewrites one well-typed file of package main, whose line directives
// give the positions in errors. It never panics, and is safe for concurrent use.
//
// The program is hasty: it is fast, but at a run-time error it can only end in Again.
func Lower(src string) (*Program, *Refusal) { return lower.File(src, true) }

// LowerChecked is Lower for a slower program, which never ends in Again.
func LowerChecked(src string) (*Program, *Refusal) { return lower.File(src, false) }

// Execute runs p, which prints to os.Stdout. It returns nil only if main ran to
// its end, and otherwise a *Panic, a *Refusal or Again. After the last two, whatever the
// program has printed or recorded is worth nothing.
//
// It is meant for a process of its own, whose collector it tunes and whose time zone it sets to UTC.
func Execute(p *Program) error {
	time.Local = time.UTC
	debug.SetGCPercent(400) // yaegi allocates every variable of every call
	return machine.Run(p, func(members machine.Members, convert machine.Converter) any {
		engine := yaegi.New(yaegi.Options{Stdout: io.Discard, Stderr: io.Discard})
		err := engine.Use(yaegi.Exports{
			lowered.Import + "/" + lowered.Import: members,
			"github.com/traefik/yaegi/yaegi":      {"convert": reflect.ValueOf(convert)},
		})
		if err == nil {
			_, err = engine.Eval(p.Source)
		}
		if escaped := (yaegi.Panic{}); errors.As(err, &escaped) {
			return escaped.Value
		}
		return err
	})
}
