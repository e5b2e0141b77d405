package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Limits on a bundle, when it is written and when it is read.
const (
	maxFiles = 50_000
	maxBytes = 512 << 20 // of all its files, unpacked
)

var errTooManyFiles = fmt.Errorf("it has more than %d files, the limit", maxFiles)

// A budget counts files against the limits.
type budget struct{ files, bytes uint64 }

func (b *budget) admit(name string, size uint64) error {
	b.files++
	b.bytes += min(size, maxBytes+1)
	switch {
	case b.files > maxFiles:
		return errTooManyFiles
	case b.bytes > maxBytes:
		return fmt.Errorf("it unpacks to more than %d MiB, the limit", maxBytes>>20)
	}
	return checkName(name)
}

// checkName refuses a name that could lead out of the bundle's folder on any system.
func checkName(name string) error {
	drive := len(name) > 1 && name[1] == ':'
	switch {
	case strings.ContainsFunc(name, unicode.IsControl), !utf8.ValidString(name):
		return fmt.Errorf("the file name %q is not plain text", name)
	case !fs.ValidPath(name) || name == "." || drive || strings.Contains(name, `\`) || !filepath.IsLocal(name):
		return fmt.Errorf("the path %q could lead out of the bundle's folder", name)
	}
	return nil
}

// pack zips the files in order of name, with one date and one mode.
func pack(files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	var used budget
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := used.admit(name, uint64(len(files[name]))); err != nil {
			return nil, fmt.Errorf("cannot make the bundle: %w", err)
		}
		// A day into the zip epoch, which is then past in every time zone.
		date := time.Date(1980, 1, 2, 0, 0, 0, 0, time.UTC)
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date}
		header.SetMode(0o644)
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// unpack reads a zip's files, but none until it has accepted every name, kind and size.
func unpack(archive *zip.Reader) (map[string][]byte, error) {
	var used budget
	var ordinary []*zip.File
	files := map[string][]byte{}
	for _, f := range archive.File {
		if err := used.admit(strings.TrimSuffix(f.Name, "/"), f.UncompressedSize64); err != nil {
			return nil, err
		}
		switch _, twice := files[f.Name]; {
		case twice:
			return nil, fmt.Errorf("it holds %q twice", f.Name)
		case f.Mode().IsRegular():
			files[f.Name] = nil
			ordinary = append(ordinary, f)
		case !f.Mode().IsDir():
			return nil, notOrdinary(f.Name)
		}
	}
	for _, f := range ordinary {
		r, err := f.Open() // which fails past the size that the header gave, or on a wrong CRC
		if err == nil {
			files[f.Name], err = io.ReadAll(r)
			err = errors.Join(err, r.Close())
		}
		if err != nil {
			return nil, fmt.Errorf("it is damaged: %q: %w", f.Name, err)
		}
	}
	return files, nil
}

func notOrdinary(name string) error {
	return fmt.Errorf("%q is a link or a device, not an ordinary file", name)
}
