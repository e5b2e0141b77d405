package result

import (
	"fmt"
	"strings"
)

// Kind is the kind of a computed value, which decides how claimed text is read.
type Kind string

// The kinds. The last three occur only at the top of a value.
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
}

// String spells the value as a claim or an actual= would.
func (v Value) String() string {
	switch v.Kind {
	case List, Set:
		return v.listString()
	case Cases:
		return fmt.Sprint(v.Held == v.Total)
	case Readings:
		parts := make([]string, len(v.Items))
		for i, item := range v.Items {
			parts[i] = item.Reading + ": " + item.String()
		}
		return strings.Join(parts, "; ")
	case Estimate:
		return v.Text + " ± " + v.StdErr
	}
	return v.Text
}

func (v Value) listString() string {
	if len(v.Items) == 0 {
		return "none"
	}
	parts, separator := make([]string, len(v.Items)), ", "
	for i, item := range v.Items {
		parts[i] = item.String()
		if len(item.Items) > 0 && len(item.Items[0].Items) > 0 {
			parts[i] = "(" + parts[i] + ")"
		}
		if item.Kind == List || item.Kind == Set {
			separator = "; "
		}
	}
	return strings.Join(parts, separator)
}
