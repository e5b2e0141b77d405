package book

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"slices"
	"sort"
	"strings"

	decode "github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/result"

	"github.com/recount/recount/internal/nearest"
)

// A source is the text of one file, and collects the problems found in it.
type source struct {
	name     string
	text     string
	starts   []int // the offset of each line
	problems []result.Problem
	// unparsed says that YAML which may list this file's sources was reported as not valid.
	unparsed bool
}

func newSource(name, text string) *source {
	s := &source{name: name, text: text, starts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' {
			s.starts = append(s.starts, i+1)
		}
	}
	return s
}

// loadSource reads the file at path. If it cannot, the source is empty and has a problem.
func loadSource(name, path string) *source {
	text, err := readText(path)
	s := newSource(name, text)
	if fault, ok := errors.AsType[*decode.EncodingError](err); ok {
		s.errorf(Pos{File: name, Line: fault.Line, Column: fault.Column}, "%s", fault.Cause)
	} else if err != nil {
		s.errorf(s.pos(0), "%s", describe(err))
	}
	return s
}

func readText(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errors.New("not a regular file")
	case info.Size() > maxFileSize:
		return "", fmt.Errorf("the file has %d bytes; the limit is %d MiB", info.Size(), maxFileSize>>20)
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	return decode.Decode(raw)
}

// describe words an error without the path that it may hold.
func describe(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "no such file or folder"
	}
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return "cannot be read: " + fault.Err.Error()
	}
	return err.Error()
}

func (s *source) pos(offset int) Pos {
	offset = max(offset, 0)
	line := sort.SearchInts(s.starts, offset+1)
	return Pos{File: s.name, Line: line, Column: offset - s.starts[line-1] + 1}
}

// line returns a line, counted from 1, without its end.
func (s *source) line(n int) string {
	if n < 1 || n > len(s.starts) {
		return ""
	}
	if n == len(s.starts) {
		return s.text[s.starts[n-1]:]
	}
	return s.text[s.starts[n-1] : s.starts[n]-1]
}

func (s *source) errorf(pos Pos, format string, args ...any) {
	s.report(pos.Problem(result.Error, fmt.Sprintf(format, args...)))
}

func (s *source) warnf(pos Pos, format string, args ...any) {
	s.report(pos.Warnf(format, args...))
}

func (s *source) report(p result.Problem) {
	switch n := len(s.problems); {
	case n < maxProblems:
		s.problems = append(s.problems, p)
	case n == maxProblems:
		p.Message = fmt.Sprintf("more than %d problems in this file; the rest are not listed", maxProblems)
		s.problems = append(s.problems, p)
	case p.Severity == result.Error:
		s.problems[maxProblems].Severity = result.Error
	}
}

// excerpt shortens the author's text for a message.
func excerpt(text string) string {
	const most = 60
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

// hint suggests one of what may be very many names.
func (s *source) hint(name string, choices iter.Seq[string]) string {
	if len(s.problems) >= maxHints {
		return ""
	}
	return nearest.Hint(name, slices.Collect(choices))
}

// swamped reports whether an error has been found and no more can be listed, so that checking may stop.
func (s *source) swamped() bool {
	return len(s.problems) > maxProblems && s.problems[maxProblems].Severity == result.Error
}
