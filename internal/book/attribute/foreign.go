package attribute

// This file is about the attributes that pandoc, kramdown and their kin put on headings, images and blocks:
//
//	{#large .wide width=40%}   {-}   {: class="mid"}

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book/source"
)

// name returns an item's key without the colon that kramdown opens its braces with.
func (item Item) name() string { return strings.TrimPrefix(item.Key, ":") }

// isMark reports whether an item is #id, .class, the - of an unnumbered heading, or kramdown's colon.
func (item Item) isMark() bool {
	name := item.name()
	return item.Bare && (name == "" || name == "-" || len(name) > 1 && (name[0] == '#' || name[0] == '.'))
}

// Decorates reports whether the braces are attributes, and not prose such as {1, 2} or {n=3}.
func (a *List) Decorates() bool {
	if _, ok := a.ClaimItem(); ok {
		return true
	}
	prose := func(item Item) bool {
		return !item.isMark() && (item.Bare || len(item.name()) < 2 || !source.IsWord(item.name()))
	}
	return len(a.Items) > 0 && a.Fault == "" && !slices.ContainsFunc(a.Items, prose)
}

// Lookup returns the value of a key, in kramdown's spelling too.
func (a *List) Lookup(key string) string {
	if value := a.Get(key); value != "" {
		return value
	}
	return a.Get(":" + key)
}

// ID returns the name given by #name or id=name, or "".
func (a *List) ID() string {
	for _, item := range a.Items {
		if id, ok := strings.CutPrefix(item.name(), "#"); ok && item.Bare {
			return id
		}
	}
	return a.Lookup("id")
}

// Classes returns the names given by .name and class="…".
func (a *List) Classes() []string {
	classes := strings.Fields(a.Lookup("class"))
	for _, item := range a.Items {
		if names, ok := strings.CutPrefix(item.name(), "."); ok && item.Bare {
			classes = append(classes, strings.Split(names, ".")...)
		}
	}
	return classes
}

// Without returns the list without its marks, and without these keys.
func (a *List) Without(keys ...string) *List {
	dropped := func(item Item) bool { return item.isMark() || slices.Contains(keys, item.Key) }
	return &List{Items: slices.DeleteFunc(slices.Clone(a.Items), dropped), Fault: a.Fault}
}
