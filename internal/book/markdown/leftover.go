package markdown

// This file searches the finished prose for markup that nothing understood, and that the reader would see as it is.
//
// A warning fails a book under --strict, so it is kept for what no author means to be seen.
// What might be meant, such as "the <b> element" or "use \frac", gets a note.

import (
	"regexp"
	"strings"
	"sync"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/verify/result"
)

// A leftover is a kind of markup that is shown as text. The first group of its pattern is the markup.
type leftover struct {
	signs    string // one of these bytes is in every match
	pattern  string
	severity result.Severity
	advice   string
}

var leftovers = []leftover{
	{"{", `(\{%[-\s]*[a-z_]{2,}|\{\{[<%#]\s*/?[a-z_]{2,}|\{\{-?\s*(?:site|page|book)\.\w+|\{\{\s+[a-z_.]{2,}[^{}]*\s\}\})`,
		result.Warning, "recount fills in no templates; write the text itself, or []{result=NAME} for a computed value"},
	{"<", `(</[a-zA-Z][\w.-]*>|<[a-zA-Z][\w.-]*(?:\s+[\w:-]+)*\s+[\w:-]+=["'{]|<[a-zA-Z][\w.-]+\s*/>)`,
		result.Warning, "this tag has no partner here, or is not one that recount knows; write Markdown in its place"},
	{"<", `(<(?:b|i|u|em|strong|sub|sup|span|p|div|li|td|tr|center|font|code|kbd|a)>)`,
		result.Note, "it is never closed in this paragraph"},
	{":", `(?m)^(:::+)`, result.Warning, "no block is open here; open one with ::: {.callout-note} or the like"},
	{":", `(?m)^(\.\. [a-z-]+::)`, result.Warning, "this is reStructuredText; write ```{note} or the like"},
	{"!?", `(?m)^((?:!!!|\?\?\?\+?) ?(?:note|tip|info|warning|example|hint)\b)`,
		result.Warning, `write !!! note "Title" on a line of its own, and indent the text below by four blanks`},
	{"[", `(!?\[[^\[\]]*\]\([^()\n]* [^()\n]*\.(?i:png|jpe?g|gif|svg|webp|md|pdf|html)\))`,
		result.Warning, "an address cannot hold a blank; write %20, or put the address in angle brackets"},
	{"[", `(\]\((?:https?://|\.{0,2}/|\{\{|#[a-z]))`,
		result.Warning, "a link is [text](address), with its brackets paired and no blank in the address"},
	{"[", `(!\[\[[^\[\]]+\]\]|(?:^|\s)\[\[[A-Za-z][A-Za-z ]{3,}(?:[|#][^\[\]]+)?\]\])`,
		result.Warning, "this is a wiki's link; write [text](chapter.md)"},
	{"[", `(?:^|[\s(])(\[[^\[\]]*[A-Za-z]{3}[^\[\]]*\]\[[A-Za-z][\w .-]{2,}\])`,
		result.Note, "no line such as [name]: https://… gives this link an address"},
	{"{", `(\{:? ?[#.][a-zA-Z][\w:-]*(?:\s[^{}]*)?\}|\{:\s*[a-z][\w-]*=)`,
		result.Warning, "attributes follow a heading, an image, a link, a display or [bracketed text], with no blank"},
	{"#", `(?m)^(#{2,6}[A-Za-z])`, result.Warning, "a heading needs a blank after its #"},
	{"+", `(?m)^(\+[-=:]{3,}\+)`, result.Warning, "a table is written with bars alone, with |---|---| under its header"},
	{"-", `(?m)^(-{3,}(?: +-{3,})+) *$`, result.Warning, "a table is written with bars, with |---|---| under its header"},
	{"|", `(?m)^(\|? *:?-{3,}:? *\| *:?-{3,})`, result.Note, "a table's header is the line above this one"},
	{"-", `(?m)^(--8<--)`, result.Warning, "recount includes no files; put the text here"},
	{"*", `(?m)^(\*\[[^\]]+\]:)`, result.Warning, "recount has no abbreviations; spell it out in the text"},
	{"*", `(\*\*\pL[^*\n]*[ \pP]\*\*|\*\* \pL[^*\n]*\*\*|\*\*\pP+\pL[^*\n]*\*\*)`,
		result.Warning, "for bold, put no blank just inside the asterisks, and put a stop outside them"},
	{"$", `(\$\$[^$]*(?:\\[a-zA-Z]|\w[_^][{\w])|\$[^$\n]*?(?:\\[a-zA-Z]{2,}|\w[_^]\{)|(?:\\[a-zA-Z]{2,}|\w[_^]\{)[^$\n]*\$)`,
		result.Warning, `is a dollar missing? A formula is $…$ or $$…$$, with no blank line in it; \$ is a dollar`},
	{`\`, `(\\begin\{[a-zA-Z*]+\}|\\end\{[a-zA-Z*]+\}|\\[a-zA-Z]{2,}\{[^{}\n]+\})`,
		result.Warning, "TeX is read only in a formula; put it between dollars, or write Markdown in its place"},
	{`\`, `(?:^|[\s(])(\\[a-zA-Z]{2,})\b`, result.Note, "TeX is read only between dollars"},
	{"$", `(\$\$|\$[a-zA-Z](?:[_^]\w| ?[=<>+]))`, result.Note, `is a dollar missing? \$ is a dollar`},
}

var leftoverPatterns = sync.OnceValue(func() (compiled []func() *regexp.Regexp) {
	for _, kind := range leftovers {
		compiled = append(compiled, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(kind.pattern) }))
	}
	return compiled
})

// findLeftovers reports, for each run of prose, the first markup in it that is shown as text.
func (c *converter) findLeftovers() {
	c.Chapter.Walk(func(node book.Node) bool {
		if words, ok := node.(*book.Text); ok && len(words.Places) > 0 {
			c.findLeftover(words)
		}
		link, ok := node.(*book.Link)
		return !c.Swamped() && (!ok || link.URL == "") // a bare address may hold anything
	})
}

func (c *converter) findLeftover(words *book.Text) {
	if !strings.ContainsAny(words.Text, `{<:!?[#+-|*$\`) {
		return
	}
	for i, kind := range leftovers {
		if !strings.ContainsAny(words.Text, kind.signs) || !kind.mayMatch(words.Text) {
			continue
		}
		match := leftoverPatterns()[i]().FindStringSubmatchIndex(words.Text)
		if match == nil || c.escaped(words, match[2], match[3]) {
			continue
		}
		markup := strings.TrimSpace(words.Text[match[2]:match[3]])
		markup, _, _ = strings.Cut(markup, "\n")
		message := source.Excerpt(markup) + " is shown as text: " + kind.advice
		c.Report(words.Between(match[2], match[3]).Problem(kind.severity, message))
		return
	}
}

// mayMatch spares ordinary prose, with its colons and hyphens, the patterns for the start of a line.
func (kind leftover) mayMatch(words string) bool {
	if !strings.HasPrefix(kind.pattern, "(?m)^") {
		return true
	}
	for line := range strings.Lines(words) {
		if strings.IndexByte(":.!?#+-|*", line[0]) >= 0 {
			return true
		}
	}
	return false
}

// escaped reports whether the author wrote the first sign of some text with a backslash or as an entity, to have it seen.
func (c *converter) escaped(words *book.Text, from, to int) bool {
	from += len(words.Text[from:to]) - len(strings.TrimLeft(words.Text[from:to], " \n"))
	for i := from; i < to; i++ {
		offset := c.Offset(words.At(i))
		if offset >= len(c.Text) {
			break
		}
		deliberate := c.Text[offset] != words.Text[i] || byteBefore(c.Text, offset) == '\\' && !isAlnum(words.Text[i])
		if deliberate && (i < from+2 || words.Text[i] == '$' && i == to-1) {
			return true
		}
	}
	return false
}
