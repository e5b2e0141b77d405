package bibliography

import (
	"errors"
	"fmt"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

// longestField bounds what @string and # can build. The rest of a longer value is dropped.
const longestField = 10_000

// A scanner reads BibTeX, in which all outside an entry is comment:
//
//	@string{cacm = "Comm. ACM"}
//	@article{key, author = {Knuth, Donald}, journal = cacm # " Letters", year = 1974}
type scanner struct {
	text    string
	at      int
	strings map[string]string
}

// A record is an entry as written: its values are still TeX.
type record struct {
	kind   string
	fields map[string]string // by name in lower case
}

func readBibTeX(file *source.File) List {
	s := scanner{text: file.Text, strings: map[string]string{}}
	list := List{}
	records := map[string]record{}
	for s.toEntry() {
		start := s.at
		key, r, err := s.entry()
		if err != nil {
			file.Warnf(file.At(start), "this entry is left out: %v", err)
			s.resume(start)
			continue
		}
		if r.fields == nil {
			continue
		}
		if list[key] == nil {
			records[key] = r
		}
		list.add(file, start, key, func() book.Source { return r.source(records[r.fields["crossref"]]) })
	}
	return list
}

// toEntry goes to the next @, but for one on a line that starts with %.
func (s *scanner) toEntry() bool {
	commented := false
	lineStart := true
	for ; s.at < len(s.text); s.at++ {
		switch c := s.text[s.at]; {
		case c == '@' && !commented:
			return true
		case c == '\n':
			commented = false
			lineStart = true
		case c != ' ' && c != '\t':
			commented = commented || lineStart && c == '%'
			lineStart = false
		}
	}
	return false
}

// resume goes on after a faulty entry, at the next line that starts with @.
func (s *scanner) resume(start int) {
	s.at = len(s.text)
	if n := strings.Index(s.text[start:], "\n@"); n >= 0 {
		s.at = start + n
	}
}

// entry reads from an @. The record has no fields if it is no publication.
func (s *scanner) entry() (key string, r record, err error) {
	s.at++
	r.kind = strings.ToLower(s.word())
	closer := byte('}')
	if s.accept('(') {
		closer = ')'
	} else if !s.accept('{') {
		return "", record{}, nil // an e-mail address in a comment
	}
	switch r.kind {
	case "comment", "preamble":
		_, err = s.balanced(closer)
		return "", record{}, err
	case "string":
		return "", record{}, s.fields(s.strings, closer)
	}
	s.skipBlanks()
	key = s.until(", \t\n" + string(closer))
	if key == "" {
		return "", record{}, errors.New("it has no key")
	}
	r.fields = map[string]string{}
	s.accept(',')
	return key, r, s.fields(r.fields, closer)
}

func (s *scanner) fields(into map[string]string, closer byte) error {
	for !s.accept(closer) {
		name := strings.ToLower(s.word())
		if name == "" || !s.accept('=') {
			return fmt.Errorf("a field, as in title = {…}, or the closing %c is missing", closer)
		}
		value, err := s.value()
		if err != nil {
			return fmt.Errorf("in its %s, %w", source.Excerpt(name), err)
		}
		into[name] = value
		s.accept(',')
	}
	return nil
}

// value reads pieces joined by #. A name that no @string defines, such as a month, stands for itself.
func (s *scanner) value() (string, error) {
	value := ""
	for more := true; more; more = s.accept('#') {
		var piece string
		var err error
		if s.accept('{') {
			piece, err = s.balanced('}')
		} else if s.accept('"') {
			piece, err = s.balanced('"')
		} else {
			piece = s.word()
			if defined, ok := s.strings[strings.ToLower(piece)]; ok {
				piece = defined
			}
		}
		if err != nil {
			return "", err
		}
		if room := longestField - len(value); room > 0 {
			value += piece[:min(len(piece), room)]
		}
	}
	return value, nil
}

// balanced reads past the first closer outside braces. It gives up at a line that starts
// an entry, which keeps the rest of the file from being lost, and the reading linear.
func (s *scanner) balanced(closer byte) (string, error) {
	start := s.at
	for depth := 0; s.at < len(s.text) && !strings.HasPrefix(s.text[s.at:], "\n@"); s.at++ {
		switch c := s.text[s.at]; {
		case c == closer && depth == 0 && (c != '"' || s.text[s.at-1] != '\\'):
			s.at++
			return s.text[start : s.at-1], nil
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
	}
	return "", fmt.Errorf("a closing %c is missing", closer)
}

// skipBlanks also skips comments between fields, as Biber does.
func (s *scanner) skipBlanks() {
	for s.at < len(s.text) && strings.IndexByte(" \t\n%", s.text[s.at]) >= 0 {
		if s.text[s.at] == '%' {
			s.until("\n")
		} else {
			s.at++
		}
	}
}

func (s *scanner) accept(c byte) bool {
	s.skipBlanks()
	if s.at == len(s.text) || s.text[s.at] != c {
		return false
	}
	s.at++
	return true
}

func (s *scanner) word() string {
	s.skipBlanks()
	return s.until(" \t\n\"#%(),={}@")
}

func (s *scanner) until(stops string) string {
	start := s.at
	for s.at < len(s.text) && strings.IndexByte(stops, s.text[s.at]) < 0 {
		s.at++
	}
	return s.text[start:s.at]
}
