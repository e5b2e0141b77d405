package folder

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

var errOutside = errors.New("it is outside the book's folder")

// OnDisk returns the folder at a path.
func OnDisk(dir string) Folder { return onDisk(dir, realPath(dir)) }

func onDisk(dir, resolved string) Folder {
	return Folder{Dir: dir, Files: confined(resolved), Unconfined: unconfined(dir), resolved: resolved}
}

// realPath makes a path absolute and free of symbolic links.
func realPath(name string) string {
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		name = resolved
	}
	if !filepath.IsAbs(name) {
		// The working directory may itself be reached through a link.
		if wd, err := os.Getwd(); err == nil && filepath.IsAbs(wd) {
			name = filepath.Join(realPath(wd), name)
		}
	}
	return name
}

// Path spells a name in a folder on disk from the working directory.
func (f Folder) Path(name string) string { return filepath.Join(f.Dir, filepath.FromSlash(name)) }

// Parent returns the folder above one on disk, and a name as it is spelt from there.
func (f Folder) Parent(name string) (parent Folder, renamed string, ok bool) {
	dir := filepath.Join(f.Dir, "..")
	resolved := filepath.Dir(f.resolved)
	spelt, errSpelt := os.Stat(dir)
	actual, errActual := os.Stat(resolved)
	if errSpelt != nil || errActual != nil || !os.SameFile(spelt, actual) { // f was reached through a link
		dir = resolved
	}
	return onDisk(dir, resolved), path.Join(filepath.Base(f.resolved), name), resolved != f.resolved
}

// confined is the files under a real path, opened through an os.Root. It holds nothing open between calls.
type confined string

func (dir confined) Open(name string) (fs.File, error) {
	return inRoot(dir, name, func(root *os.Root, name string) (fs.File, error) { return root.Open(name) })
}

// Stat opens nothing, so that a named pipe cannot stall it.
func (dir confined) Stat(name string) (fs.FileInfo, error) { return inRoot(dir, name, (*os.Root).Stat) }

// inRoot does something to a file through an os.Root. If that fails, it tries the file's
// name without links: os.Root refuses an absolute link, even one that leads back inside.
func inRoot[T any](dir confined, name string, do func(*os.Root, string) (T, error)) (none T, err error) {
	name = filepath.Clean(filepath.FromSlash(name))
	if !filepath.IsLocal(name) {
		return none, errOutside
	}
	root, err := os.OpenRoot(string(dir))
	if err != nil {
		return none, err
	}
	defer root.Close()
	if done, err := do(root, name); err == nil {
		return done, nil
	}
	target, err := filepath.EvalSymlinks(filepath.Join(string(dir), name))
	if err != nil {
		return none, err
	}
	inside, err := filepath.Rel(string(dir), target)
	if err != nil || !filepath.IsLocal(inside) {
		return none, errOutside
	}
	return do(root, inside)
}

// unconfined is os.DirFS for names that may also lead above the folder.
type unconfined string

func (dir unconfined) path(name string) string {
	return filepath.Join(string(dir), filepath.FromSlash(name))
}

func (dir unconfined) Open(name string) (fs.File, error)      { return os.Open(dir.path(name)) }
func (dir unconfined) Stat(name string) (fs.FileInfo, error)  { return os.Stat(dir.path(name)) }
func (dir unconfined) Lstat(name string) (fs.FileInfo, error) { return os.Lstat(dir.path(name)) }
func (dir unconfined) ReadLink(name string) (string, error)   { return os.Readlink(dir.path(name)) }
