package scan

import (
	"html"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/strs"
)

const (
	styleTags = " b i em strong u span mark a small big font "
	codeTags  = " code pre script style del s strike kbd samp "
)

// markdown reads inline markup. Plain text has only emphasis.
func (r *reader) markdown(c byte) bool {
	switch c {
	case '*', '_':
		return r.emphasis(c)
	case '\\':
		return r.markup == markdown && r.escape()
	case '`':
		return r.enclosed("`")
	case '~':
		return strings.HasPrefix(r.rest(), "~~") && r.enclosed("~") || r.script("_(")
	case '^':
		return r.script("^(")
	case '<':
		return r.tag()
	case '&':
		return r.entity()
	case '|':
		return r.cellEdge()
	case '[':
		return r.openBracket()
	}
	return r.closeBracket()
}

// emphasis drops the stars that touch text on one side only. Those of 3*4 and 3 * 4 multiply.
func (r *reader) emphasis(c byte) bool {
	end := r.at
	for r.byteAt(end) == c {
		end++
	}
	before, after := r.byteAt(r.at-1), r.byteAt(end)
	opens := (strs.IsBlank(before) || strings.IndexByte(`([="|`, before) >= 0) && !strs.IsBlank(after)
	beforeStop := strings.IndexByte(`.,;:!?)]="|`, after) >= 0 && !strs.IsDigit(r.byteAt(end+1))
	closes := !strs.IsBlank(before) && (strs.IsBlank(after) || beforeStop)
	if end == r.at+1 && c == '*' && opens != closes {
		// 3 *4 and 3* 4 are products, carelessly set.
		followsNumber := before == ' ' && strs.IsDigit(r.byteAt(r.at-2))
		leadsNumber := after == ' ' && strs.IsDigit(r.byteAt(end+1))
		if opens && followsNumber || closes && leadsNumber {
			return false
		}
	}
	if opens || closes {
		return r.drop(end)
	}
	r.at = end
	return true
}

func (r *reader) escape() bool {
	switch next := r.byteAt(r.at + 1); {
	case next == '\n':
		return r.drop(r.at + 1)
	case next > ' ' && next < 0x7F && !strs.IsLetter(next) && !strs.IsDigit(next):
		return r.spell(string(next), r.at+2)
	case strs.IsLetter(next):
		return r.command()
	}
	return false
}

// enclosed passes over code or struck text, between two equal runs of a mark.
func (r *reader) enclosed(mark string) bool {
	run := r.text[r.at : len(r.text)-len(strings.TrimLeft(r.rest(), mark))]
	body := r.at + len(run)
	end := r.find(run, body, r.paragraphLimit())
	switch {
	case end < 0:
		r.at = body
		return true
	case strings.HasSuffix(r.text[r.plain:r.at], "{math}"):
		r.at -= len("{math}")
		return r.math(inline, body, end, end+len(run))
	}
	return r.take(unknown, end+len(run))
}

// script reads Pandoc's 2^10^ and 101~2~.
func (r *reader) script(opening string) bool {
	end := r.at + 1
	for strs.IsDigit(r.byteAt(end)) || end == r.at+1 && r.byteAt(end) == '-' {
		end++
	}
	if end == r.at+1 || r.byteAt(end) != r.text[r.at] || strs.IsDigit(r.byteAt(end+1)) || r.byteAt(end+1) == '(' {
		return false
	}
	r.spell(opening, r.at+1)
	r.at = end
	return r.spell(")", end+1)
}

func (r *reader) tag() bool {
	if strings.HasPrefix(r.rest(), "<!--") {
		end := r.find("-->", r.at, len(r.text))
		return end >= 0 && r.drop(end+len("-->"))
	}
	start := r.at + 1
	closing := r.byteAt(start) == '/'
	if closing {
		start++
	}
	nameEnd := start
	for strs.IsLetter(r.byteAt(nameEnd)) || nameEnd > start && strs.IsDigit(r.byteAt(nameEnd)) {
		nameEnd++
	}
	const longest = 1000
	length := strings.IndexAny(r.text[nameEnd:min(nameEnd+longest, len(r.text))], "<>")
	if nameEnd == start || length < 0 || r.text[nameEnd+length] != '>' {
		return false
	}
	end := nameEnd + length + 1
	switch name := strings.ToLower(r.text[start:nameEnd]); {
	case (name == "sup" || name == "sub") && closing:
		return r.spell(")", end)
	case name == "sup":
		return r.spell("^(", end)
	case name == "sub":
		return r.spell("_(", end)
	case strs.Among(name, styleTags):
		return r.drop(end)
	case strs.Among(name, codeTags) && !closing:
		closer := "</" + name + ">"
		return r.take(unknown, max(r.find(closer, end, len(r.text))+len(closer), end))
	case len(name) == 1 && name != "p":
		return false // 2<x and y>3
	}
	return r.take(edge, end)
}

func (r *reader) entity() bool {
	rest := r.rest()
	length := strings.IndexByte(rest[:min(len(rest), 12)], ';') + 1
	text := html.UnescapeString(rest[:length])
	return text != rest[:length] && r.spell(text, r.at+length)
}

// cellEdge takes the bars of a line that starts with one, which are those of a table.
func (r *reader) cellEdge() bool {
	if r.at >= r.rowEnd {
		before := strings.TrimRight(r.text[max(r.at-8, 0):r.at], " ")
		if before != "" && !strings.HasSuffix(before, "\n") {
			return false
		}
		end := r.lineEnd(r.at)
		if !strings.HasSuffix(strings.TrimSpace(r.text[r.at:end]), "|") {
			return false
		}
		r.rowEnd = end
	}
	return r.take(edge, r.at+1)
}

func (r *reader) openBracket() bool {
	if next := r.byteAt(r.at + 1); next == '^' || next == '@' {
		if length := groupLength(r.text[r.at:min(r.at+200, len(r.text))]); length > 0 {
			return r.drop(r.at + length) // a footnote or a citation
		}
	}
	r.take(prose, r.at+1)
	r.brackets = append(r.brackets, len(r.pieces)-1)
	return true
}

// closeBracket drops the brackets and the target of a link, and those of a span. A span that is marked as given, or
// as a claim with an outcome of its own, is not to be read.
func (r *reader) closeBracket() bool {
	if len(r.brackets) == 0 {
		return false
	}
	opening := r.brackets[len(r.brackets)-1]
	r.brackets = r.brackets[:len(r.brackets)-1]
	const longest = 2000
	rest := r.text[r.at+1 : min(r.at+longest, len(r.text))]
	length := 0
	switch {
	case strings.HasPrefix(rest, "{"):
		length = groupLength(rest)
	case strings.HasPrefix(rest, "("):
		length = strings.IndexByte(rest, ')') + 1
		if !strings.Contains(rest[:length], "#") && !strings.ContainsFunc(rest[:length], unicode.IsLetter) {
			return false // [1 + 2](3 + 4)
		}
	}
	if length == 0 {
		return false
	}
	from := r.pieces[opening].from
	isEmpty := from+1 == r.at
	r.drop(r.at + 1 + length)
	r.pieces[opening].to = from
	if attributes := " " + strings.Trim(rest[:length], "{}") + " "; rest[0] == '{' &&
		(isEmpty || strings.Contains(attributes, " given ") || strings.Contains(attributes, " actual=")) {
		r.pieces = append(r.pieces[:opening], piece{kind: unknown, from: from, to: r.at})
	}
	return true
}
