package scan

import (
	"strings"

	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/sums"
)

// proseDirectives are the fenced blocks of MyST that hold prose, and no code.
const proseDirectives = " note tip hint warning important caution admonition exercise solution dropdown " +
	"margin sidebar topic seealso prf "

func (r *reader) frontMatter() {
	if strings.HasPrefix(r.text, "---\n") && !strings.HasPrefix(r.text, "---\n\n") {
		if end := r.find("\n---\n", 3, len(r.text)); end >= 0 {
			r.drop(end + len("\n---\n"))
		}
	}
}

// blockStart reads the marks of Markdown's blocks. The line's text starts at an offset.
func (r *reader) blockStart(start int) {
	for r.byteAt(start) == '>' && r.byteAt(start+1) != '=' {
		start++
		for r.byteAt(start) == ' ' {
			start++
		}
		r.drop(start)
	}
	switch c := r.byteAt(start); {
	case c == '\n':
		r.endPassage()
	case strings.HasPrefix(r.text[start:], "```"), strings.HasPrefix(r.text[start:], "~~~"):
		r.fence(start)
	case c == '#':
		r.heading(start)
	case c == '|':
		r.endPassage()
	default:
		r.listMark(start)
	}
}

func (r *reader) heading(start int) {
	end := len(r.text) - len(strings.TrimLeft(r.text[start:], "#"))
	if strs.IsBlank(r.byteAt(end)) {
		r.endPassage()
		r.drop(end)
	}
}

// listMark starts a passage at a bullet or a number. A sign that carries on a sum from the line before is no bullet.
func (r *reader) listMark(start int) {
	end := start
	for strs.IsDigit(r.byteAt(end)) {
		end++
	}
	c := r.byteAt(end)
	isBullet := end == start && (c == '-' || c == '+' || c == '*')
	isNumber := end > start && end-start < 4 && (c == '.' || c == ')')
	if !isBullet && !isNumber || r.byteAt(end+1) != ' ' {
		return
	}
	before := strings.TrimRight(r.text[max(r.at-80, 0):r.at], " \t")
	startsParagraph := before == "" || strings.TrimRight(before, "\n")+"\n" != before
	before = strings.TrimRight(before, " \n")
	last := before[strings.LastIndexAny(before, " \n")+1:]
	isWord := len(last) > 2 && strs.IsLetter(last[0])
	endsSentence := strings.HasSuffix(last, ":") || strings.HasSuffix(last, ".") || isWord
	if startsParagraph || endsSentence || r.inList && (c != '+' || r.bullet == c) {
		r.endPassage()
		r.drop(start)
		if c == '-' && isBullet {
			r.spell(sums.Bullet, end+1)
		}
		r.drop(end + 1)
		r.inList = true
		r.bullet = c
	}
}

// fence passes over a block of code, and reads one of maths or of prose.
func (r *reader) fence(start int) {
	end := r.lineEnd(start)
	info := strings.TrimLeft(r.text[start:end], r.text[start:start+1])
	marker := r.text[start : end-len(info)]
	if strings.Contains(info, "`") {
		return
	}
	r.endPassage()
	name, _, _ := strings.Cut(strings.Trim(info, " {}"), "}")
	name, _, _ = strings.Cut(name, ":")
	switch {
	case name == "" && r.proseFences > 0:
		r.proseFences--
		r.drop(end)
		return
	case strs.Among(strings.TrimSuffix(strings.TrimSuffix(name, "-start"), "-end"), proseDirectives):
		r.proseFences++
		r.drop(end)
		return
	}
	closing := end
	for closing < len(r.text) {
		line := strings.Trim(r.text[closing+1:r.lineEnd(closing+1)], " \t>")
		if strings.HasPrefix(line, marker) && strings.Trim(line, marker[:1]) == "" {
			break
		}
		closing = r.lineEnd(closing + 1)
	}
	after := r.lineEnd(min(closing+1, len(r.text)))
	if name != "math" {
		r.drop(after)
		return
	}
	for strings.HasPrefix(r.text[end:closing], "\n:") {
		end = r.lineEnd(end + 1) // an option, such as :label:
	}
	r.math(display, end, closing, after)
	r.endPassage()
}
