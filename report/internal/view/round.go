package view

import (
	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// Printed is the text of a []{result=…} span. It is false if the span asks to
// round a value that holds anything but numbers; the text is then exact.
func Printed(ref *book.ResultRef, v result.Value) (text string, ok bool) {
	return ref.Format.Text(v), ref.Format.Fits(v)
}
