package mathml

import (
	"html"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// A style is one of TeX's four sizes of maths.
type style uint8

const (
	displayStyle style = iota
	textStyle
	scriptStyle
	scriptScriptStyle
)

func (s style) script() style   { return min(max(s+1, scriptStyle), scriptScriptStyle) }
func (s style) fraction() style { return min(s+1, scriptScriptStyle) }

// A writer collects MathML.
type writer struct {
	out     []byte
	line    *writer // room to set a line in, before it is cut into pieces
	sheet   *Sheet
	style   style
	width   int // characters so far: a rough measure of the line
	breaks  []lineBreak
	quoting bool // no ids and no links
	// subscripted says that a letter is the base of a subscript, which tucks in under its overhang.
	subscripted bool
}

// writers keeps each writer with its line, so that a formula costs no new buffers.
var writers = sync.Pool{New: func() any { return new([2]writer) }}

func (w *writer) reset(sheet *Sheet, quoting bool) *writer {
	*w = writer{out: w.out[:0], breaks: w.breaks[:0], sheet: sheet, quoting: quoting}
	return w
}

func (w *writer) write(parts ...string) {
	for _, part := range parts {
		w.out = append(w.out, part...)
	}
}

// leaf prints an element that holds text. Any attributes start with a blank.
func (w *writer) leaf(element, attributes, text string) {
	w.write("<", element, attributes, ">")
	w.text(text)
	w.write("</", element, ">")
}

func (w *writer) text(text string) {
	if strings.ContainsAny(text, `<>&"'`) {
		w.write(html.EscapeString(text))
	} else {
		w.write(text)
	}
	w.width += utf8.RuneCountInString(text)
}

// in prints a node in another style, which the element round it brings about.
func (w *writer) in(s style, n node) {
	outer := w.style
	w.style = s
	n.mathML(w)
	w.style = outer
}

// ems spells a length for CSS and TeX alike.
func ems(length float64) string { return strconv.FormatFloat(length, 'f', 3, 64) + "em" }

// A texWriter collects TeX.
type texWriter struct {
	out    []byte
	sheet  *Sheet
	escape func(string) string
	inline bool // a display must be set in the line
	inWord bool // the output ends in a command made of letters
	line   int  // where the last line of output starts
}

// write keeps a command apart from a letter after it, and lines short enough for TeX.
func (w *texWriter) write(parts ...string) {
	for _, part := range parts {
		if part == "" {
			continue
		}
		if len(w.out)-w.line > 400 {
			w.out = append(w.out, "%\n"...)
			w.line = len(w.out)
		} else if w.inWord && isLetter(part[0]) {
			w.out = append(w.out, ' ')
		}
		w.out = append(w.out, part...)
		end := len(part)
		for end > 0 && isLetter(part[end-1]) {
			end--
		}
		w.inWord = 0 < end && end < len(part) && part[end-1] == '\\'
	}
}

// command prints a command with each argument in braces.
func (w *texWriter) command(name string, arguments ...row) {
	w.write(name)
	for _, argument := range arguments {
		w.write("{")
		argument.texContents(w, false)
		w.write("}")
	}
}

// option prints an argument in square brackets, unless it is empty.
func (w *texWriter) option(argument row) {
	if len(argument) > 0 {
		w.command("[", argument)
		w.write("]")
	}
}
