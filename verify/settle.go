package verify

import (
	"fmt"
	"runtime"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/compare"
	"github.com/recount/recount/verify/internal/interp"
	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// A settlement is what a unit's attempts come to.
type settlement struct {
	status   result.Status
	outcome  protocol.Outcome // unless the unit ran, only what it printed on the way
	engines  []result.Engine
	recorded string // the version of Go that made the record, if the outcome is from one
	note     string
	problems []result.Problem
}

// settle weighs the engines' word on a unit.
func (r *run) settle(u *unit) settlement {
	yaegi, compiler := u.yaegi, u.compiler
	switch {
	case u.Fault != "":
		return settlement{status: result.Failed, note: u.Fault}
	case u.held != nil:
		return *u.held
	case u.Long:
		return u.fromRecord()
	case compiler.failure != nil:
		return u.failed(compiler)
	case compiler.finished && yaegi.finished:
		return r.settleBoth(u)
	case compiler.finished:
		return r.compiledOnly(u)
	case yaegi.finished:
		return settlement{status: result.Ran, outcome: yaegi.outcome, engines: []result.Engine{result.Yaegi}}
	case u.awaited():
		return settlement{status: result.Skipped, note: "its code has not finished yet"}
	case yaegi.failure != nil && yaegi.failure.Cause != worker.Refused:
		return u.failed(yaegi)
	}
	return r.notRun(u)
}

func (r *run) compiledOnly(u *unit) settlement {
	s := settlement{status: result.Ran}
	switch failure := u.yaegi.failure; {
	case failure == nil:
	case failure.Cause == worker.Refused:
		s = u.ending(result.Ran, result.Note, u.place(failure), "needs the compiler: "+failure.Message)
	case failure.Cause == worker.TimedOut, failure.Cause == worker.Exhausted:
		s = u.ending(result.Ran, result.Warning, u.Blocks[failure.Block].Pos,
			"only the compiler finished this block; under yaegi "+failure.Message+": mark it compiled")
	default:
		message := "the engines differ: the compiler finished, but under yaegi: " + failure.Message + r.versions()
		return u.ending(result.Failed, result.Error, u.place(failure), message)
	}
	s.outcome = u.compiler.outcome
	s.engines = []result.Engine{result.Compiler}
	return s
}

// settleBoth holds the engines to each other.
func (r *run) settleBoth(u *unit) settlement {
	block, difference := compare.Outcomes(u.yaegi.outcome, u.compiler.outcome, "yaegi", "the compiler")
	if difference != "" {
		r.forget(u) // each finished, but together they are a failure, which is never cached
		message := "the engines differ: " + difference + r.versions()
		return u.ending(result.Failed, result.Error, u.Blocks[block].Pos, message)
	}
	both := []result.Engine{result.Yaegi, result.Compiler}
	return settlement{status: result.Ran, outcome: u.compiler.outcome, engines: both}
}

// versions names the Go behind each engine, where that is not one release: yaegi calls the library that recount was
// built with, and libraries differ, as in their Unicode tables.
func (r *run) versions() string {
	toolchain, err := r.toolchain()
	built, _, _ := strings.Cut(runtime.Version(), " ") // which may go on to list experiments
	if err != nil || toolchain.Version == built {
		return ""
	}
	const format = " (yaegi %s has the library of %s, with Unicode %s; the compiler is %s)"
	return fmt.Sprintf(format, interp.Version, built, unicode.Version, toolchain.Version)
}

func (u *unit) fromRecord() settlement {
	records := u.chapter.records
	start := u.Blocks[0].Pos
	if records.Err != nil {
		return u.ending(result.Failed, result.Error, start, fmt.Sprintf("cannot use %s: %v", records.File, records.Err))
	}
	rec, why := records.Of(u.Unit)
	if rec == nil {
		message := "not run: this is a long search, and " + why + "; recount run makes one"
		return u.ending(result.Skipped, result.Note, start, message)
	}
	s := settlement{status: result.Ran, outcome: rec.Outcome, engines: []result.Engine{result.Compiler}}
	s.recorded = rec.Go
	if rec.MayBeStale() {
		const doubt = "this record does not tie its later searches to the data that earlier ones read; " +
			"recount run computes them again, and mends it if they differ"
		s.problems = append(s.problems, start.Problem(result.Note, doubt))
	}
	return s
}

func (u *unit) failed(a attempt) settlement {
	pos, message := u.describe(a.failure)
	s := u.ending(result.Failed, result.Error, pos, message)
	if a.failure.Pos.IsValid() { // up to a panic, what it printed is the same on every run
		s.outcome.Blocks = a.outcome.Blocks
	}
	return s
}

// describe returns where to report a failure, and how.
func (u *unit) describe(failure *worker.Failure) (book.Pos, string) {
	pos, running := u.place(failure), u.Blocks[failure.Block].Pos
	switch {
	case pos.File != running.File:
		return running, fmt.Sprintf("%s (at %s:%d)", failure.Message, pos.File, pos.Line)
	case pos == running:
		return pos, "this block failed: " + failure.Message
	}
	return pos, failure.Message
}

// place returns where a failure happened or, if that is not known, the block that was running.
func (u *unit) place(failure *worker.Failure) book.Pos {
	at := failure.Pos
	if failure.Cause != worker.Refused {
		at.Column = 0 // a compiled panic has none, and both engines should say the same
	}
	if pos, ok := u.Locate(at); ok {
		return pos
	}
	return u.Blocks[failure.Block].Pos
}

func (r *run) notRun(u *unit) settlement {
	_, absent := r.toolchain()
	pos, why := u.Blocks[0].Pos, "needs the compiler"
	if failure := u.yaegi.failure; failure != nil {
		pos = u.place(failure)
		why += ": " + failure.Message
	} else if u.Compiled {
		why += ": it is, or is tied to, a block marked compiled"
	}
	return u.ending(result.Skipped, result.Note, pos, fmt.Sprintf("not run: %s (%v)", why, absent))
}

// ending is a settlement with one problem, which is also its note.
func (u *unit) ending(status result.Status, severity result.Severity, pos book.Pos, message string) settlement {
	note := fmt.Sprintf("line %d: %s", pos.Line, message)
	if pos.File != u.chapter.File {
		note = fmt.Sprintf("%s:%d: %s", pos.File, pos.Line, message)
		message = fmt.Sprintf("%s (at %s:%d)", message, pos.File, pos.Line)
		pos = u.Blocks[0].Pos
	}
	return settlement{status: status, note: note, problems: []result.Problem{pos.Problem(severity, message)}}
}
