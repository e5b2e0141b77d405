package main

import (
	"os"
	"runtime/debug"
)

// tuneHeap suits the collector to a short run with a small heap: it need hardly work until memory matters.
func tuneHeap() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(1600) // so the first collection is at 64 MiB
		debug.SetMemoryLimit(240 << 20)
	}
}
