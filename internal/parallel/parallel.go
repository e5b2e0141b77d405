// Package parallel runs the turns of a loop at once.
package parallel

import (
	"sync"
	"sync/atomic"
)

// For calls do(0) to do(n-1) on at most that many goroutines, and returns when all have.
func For(n, goroutines int, do func(i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range min(goroutines, n) {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	group.Wait()
}
