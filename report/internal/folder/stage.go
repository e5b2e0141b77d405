package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"github.com/recount/recount/internal/parallel"
)

// A move puts a staged file in its place.
type move struct {
	File
	from, to string
	standIn  string // the staged copy of Meanwhile, if it replaces one
}

// stageChanged writes into the stage each file that the folder does not hold already.
func (u *update) stageChanged(files []File) ([]move, error) {
	moves := make([]move, len(files))
	err := parallel.Try(len(files), runtime.GOMAXPROCS(0), func(i int) error {
		m, err := u.stageFile(files[i], filepath.Join(u.stage, strconv.Itoa(i)))
		if err != nil {
			return fmt.Errorf("%s: %w", files[i].Name, cause(err))
		}
		moves[i] = m
		return nil
	})
	return slices.DeleteFunc(moves, func(m move) bool { return m.from == "" }), err
}

// stageFile returns no move if the file is in place already.
func (u *update) stageFile(f File, staged string) (move, error) {
	if !filepath.IsLocal(filepath.FromSlash(f.Name)) {
		return move{}, errors.New("not a name that a file in this folder can have")
	}
	m := move{File: f, from: staged, to: filepath.Join(u.dir, filepath.FromSlash(f.Name))}
	info, err := os.Stat(m.to)
	if errors.Is(err, fs.ErrNotExist) {
		return m, u.write(staged, f.Data, 0o666)
	}
	if err != nil {
		return move{}, err
	}
	if !info.Mode().IsRegular() {
		return move{}, errors.New("something that is not a file is in its place")
	}
	if info.Size() == int64(len(f.Data)) && holds(m.to, f.Data) {
		return move{}, nil
	}
	old, err := os.ReadFile(m.to)
	switch {
	case err != nil:
		return move{}, err
	case len(f.Data) == 0 && !u.wrote(f, old): // an empty file need only exist
		return move{}, nil
	case slices.ContainsFunc(u.sources(), func(source fs.FileInfo) bool { return os.SameFile(info, source) }):
		return move{}, errors.New("a file that the book reads is in its place; choose another folder")
	case !u.wrote(f, old):
		return move{}, errors.New("a file that recount did not write is in its place; " +
			"move it, or choose another folder")
	}
	if f.Meanwhile != nil {
		m.standIn = staged + "-meanwhile"
		if err := u.write(m.standIn, f.Meanwhile, 0o666); err != nil {
			return move{}, err
		}
	}
	return m, u.write(staged, f.Data, 0o666)
}

// holds reports whether a file can be read and has just these bytes. It keeps no copy, as most files are unchanged.
func holds(name string, data []byte) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	var part [32 << 10]byte
	for {
		n, err := file.Read(part[:])
		rest, same := bytes.CutPrefix(data, part[:n])
		if !same || err != nil {
			return errors.Is(err, io.EOF) && len(data) == 0
		}
		data = rest
	}
}

// wrote reports whether old, which is in the place of f, came from an earlier update.
func (u *update) wrote(f File, old []byte) bool {
	sum, listed := u.before.Files[f.Name]
	switch {
	case f.Name == manifestName:
		return true
	case f.Stamped != nil:
		return listed && (len(old) == 0 || sum == checksum(old)) || f.Stamped(old)
	}
	return listed || u.manifestLost()
}

// hasStamped reports whether any of the files is in the folder with its stamp.
func hasStamped(dir string, files []File) bool {
	return slices.ContainsFunc(files, func(f File) bool {
		if f.Stamped == nil {
			return false
		}
		old, err := fs.ReadFile(os.DirFS(dir), f.Name)
		return err == nil && f.Stamped(old)
	})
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
				return fmt.Errorf("%s: %w", m.Name, cause(err))
			}
		}
	}
	return nil
}
