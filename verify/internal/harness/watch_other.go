//go:build !linux

package harness

import (
	"fmt"
	"os"
	"runtime"
	"runtime/metrics"
	"time"
)

// watch ends the process if it outgrows its memory or outlives its parent.
func watch(memory int64) {
	parent := os.Getppid()
	if runtime.GOOS == "windows" { // where a dead parent's id is still reported, but any process can be waited for
		go func() {
			if p, err := os.FindProcess(parent); err == nil {
				if _, err := p.Wait(); err == nil {
					os.Exit(1)
				}
			}
		}()
	}
	go func() {
		held := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for range time.Tick(20 * time.Millisecond) {
			if runtime.GOOS != "windows" && os.Getppid() != parent {
				os.Exit(1)
			}
			metrics.Read(held)
			if held[0].Value.Uint64()-held[1].Value.Uint64() > uint64(memory) {
				fmt.Fprintln(os.Stderr, "fatal error: out of memory")
				os.Exit(2)
			}
		}
	}()
}
