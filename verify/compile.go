package verify

import (
	"context"
	"errors"

	"github.com/recount/recount/internal/scratch"
	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/internal/data"
	"github.com/recount/recount/verify/internal/program"
	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

var errYaegiOnly = errors.New("--engine yaegi leaves it out")

func (r *run) findToolchain() (*compile.Toolchain, error) {
	if r.opts.Engine == result.Yaegi {
		return nil, errYaegiOnly
	}
	return compile.Find(r.ctx)
}

// unusableGo says, at the first block that the compiler was to run, why the go command that is installed did not.
func (r *run) unusableGo() []result.Problem {
	_, err := r.toolchain()
	if err == nil || errors.Is(err, errYaegiOnly) || errors.Is(err, compile.ErrNoGo) {
		return nil
	}
	for _, ch := range r.chapters {
		for _, u := range ch.units {
			if u.yaegi.finished {
				return []result.Problem{u.Blocks[0].Pos.Notef("only yaegi ran the book: %v", err)}
			}
		}
	}
	return nil
}

// compileAll builds the units, and queues their runs. If one fails, its attempt under yaegi is abandoned.
func (r *run) compileAll(all []pending, queue *queue, abandon map[*unit]context.CancelFunc) {
	units := make([]*unit, len(all))
	for i, p := range all {
		units[i] = p.unit
	}
	r.tell(nil, Step{Message: "compiling"})
	toolchain, _ := r.toolchain()
	binaries := r.build(toolchain, units)
	for _, p := range all {
		queue.add(queued{r.rank(p), p.unit.chapter, func() {
			r.attempt(p, func() worker.Report { return r.runCompiled(p.unit, binaries[p.unit.Unit]) })
			if cancel := abandon[p.unit]; cancel != nil && !p.unit.compiler.finished {
				cancel()
			}
		}})
	}
}

func (r *run) runCompiled(u *unit, binary compile.Binary) worker.Report {
	if failure := buildFailure(binary); failure != nil {
		return worker.Report{Failure: failure}
	}
	return worker.Run(r.ctx, r.tracked(r.compiledJob(u, binary), u, result.Compiler))
}

// build compiles the units, all at once.
func (r *run) build(toolchain *compile.Toolchain, units []*unit) map[*program.Unit]compile.Binary {
	programs := make([]*program.Unit, len(units))
	for i, u := range units {
		programs[i] = u.Unit
	}
	dir, remove, err := scratch.Make("build")
	if err == nil {
		r.removeScratch = remove
		defer r.remind("still waiting for go build")()
		return toolchain.Build(r.ctx, dir, r.home(units), unitSupport, programs)
	}
	binaries := map[*program.Unit]compile.Binary{}
	for _, u := range programs {
		binaries[u] = compile.Binary{Err: data.WithoutPath("cannot make a temporary folder", err)}
	}
	return binaries
}

func (r *run) compiledJob(u *unit, binary compile.Binary) worker.Job {
	job := r.job(u, binary.Executable)
	job.Unit = binary.Unit
	return job
}

// buildFailure says why a unit has no executable, or is nil if it has one.
func buildFailure(binary compile.Binary) *worker.Failure {
	if binary.Err == nil {
		return nil
	}
	return &worker.Failure{Message: binary.Err.Error(), Pos: binary.Pos}
}
