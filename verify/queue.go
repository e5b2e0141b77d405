package verify

import (
	"slices"
	"sort"
	"sync"
	"time"
)

// A queue runs work on a fixed number of goroutines, the longest first, so that no core is left with a long tail.
type queue struct {
	mu       sync.Mutex
	waiting  []queued // the longest last, and among equals the earliest
	idle     int      // goroutines that may yet be started
	draining bool
	busy     sync.WaitGroup
}

type queued struct {
	expected time.Duration
	work     func()
}

func newQueue(goroutines int) *queue { return &queue{idle: goroutines} }

// add queues work. Work may add more.
func (q *queue) add(expected time.Duration, work func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := sort.Search(len(q.waiting), func(i int) bool { return q.waiting[i].expected >= expected })
	q.waiting = slices.Insert(q.waiting, i, queued{expected, work})
	q.start()
}

// drain starts the work, and returns when there is none left.
func (q *queue) drain() {
	q.mu.Lock()
	q.draining = true
	q.start()
	q.mu.Unlock()
	q.busy.Wait()
}

func (q *queue) start() {
	for ; q.draining && q.idle > 0 && len(q.waiting) > 0; q.idle-- {
		next := q.waiting[len(q.waiting)-1]
		q.waiting = q.waiting[:len(q.waiting)-1]
		q.busy.Go(func() {
			next.work()
			q.mu.Lock()
			defer q.mu.Unlock()
			q.idle++
			q.start()
		})
	}
}
