// Package folder keeps a folder of generated files up to date, and leaves
// every other file in it alone.
package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/recount/recount/internal/parallel"
)

// A File is named from the folder, with slashes.
type File struct {
	Name string
	Data []byte
	// Stamp, if any, is text that every version of this file holds. A file in
	// its place that lacks it, and that no Update wrote, is never overwritten.
	Stamp string
}

// own is the subfolder that holds the manifest, the lock and staged files.
const own = ".recount-pages"

// Update makes dir hold files, and removes those of earlier updates that are no
// longer wanted. Nothing is replaced until all has been written beside it, each
// file is replaced whole, and one that is already right is not touched.
// Updates of one folder take turns.
func Update(dir string, files []File) error {
	if err := update(dir, files, os.WriteFile); err != nil {
		return fmt.Errorf("cannot write the book to %s: %w", dir, err)
	}
	return nil
}

type writeFunc func(name string, data []byte, perm fs.FileMode) error

func update(dir string, files []File, write writeFunc) error {
	if err := os.MkdirAll(filepath.Join(dir, own), 0o777); err != nil {
		return cause(err)
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(dir, own, "lock")).Lock()
	if err != nil {
		return cause(err)
	}
	defer unlock()

	stage := filepath.Join(dir, own, "stage")
	if err := errors.Join(os.RemoveAll(stage), os.Mkdir(stage, 0o777)); err != nil {
		return cause(err)
	}
	defer os.RemoveAll(stage)

	before, err := readManifest(dir)
	if err != nil {
		return err
	}
	after := newManifest(files)
	// The manifest goes first, so that a killed update leaves no file unlisted.
	// It lists the obsolete files until they are gone.
	interim := File{Name: manifestName, Data: after.with(before).encode()}
	changed, err := stageChanged(dir, stage, slices.Concat([]File{interim}, files), before, write)
	if err != nil {
		return err
	}
	final, settled := filepath.Join(stage, "manifest"), after.encode()
	pruning := !bytes.Equal(settled, interim.Data)
	if pruning {
		if err := write(final, settled, 0o666); err != nil {
			return cause(err)
		}
	}
	if err := prepareFolders(stage, changed); err != nil {
		return err
	}
	for _, m := range changed {
		if err := os.Rename(m.from, m.to); err != nil {
			return fmt.Errorf("%s: %w", m.name, cause(err))
		}
	}
	if !pruning {
		return nil
	}
	if err := prune(dir, before, after); err != nil {
		return err
	}
	return cause(os.Rename(final, filepath.Join(dir, manifestName)))
}

// A move puts a staged file in its place.
type move struct{ name, from, to string }

// stageChanged writes into stage each file that dir does not hold already.
func stageChanged(dir, stage string, files []File, before manifest, write writeFunc) ([]move, error) {
	moves, errs := make([]move, len(files)), make([]error, len(files))
	parallel.For(len(files), runtime.GOMAXPROCS(0), func(i int) {
		f := files[i]
		m := move{f.Name, filepath.Join(stage, strconv.Itoa(i)), filepath.Join(dir, filepath.FromSlash(f.Name))}
		_, listed := before.Files[f.Name]
		stale, err := needsWriting(m.to, f, listed)
		if stale {
			moves[i], err = m, write(m.from, f.Data, 0o666)
		}
		if err != nil {
			errs[i] = fmt.Errorf("%s: %w", f.Name, cause(err))
		}
	})
	// Errors are kept by file, so that the same one is always reported.
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return nil, errs[i]
	}
	return slices.DeleteFunc(moves, func(m move) bool { return m.name == "" }), nil
}

func needsWriting(path string, f File, listed bool) (bool, error) {
	if !filepath.IsLocal(filepath.FromSlash(f.Name)) {
		return false, errors.New("not a name that a file in this folder can have")
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return true, nil
	case err != nil:
		return false, err
	case !info.Mode().IsRegular():
		return false, errors.New("something that is not a file is in its place")
	case info.Size() != int64(len(f.Data)) && (listed || f.Stamp == ""):
		return true, nil
	}
	old, err := os.ReadFile(path)
	if err != nil {
		return false, err
	}
	if !listed && !bytes.Contains(old, []byte(f.Stamp)) {
		return false, errors.New("a file that recount did not write is in its place; move it, or choose another folder")
	}
	return !bytes.Equal(old, f.Data), nil
}

// prepareFolders makes every folder that a file will move into and tries moving
// an empty file there, so that an unwritable one is found before any page changes.
func prepareFolders(stage string, moves []move) error {
	tried := map[string]bool{}
	for _, m := range moves {
		dir := filepath.Dir(m.to)
		if tried[dir] {
			continue
		}
		tried[dir] = true
		from, to := filepath.Join(stage, "trial"), filepath.Join(dir, own+"-trial")
		for _, step := range []func() error{
			func() error { return os.MkdirAll(dir, 0o777) },
			func() error { return os.WriteFile(from, nil, 0o666) },
			func() error { return os.Rename(from, to) },
			func() error { return os.Remove(to) },
		} {
			if err := step(); err != nil {
				return fmt.Errorf("%s: %w", m.name, cause(err))
			}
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
