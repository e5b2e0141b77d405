package source

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/result"
)

const (
	// MaxProblems is the most that are listed for one file.
	MaxProblems = 500
	maxHints    = 50 // problems of a file that get a search for the nearest name
)

// Problems returns what has been reported, in that order.
func (f *File) Problems() []result.Problem { return f.problems }

// Errorf reports an error.
func (f *File) Errorf(pos book.Pos, format string, args ...any) {
	f.Report(pos.Errorf(format, args...))
}

// Warnf reports a warning, which fails the book under --strict.
func (f *File) Warnf(pos book.Pos, format string, args ...any) { f.Report(pos.Warnf(format, args...)) }

// Notef reports a note, which fails no book.
func (f *File) Notef(pos book.Pos, format string, args ...any) { f.Report(pos.Notef(format, args...)) }

// Report lists a problem. One last entry stands for all past MaxProblems, and is as grave as the gravest.
func (f *File) Report(p result.Problem) {
	switch n := len(f.problems); {
	case n < MaxProblems:
		f.problems = append(f.problems, p)
	case n == MaxProblems:
		p.Message = fmt.Sprintf("more than %d problems in this file; the rest are not listed", MaxProblems)
		f.problems = append(f.problems, p)
	case p.Severity == result.Error, f.problems[MaxProblems].Severity == result.Note:
		f.problems[MaxProblems].Severity = p.Severity
	}
}

// Swamped reports whether an error has been found and no more can be listed, so that checking may stop.
func (f *File) Swamped() bool {
	return len(f.problems) > MaxProblems && f.problems[MaxProblems].Severity == result.Error
}

// WantsHints reports whether the file has so few problems that a search for a near name is worth its time.
func (f *File) WantsHints() bool { return len(f.problems) < maxHints }

// Hint suggests one of what may be very many names.
func (f *File) Hint(name string, choices iter.Seq[string]) string {
	if !f.WantsHints() {
		return ""
	}
	return nearest.Hint(name, slices.Collect(choices))
}

// Excerpt shortens the author's text for a message.
func Excerpt(text string) string {
	const most = 60
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
