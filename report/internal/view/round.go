package view

import (
	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/verify/result"
)

// FormatOf is how a []{result=…} span asks for its value to be printed.
func FormatOf(ref *book.ResultRef) numeral.Format {
	return ref.Format
}

// Printed is the text of a []{result=…} span. It is false if the span asks to
// round a value that holds anything but numbers; the text is then exact.
func Printed(ref *book.ResultRef, v result.Value) (text string, ok bool) {
	return FormatOf(ref).Text(v), FormatOf(ref).Fits(v)
}
