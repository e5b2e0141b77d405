// Package source holds the text of one file, turns offsets in it into positions, and collects its problems.
package source

import (
	"errors"
	"fmt"
	"io/fs"
	"sort"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// MaxSize is the most bytes in a chapter or book.yaml.
const MaxSize = 4 << 20

// A File is the text of one file, with the problems found in it so far.
type File struct {
	Name string // slash-separated, from the book's root
	Text string // as Decode returns it

	starts   []int // the offset of each line
	problems []result.Problem
}

// New returns a file that holds decoded text.
func New(name, text string) *File {
	starts := make([]int, 0, strings.Count(text, "\n")+1)
	offset := 0
	for line := range strings.SplitSeq(text, "\n") {
		starts = append(starts, offset)
		offset += len(line) + len("\n")
	}
	return &File{Name: name, Text: text, starts: starts}
}

// Load reads a file. If it cannot, the File is empty and has a problem.
func Load(files fs.FS, name string) *File {
	text, err := readText(files, name)
	f := New(name, text)
	if fault, ok := errors.AsType[*EncodingError](err); ok {
		f.Errorf(book.Pos{File: name, Line: fault.Line, Column: fault.Column}, "%s", fault.Cause)
	} else if err != nil {
		f.Errorf(f.At(0), "%s", Describe(err))
	}
	return f
}

func readText(files fs.FS, name string) (string, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errors.New("not a regular file")
	case info.Size() > MaxSize:
		return "", fmt.Errorf("the file has %d bytes; the limit is %d MiB", info.Size(), MaxSize>>20)
	}
	raw, err := fs.ReadFile(files, name)
	if err != nil {
		return "", err
	}
	return Decode(raw)
}

// Describe words an error without the path that it may hold.
func Describe(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "no such file or folder"
	}
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return "cannot be read: " + fault.Err.Error()
	}
	return err.Error()
}

// Scratch returns the same text with problems of its own, for a reading that may be thrown away.
func (f *File) Scratch() *File { return &File{Name: f.Name, Text: f.Text, starts: f.starts} }

// At returns the place of a byte.
func (f *File) At(offset int) book.Pos {
	offset = max(offset, 0)
	line := sort.SearchInts(f.starts, offset+1)
	return book.Pos{File: f.Name, Line: line, Column: offset - f.starts[line-1] + 1}
}

// Between returns the position of Text[start:stop].
func (f *File) Between(start, stop int) book.Pos { return f.At(start).To(f.At(max(start, stop))) }

// RestOfLine returns the position of what is left of a line from an offset on.
func (f *File) RestOfLine(offset int) book.Pos {
	return f.Between(offset, f.LineEnd(f.At(offset).Line))
}

// Offset is the inverse of At.
func (f *File) Offset(pos book.Pos) int { return f.LineStart(pos.Line) + pos.Column - 1 }

// Lines counts the lines. A final line end starts an empty one.
func (f *File) Lines() int { return len(f.starts) }

// LineStart returns the offset of a line, counted from 1.
func (f *File) LineStart(n int) int { return f.starts[n-1] }

// LineEnd returns the offset of a line's end.
func (f *File) LineEnd(n int) int {
	if n >= len(f.starts) {
		return len(f.Text)
	}
	return f.starts[n] - 1
}

// Line returns a line without its end, or "" if there is no such line.
func (f *File) Line(n int) string {
	if n < 1 || n > len(f.starts) {
		return ""
	}
	return f.Text[f.LineStart(n):f.LineEnd(n)]
}
