package filelock

import (
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestHoldersTakeTurns(t *testing.T) {
	byFolder := func(name string) (func(), error) { return lockByFolder(name, patience) }
	for kind, lock := range map[string]func(string) (func(), error){"flock": Lock, "folder": byFolder} {
		name := filepath.Join(t.TempDir(), "lock")
		var inside atomic.Int32
		var group sync.WaitGroup
		for range 8 {
			group.Go(func() {
				unlock, err := lock(name)
				if err != nil {
					t.Error(err)
					return
				}
				defer unlock()
				if inside.Add(1) > 1 {
					t.Errorf("two hold the %s lock", kind)
				}
				time.Sleep(time.Millisecond)
				inside.Add(-1)
			})
		}
		group.Wait()
	}
}

func TestADeadHoldersFolderIsTakenOver(t *testing.T) {
	name := filepath.Join(t.TempDir(), "lock.held")
	if err := os.Mkdir(name, 0o777); err != nil {
		t.Fatal(err)
	}
	unlock, err := lockByFolder(name, 50*time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	unlock()
	if _, err := os.Stat(name); err == nil {
		t.Error("the folder outlasts the lock")
	}
}
