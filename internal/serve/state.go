package serve

import (
	"crypto/rand"
	"fmt"
	"net/url"
	"sync"
	"time"
)

// A state is what pages are told of the latest build.
type state struct {
	edition string // differs for every outcome, in any run of the server
	stage   stage
	outcome func() Outcome
	running []Activity
	over    chan struct{} // closed when another state has replaced it
}

// A stage is how far the build of the files, as they are now, has got.
type stage string

const (
	outdated stage = "outdated" // the outcome is of the files as they were
	underway stage = "underway" // it is of these files, but code is still running
	finished stage = "finished"
)

func (s *state) show(outcome func() Outcome, stage stage) {
	s.edition = rand.Text()
	s.stage = stage
	s.outcome = sync.OnceValue(outcome)
	if stage == finished {
		s.running = nil
	}
}

func (s *state) outdate() {
	s.stage = outdated
	s.running = nil
}

// news is a state as live.js gets it.
type news struct {
	Edition string `json:"edition"`
	Stage   stage  `json:"stage"`
	Running []task `json:"running"`
}

type task struct {
	Text    string  `json:"text"`
	Href    string  `json:"href"`
	Seconds float64 `json:"seconds"`
}

func (s *state) news() news {
	n := news{Edition: s.edition, Stage: s.stage, Running: []task{}}
	for _, a := range s.running {
		n.Running = append(n.Running, task{a.Text, a.Href(), time.Since(a.Since).Seconds()})
	}
	return n
}

// Href leads to the remark's line, or is empty. Where no passage starts at that line, live.js finds the one before.
func (r Remark) Href() string {
	if r.Page == "" {
		return ""
	}
	return (&url.URL{Path: "/" + r.Page, Fragment: fmt.Sprint("line:", r.Line)}).String()
}

// A panel is the data of the templates.
type panel struct {
	news
	Outcome
}

func (p panel) Outdated() bool { return p.Stage == outdated }
func (p panel) Underway() bool { return p.Stage == underway }
