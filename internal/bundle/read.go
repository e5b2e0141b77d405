package bundle

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/result"
)

// A Bundle is one that has been read and found whole.
type Bundle struct {
	Results *result.Book

	manifest manifest
	files    map[string][]byte
}

// Read reads a bundle: a zip, or the folder that one was unpacked into. It
// refuses one that is damaged, altered, too large, or holds links or paths that leave it.
func Read(name string) (*Bundle, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	read := readZip
	if info.IsDir() {
		read = readFolder
	}
	b := new(Bundle)
	b.files, err = read(name)
	if err == nil {
		err = b.check()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", name, err)
	}
	return b, nil
}

func readZip(name string) (map[string][]byte, error) {
	archive, err := zip.OpenReader(name)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // unpack names the path
		return nil, fmt.Errorf("it is damaged, or is no zip: %w", err)
	}
	defer archive.Close()
	return unpack(&archive.Reader)
}

// ErrNoBundle is the fault of a zip or folder that was never a bundle.
var ErrNoBundle = errors.New("it is not a recount bundle: it has no " + manifestFile)

// readFolder takes only the files that the checksums list, as a folder gathers others.
func readFolder(dir string) (map[string][]byte, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	var used budget
	files := map[string][]byte{}
	add := func(name string) error {
		if err := checkName(name); err != nil {
			return err
		}
		info, err := root.Lstat(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case !info.Mode().IsRegular():
			return notOrdinary(name)
		}
		err = used.admit(name, uint64(info.Size()))
		if err == nil {
			files[name], err = root.ReadFile(name)
		}
		return err
	}
	if err := errors.Join(add(manifestFile), add(checksums.File)); err != nil {
		return nil, err
	}
	sums, err := checksums.Parse(files[checksums.File])
	for _, name := range slices.Sorted(maps.Keys(sums)) {
		if err == nil {
			err = add(name)
		}
	}
	return files, err
}

func (b *Bundle) check() error {
	text, ok := b.files[manifestFile]
	err := json.Unmarshal(text, &b.manifest)
	switch m := b.manifest; {
	case !ok:
		return ErrNoBundle
	case m.Format > format:
		return fmt.Errorf("its format %d needs a newer recount; this one reads up to format %d", m.Format, format)
	case err != nil || m.Format < 1:
		return fmt.Errorf("it is damaged: %s cannot be read", manifestFile)
	case len(m.Outside) > maxFiles:
		return errTooManyFiles
	case checkName(m.Path) != nil || !strings.HasPrefix(m.Path+"/", sourceFolder+"/"):
		return fmt.Errorf("the path %q in %s is not inside the folder %s", m.Path, manifestFile, sourceFolder)
	}
	if err := b.checkSums(); err != nil {
		return fmt.Errorf("it is damaged or has been altered: %w", err)
	}
	b.Results, err = result.Parse(b.files[resultsFile])
	if err != nil {
		return fmt.Errorf("%s: %w", resultsFile, err)
	}
	return nil
}

func (b *Bundle) checkSums() error {
	list, ok := b.files[checksums.File]
	if !ok {
		return fmt.Errorf("it has no %s", checksums.File)
	}
	sums, err := checksums.Parse(list)
	if err != nil {
		return err
	}
	sums[checksums.File] = checksums.Sum(list)
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		switch sum, listed := sums[name]; {
		case !listed:
			return fmt.Errorf("%q has no checksum", name)
		case sum != checksums.Sum(b.files[name]):
			return fmt.Errorf("%q does not match its checksum", name)
		}
		delete(sums, name)
	}
	if len(sums) > 0 {
		return fmt.Errorf("%q is missing", slices.Min(slices.Collect(maps.Keys(sums))))
	}
	return nil
}

func isSource(name string) bool {
	return name == "go.mod" || strings.HasPrefix(name, sourceFolder+"/") || strings.HasPrefix(name, importsFolder+"/")
}

// maxClimb is how many folders above its own a lone chapter's links may lead.
const maxClimb = 32

// WriteSources writes the book's sources, and the modules that they import, into an empty folder.
// It returns the folder in there that stands for the top of the bundle, and the path to read the book by.
func (b *Bundle) WriteSources(dir string) (top, read string, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return "", "", err
	}
	defer root.Close()
	// The book lies deep enough for the placeholders above it to stay inside dir.
	climb := 0
	for _, name := range b.manifest.Outside {
		climb = max(climb, min(strings.Count(name, "../"), maxClimb))
	}
	top = strings.Repeat("above/", climb)
	write := func(name string, data []byte) error {
		if _, err := root.Lstat(name); err == nil {
			return fmt.Errorf("this disk takes %q for another file of the bundle", name)
		}
		return errors.Join(root.MkdirAll(path.Dir(name), 0o777), root.WriteFile(name, data, 0o666))
	}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if isSource(name) && err == nil {
			err = write(top+name, b.files[name])
		}
	}
	for _, name := range b.manifest.Outside {
		name = path.Join(top, sourceFolder, name)
		inside, isInside := strings.CutPrefix(name, top)
		written := strings.HasPrefix(inside, sourceFolder+"/") || isSource(inside) && b.files[inside] != nil
		if (!isInside || !written) && err == nil {
			err = write(name, []byte(placeholder))
		}
	}
	top = filepath.Join(dir, filepath.FromSlash(top))
	return top, filepath.Join(top, filepath.FromSlash(b.manifest.Path)), err
}
