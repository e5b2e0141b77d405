package data

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/recount/recount/internal/book/source"
)

// MaxFile is the size of the largest data file or record.
const MaxFile = 64 << 20

// ReadFile reads a text file that must lie inside root, links and all. Its errors name no path.
func ReadFile(root, file string) (string, error) {
	dir, err := os.OpenRoot(root)
	if err != nil {
		return "", WithoutPath("cannot open the book", err)
	}
	defer dir.Close()
	switch info, err := dir.Stat(file); {
	case err != nil && strings.Contains(err.Error(), "escapes"):
		return "", errors.New("it leads outside the book by a link")
	case err != nil:
		return "", WithoutPath("cannot open it", err)
	case !info.Mode().IsRegular():
		return "", errors.New("it is not an ordinary file")
	}
	f, err := dir.Open(file)
	if err != nil {
		return "", WithoutPath("cannot open it", err)
	}
	defer f.Close()
	raw, err := io.ReadAll(io.LimitReader(f, MaxFile+1))
	switch {
	case err != nil:
		return "", WithoutPath("reading failed", err)
	case len(raw) > MaxFile:
		return "", fmt.Errorf("it is larger than %d MiB, the limit", MaxFile>>20)
	}
	return source.Decode(raw)
}

// WithoutPath words a file error so that it can stand in the results.
func WithoutPath(what string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", what, err)
}
