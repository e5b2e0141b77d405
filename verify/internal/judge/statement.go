package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/result"
)

// weighStatement judges text that is claimed true, or a cell's yes or no, against a bool or cases. Its own arithmetic
// must hold too.
func (t *trial) weighStatement(v result.Value) (finding, error) {
	affirmed, denied := t.answer()
	cover := t.said.closedRelations()
	// The words of a cell, such as "lose" or a dash, are an answer to its heading, and so no statement.
	isOpaque := t.inCell && !affirmed && !denied && !cover.Whole
	claimed, isTruth := readTruth(t.Value)
	switch {
	case v.Kind == result.Cases && v.Total == 0:
		return finding{}, errors.New("no case was tried")
	case isBareValue(t.said):
		const message = "%q is a number, but the result is %s; record the number itself, or claim a whole statement"
		return finding{}, fmt.Errorf(message, clip(t.Text), describe(v))
	case t.Value == "" && isOpaque:
		const message = "%q says neither true nor false; write yes or no, or ✓ or ✗, or give its meaning with value="
		return finding{}, fmt.Errorf(message, clip(t.Text))
	case t.Value == "" && denied && !t.inCell:
		const message = "%q can be read two ways; add value=false if the result is false, or claim a whole statement"
		return finding{}, fmt.Errorf(message, t.Text)
	case t.Value == "":
		claimed = !denied
	case !isTruth:
		return finding{}, fmt.Errorf("value= must be true or false, as the result is, and not %q", clip(t.Value))
	case affirmed && !claimed, denied && claimed:
		return finding{}, t.contradiction()
	}
	found := finding{verdict: result.Refuted, claimed: fmt.Sprint(claimed), detail: casesDetail(v), cases: v.Total}
	falsehood, quotes := t.said.slip()
	switch {
	case !claimed && cover.Whole: // value=false may deny the relation itself
		falsehood = nil
	case claimed && falsehood == nil:
		falsehood = t.said.deniedTruth()
	}
	if quotes {
		cover = Cover{Quotes: true}
	}
	found.cover = cover
	found.cover.Transcribed = !claimed && !denied || isOpaque
	if falsehood != nil {
		found.detail = strings.TrimSuffix(falsehood.String()+"; "+found.detail, "; ")
		found.falseLink = true
	} else if found.claimed == v.String() {
		found.verdict = result.Confirmed
	}
	return found, nil
}

// answer reports whether the claim's words only say yes, or only say no.
func (t *trial) answer() (affirmed, denied bool) {
	affirmed, _ = readTruth(t.Text)
	denied = isDenial(t.Text)
	if t.inCell {
		mark := strings.Trim(fold(calc.Show(t.said.line())), ".\ufe0f")
		affirmed = affirmed || strs.Among(mark, "yes y true t ✓ ✔ ✅")
		denied = denied || strs.Among(mark, "no n false f × ✗ ✘ ❌")
	}
	return affirmed, denied
}

var denials = []string{
	"no", "false", "untrue", "never", "none", "not", "nope", "wrong", "incorrect", "not so", "not true", "not at all",
	"it is not", "it isn't", "it does not", "it doesn't", "it cannot", "it can't", "certainly not",
	"✗", "✘", "❌",
}

// isDenial holds for words that only say no, and do not say to what.
func isDenial(text string) bool {
	return slices.Contains(denials, strings.ReplaceAll(strings.Trim(fold(text), `.!,;:"“” `), "’", "'"))
}

// isBareValue says whether text is numbers or arithmetic that states nothing, so that it would pass whatever its
// digits. "No draws" and "more than half" are statements.
func isBareValue(text wording) bool {
	line := strings.TrimRight(text.line(), ".,;:")
	first, rest, _ := strings.Cut(line, " ")
	switch {
	case text.fault != nil, strs.Among(fold(first), "no none"), isEmptyList(line), isPlayerOrShare(line):
		return false
	case strs.Among(fold(first), "about around roughly approximately nearly almost exactly only not"):
		line = rest
	}
	if strings.ContainsFunc(line, isDigit) && !strings.ContainsFunc(line, canState) || isCount(line) {
		return true
	}
	isRelation := func(t term) bool { return !t.list && (t.number.lone() == nil || t.number.stated) }
	for _, like := range []*shape{{number: true}, {item: &shape{number: true}}} {
		if t, err := new(reader).read(line, like); err == nil && !t.some(isRelation) {
			return true
		}
	}
	return len(calc.Measures(text.line())) > 0
}

// isPlayerOrShare holds where what could be read as a value is the subject of a verb, or names a side:
// "second wins", "the first", "57% agree".
func isPlayerOrShare(line string) bool {
	first, rest, _ := strings.Cut(strings.TrimPrefix(fold(line), "the "), " ")
	isWord := rest != "" && strings.TrimFunc(rest, unicode.IsLetter) == "" && !strings.Contains(rest, " ")
	if strings.HasSuffix(first, "%") {
		return isWord && !strs.Among(rest, "chance probability likelihood")
	}
	return strs.Among(first, "first second third") && (isWord || rest == "")
}

// isCount holds for a number, some adjectives and a plural: "57 quite different moves". A verb would be a plural
// before the last word, or would follow one of the little words.
func isCount(line string) bool {
	const little = "is are was were has have had be do does did can cannot must will would may the a an all any " +
		"each every no not some both only just always never and or of in on to by for than as it its their his her"
	const adverbs = "also still now then thus again alone really actually clearly certainly obviously finally"
	words := strings.Fields(fold(line))
	last := len(words) - 1
	if last < 1 || last > 4 || !calc.IsNoun(words[last], false) || strs.Among(words[last-1], adverbs) {
		return false
	}
	n, err := readNumber(words[0], calc.Options{}, new(calc.Env))
	isAdjective := func(word string) bool {
		return !strs.Among(word, little) && !calc.IsNoun(word, false) && !strings.ContainsFunc(word, isDigit)
	}
	isOther := func(word string) bool { return !isAdjective(word) }
	return err == nil && n.spelt != "1" && !n.stated && !slices.ContainsFunc(words[1:last], isOther)
}

// canState holds for letters, and for signs of relation.
func canState(r rune) bool {
	return unicode.IsLetter(r) || unicode.Is(unicode.Sm, r) && !strings.ContainsRune("+−×⋅∗÷±√⁄~⋯", r)
}

func casesDetail(v result.Value) string {
	if v.Kind != result.Cases {
		return ""
	}
	return tally(v.Held, v.Total, clip(v.Text))
}

// tally words how many cases held, and the first that did not.
func tally(held, total int, first string) string {
	switch {
	case held < total:
		return fmt.Sprintf("%d of %s held; the first that did not: %s", held, plural.Count(total, "case"), first)
	case total == 1:
		return "the one case held"
	}
	return fmt.Sprintf("all %d cases held", total)
}
