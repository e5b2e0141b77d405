// Package filelock lets processes take turns, on any file system.
package filelock

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// Lock waits until no other process holds the lock of that name, a file in a folder that exists. The lock is given up
// by unlock, or by the death of its holder.
func Lock(name string) (unlock func(), err error) {
	lock := flock.New(name, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	err = lock.Lock()
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK) { // as on some cluster file systems
		return lockByFolder(name+".held", patience)
	}
	return func() { _ = lock.Unlock() }, err
}

// patience is how long a holder may give no sign of life before it is taken for dead.
const patience = 10 * time.Second

// lockByFolder holds a lock by making a folder, which every file system lets only one process do. The holder keeps
// changing the folder's time. Those who wait look only for a change, since their clocks may differ from the holder's.
func lockByFolder(name string, patience time.Duration) (unlock func(), err error) {
	var lastSign, seenAt time.Time
	for {
		err := os.Mkdir(name, 0o777)
		if err == nil {
			return hold(name, patience/5), nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
		switch info, err := os.Lstat(name); {
		case err != nil: // it has just been given up
		case !info.ModTime().Equal(lastSign):
			lastSign = info.ModTime()
			seenAt = time.Now()
		case time.Since(seenAt) > patience:
			if err := os.RemoveAll(name); err != nil {
				return nil, err
			}
		}
		time.Sleep(patience / 500)
	}
}

func hold(name string, every time.Duration) (unlock func()) {
	done := make(chan struct{})
	go func() {
		for tick := time.Tick(every); ; {
			select {
			case now := <-tick:
				_ = os.Chtimes(name, now, now)
			case <-done:
				return
			}
		}
	}()
	return func() {
		done <- struct{}{}
		_ = os.Remove(name)
	}
}
