// Package attribute reads what stands in the braces of a span, or after the word that opens a fence:
//
//	{claim=total of=n actual=$\frac{1}{2}$ unchecked="no source" arithmetic}
//
// It reads on past a fault and keeps the first, so that a faulty claim is still a claim.
package attribute

import (
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
)

var (
	// SpanKeys say what a span is.
	SpanKeys = []string{"claim", "result", "data", "figure"}
	// ClaimKeys are the keys with values that a claim may have.
	ClaimKeys = []string{
		"claim", "of", "by", "value", "actual", "bound", "reading", "tol", "unchecked", "unit", "where",
	}

	// flags are the attributes that are a word alone.
	flags = []string{"arithmetic", "given", "percent"}
)

// An Item is key=value, or a bare word.
type Item struct {
	Key, Value string
	Bare       bool
}

// A List is what could be read of some attributes.
type List struct {
	Items []Item
	Fault string // the first thing wrong with them
}

// Fail notes a fault, unless there is one already.
func (a *List) Fail(format string, args ...any) {
	if a.Fault == "" {
		a.Fault = fmt.Sprintf(format, args...)
	}
}

// Has reports whether the key is given, with or without a value.
func (a *List) Has(key string) bool {
	return slices.ContainsFunc(a.Items, func(item Item) bool { return item.Key == key })
}

// Get returns a key's value, or "".
func (a *List) Get(key string) string {
	for _, item := range a.Items {
		if item.Key == key {
			return item.Value
		}
	}
	return ""
}

// Allow finds fault with any attribute but these, and with a value that is missing or has no place.
func (a *List) Allow(keys ...string) {
	for i, item := range a.Items {
		key := source.Excerpt(item.Key)
		known := slices.Contains(keys, item.Key)
		switch {
		case !known && item.Bare && !resembles(item.Key, flags...) && i > 0 && !a.Items[i-1].Bare:
			last := a.Items[i-1]
			a.Fail("unexpected %q after %s=%s; a value with blanks needs double quotes",
				key, last.Key, source.Excerpt(last.Value))
		case !known:
			a.Fail("unknown attribute %q%s", key, nearest.HintOrChoices(item.Key, keys))
		case slices.Contains(flags, item.Key):
			if !item.Bare {
				a.Fail("%s takes no value: write the word alone", key)
			}
		case item.Bare:
			a.Fail("%s needs a value: write %s=…, with no blank before the =", key, key)
		case strings.TrimSpace(item.Value) == "":
			a.Fail("%s= has no value", key)
		}
	}
}

// Exclude finds fault with key beside any of the others.
func (a *List) Exclude(key string, others ...string) {
	for _, other := range others {
		if a.Has(key) && a.Has(other) {
			a.Fail("%s has no meaning together with %s", Spelling(other), Spelling(key))
		}
	}
}

// Spelling returns a key as messages show it: with an equals sign if it takes a value.
func Spelling(key string) string {
	if slices.Contains(flags, key) {
		return key
	}
	return key + "="
}

// ClaimItem returns the attribute that is claim=, however mistyped.
func (a *List) ClaimItem() (item Item, ok bool) {
	i := slices.IndexFunc(a.Items, func(item Item) bool { return MeansClaim(item.Key) })
	if i < 0 {
		return Item{}, false
	}
	return a.Items[i], true
}

// MeantForClaim reports whether any attribute is a claim's, however mistyped.
func (a *List) MeantForClaim() bool {
	return slices.ContainsFunc(a.Items, func(item Item) bool {
		return MeansClaim(item.Key) || slices.Contains(ClaimKeys, item.Key) || item.Key == "arithmetic"
	})
}

// MeansClaim reports whether a key is "claim", however mistyped.
func MeansClaim(key string) bool {
	key = strings.Trim(key, ".#:")
	return resembles(key, "claim") || strings.HasPrefix(key, "claim:")
}

// resembles reports whether a key is one of some others, or a slip for one.
func resembles(key string, keys ...string) bool {
	if slices.Contains(keys, key) {
		return true
	}
	_, near := nearest.Find(key, keys)
	return near
}
