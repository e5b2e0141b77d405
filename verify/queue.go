package verify

import (
	"slices"
	"sort"
	"sync"
	"time"
)

// A queue runs work on a fixed number of goroutines, the highest rank first.
//
// An eager one, for someone who is watching, does not let slow work keep other work waiting: work that has run for
// longer than patience no longer counts. But no more than a few extra run at once, and fewer for one chapter.
type queue struct {
	goroutines int
	eager      bool

	mu        sync.Mutex
	waiting   []queued // the highest rank last, and among equals the earliest
	draining  bool
	running   int
	slow      int // of those running
	ofChapter map[*chapter]int
	busy      sync.WaitGroup
}

type queued struct {
	rank    time.Duration
	chapter *chapter // nil for work on the whole book
	work    func()
}

const (
	patience        = 200 * time.Millisecond
	extraInAll      = 4
	extraPerChapter = 2
)

func newQueue(goroutines int, eager bool) *queue {
	return &queue{goroutines: goroutines, eager: eager, ofChapter: map[*chapter]int{}}
}

// add queues work. Work may add more.
func (q *queue) add(item queued) {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := sort.Search(len(q.waiting), func(i int) bool { return q.waiting[i].rank >= item.rank })
	q.waiting = slices.Insert(q.waiting, i, item)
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
	for i := len(q.waiting) - 1; i >= 0 && q.hasRoom(); i-- {
		next := q.waiting[i]
		if q.ofChapter[next.chapter] < q.goroutines+extraPerChapter {
			q.waiting = slices.Delete(q.waiting, i, i+1)
			q.launch(next)
		}
	}
}

func (q *queue) hasRoom() bool {
	return q.draining && q.running-q.slow < q.goroutines && q.running < q.goroutines+extraInAll
}

func (q *queue) launch(item queued) {
	q.running++
	q.ofChapter[item.chapter]++
	var slow, done bool
	if q.eager {
		time.AfterFunc(patience, func() {
			q.mu.Lock()
			defer q.mu.Unlock()
			if !done {
				slow = true
				q.slow++
				q.start()
			}
		})
	}
	q.busy.Go(func() {
		item.work()
		q.mu.Lock()
		defer q.mu.Unlock()
		done = true
		if slow {
			q.slow--
		}
		q.running--
		q.ofChapter[item.chapter]--
		q.start()
	})
}
