package judge

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/internal/calc"
)

// splittings returns the ways to part a list's plain text into items, best
// first. The last is always the whole text as one item, or else no items.
func splittings(text string, item *shape) ([][]string, error) {
	if isBracketed(text) {
		text = strings.TrimSpace(text[1 : len(text)-1])
		if text == "" {
			return [][]string{nil}, nil
		}
	}
	outline, err := outlineOf(text)
	if err != nil {
		return nil, err
	}
	var ways [][]string
	separators := [][]cut{
		find(outline, ";"), proseCuts(outline, true), proseCuts(outline, false), find(outline, ","), find(outline, " "),
	}
	for _, cuts := range separators {
		if len(cuts) > 0 {
			ways = append(ways, cutAt(text, cuts))
		}
	}
	whole := []string{text}
	// Where rows are wanted, one kind of separator makes one row.
	wantsRows := item.item != nil && item.kinds() == 1
	if wantsRows && len(ways) > 0 && !strings.Contains(outline, ";") && !slices.ContainsFunc(ways[0], isRow) {
		ways = slices.Insert(ways, 0, whole)
	}
	return append(ways, whole), nil
}

func isRow(piece string) bool {
	outline, _ := outlineOf(piece)
	return isBracketed(piece) || strings.ContainsAny(outline, ", ")
}

// A cut is the span of one separator.
type cut struct{ from, to int }

func find(outline, separator string) (cuts []cut) {
	for at := 0; ; {
		i := strings.Index(outline[at:], separator)
		if i < 0 {
			return cuts
		}
		at += i + len(separator)
		cuts = append(cuts, cut{at - len(separator), at})
	}
}

// proseCuts finds each comma and blank, and if asked a final "and", which may follow such a comma.
func proseCuts(outline string, finalAnd bool) []cut {
	cuts := find(outline, ", ")
	and := strings.LastIndex(outline, " and ")
	last := len(cuts) - 1
	switch {
	case !finalAnd || and < 0:
	case last >= 0 && cuts[last].to == and+1:
		cuts[last].to = and + len(" and ")
	case last < 0 || cuts[last].to <= and:
		cuts = append(cuts, cut{and, and + len(" and ")})
	}
	return cuts
}

func cutAt(text string, cuts []cut) []string {
	pieces := make([]string, 0, len(cuts)+1)
	from := 0
	for _, c := range append(cuts, cut{len(text), len(text)}) {
		pieces = append(pieces, strings.TrimSpace(text[from:c.from]))
		from = c.to
	}
	return pieces
}

const (
	openers = "([{" + calc.Open
	closers = ")]}" + calc.Close
)

// outlineOf returns text with every byte inside brackets or quotes, the
// closing one included, replaced by an underscore.
func outlineOf(text string) (string, error) {
	outline := []byte(text)
	var open []byte
	for i := 0; i < len(text); {
		size := 1
		hidden := len(open) > 0
		if i == 0 || strings.IndexByte(" ,;"+openers, text[i-1]) >= 0 {
			if quoted := quotedLength(text[i:]); quoted > 0 {
				size = quoted
				hidden = true
			}
		}
		if kind := strings.IndexByte(openers, text[i]); kind >= 0 {
			open = append(open, closers[kind])
		} else if strings.IndexByte(closers, text[i]) >= 0 {
			if len(open) == 0 || open[len(open)-1] != text[i] {
				return "", errUnbalanced
			}
			open = open[:len(open)-1]
		}
		for end := i + size; i < end; i++ {
			if hidden {
				outline[i] = '_'
			}
		}
	}
	if len(open) > 0 {
		return "", errUnbalanced
	}
	return string(outline), nil
}

var errUnbalanced = errors.New("its brackets do not pair up")

// isBracketed says whether one pair of brackets holds the whole text.
func isBracketed(text string) bool {
	if text == "" || strings.IndexByte(openers, text[0]) < 0 || strings.IndexByte(closers, text[len(text)-1]) < 0 {
		return false
	}
	outline, err := outlineOf(text)
	return err == nil && strings.Trim(outline[1:], "_") == ""
}

// quotedLength measures the quotation at the start of text, or returns zero.
// Inside one, its own marks are written twice. A single opening mark ends the
// search, which keeps it linear.
func quotedLength(text string) int {
	opening, closing := quoteMarks(text)
	if closing == "" {
		return 0
	}
	for i := len(opening); i < len(text); {
		switch rest := text[i:]; {
		case strings.HasPrefix(rest, closing+closing), strings.HasPrefix(rest, opening+opening):
			i += 2 * len(closing)
		case strings.HasPrefix(rest, closing):
			return i + len(closing)
		case strings.HasPrefix(rest, opening):
			return 0
		default:
			i++
		}
	}
	return 0
}

func quoteMarks(text string) (opening, closing string) {
	switch first, _ := utf8.DecodeRuneInString(text); first {
	case '"':
		return `"`, `"`
	case '“':
		return "“", "”"
	}
	return "", ""
}

func unquote(text string) (string, bool) {
	if text == "" || quotedLength(text) != len(text) {
		return "", false
	}
	opening, closing := quoteMarks(text)
	inner := text[len(opening) : len(text)-len(closing)]
	return strings.NewReplacer(opening+opening, opening, closing+closing, closing).Replace(inner), true
}
