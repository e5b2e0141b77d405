package verify

import (
	"context"
	"math"
	"time"

	"github.com/recount/recount/verify/internal/interp"
	"github.com/recount/recount/verify/internal/program"
	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/internal/worker"
)

// Each unit's program holds all the code that it reaches. Where every block calls the last one's function, lowering
// those programs would take the square of the chapter's length. So quick units that are mostly the same code are
// interpreted as one program. They share no variable, or they would be one unit already.
//
// A batch is only a short cut. Unless it finishes cleanly nothing of it counts, and the unit that it stopped in is run
// alone, under its own limits.
const (
	batchOverlap = 10                     // how many times over the units must hold their code
	batchPace    = 500 * time.Millisecond // the longest that a block in a batch may take
)

// A batcher queues attempts under yaegi.
type batcher struct {
	*run
	queue *queue
	alone func(pending) // queues one by itself
}

// add queues the attempts, in batches where that saves work.
func (b batcher) add(all []pending) {
	byUnit := map[*program.Unit]pending{}
	var quick []*program.Unit
	for _, p := range all {
		mayBeSlow := p.miss.Took > batchPace/2 || b.opts.limits(p.unit).Time < batchPace
		if len(all) < batchOverlap || p.unit.Alone || mayBeSlow {
			b.alone(p)
			continue
		}
		byUnit[p.unit.Unit] = p
		quick = append(quick, p.unit.Unit)
	}
	for _, set := range program.Pack(quick, math.MaxInt) {
		batch := make([]pending, len(set))
		for i, u := range set {
			batch[i] = byUnit[u]
		}
		if len(set) >= batchOverlap && program.Overlap(set) >= batchOverlap {
			b.queue.add(queued{rank: b.rank(batch[0]), work: func() { b.interpretTogether(batch, set) }})
			continue
		}
		for _, p := range batch {
			b.alone(p)
		}
	}
}

func (b batcher) interpretTogether(batch []pending, set []*program.Unit) {
	if b.ctx.Err() != nil {
		return
	}
	var owners []int // of each block but the first, which is empty: its unit's place in the batch
	for i, u := range set {
		for range u.Blocks {
			owners = append(owners, i)
		}
	}
	report := b.runBatch(batch, set, owners)
	if report.Failure != nil {
		stopped := len(batch) / 2
		if report.Failure.Block > 0 {
			stopped = owners[report.Failure.Block-1]
		}
		b.add(batch[:stopped])
		b.alone(batch[stopped])
		b.add(batch[stopped+1:])
		return
	}
	first := 1
	for _, p := range batch {
		outcome := report.Part(first, len(p.unit.Blocks), p.unit.Sites())
		b.attempt(p, func() worker.Report { return worker.Report{Outcome: outcome} })
		first += len(p.unit.Blocks)
	}
}

func (b batcher) runBatch(batch []pending, set []*program.Unit, owners []int) worker.Report {
	lowered, refusal := interp.Lower(program.Together(set))
	if refusal != nil {
		return worker.Report{Failure: &worker.Failure{Cause: worker.Refused}}
	}
	job, err := b.interpreterJob(batch[0].unit, lowered)
	if err != nil || job.LeavesTrace {
		return worker.Report{Failure: &worker.Failure{Cause: worker.Refused}}
	}
	ctx, cancel := context.WithCancel(b.ctx)
	defer cancel()
	tooSlow := time.AfterFunc(job.Limits.Time, cancel)
	defer tooSlow.Stop()

	running := batch[0].unit
	job.Blocks = 1 + len(owners)
	job.Sites = nil
	job.Entering = func(block int) {
		running = batch[owners[block-1]].unit
		tooSlow.Reset(batchPace)
	}
	job.Data = func(name string, asNumber bool) (string, protocol.Read, error) {
		return running.chapter.data.Answer(name, asNumber)
	}
	return worker.Run(ctx, job)
}
