// Package listing holds the lines of one function of the core, and prints them
// in the form that takes yaegi the fewest steps. It knows nothing of types.
package listing

import (
	"iter"
	"slices"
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
}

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

// Print returns the statements of a function. newLabel gives labels that nothing has.
func Print(lines []*Line, newLabel func() string) string {
	lines = tidy(slices.DeleteFunc(slices.Clone(lines), (*Line).IsEmpty), newLabel)
	var text strings.Builder
	for len(lines) > 0 {
		label := lines[0].Label
		if label != "" {
			lines = lines[1:]
		}
		end := slices.IndexFunc(lines, func(ln *Line) bool { return ln.Label != "" })
		if end < 0 {
			end = len(lines)
		}
		printRun(&text, label, lines[:end])
		lines = lines[end:]
	}
	return text.String()
}

// printRun prints the lines from a label, which may be "", up to the next. yaegi takes
// a step at the end of each if, block and labelled statement, unless it has jumped out. So
// a run that ends in a jump is best as one block, with all after each if as its else.
func printRun(text *strings.Builder, label string, run []*Line) {
	leaves := len(run) > 0 && run[len(run)-1].Leaves()
	repeats := len(run) > 0 && label != "" && run[len(run)-1].Goto == label
	nests := (leaves || repeats) && len(run) <= maxNested && !slices.ContainsFunc(run, (*Line).declares)
	var closing string
	switch {
	case label == "":
	case nests:
		text.WriteString(label + ": {\n")
		closing = "}\n"
	case len(run) > 0 && !run[0].Leaves() && !run[0].declares():
		text.WriteString(label + ":\n")
	default:
		text.WriteString(label + ": ;\n")
	}
	for i, ln := range run {
		if !nests || !ln.isBranch() || i == len(run)-1 {
			text.WriteString(ln.statement() + "\n")
		} else if ln.If.Negated {
			text.WriteString("if " + ln.If.Test + " {\n")
			closing = "} else { goto " + ln.Goto + " }\n" + closing
		} else {
			text.WriteString(ln.statement() + " else {\n")
			closing = "}\n" + closing
		}
	}
	text.WriteString(closing)
}

// maxNested bounds the lines of a run that is nested, since yaegi looks for each name in every block around it.
const maxNested = 64

func (ln *Line) declares() bool {
	first, _, _ := strings.Cut(ln.Text, "\n")
	return strings.HasPrefix(first, "var ") || strings.Contains(first, ":=")
}

func (ln *Line) statement() string {
	body := ln.Text
	if ln.Goto != "" {
		body = strings.TrimPrefix(body+"\ngoto "+ln.Goto, "\n")
	}
	switch {
	case ln.If.Test == "":
		return body
	case ln.If.Negated:
		return "if " + ln.If.Test + " {} else { " + body + " }"
	}
	return "if " + ln.If.Test + " { " + body + " }"
}
