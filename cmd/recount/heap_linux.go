package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// useHugePages asks for the start of the heap to be backed by huge pages, since
// a third of a rebuild otherwise goes on page faults. The advice stays on the
// memory when the collector hands it back for other objects. It may be ignored.
func useHugePages() {
	_ = unix.Madvise(make([]byte, 40<<20), unix.MADV_HUGEPAGE)
	runtime.GC()
}
