package settings

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
)

// FrontMatter is the YAML at the top of a chapter.
type FrontMatter struct {
	BodyStart int // the offset in the file of what follows it

	Title        string
	By           string
	ByPos        book.Pos
	Lang         string
	Coverage     *book.Coverage
	Sources      map[string]book.Source // the book's, overlaid with the chapter's own
	Uses         []book.Path            // as written
	Bibliography []book.Path            // likewise
	Invalid      bool                   // it is not YAML, so its sources are unknown

	reader    *reader
	wholeBook []field
}

// ownKeys are those of front matter that a slip of the hand must not turn off in silence.
var ownKeys = []string{
	"title", "by", "sources", "uses", "format", "coverage", "author", "macros", "units", "imports", "bibliography",
}

// describingKeys are other tools' keys that describe a text. In book.yaml they draw a warning and no error.
var describingKeys = []string{
	"subtitle", "description", "summary", "abstract", "keywords", "tags", "categories", "aliases",
	"language", "layout", "slug", "draft", "toc", "weight", "created", "updated", "modified",
}

// lookalikeKeys are other tools' keys that are spelt much like one of ownKeys.
var lookalikeKeys = []string{"resources", "formats", "exports", "user", "users", "unit", "course", "courses", "forum"}

// ReadFrontMatter reads the top of a chapter, over the book's sources, and leaves its problems in the file.
func ReadFrontMatter(file *source.File, sources map[string]book.Source) *FrontMatter {
	r := &reader{File: file, lenient: true}
	front := &FrontMatter{Sources: sources, reader: r}
	closing := r.closingLine()
	if closing == 0 {
		return front
	}
	front.BodyStart = file.LineEnd(closing)
	fields := r.parse(file.Text[:file.LineStart(closing)], "the front matter")
	front.Invalid = r.invalid
	if !r.tooNew(fields) {
		front.read(fields)
	}
	return front
}

// closingLine returns the line that ends the front matter, or 0 if there is none.
// A --- followed by a blank line and prose is a rule.
func (r *reader) closingLine() int {
	trimmed := func(n int) string { return strings.TrimRightFunc(r.Line(n), unicode.IsSpace) }
	nextFilled := func(n int) int {
		for n <= r.Lines() && trimmed(n) == "" {
			n++
		}
		return n
	}
	first := nextFilled(1)
	if trimmed(first) == "+++" {
		r.Errorf(r.RestOfLine(r.LineStart(first)),
			"front matter is YAML between lines of ---, not TOML between lines of +++")
	}
	if trimmed(first) != "---" {
		return 0
	}
	key, _, colon := strings.Cut(strings.TrimSpace(r.Line(nextFilled(first+1))), ":")
	keyed := colon && source.IsWord(key)
	if trimmed(first+1) == "" && (!keyed || key != strings.ToLower(key)) {
		return 0
	}
	for n := first + 1; n <= r.Lines() && !strings.HasPrefix(r.Line(n), "```"); n++ {
		if line := trimmed(n); line == "---" || line == "..." {
			return n
		}
	}
	if keyed {
		r.Errorf(r.RestOfLine(r.LineStart(first)), "the front matter is never closed with a line of ---")
	}
	return 0
}

func (front *FrontMatter) read(fields []field) {
	r := front.reader
	var foreign []field
	for _, f := range fields {
		switch {
		case f.key == "format":
		case f.key == "title":
			front.Title = r.text(f)
		case f.key == "by":
			front.By = r.text(f)
			front.ByPos = r.at(f.value)
		case f.key == "sources":
			front.Sources = r.sources(f.value, front.Sources)
		case f.key == "uses":
			front.Uses = r.paths(f)
		case f.key == "coverage":
			front.Coverage = r.coverage(f)
		case f.key == "lang":
			front.Lang = r.language(f)
		case f.key == "bibliography":
			front.Bibliography = r.paths(f)
		case slices.Contains(wholeBookKeys, f.key):
			front.wholeBook = append(front.wholeBook, f)
		case isNearMiss(f):
			r.unknownKey(f, "the front matter", ownKeys)
		default:
			foreign = append(foreign, f)
		}
	}
	r.noteForeign(foreign)
}

// isNearMiss reports whether an unknown key is more likely a slip for one of recount's than another tool's.
func isNearMiss(f field) bool {
	meant, near := nearest.Find(f.key, ownKeys)
	if meant == "sources" || meant == "macros" || meant == "units" { // which hold mappings
		near = f.value.Kind == yaml.MappingNode
	}
	return near && !slices.Contains(lookalikeKeys, f.key)
}

func (r *reader) noteForeign(fields []field) {
	if len(fields) == 0 {
		return
	}
	var keys []string
	for _, f := range fields {
		keys = append(keys, source.Excerpt(f.key))
	}
	r.Notef(fields[0].pos, "recount has no use for %s in the front matter", nearest.OrList(keys))
}

// DescribeBook applies the keys that describe a whole book, for a chapter that is one.
func (front *FrontMatter) DescribeBook(b *book.Book) {
	b.Authors = nil // the chapter may have been read before
	for _, f := range front.wholeBook {
		front.reader.describeBook(b, f)
	}
}

// IgnoreBookKeys warns of those keys, for a chapter of a larger book.
func (front *FrontMatter) IgnoreBookKeys() {
	for _, f := range front.wholeBook {
		front.reader.Warnf(f.pos, "%s describes a whole book, so it is ignored here; put it in book.yaml", f.key)
	}
}
