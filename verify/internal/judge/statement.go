package judge

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

// weighStatement judges text that is claimed true, against a bool or cases.
func weighStatement(c *book.Claim, v result.Value) (finding, error) {
	seen, seenIsTruth := readTruth(c.Text)
	claimed, isTruth := readTruth(c.Value)
	switch {
	case v.Kind == result.Cases && v.Total == 0:
		return finding{}, errors.New("no case was tried")
	case onlyNumbers(c.Text):
		return finding{}, fmt.Errorf("%q is a number, but the result is %s; record the number itself, or claim a whole statement", clip(c.Text), describe(v))
	case c.Value == "" && seenIsTruth && !seen:
		return finding{}, fmt.Errorf("%q can be read two ways; say which with value=false (the result is false) or value=true", c.Text)
	case c.Value == "":
		claimed = true
	case !isTruth:
		return finding{}, fmt.Errorf("value= must be true or false, as the result is, and not %q", clip(c.Value))
	case seen && !claimed:
		return finding{}, contradiction(c)
	}
	found := finding{verdict: result.Refuted, claimed: fmt.Sprint(claimed), detail: casesDetail(v)}
	if found.claimed == v.String() {
		found.verdict = result.Confirmed
	}
	return found, nil
}

// onlyNumbers says whether text is numbers or arithmetic that states nothing,
// so that it would pass whatever its digits. "No draws" is a statement.
func onlyNumbers(written string) bool {
	text, err := plain(written)
	if err != nil {
		return false
	}
	text = fold(text)
	switch first, rest, _ := strings.Cut(text, " "); {
	case among(first, "no none"), isEmptyList(text):
		return false
	case among(first, "about around roughly approximately nearly almost exactly only not"):
		text = rest
	}
	if strings.ContainsFunc(text, isDigit) && !strings.ContainsFunc(text, canState) {
		return true
	}
	number := &shape{number: true}
	if _, err := new(reader).read(text, number); err == nil {
		return true
	}
	t, err := new(reader).read(text, &shape{item: number})
	return err == nil && len(t.items) > 0
}

// canState holds for letters, and for signs of relation.
func canState(r rune) bool {
	return unicode.IsLetter(r) || unicode.Is(unicode.Sm, r) && !strings.ContainsRune("+−×÷±√⁄~", r)
}

func casesDetail(v result.Value) string {
	switch {
	case v.Kind != result.Cases:
		return ""
	case v.Held < v.Total:
		return fmt.Sprintf("%d of %s held; the first that did not: %s", v.Held, plural.Count(v.Total, "case"), clip(v.Text))
	case v.Total == 1:
		return "the one case held"
	}
	return fmt.Sprintf("all %d cases held", v.Total)
}
