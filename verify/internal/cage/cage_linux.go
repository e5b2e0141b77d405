package cage

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// runtimeMemory allows for what Go's runtime and the program's own image map before a snippet allocates.
const runtimeMemory = 64 << 20

// Start starts the command with that many bytes of memory, and returns the means to wait for it.
//
// The child is started from a thread of its own. It inherits that thread's
// Landlock domain, and is killed if the thread dies, as it does with recount.
func Start(cmd *exec.Cmd, memory int64) (wait func() error, err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
	if path, isSet := os.LookupEnv("LD_LIBRARY_PATH"); isSet { // a recount built with cgo may not load without it
		cmd.Env = append(cmd.Environ(), "LD_LIBRARY_PATH="+path)
	}
	started := make(chan error)
	finished := make(chan struct{})
	wait = func() error {
		defer close(finished)
		return cmd.Wait()
	}
	go func() {
		runtime.LockOSThread() // for good: a confined thread must end with this goroutine
		err := confine(cmd.Path)
		if err == nil {
			err = startWithUsualStack(cmd)
		}
		started <- err
		<-finished
	}()
	if err := <-started; err != nil {
		close(finished)
		return nil, err
	}
	limits := map[int]uint64{unix.RLIMIT_DATA: uint64(memory) + runtimeMemory, unix.RLIMIT_CORE: 0}
	for resource, limit := range limits {
		if err := lower(cmd.Process.Pid, resource, limit); err != nil {
			_ = cmd.Process.Kill()
			_ = wait()
			return nil, fmt.Errorf("cannot set its limits: %w", err)
		}
	}
	return wait, nil
}

func lower(pid, resource int, limit uint64) error {
	var now unix.Rlimit
	if err := unix.Prlimit(pid, resource, nil, &now); err != nil {
		return err
	}
	limit = min(limit, now.Cur)
	return unix.Prlimit(pid, resource, &unix.Rlimit{Cur: limit, Max: limit}, nil)
}

// usualStack is what "ulimit -s" gives on most systems.
const usualStack = 8 << 20

var stackLimit sync.Mutex

// startWithUsualStack keeps a large "ulimit -s" from the child. In a build with cgo, the C library gives every thread
// a stack of that size, and each would count in full against the memory limit. The library reads the limit as it is
// loaded, so it can only be inherited, and not set afterwards.
func startWithUsualStack(cmd *exec.Cmd) error {
	stackLimit.Lock()
	defer stackLimit.Unlock()
	var own unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_STACK, &own); err != nil {
		return err
	}
	if own.Cur > usualStack {
		if err := unix.Setrlimit(unix.RLIMIT_STACK, &unix.Rlimit{Cur: usualStack, Max: own.Max}); err != nil {
			return err
		}
		defer func() { _ = unix.Setrlimit(unix.RLIMIT_STACK, &own) }() // it is within the hard limit, so it cannot fail
	}
	return cmd.Start()
}
