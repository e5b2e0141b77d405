package worker

import "sync"

// A Pool keeps interpreter processes for further units, since starting one costs several times as much as a small
// unit does. Its jobs must have one memory limit. A process is kept only if its unit finished cleanly, took little
// memory, and can have left no trace.
type Pool struct {
	mu   sync.Mutex
	idle []*process
}

// take returns a process for the job, if there is one.
func (pool *Pool) take(job Job) *process {
	if pool == nil {
		return nil
	}
	pool.mu.Lock()
	defer pool.mu.Unlock()
	if len(pool.idle) == 0 {
		return nil
	}
	p := pool.idle[len(pool.idle)-1]
	pool.idle = pool.idle[:len(pool.idle)-1]
	p.expect(job)
	return p
}

func (pool *Pool) keep(p *process) {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	pool.idle = append(pool.idle, p)
}

// Close ends the processes. No job may be running.
func (pool *Pool) Close() {
	for _, p := range pool.idle {
		p.kill(nil)
		_ = p.end()
	}
	pool.idle = nil
}
