package main

import (
	"os"
	"runtime/debug"
)

// tuneHeap suits the collector to a short run with a small heap: it need hardly work until memory matters.
func tuneHeap() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(800)
		debug.SetMemoryLimit(240 << 20)
	}
}
