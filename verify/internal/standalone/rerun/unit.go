package rerun

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"github.com/recount/recount/verify/internal/drift"
	"github.com/recount/recount/verify/internal/standalone/harness"
	"github.com/recount/recount/verify/result"
)

// An outcome is what became of one unit.
type outcome struct {
	stdout   []string        // of each block
	results  []result.Result // each from one block, not yet merged
	figures  []result.Figure
	task     json.RawMessage // the value of the one task that was asked for
	replayed int             // how many tasks were taken on trust from the record
	leftOut  string          // why it was not run
	err      error
}

// start sets a chapter's units going, and returns a function that waits for their outcomes.
func (r *rerun) start(ch *Chapter, recorded *result.Chapter) func() []outcome {
	outcomes := make([]outcome, len(ch.Units))
	var group sync.WaitGroup
	for i, u := range ch.Units {
		switch {
		case slices.ContainsFunc(recorded.Blocks, func(b result.Block) bool { return b.Line == u.Blocks[0] && b.Status == result.Skipped }):
			outcomes[i].leftOut = "it had not been run when the bundle was made, so there is nothing to compare"
		case u.Long && !u.Tasks && !r.long:
			outcomes[i].leftOut = "it is a long search, which -long recomputes"
		default:
			group.Go(func() { outcomes[i] = r.unit(ch, u) })
		}
	}
	return func() []outcome {
		group.Wait()
		return outcomes
	}
}

func (r *rerun) unit(ch *Chapter, u Unit) outcome {
	j := job{chapter: ch, unit: u, search: -1}
	var err error
	if u.Tasks {
		j.searches, err = ch.searches(r.bundle, u)
	}
	replayed := 0
	for n, s := range j.searches {
		if !r.long {
			replayed += len(s.Values)
		} else if err == nil {
			err = r.recompute(j, n)
		}
	}
	if err != nil {
		return outcome{err: err}
	}
	out := r.execute(j)
	out.replayed = replayed
	return out
}

// recompute holds every task of a search to its saved value. As under recount, each has a process of its own.
func (r *rerun) recompute(j job, search int) error {
	saved := j.searches[search].Values
	failures, next := make([]error, len(saved)), make(chan int)
	var group sync.WaitGroup
	for range cap(r.slots) {
		group.Go(func() {
			for task := range next {
				out := r.execute(job{j.chapter, j.unit, j.searches, search, task})
				if was, now := string(saved[task]), string(out.task); out.err != nil {
					failures[task] = fmt.Errorf("task %d: %w", task, out.err)
				} else if !new(drift.Report).SameText(was, now) {
					failures[task] = fmt.Errorf("task %d %s", task, drift.Contrast(was, now))
				}
			}
		})
	}
	for task := range saved {
		next <- task
	}
	close(next)
	group.Wait()
	return cmp.Or(failures...)
}

// A job is one process: a whole unit, or else one task of one of its searches.
type job struct {
	chapter      *Chapter
	unit         Unit
	searches     []search
	search, task int // search is -1 for the whole unit
}

func (r *rerun) execute(j job) (out outcome) {
	r.slots <- struct{}{}
	defer func() { <-r.slots }()
	printed, err := os.MkdirTemp(r.scratch, "printed-")
	if err != nil {
		return outcome{err: err}
	}
	defer os.RemoveAll(printed)
	cmd := exec.Command(filepath.Join(r.scratch, j.unit.Program))
	cmd.Env = append(os.Environ(), harness.EnvOutput+"="+printed, harness.EnvUnit+"="+strconv.Itoa(j.unit.Number))
	cmd.Stderr = os.Stderr
	answers, inErr := cmd.StdinPipe()
	messages, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
		return outcome{err: err}
	}
	if out.err = r.converse(j, messages, answers, &out); out.err != nil || out.task != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		return out
	}
	out.err = cmd.Wait()
	for block := range j.unit.Blocks {
		text, err := os.ReadFile(filepath.Join(printed, strconv.Itoa(block)))
		// Bytes that are not UTF-8 are replaced one by one, as they were in results.json.
		out.stdout, out.err = append(out.stdout, string([]rune(string(text)))), cmp.Or(out.err, err)
	}
	return out
}

// converse serves nb's side of a process until it ends, or hands over its task.
func (r *rerun) converse(j job, messages io.Reader, answers io.Writer, out *outcome) error {
	decoder, encoder := json.NewDecoder(messages), json.NewEncoder(answers)
	for block, calls := 0, 0; ; {
		var m struct {
			Op, Name string
			Count    int
			Value    result.Value
			Figure   result.Figure
			Task     json.RawMessage
		}
		err := decoder.Decode(&m)
		last := block == len(j.unit.Blocks)-1
		switch {
		case err != nil:
			return errors.New("it did not finish")
		case m.Op == "end" && last:
			return nil
		case m.Op == "block" && !last:
			block++
		case m.Op == "result":
			out.results = append(out.results, result.Result{Name: m.Name, Value: m.Value, Blocks: []int{j.unit.Blocks[block]}})
		case m.Op == "figure":
			m.Figure.Block = j.unit.Blocks[block]
			out.figures = append(out.figures, m.Figure)
		case m.Op == "data":
			if data, readErr := j.chapter.data(r.bundle, m.Name); readErr != nil {
				err = encoder.Encode(map[string]string{"error": readErr.Error()})
			} else {
				err = encoder.Encode(map[string][]byte{"data": data})
			}
		case m.Op == "tasks" && calls == j.search:
			err = encoder.Encode(map[string]int{"task": j.task})
		case m.Op == "tasks" && calls < len(j.searches) && m.Count == len(j.searches[calls].Values):
			err = encoder.Encode(j.searches[calls])
			calls++
		case m.Op == "task" && calls == j.search:
			out.task = m.Task
			return nil
		default:
			return fmt.Errorf("it went another way than it did when it was recorded (at %q)", m.Op)
		}
		if err != nil {
			return err
		}
	}
}
