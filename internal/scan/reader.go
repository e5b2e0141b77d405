package scan

import (
	"cmp"
	"strings"

	"github.com/recount/recount/internal/sums"
)

// A reader cuts a document into passages, in one pass. Each of its rules looks at the text at r.at, and either takes
// some of it and returns true, or leaves it to be prose.
type reader struct {
	*document
	at    int
	plain int // where the prose under way started

	first        int // the first piece of the passage under way
	paragraphEnd int // the next blank line, once it has been looked for
	missing      map[string]int

	rowEnd      int // of the row of a table that is under way
	inList      bool
	bullet      byte
	brackets    []int // of each [ that is open, the piece that it is
	proseFences int   // directives that are open
}

func (r *reader) read() {
	specials := [...]string{plain: "\n\\$*_", markdown: "\n\\$*_`<&[]~^|", latex: "\n\\$%&~{}`"}[r.markup]
	var special [256]bool
	for i := range len(specials) {
		special[specials[i]] = true
	}
	r.missing = map[string]int{}
	if r.markup == markdown {
		r.frontMatter()
	}
	r.lineStart()
	for r.at < len(r.text) {
		if !special[r.text[r.at]] || !r.rule() {
			r.at++
		}
	}
	r.endPassage()
}

func (r *reader) rule() bool {
	c := r.text[r.at]
	switch {
	case c == '\n':
		r.at++
		r.lineStart()
		return true
	case c == '$':
		return r.dollars()
	case c == '\\' && r.delimited():
		return true
	case r.markup == latex:
		return r.latex(c)
	}
	return r.markdown(c)
}

func (r *reader) rest() string { return r.text[r.at:] }

// byteAt returns a byte of the text, or a line end beyond it.
func (r *reader) byteAt(at int) byte {
	if at < 0 || at >= len(r.text) {
		return '\n'
	}
	return r.text[at]
}

func (r *reader) lineEnd(at int) int {
	if length := strings.IndexByte(r.text[at:], '\n'); length >= 0 {
		return at + length
	}
	return len(r.text)
}

// drop leaves out the text up to an offset.
func (r *reader) drop(to int) bool {
	if r.plain < r.at {
		r.pieces = append(r.pieces, piece{from: r.plain, to: r.at})
	}
	r.at = min(to, len(r.text))
	r.plain = r.at
	return true
}

// take makes a piece of the text up to an offset.
func (r *reader) take(kind pieceKind, to int) bool {
	from := r.at
	r.drop(to)
	r.pieces = append(r.pieces, piece{kind: kind, from: from, to: r.at})
	return true
}

// spell makes prose of markup.
func (r *reader) spell(text string, to int) bool {
	r.take(prose, to)
	r.pieces[len(r.pieces)-1].spelt = text
	return true
}

// endPassage keeps the passage under way if it may hold arithmetic.
func (r *reader) endPassage() {
	const batch = 4096
	r.drop(r.at)
	p := passage{from: r.first, to: len(r.pieces)}
	var inFormula, afterSum bool
	for _, piece := range r.pieces[r.first:] {
		switch text := r.text[piece.from:piece.to]; piece.kind {
		case prose:
			p.inProse = p.inProse || sums.ProseMayHoldArithmetic(cmp.Or(piece.spelt, text), afterSum)
			afterSum = true
		case inline, display:
			inFormula = inFormula || sums.HasRelation(text) || strings.Contains(text, "%")
			afterSum = len(text) > 2 && len(text) < 200 && sums.IsClosed(text)
		}
	}
	if p.inProse || inFormula {
		r.passages = append(r.passages, p)
	} else {
		r.pieces = r.pieces[:r.first]
	}
	if len(r.passages) >= batch {
		r.settle()
	}
	r.first = len(r.pieces)
	r.brackets = r.brackets[:0]
}

// lineStart reads what only the start of a line can mean.
func (r *reader) lineStart() {
	indent := r.at
	for indent < len(r.text) && (r.text[indent] == ' ' || r.text[indent] == '\t' || r.text[indent] == '\f') {
		indent++
	}
	switch {
	case r.byteAt(indent) == '\n':
		r.blankLine(indent)
	case r.markup == markdown:
		r.blockStart(indent)
	case r.markup == plain:
		r.listMark(indent)
	}
}

// blankLine ends a passage. A sum that a page or a column broke in two must not be taken for two whole ones.
func (r *reader) blankLine(end int) {
	if r.first == len(r.pieces) && strings.TrimSpace(r.text[r.plain:r.at]) == "" {
		r.at = end
		r.plain = end
		return
	}
	before := strings.TrimRight(r.text[:r.at], " \t\n")
	after := strings.TrimLeft(r.text[end:], " \t\n\f")
	var endsOpen, startsOpen bool
	for _, sign := range []string{"+", "−", "×", "·", "÷", " -", " /"} {
		endsOpen = endsOpen || strings.HasSuffix(before, sign)
		startsOpen = startsOpen || strings.HasPrefix(after, sign) && !strings.HasPrefix(after, "+-")
	}
	if startsOpen && r.markup == plain {
		r.spell(" + ", r.at)
	}
	r.endPassage()
	r.inList = false
	if endsOpen && r.markup == plain {
		r.spell("+ ", r.at)
		r.at = len(r.text) - len(after)
	}
}

// find returns where some text next stands, or -1 if that is not before a limit. Searches that fail are remembered,
// so that many openings with no end cost no more than one.
func (r *reader) find(text string, from, limit int) int {
	if r.missing[text] >= limit || from > limit {
		return -1
	}
	found := strings.Index(r.text[from:limit], text)
	if found < 0 {
		r.missing[text] = limit
		return -1
	}
	return from + found
}

// paragraphLimit returns the offset of the next blank line, which nothing inline may cross.
func (r *reader) paragraphLimit() int {
	if r.paragraphEnd > r.at {
		return r.paragraphEnd
	}
	end := r.lineEnd(r.at)
	for end < len(r.text) {
		next := r.lineEnd(end + 1)
		if strings.TrimLeft(r.text[end+1:next], " \t") == "" {
			break
		}
		end = next
	}
	r.paragraphEnd = end
	return end
}
