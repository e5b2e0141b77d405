package verify

import (
	"time"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/internal/program"
)

// assemble gives up on a type check that does not end. Nothing can stop it, so it goes on until the program exits.
func (r *run) assemble(source *book.Chapter) *program.Chapter {
	if len(source.Code) == 0 {
		return &program.Chapter{}
	}
	if program.MayImport(source, r.imports.Paths()) {
		r.imports.Load() // on its own time, as it may have much to compile
	}
	assembled := make(chan *program.Chapter, 1)
	r.checkers.start(func() { assembled <- r.assembler.Assemble(source) })
	select {
	case code := <-assembled:
		return code
	case <-time.After(time.Minute):
	case <-r.ctx.Done():
	}
	return program.Unassembled(source, "checking the types of this chapter took longer than a minute, the limit")
}

// A crew is goroutines that wait for more work until it is closed. A type check needs a deep stack, which a new
// goroutine for each chapter would have to grow again.
type crew chan func()

// start hands a job to a goroutine that is idle, or else to a new one. It never waits.
func (c crew) start(job func()) {
	select {
	case c <- job:
	default:
		go func() {
			job()
			for next := range c {
				next()
			}
		}()
	}
}
