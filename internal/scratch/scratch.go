// Package scratch makes temporary folders that do not pile up when their owners are killed.
//
//	recount-build-123456/
//		.recount-owner   locked for as long as its owner lives
//		files/           what Make returns; made only once the lock is held
package scratch

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const (
	prefix    = "recount-"
	ownerFile = ".recount-owner"
	inner     = "files"
)

// Make returns an empty folder, and the means to remove it. It first sweeps away those of dead owners.
func Make(purpose string) (dir string, remove func(), err error) {
	Sweep()
	outer, err := os.MkdirTemp("", prefix+purpose+"-")
	if err != nil {
		return "", nil, err
	}
	owner := flock.New(filepath.Join(outer, ownerFile))
	if err := owner.Lock(); err != nil {
		_ = os.Remove(owner.Path()) // with no owner to ask after, the folder is never swept
	}
	remove = func() { discard(outer, owner) }
	dir, err = filepath.Abs(filepath.Join(outer, inner))
	if err == nil {
		err = os.Mkdir(dir, 0o700)
	}
	if err != nil {
		remove()
		return "", nil, err
	}
	return dir, remove, nil
}

// Sweep removes the folders that Make gave to processes which have since died, and no others.
func Sweep() {
	entries, _ := os.ReadDir(os.TempDir())
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		outer := filepath.Join(os.TempDir(), entry.Name())
		if _, err := os.Lstat(filepath.Join(outer, inner)); err != nil {
			continue
		}
		owner := flock.New(filepath.Join(outer, ownerFile), flock.SetFlag(os.O_RDWR))
		if dead, _ := owner.TryLock(); dead {
			discard(outer, owner)
		}
	}
}

// discard removes the owner's file last, so that a removal cut short is finished by the next sweep.
func discard(outer string, owner *flock.Flock) {
	_ = os.RemoveAll(filepath.Join(outer, inner))
	_ = owner.Unlock() // Windows removes no open file
	_ = os.RemoveAll(outer)
}
