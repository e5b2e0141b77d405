// Package parallel runs the turns of a loop at once. Every bundle holds a copy, so it needs only the standard library.
package parallel

import (
	"cmp"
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

// Try is For with turns that can fail. Every turn is taken, and the error is that of the first, in order, to fail.
func Try(n, goroutines int, do func(i int) error) error {
	failures := make([]error, n)
	For(n, goroutines, func(i int) { failures[i] = do(i) })
	return cmp.Or(failures...)
}
