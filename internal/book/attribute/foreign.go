package attribute

// This file is about the attributes that pandoc, kramdown and their kin put on headings, images and blocks:
//
//	{#large .wide width=40%}   {-}   {: class="mid"}

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/strs"
)

// name returns an item's key without the colon that kramdown opens its braces with.
func (item Item) name() string { return strings.TrimPrefix(item.Key, ":") }

// isMark reports whether an item is #id, .class, the - of an unnumbered heading, or kramdown's colon.
func (item Item) isMark() bool {
	name := item.name()
	if !item.Bare || strings.ContainsAny(name, ",;") {
		return false
	}
	return name == "" || name == "-" || len(name) > 1 && (name[0] == '#' || name[0] == '.' && !strs.IsDigit(name[1]))
}

// presentingKeys are those that make braces attributes, even with no mark among them.
var presentingKeys = []string{
	"id", "class", "style", "lang", "dir", "title", "name", "alt", "width", "height", "align", "scale",
	"target", "rel", "loading", "number", "color", "colour", "caption", "label", "markdown", "download",
}

// presents reports whether an item has a key of HTML's or of a publishing tool's, such as data-toc-label.
func (item Item) presents() bool {
	name := item.name()
	hyphenated := strings.Index(name, "-") > 1 && source.IsWord(name)
	return !item.Bare && (hyphenated || slices.Contains(presentingKeys, name))
}

// Decorates reports whether the braces are such attributes, and not prose such as {1, 2} or {n=3}.
func (a *List) Decorates() bool {
	telling := func(item Item) bool { return item.isMark() || item.presents() }
	prose := func(item Item) bool { return !item.isMark() && (item.Bare || !source.IsWord(item.name())) }
	return a.Fault == "" && slices.ContainsFunc(a.Items, telling) && !slices.ContainsFunc(a.Items, prose)
}

// OnlyDecorates reports whether the braces decorate, and hold nothing that may have been meant for recount.
func (a *List) OnlyDecorates() bool {
	suspect := func(item Item) bool {
		name := strings.TrimLeft(item.Key, ".#:")
		return resembles(name, SpanKeys...) || name == "given" || !item.isMark() && !item.presents()
	}
	return a.Decorates() && !a.MeantForClaim() && !slices.ContainsFunc(a.Items, suspect)
}

// DecoratesHeading is OnlyDecorates, but for allowing any id or class, even {#data} or {#results}.
func (a *List) DecoratesHeading() bool {
	return a.OnlyDecorates() || a.Decorates() && len(a.Without().Items) == 0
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
