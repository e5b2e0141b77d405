package verify

import (
	"fmt"
	"time"
)

// tell reports a step about a unit, or about the book if that is nil, after adding to the counts.
func (r *run) tell(u *unit, step Step) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.done += step.Done
	r.total += step.Total
	step.Done, step.Total = r.done, r.total
	if u != nil {
		step.File, step.Line = u.chapter.File, u.Blocks[0].Pos.Line
	}
	if r.opts.Progress != nil {
		r.opts.Progress(step)
	}
}

// remind says what is being waited for, at intervals, until stop is called.
func (r *run) remind(message string) (stop func()) {
	const every = 20 * time.Second
	done := make(chan struct{})
	go func() {
		for waited := every; ; waited += every {
			select {
			case <-time.After(every):
				r.tell(nil, Step{Message: fmt.Sprintf("%s, after %v", message, waited)})
			case <-done:
				return
			}
		}
	}()
	return func() { done <- struct{}{} }
}
