// Package listing holds the lines of one function of the core, and prints them
// in the form that takes yaegi the fewest steps. It knows nothing of types.
package listing

import (
	"iter"
	"strings"
)

// A Line is a label, or else statements followed by a jump; either of those
// may be missing. The zero Line is nothing, and can be filled in later.
type Line struct {
	Label string
	If    Condition // of Text and Goto both; the zero Condition always holds
	Text  string
	Goto  string

	Resume string  // for a Goto that calls a subroutine, the label that it comes back to
	Effect *Effect // if nil, it is read from the text
	Answer *Answer

	IsConversion bool // Text is one conversion that the machine performs, and there is no If or Goto
}

// Stop is the statement that ends a hasty program.
const Stop = "Again()"

// A Condition is an expression that must be true, or false if Negated.
type Condition struct {
	Test     string
	Opposite string // an expression for !Test, if there is one without the !
	Negated  bool
	LastUse  bool // Test is a variable that nothing reads afterwards
}

// An Effect lists the variables that a line reads, and those that it sets whole.
type Effect struct{ Reads, Sets []string }

// An Answer says that a line does nothing but give a variable a constant truth value.
type Answer struct {
	Variable string
	Value    bool
}

// Not returns the condition that holds when c fails.
func (c Condition) Not() Condition {
	if c.Opposite != "" {
		c.Test, c.Opposite = c.Opposite, c.Test
	} else {
		c.Negated = !c.Negated
	}
	return c
}

// IsEmpty reports whether the line is nothing.
func (ln *Line) IsEmpty() bool { return ln.Label == "" && ln.Text == "" && ln.Goto == "" }

// Leaves reports whether control never passes from this line to the next.
func (ln *Line) Leaves() bool {
	return ln.If.Test == "" && (ln.Goto != "" || strings.HasPrefix(ln.Text, "return "))
}

// Names returns the words of core text, which include every name in it.
func Names(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(c rune) bool { return !inName(c) })
}

// IsName reports whether core text is one name.
func IsName(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(c rune) bool { return !inName(c) })
}

func inName(c rune) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' }

// Has reports whether text has the expression part in it, and not just as a piece of a longer name.
func Has(text, part string) bool {
	for from := 0; ; {
		i := strings.Index(text[from:], part)
		if i < 0 {
			return false
		}
		start, end := from+i, from+i+len(part)
		joinsLeft := start > 0 && inName(rune(text[start-1])) && inName(rune(part[0]))
		joinsRight := end < len(text) && inName(rune(text[end])) && inName(rune(text[end-1]))
		if !joinsLeft && !joinsRight {
			return true
		}
		from = start + 1
	}
}

// Mentioned adds the names in lines to a set.
func Mentioned(lines []*Line, set map[string]bool) {
	for _, ln := range lines {
		for _, text := range []string{ln.If.Test, ln.Text} {
			for name := range Names(text) {
				set[name] = true
			}
		}
	}
}
