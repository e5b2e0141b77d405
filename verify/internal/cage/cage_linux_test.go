package cage

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"golang.org/x/sys/unix"
)

func TestLandlockDeniesFiles(t *testing.T) {
	if landlockABI() == 0 {
		t.Skip("this kernel has no Landlock")
	}
	name := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(name, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	results := make(chan [3]error)
	go func() {
		runtime.LockOSThread()
		err := confine("/proc/self/exe")
		_, read := os.ReadFile(name)
		results <- [3]error{err, read, os.WriteFile(name+"2", nil, 0o666)}
	}()
	errs := <-results
	if errs[0] != nil || !errors.Is(errs[1], fs.ErrPermission) || !errors.Is(errs[2], fs.ErrPermission) {
		t.Errorf("confining, reading and writing gave %v", errs)
	}
	if _, err := os.ReadFile(name); err != nil {
		t.Errorf("other threads are confined too: %v", err)
	}
}

func TestTheLoaderIsFoundWhereverItLies(t *testing.T) {
	const maps = `7f3a5e200000-7f3a5e226000 r-xp 00001000 fe:01 1573     /opt/my glibc/ld.so
7f3a5e300000-7f3a5e326000 r--p 00000000 fe:01 1574     /home/data.db
7f3a5e400000-7f3a5e426000 r-xp 00001000 fe:01 1575     /opt/libc.so.6 (deleted)
7ffc1c5f0000-7ffc1c5f2000 r-xp 00000000 00:00 0        [vdso]
`
	if got := mappedCode(maps); !slices.Equal(got, []string{"/opt/my glibc/ld.so", "/opt/libc.so.6"}) {
		t.Errorf("got %q", got)
	}
}

func TestALargeStackLimitIsNotInherited(t *testing.T) {
	var before unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_STACK, &before); err != nil {
		t.Fatal(err)
	}
	large := unix.Rlimit{Cur: 1 << 30, Max: before.Max}
	if err := unix.Setrlimit(unix.RLIMIT_STACK, &large); err != nil {
		t.Skip("the stack limit cannot be raised: ", err)
	}
	defer func() { _ = unix.Setrlimit(unix.RLIMIT_STACK, &before) }()
	cmd := exec.Command("/proc/self/exe", "-test.run=^$")
	if err := startWithUsualStack(cmd); err != nil {
		t.Fatal(err)
	}
	var child, own unix.Rlimit
	err := unix.Prlimit(cmd.Process.Pid, unix.RLIMIT_STACK, nil, &child)
	err = errors.Join(err, unix.Getrlimit(unix.RLIMIT_STACK, &own), cmd.Wait())
	if err != nil || child.Cur != usualStack || own != large {
		t.Errorf("the child's limit is %d, and its parent's %d: %v", child.Cur, own.Cur, err)
	}
}
