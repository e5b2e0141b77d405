package result

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is the kind of a computed value, which decides how claimed text is read.
type Kind string

// The kinds. Those from Cases on occur only at the top of a value.
const (
	Integer  Kind = "integer"  // Text is decimal, of any size
	Rational Kind = "rational" // Text is "p/q" in lowest terms, or "p"
	Float    Kind = "float"    // Text is the shortest that reads back, or NaN, +Inf or -Inf
	String   Kind = "string"   // Text
	Bool     Kind = "bool"     // Text is "true" or "false"
	List     Kind = "list"     // Items
	Set      Kind = "set"      // Items, in a canonical order; repeats are kept
	Cases    Kind = "cases"    // Held of Total; Text labels the first that did not hold
	Readings Kind = "readings" // Items, each with its Reading
	Estimate Kind = "estimate" // Text is the mean and StdErr its standard error, both as for Float

	// Observations has Total Items, in the order observed and without exact repeats: each a finite number, a
	// bool or a string, with its Unknowns. In a Book the Items are left out, and Text is a hash of them.
	Observations Kind = "observations"
	// Cells has Items, each with its Row and Column. No two have both the same.
	Cells Kind = "cells"
)

// A Value is what a snippet computed, without loss.
type Value struct {
	Kind    Kind    `json:"kind"`
	Text    string  `json:"text,omitempty"`
	Items   []Value `json:"items,omitempty"`
	Reading string  `json:"reading,omitempty"`
	Held    int     `json:"held,omitempty"`
	Total   int     `json:"total,omitempty"`
	StdErr  string  `json:"stderr,omitempty"`

	// Row and Column place an item of Cells. One that was given as a number is spelt as a Text is.
	Row    string `json:"row,omitempty"`
	Column string `json:"column,omitempty"`
	// Unknowns are those of an item of Observations, sorted by name.
	Unknowns []Unknown `json:"unknowns,omitempty"`
}

// An Unknown is the finite number that a name stood for at one observation.
type Unknown struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"` // Integer, Rational or Float
	Text string `json:"text"`
}

// String spells the value as a claim or an actual= would, so that it reads back as the same value.
func (v Value) String() string {
	switch v.Kind {
	case List, Set:
		return v.listString()
	case String:
		if strings.TrimSpace(v.Text) == "" {
			return `""`
		}
	case Cases:
		return fmt.Sprint(v.Held == v.Total)
	case Readings:
		return join(v.Items, "; ", func(item Value) string { return item.Reading + ": " + item.String() })
	case Estimate:
		return v.Text + " ± " + v.StdErr
	case Observations:
		return count(v.Total, "observation")
	case Cells:
		return count(len(v.Items), "cell")
	}
	return v.Text
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func (v Value) isList() bool   { return v.Kind == List || v.Kind == Set }
func (v Value) isString() bool { return v.Kind == String }
func (v Value) isNoRow() bool  { return !v.isList() || slices.ContainsFunc(v.Items, Value.isList) }

// listString parts items by commas and rows by semicolons. Anything deeper, or
// that those would leave in doubt, is set in brackets.
func (v Value) listString() string {
	switch {
	case len(v.Items) == 0:
		return "none"
	case len(v.Items) > 1 && !slices.ContainsFunc(v.Items, Value.isNoRow):
		return join(v.Items, "; ", Value.listString)
	case len(v.Items) > 1 || !v.Items[0].isList():
		return v.itemsString()
	}
	if row := v.Items[0]; len(row.Items) > 0 && !row.isNoRow() && !slices.ContainsFunc(row.Items, Value.isString) {
		return row.itemsString()
	}
	return "(" + v.itemsString() + ")"
}

func (v Value) itemsString() string {
	// Among other kinds a string could pass for one of them, and alone it would be split at its blanks.
	mixed := slices.ContainsFunc(v.Items, func(item Value) bool { return !item.isString() })
	return join(v.Items, ", ", func(item Value) string {
		switch {
		case item.isList():
			return "(" + item.itemsString() + ")"
		case item.isString() && (mixed || needsQuotes(item.Text, len(v.Items) == 1)):
			return "“" + strings.NewReplacer("“", "““", "”", "””").Replace(item.Text) + "”"
		}
		return item.Text
	})
}

func needsQuotes(text string, alone bool) bool {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 || alone && len(words) > 1 || strings.ContainsAny(text, ",;()[]{}\"“”$\u2064") {
		return true
	}
	readsAsEmpty := alone && slices.Contains([]string{"none", "nothing", "empty", "∅"}, words[0])
	return readsAsEmpty || slices.Contains(words, "and")
}

func join(items []Value, separator string, spell func(Value) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = spell(item)
	}
	return strings.Join(parts, separator)
}
