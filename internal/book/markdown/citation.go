package markdown

// This file reads pandoc's citations:
//
//	@knuth   @knuth [p. 3]   [@knuth]   [see @knuth, p. 3; -@lamport]   @{odd~key}
//
// A chapter with no bibliography can cite its sources. Any other @ in it is text, as in "ask @ann".

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// longestCitation, in bytes, keeps a paragraph of brackets that never close linear.
const longestCitation = 1000

type citationNode struct {
	ownInline
	inText bool
	works  []book.Cited
	stop   int // the offset after it
}

type citationParser struct{ *syntax }

func (citationParser) Trigger() []byte { return []byte{'@', '['} }

func (p citationParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	before := reader.PrecedingCharacter()
	run, at := p.locate(parent, reader)
	rest := run.text[at:min(len(run.text), at+longestCitation)]
	inText := rest[0] == '@'
	var works []book.Cited
	length := 0
	switch {
	case !inText:
		works, length = bracketedCitation(rest)
	case !startsAddress(before) && !inAddress(run.text[max(0, at-longestCitation):at]):
		works, length = citationInText(rest)
	}
	if length == 0 || !p.citable(works, !inText) {
		return nil
	}
	_, stop := run.place(at + length)
	run.seek(reader, at+length)
	return ready(&citationNode{inText: inText, works: works, stop: stop})
}

// startsAddress reports whether an @ after this character is that of an e-mail address.
func startsAddress(before rune) bool {
	return source.IsWordRune(before) && before != '_' && !isUnspaced(before) || strings.ContainsRune("/.+%@}=", before)
}

// inAddress reports whether text ends inside a web address, or in the first part of an e-mail address.
func inAddress(text string) bool {
	word := text[strings.LastIndexAny(text, " \t\n")+1:]
	return strings.Contains(word, "://") || strings.HasSuffix(word, "_") && strings.Trim(word, "_*(") != ""
}

// leadingKey returns the key that follows an @, and how long it is as written. Punctuation may stand only inside one.
func leadingKey(s string) (key string, length int) {
	if braced, ok := strings.CutPrefix(s, "{"); ok {
		key, _, closed := strings.Cut(braced, "}")
		if !closed || strings.ContainsFunc(key, unicode.IsSpace) {
			return "", 0
		}
		return key, len(key) + len("{}")
	}
	for i, r := range s {
		if unicode.IsLetter(r) && (i == 0 || !isUnspaced(r) || s[0] > unicode.MaxASCII) || unicode.IsDigit(r) {
			length = i + len(string(r))
		} else if i != length || i == 0 || !strings.ContainsRune("_:.#&-+?/", r) {
			break
		}
	}
	return s[:length], length
}

// citationInText reads @key, and any [note] after it.
func citationInText(s string) (works []book.Cited, length int) {
	key, length := leadingKey(s[1:])
	if key == "" {
		return nil, 0
	}
	length++
	work := book.Cited{Key: key}
	if rest, ok := strings.CutPrefix(s[length:], " "); ok {
		if note, ok := plainBrackets(rest); ok && !strings.Contains(note, "@") && !strings.HasPrefix(note, "^") {
			work.After = tidyNote(note)
			length += len(" []") + len(note)
		}
	}
	return []book.Cited{work}, length
}

// plainBrackets returns what stands in the square brackets that s starts
// with, if that holds no formula or code and is neither a link nor a span.
func plainBrackets(s string) (inside string, ok bool) {
	rest, opened := strings.CutPrefix(s, "[")
	end := strings.IndexAny(rest, "[]$`<")
	if !opened || end <= 0 || rest[end] != ']' {
		return "", false
	}
	after := rest[end+1:]
	if strings.HasPrefix(after, "(") || strings.HasPrefix(after, "{") {
		return "", false
	}
	reference := strings.HasPrefix(after, "[") && !strings.HasPrefix(after, "[^") && !strings.HasPrefix(after, "[@")
	return rest[:end], !reference
}

// bracketedCitation reads works in square brackets, parted by semicolons.
func bracketedCitation(s string) (works []book.Cited, length int) {
	inside, ok := plainBrackets(s)
	if !ok || !strings.Contains(inside, "@") {
		return nil, 0
	}
	for part := range strings.SplitSeq(inside, ";") {
		before, rest, _ := strings.Cut(part, "@")
		before, yearOnly := strings.CutSuffix(before, "-")
		key, keyLength := leadingKey(rest)
		after := rest[keyLength:]
		joined := before != "" && strings.TrimRightFunc(before, unicode.IsSpace) == before
		if key == "" || joined || hasKind(key) || strings.Contains(after, "@") {
			return nil, 0
		}
		work := book.Cited{Key: key, Before: tidyNote(before), After: tidyNote(after), YearOnly: yearOnly}
		works = append(works, work)
	}
	return works, len(inside) + len("[]")
}

func tidyNote(note string) string {
	note = strings.NewReplacer("--", "–", "*", "", `\`, "").Replace(note)
	return strings.TrimLeft(strings.Join(strings.Fields(note), " "), ", ")
}

// isCitable reports whether what is spelt as a citation is taken for one.
func (c *converter) isCitable(works []book.Cited, bracketed bool) bool {
	return bracketed || len(c.Bibliography) > 0 || c.hasSource(works[0].Key)
}

func (n *citationNode) convert(c *converter) []book.Inline {
	written := c.written(n.Pos(), n.stop)
	return c.citation(&book.Citation{Pos: c.Between(n.Pos(), n.stop), InText: n.inText, Works: n.works}, written)
}

// citation returns a citation if all its keys are known, and otherwise its words as they were written.
func (c *converter) citation(citation *book.Citation, written *book.Text) []book.Inline {
	known := true
	for _, work := range citation.Works {
		if !c.hasSource(work.Key) {
			known = false
			c.reportUnknownKey(citation.Pos, work.Key)
		}
	}
	if !known {
		return nonEmpty(written)
	}
	return []book.Inline{citation}
}

// citeRole reads MyST's {cite}`a,b` and its kin.
func (c *converter) citeRole(name string, words *book.Text, pos book.Pos) []book.Inline {
	citation := &book.Citation{Pos: pos, InText: name == "cite:t" || name == "cite:ts"}
	for key := range strings.SplitSeq(words.Text, ",") {
		citation.Works = append(citation.Works, book.Cited{Key: strings.TrimSpace(key)})
	}
	return c.citation(citation, words)
}
