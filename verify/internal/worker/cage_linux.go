package worker

import (
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// self names the running executable, even if its file has since been replaced.
func self() (string, error) { return "/proc/self/exe", nil }

// runtimeMemory allows for what Go's runtime and the program's own image map before a snippet allocates.
const runtimeMemory = 64 << 20

// startCaged starts the command under the limits, and returns the means to wait for it.
//
// The child is started from a thread of its own. It inherits that thread's
// Landlock domain, and is killed if the thread dies, as it does with recount.
func startCaged(cmd *exec.Cmd, limits Limits) (wait func() error, err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
	started, finished := make(chan error), make(chan struct{})
	wait = func() error {
		defer close(finished)
		return cmd.Wait()
	}
	go func() {
		runtime.LockOSThread() // for good: a confined thread must end with this goroutine
		err := confine(cmd.Path)
		if err == nil {
			err = cmd.Start()
		}
		started <- err
		<-finished
	}()
	if err := <-started; err != nil {
		close(finished)
		return nil, err
	}
	for resource, limit := range map[int]uint64{unix.RLIMIT_DATA: uint64(limits.Memory) + runtimeMemory, unix.RLIMIT_CORE: 0} {
		var now unix.Rlimit
		err := unix.Prlimit(cmd.Process.Pid, resource, nil, &now)
		if limit = min(limit, now.Cur); err == nil {
			err = unix.Prlimit(cmd.Process.Pid, resource, &unix.Rlimit{Cur: limit, Max: limit}, nil)
		}
		if err != nil {
			_ = cmd.Process.Kill()
			_ = wait()
			return nil, fmt.Errorf("cannot set its limits: %w", err)
		}
	}
	return wait, nil
}

// landlockABI returns the version of Landlock that the kernel has, or 0.
func landlockABI() int {
	abi, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0
	}
	return int(abi)
}

// confine leaves the calling thread, where the kernel has Landlock, no use of
// files or TCP beyond what it takes to start the executable. go-landlock
// cannot serve here, as it confines every thread of the process.
func confine(executable string) error {
	abi := landlockABI()
	if abi == 0 {
		return nil
	}
	attr := unix.LandlockRulesetAttr{Handled_access_fs: unix.LANDLOCK_ACCESS_FS_MAKE_SYM<<1 - 1} // all that version 1 knows
	if abi >= 3 {
		attr.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_REFER | unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	if abi >= 4 {
		attr.Handled_access_net = unix.LANDLOCK_ACCESS_NET_BIND_TCP | unix.LANDLOCK_ACCESS_NET_CONNECT_TCP
	}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr), 0)
	if errno != 0 {
		return fmt.Errorf("cannot set up Landlock: %w", errno)
	}
	defer func() { _ = unix.Close(int(ruleset)) }()

	// A recount built with cgo also needs the dynamic loader and the C library.
	for _, path := range []string{executable, "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/nix/store", "/gnu/store", "/etc/ld.so.cache"} {
		fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
		if err != nil {
			continue
		}
		rule := unix.LandlockPathBeneathAttr{Allowed_access: unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE, Parent_fd: int32(fd)}
		_, _, errno = unix.Syscall(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)))
		if _ = unix.Close(fd); errno != 0 {
			return fmt.Errorf("cannot set up Landlock: %w", errno)
		}
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("cannot set up Landlock: %w", err)
	}
	if _, _, errno = unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return fmt.Errorf("cannot set up Landlock: %w", errno)
	}
	return nil
}
