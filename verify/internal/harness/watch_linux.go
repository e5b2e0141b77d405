package harness

// watch has nothing to do on Linux, where the kernel enforces the memory limit
// and kills a child whose parent has died.
func watch(int64) {}
