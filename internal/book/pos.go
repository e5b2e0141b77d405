package book

import (
	"fmt"

	"github.com/recount/recount/verify/result"
)

// A Pos is a place in a source file, or a stretch of it. File is slash-separated and
// relative to the book's root. Lines and columns count from 1, columns in bytes of UTF-8.
type Pos struct {
	File         string
	Line, Column int
	// EndLine and EndColumn are just past the stretch, and zero for a mere place.
	EndLine, EndColumn int
}

// StartOf returns the first place in a file, for what concerns all of it.
func StartOf(file string) Pos { return Pos{File: file, Line: 1, Column: 1} }

func (p Pos) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// To returns the stretch from p up to, but without, the place where end starts.
func (p Pos) To(end Pos) Pos {
	p.EndLine = end.Line
	p.EndColumn = end.Column
	return p
}

// Problem returns a problem that lies here.
func (p Pos) Problem(severity result.Severity, message string) result.Problem {
	return result.Problem{
		File: p.File, Line: p.Line, Column: p.Column, EndLine: p.EndLine, EndColumn: p.EndColumn,
		Severity: severity, Message: message,
	}
}

// Errorf returns an error that lies here.
func (p Pos) Errorf(format string, args ...any) result.Problem {
	return p.Problem(result.Error, fmt.Sprintf(format, args...))
}

// Warnf returns a warning that lies here.
func (p Pos) Warnf(format string, args ...any) result.Problem {
	return p.Problem(result.Warning, fmt.Sprintf(format, args...))
}

// Notef returns a note that lies here. Unlike a warning, it fails no book under --strict.
func (p Pos) Notef(format string, args ...any) result.Problem {
	return p.Problem(result.Note, fmt.Sprintf(format, args...))
}
