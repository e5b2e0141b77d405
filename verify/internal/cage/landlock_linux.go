package cage

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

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
	if err := restrictThread(abi, append([]string{executable}, libraries()...)); err != nil {
		return fmt.Errorf("cannot set up Landlock: %w", err)
	}
	return nil
}

// libraries lists what a recount built with cgo needs in order to start: the loader and libraries that it is running
// with, wherever they lie, and the usual places, where an upgrade may since have put others.
var libraries = sync.OnceValue(func() []string {
	maps, _ := os.ReadFile("/proc/self/maps")
	usual := []string{"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/nix/store", "/gnu/store", "/etc/ld.so.cache"}
	return append(usual, mappedCode(string(maps))...)
})

// mappedCode returns the files that lines such as this one map as code:
//
//	7f3a5e200000-7f3a5e226000 r-xp 00001000 fe:01 1573 /opt/glibc/lib/ld-linux-x86-64.so.2
func mappedCode(maps string) (files []string) {
	for line := range strings.Lines(maps) {
		attributes, file, isFile := strings.Cut(strings.TrimSuffix(line, "\n"), " /")
		if isFile && strings.Contains(attributes, " r-x") {
			files = append(files, "/"+strings.TrimSuffix(file, " (deleted)"))
		}
	}
	return files
}

func restrictThread(abi int, runnable []string) error {
	const allOfVersion1 = unix.LANDLOCK_ACCESS_FS_MAKE_SYM<<1 - 1
	attr := unix.LandlockRulesetAttr{Handled_access_fs: allOfVersion1}
	if abi >= 3 {
		attr.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_REFER | unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	if abi >= 4 {
		attr.Handled_access_net = unix.LANDLOCK_ACCESS_NET_BIND_TCP | unix.LANDLOCK_ACCESS_NET_CONNECT_TCP
	}
	size := unsafe.Sizeof(attr)
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), size, 0)
	if errno != 0 {
		return errno
	}
	defer func() { _ = unix.Close(int(ruleset)) }()

	for _, path := range runnable {
		if err := allowRunning(ruleset, path); err != nil {
			return err
		}
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errno
	}
	return nil
}

// allowRunning lets the files at or under a path be read and executed.
func allowRunning(ruleset uintptr, path string) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil //nolint:nilerr // what cannot be opened needs no rule
	}
	defer func() { _ = unix.Close(fd) }()
	rule := unix.LandlockPathBeneathAttr{
		Allowed_access: unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE,
		Parent_fd:      int32(fd),
	}
	const beneath = unix.LANDLOCK_RULE_PATH_BENEATH
	_, _, errno := unix.Syscall(unix.SYS_LANDLOCK_ADD_RULE, ruleset, beneath, uintptr(unsafe.Pointer(&rule)))
	if errno != 0 && errno != unix.EBADFD { // which is for a file with no place on any disk
		return errno
	}
	return nil
}
