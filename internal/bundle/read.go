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
	if b.files, err = read(name); err == nil {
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

var errNoBundle = errors.New("it is not a recount bundle: it has no " + manifestFile)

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
		if err = used.admit(name, uint64(info.Size())); err == nil {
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
		return errNoBundle
	case m.Format > Format:
		return fmt.Errorf("its format %d needs a newer recount; this one reads up to format %d", m.Format, Format)
	case err != nil || m.Format < 1:
		return fmt.Errorf("it is damaged: %s cannot be read", manifestFile)
	case checkName(m.Path) != nil || !strings.HasPrefix(m.Path+"/", sourceFolder+"/"):
		return fmt.Errorf("the path %q in %s is not inside the folder %s", m.Path, manifestFile, sourceFolder)
	}
	if err := b.checkSums(); err != nil {
		return fmt.Errorf("it is damaged or has been altered: %w", err)
	}
	if b.Results, err = result.Parse(b.files[resultsFile]); err != nil {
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

// WriteSources writes the book's sources into an empty folder, and returns the path to read it by.
func (b *Bundle) WriteSources(dir string) (string, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return "", err
	}
	defer root.Close()
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if !strings.HasPrefix(name, sourceFolder+"/") {
			continue
		}
		if _, err := root.Lstat(name); err == nil {
			return "", fmt.Errorf("this disk takes %q for another file of the bundle", name)
		}
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o777), root.WriteFile(name, b.files[name], 0o666)); err != nil {
			return "", err
		}
	}
	return filepath.Join(dir, filepath.FromSlash(b.manifest.Path)), nil
}
