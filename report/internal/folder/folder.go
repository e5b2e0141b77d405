// Package folder keeps a folder of generated files up to date, and leaves
// every other file in it alone.
//
// An update that changes a.html and b.html, and drops c.html, goes in three steps:
//
//	stage      the new a and b, and a stand-in for each, are written aside
//	withdraw   the stand-ins replace the old a and b, and c is removed
//	publish    the new a and b replace the stand-ins
//
// So wherever it is killed, no page of the old book stands beside one of the new.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/recount/recount/internal/filelock"
)

// A File is named from the folder, with slashes.
type File struct {
	Name string
	Data []byte
	// Stamped, if set, tells any version of this file from a file of the user's, which is never overwritten.
	Stamped func(data []byte) bool
	// Meanwhile, if set, stands in for the old version until the new ones go in. It must be Stamped.
	Meanwhile []byte
}

// own is the subfolder that holds the manifest, the lock and staged files.
const own = ".recount-pages"

// Update makes dir hold files, and removes those of earlier updates that are no
// longer wanted. Nothing is replaced until all has been written beside it, each
// file is replaced whole, and one that is already right is not touched. Nor is any
// of the sources, which are paths. Updates of one folder take turns.
func Update(dir string, files []File, sources ...string) error {
	if err := newUpdate(dir, files, sources).run(); err != nil {
		return fmt.Errorf("cannot write the book to %s: %w", dir, err)
	}
	return nil
}

type update struct {
	dir, stage string
	files      []File
	before     manifest

	sources func() []fs.FileInfo
	// manifestLost reports whether the folder holds a book but no list of its files, as a published copy may.
	manifestLost func() bool

	// Tests make these fail.
	write  func(name string, data []byte, perm fs.FileMode) error
	rename func(from, to string) error
}

func newUpdate(dir string, files []File, sources []string) *update {
	u := &update{dir: dir, files: files, write: os.WriteFile, rename: os.Rename}
	u.stage = filepath.Join(dir, own, "stage")
	u.manifestLost = sync.OnceValue(func() bool { return len(u.before.Files) == 0 && hasStamped(dir, files) })
	u.sources = sync.OnceValue(func() (found []fs.FileInfo) {
		for _, path := range sources {
			if info, err := os.Stat(path); err == nil {
				found = append(found, info)
			}
		}
		return found
	})
	return u
}

func (u *update) run() error {
	if err := os.MkdirAll(filepath.Join(u.dir, own), 0o777); err != nil {
		return cause(err)
	}
	unlock, err := filelock.Lock(filepath.Join(u.dir, own, "lock"))
	if err != nil {
		return cause(err)
	}
	defer unlock()
	if err := errors.Join(os.RemoveAll(u.stage), os.Mkdir(u.stage, 0o777)); err != nil {
		return cause(err)
	}
	defer os.RemoveAll(u.stage)

	u.before, err = readManifest(u.dir)
	if err != nil {
		return err
	}
	after := newManifest(u.files)
	// The manifest goes in first, so that a killed update leaves no file unlisted.
	// It lists the obsolete files until they are gone.
	both := after.with(u.before)
	interim := File{Name: manifestName, Data: both.encode()}
	moves, err := u.stageChanged(slices.Concat([]File{interim}, u.files))
	if err != nil {
		return err
	}
	if len(both.Files) > len(after.Files) {
		last := move{File: interim, from: filepath.Join(u.stage, "manifest"), to: filepath.Join(u.dir, manifestName)}
		if err := u.write(last.from, after.encode(), 0o666); err != nil {
			return cause(err)
		}
		moves = append(moves, last)
	}
	if err := prepareFolders(u.stage, moves); err != nil {
		return err
	}
	if err := u.withdraw(moves, after); err != nil {
		return err
	}
	return u.publish(moves)
}

// withdraw takes down what the update outdates, the last file first.
func (u *update) withdraw(moves []move, after manifest) error {
	for _, m := range slices.Backward(moves) {
		if m.standIn == "" {
			continue
		}
		if err := u.rename(m.standIn, m.to); err != nil {
			return fmt.Errorf("%s: %w", m.Name, cause(err))
		}
	}
	return prune(u.dir, u.before, after)
}

func (u *update) publish(moves []move) error {
	for _, m := range moves {
		// Pruning may have removed a folder that it emptied.
		if err := errors.Join(os.MkdirAll(filepath.Dir(m.to), 0o777), u.rename(m.from, m.to)); err != nil {
			return fmt.Errorf("%s: %w", m.Name, cause(err))
		}
	}
	return nil
}

// cause strips from an error the paths of staged files, which mean nothing to the user.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
