package cage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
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
