package proofread

// This file searches the finished prose for markup that nothing understood, and that the reader would see as it is.
//
// A warning fails a book under --strict, so it is kept for what no author means to be seen.
// What might be meant, such as "the <b> element" or "use \frac", gets a note.

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/result"
)

// A leftover is a kind of markup that is shown as text.
type leftover struct {
	signs    []string              // every match holds one of these, which spares ordinary prose the pattern
	pattern  func() *regexp.Regexp // its first group is the markup
	severity result.Severity
	advice   string
}

func warnOf(signs, expression, advice string) leftover {
	return leftover{strings.Fields(signs), strs.Pattern(expression), result.Warning, advice}
}

func noteOf(signs, expression, advice string) leftover {
	return leftover{strings.Fields(signs), strs.Pattern(expression), result.Note, advice}
}

// Colons that open and close nothing are a slip among blocks that are fenced so. Elsewhere they may be an ornament.
const (
	colons      = `(?m)^(:::+)`
	noBlockOpen = "no block is open here; open one with ::: {.callout-note} or the like"
)

var fencesWithColons = strs.Pattern(`(?ms):::+ *\{|:::+ *[a-zA-Z].*^[ \t>]*:::+ *$`)

var leftovers = sync.OnceValue(func() []leftover {
	const (
		texSign    = `(?:\\[a-zA-Z]{2,}|\w[_^]\{)`
		attributes = `(\{:? ?[#.][a-zA-Z][\w:-]*(?:\s[^{}]*)?\}|\{:\s*[a-z][\w-]*[=}])`
		misplaced  = "attributes follow a heading, an image, a link, a display or [bracketed text], with no blank"
		lostDollar = `(\$\$[^$]*(?:\\[a-zA-Z]|\w\^[{\w]|\b\w_[{\w])|\$[^$\n]*?` + texSign + `|` + texSign + `[^$\n]*\$)`

		wikiLink   = "a wiki's link leads nowhere here; write [text](chapter.md)"
		tightHash  = "a heading needs a blank after its #"
		gridTable  = "a table is written with bars alone, with |---|---| under its header"
		noHeader   = "a table needs a header, and |---|---| under it"
		looseStars = "for bold, put no blank just inside the asterisks, and put a stop outside them"
	)
	return []leftover{
		warnOf("{%", `(\{%-?\s*highlight\b)`,
			"write code between lines of ```, with its language after the first"),
		warnOf("{% {{", `(\{%[-\s]*[a-z_]{2,}|`+
			`\{\{[<%#]\s*/?[a-z_]{2,}|\{\{\s+[a-z_.]{2,}[^{}]*\s\}\}|\{\{\w\w+\.\w\w+)`,
			"recount fills in no templates; write the text itself, or []{result=NAME} for a computed value"),
		warnOf("<", `(</[a-zA-Z][\w.-]*>|<[a-zA-Z][\w.-]*(?:\s+[\w:-]+)*\s+[\w:-]+=["'{]|<[a-zA-Z][\w.-]+\s*/>)`,
			"this tag is malformed, has no partner here, or is not one that recount knows; write it in Markdown"),
		warnOf("::", `(?m)^(\.\. [a-z-]+::)`,
			"this is reStructuredText; write ```{note} or the like"),
		warnOf("!!! ???", `(?m)^((?:!!!|\?\?\?\+?) ?(?:note|tip|info|warning|example|hint)\b)`,
			`write !!! note "Title" on a line of its own, and indent the text below by four blanks`),
		warnOf("](", `(!?\[[^\[\]]*\]\([^()\n]* [^()\n]*\.(?i:png|jpe?g|gif|svg|webp|md|pdf|html)\))`,
			"an address cannot hold a blank; write %20, or put the address in angle brackets"),
		warnOf("](", `(\]\((?:https?://|\.{0,2}/|\{\{|#[a-z]))`,
			"a link is [text](address), with its brackets paired and no blank in the address"),
		warnOf("![", `(!\[[^\[\]]*\]\([^()]*\))`,
			"an image is ![description](file), and may have {width=50%} after it"),
		warnOf("[[", `(!\[\[[^\[\]]+\]\]|(?:^|\s)\[\[[A-Za-z ]*[A-Za-z]{3}[A-Za-z ]*[|#][^\[\]]+\]\])`, wikiLink),
		warnOf("{", `(?m)`+attributes+` *$`, misplaced),
		warnOf("{", `(?m)(?:^|[^\s({])`+attributes, misplaced),
		warnOf("##", `(?m)^(#{2,6}[A-Z][a-z]*)\b`, tightHash),
		warnOf("===", `\|\n(\+[=:]{3,}\+).*\n\|`, gridTable),
		warnOf("---", `(?m)^(-{3,}(?: +-{3,})+ *$)`, gridTable),
		warnOf("|", `^(\|(?: [^|\n]*\pL\pL[^|\n]* \|){2,})(?:\n|$)`, noHeader),
		warnOf("8<", `(?m)^(--8<--)(?: *$| +")`,
			"recount includes no files; put the text here"),
		warnOf("*[", `(?m)^(\*\[[^\]]+\]:)`,
			"recount has no abbreviations; spell it out in the text"),
		warnOf("**", `(?:^|[^\w*])(\*\*(?:\p{Lu}[^*\n]* |\pL[^*\n]*\pP| \pL\pL(?:[^*\n]*[^*\s])?)\*\*)`, looseStars),
		warnOf("$", lostDollar,
			`is a dollar missing? A formula is $…$ or $$…$$, with no blank line in it; \$ is a dollar`),
		warnOf(`\`, `(\\(?:begin|end)\{[a-zA-Z*]+\}|\\[a-zA-Z]{2,}\{[^{}\n]+\})`,
			"TeX is read only in a formula; put it between dollars, or write Markdown in its place"),

		noteOf("<", `(<(?:b|i|u|em|strong|sub|sup|span|p|div|li|td|tr|center|font|code|kbd|a|`+
			`table|figure|blockquote|ul|ol|dl|h[1-6])>)`,
			"it is never closed in this paragraph"),
		noteOf("{", attributes, misplaced),
		noteOf("{", `(\{(?:by|value|actual|bound|reading|tol|unchecked|unit|where)=[^{}]*\})$`,
			"it checks nothing; a table is checked if its caption ends in {claim=ID}"),
		noteOf("[[", `(?:^|\s)(\[\[[A-Za-z ]*[A-Za-z]{3}[A-Za-z ]*\]\])`, wikiLink),
		noteOf("##", `(?m)^(#{2,6}[A-Za-z]+)`, tightHash),
		noteOf("--- ===", `(?m)^(\+[-=:]{3,}\+)`, gridTable),
		noteOf("|", `(?m)^(\| [^|\n]+ \| .* \|)$`, noHeader),
		noteOf("**", `(?:^|[^\w*])(\*\*(?:\pL| \pL\pL)[^*\n]* \*\*)`, looseStars),
		noteOf(":::", colons, noBlockOpen),
		noteOf("==", `(?:^|\s)(==\pL[^=\n]*\pL==)(?:$|[\s.,!])`,
			"write <mark>…</mark> to highlight"),
		noteOf("][", `(?:^|[\s(])(\[[^\[\]]*[A-Za-z]{3}[^\[\]]*\]\[[A-Za-z][\w .-]{2,}\])`,
			"no line such as [name]: https://… gives this link an address"),
		noteOf("---", `(?m)^(\|? *:?-{3,}:? *\| *:?-{3,})`,
			"a table's header is the line above this one"),
		noteOf(`\`, `(?:^|[\s(])(\\[a-zA-Z]{2,})\b`,
			"TeX is read only between dollars"),
		noteOf("$", `(\$\$|\$[a-zA-Z](?:[_^]\w| ?[=<>+])|\$[a-zA-Z]+\\[a-zA-Z]{2,})`,
			`is a dollar missing? \$ is a dollar`),
	}
})

// findLeftovers reports, for each run of prose, the first markup in it that is shown as text.
func findLeftovers(file *source.File, chapter *book.Chapter) {
	kinds := leftovers()
	if strings.Contains(file.Text, ":::") && fencesWithColons().MatchString(file.Text) {
		kinds = append([]leftover{warnOf(":::", colons, noBlockOpen)}, kinds...)
	}
	chapter.Walk(func(node book.Node) bool {
		if words, ok := node.(*book.Text); ok && len(words.Places) > 0 {
			findLeftover(file, words, kinds)
		}
		link, ok := node.(*book.Link)
		return !file.Swamped() && (!ok || link.URL == "") // a bare address may hold anything
	})
}

func findLeftover(file *source.File, words *book.Text, kinds []leftover) {
	if !strings.ContainsAny(words.Text, `{<:!?[]#-=|*$\`) {
		return
	}
	prose := withoutPrices(words.Text)
	plain := withoutPaths(prose)
	holds := func(sign string) bool { return strings.Contains(prose, sign) }
	for _, kind := range kinds {
		if !slices.ContainsFunc(kind.signs, holds) {
			continue
		}
		searched := prose
		if kind.severity == result.Warning {
			searched = plain
		}
		match := kind.pattern().FindStringSubmatchIndex(searched)
		if match == nil || escaped(file, words, match[2], match[3]) {
			continue
		}
		markup, _, _ := strings.Cut(strings.TrimSpace(words.Text[match[2]:match[3]]), "\n")
		message := source.Excerpt(markup) + " is shown as text: " + kind.advice
		file.Report(words.Between(match[2], match[3]).Problem(kind.severity, message))
		return
	}
}

// price finds a sum of money: a dollar and a number, before a word or a stop.
var price = strs.Pattern(`\$\d[\d,.]*(?:[ \n]\pL\pL|[.,;?!)](?:\s|$)|$)`)

// withoutPrices blanks the dollars of prices, which have lost no partner.
func withoutPrices(text string) string {
	if !strings.Contains(text, "$") {
		return text
	}
	return price().ReplaceAllStringFunc(text, func(sum string) string { return " " + sum[len("$"):] })
}

// windowsPath finds a path that starts from a drive or a variable, as $HOME\bin does.
var windowsPath = strs.Pattern(`(?:\$[A-Za-z]{3}[\w:.]*|%\w+%|\b[A-Z]:)(?:\\[\w.-]+)+`)

// withoutPaths blanks such paths, whose backslashes start no TeX.
func withoutPaths(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	return windowsPath().ReplaceAllStringFunc(text, func(path string) string { return strings.Repeat(" ", len(path)) })
}

// escaped reports whether the author wrote the first sign of some text with a backslash
// or as an entity, to have it seen.
func escaped(file *source.File, words *book.Text, from, to int) bool {
	from += len(words.Text[from:to]) - len(strings.TrimLeft(words.Text[from:to], " \n"))
	for i := from; i < to; i++ {
		offset := file.Offset(words.At(i))
		if offset >= len(file.Text) {
			break
		}
		deliberate := file.Text[offset] != words.Text[i] ||
			strings.HasSuffix(file.Text[:offset], `\`) && !unicode.IsLetter(rune(words.Text[i]))
		if deliberate && (i < from+2 || words.Text[i] == '$' && i == to-1) {
			return true
		}
	}
	return false
}
