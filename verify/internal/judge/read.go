package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/verify/result"
)

// A term is claimed text, read: a list of terms, or one item.
type term struct {
	list  bool
	items []term

	text   string
	number *number // if the shape has numbers there and the text is one
}

func (t term) String() string { return t.value().String() }

// value lets a term be spelt just as a computed value is.
func (t term) value() result.Value {
	switch _, isTruth := readTruth(t.text); {
	case t.list:
		v := result.Value{Kind: result.List}
		for _, item := range t.items {
			v.Items = append(v.Items, item.value())
		}
		return v
	case t.number != nil:
		return result.Value{Kind: result.Rational, Text: t.number.spelt}
	case isTruth:
		return result.Value{Kind: result.Bool, Text: t.text}
	}
	return result.Value{Kind: result.String, Text: t.text}
}

func (t term) some(test func(term) bool) bool {
	return test(t) || slices.ContainsFunc(t.items, func(item term) bool { return item.some(test) })
}

func (t term) allNumbers() bool {
	return !t.some(func(t term) bool { return !t.list && t.number == nil })
}

func readTruth(text string) (truth, ok bool) {
	text = strings.TrimSpace(text)
	truth = strings.EqualFold(text, "true")
	return truth, truth || strings.EqualFold(text, "false")
}

// maxClaimBits bounds all the numbers of one claim together, since a short exponent makes a long number.
const maxClaimBits = 32 << 20

var errTooManyDigits = errors.New("its numbers have more than ten million digits in all, the limit")

// A reader reads one claim's plain text.
type reader struct{ bits int }

func (r *reader) read(text string, like *shape) (term, error) {
	switch {
	case text == "":
		return term{}, errors.New("an item is empty")
	case like.item == nil:
		return r.item(text, like)
	case like.kinds() > 1 && !isBracketed(text):
		// Where lists and single items mix, a list needs its brackets.
		return r.item(text, like)
	case isEmptyList(text):
		return term{list: true}, nil
	}
	ways, err := splittings(text, like.item)
	if err != nil {
		return term{}, err
	}
	t, err := r.list(ways[0], like.item)
	if err == nil && like.item.number {
		return t, refuseSplitNumber(text, ways[0])
	}
	// Blanks and bare commas also stand inside one number: "56 moves", "2 1/2%".
	if whole := ways[len(ways)-1]; err != nil && len(ways) > 1 && like.item.number {
		if one, err := r.list(whole, like.item); err == nil {
			return one, nil
		}
	}
	return t, err
}

// refuseSplitNumber finds two neighbouring items that also read as one number:
// "twenty three", "1 1/2", "1,000". Digits that need no leading zero, as in
// "10,368", are left to the precedence of separators.
func refuseSplitNumber(text string, pieces []string) error {
	for i := 0; i+1 < len(pieces); i++ {
		first, second := pieces[i], pieces[i+1]
		text = text[strings.Index(text, first):]
		next := len(first) + strings.Index(text[len(first):], second)
		pair := text[:next+len(second)]
		text = text[next:]
		if '1' <= second[0] && second[0] <= '9' && !strings.Contains(second, "/") {
			continue
		}
		if _, err := readNumber(pair); err == nil {
			return fmt.Errorf("%q can be read two ways, as one number or as two; part items with a comma and a blank, and write each in bare digits", clip(pair))
		}
	}
	return nil
}

func (r *reader) list(pieces []string, like *shape) (term, error) {
	t := term{list: true, items: make([]term, len(pieces))}
	for i, piece := range pieces {
		var err error
		if t.items[i], err = r.read(piece, like); err != nil {
			return term{}, fmt.Errorf("item %d, %q: %w", i+1, clip(piece), err)
		}
	}
	return t, nil
}

func (r *reader) item(text string, like *shape) (term, error) {
	t := term{text: strings.TrimSpace(strings.ReplaceAll(text, string(joiner), " "))}
	if inner, ok := unquote(text); ok && !like.number || ok && like.text {
		t.text = inner
		if like.text || like.kinds() == 0 {
			return t, nil
		}
	}
	if _, ok := readTruth(t.text); ok && like.truth {
		return t, nil
	}
	err := errors.New("it is neither true nor false")
	// An empty list shows no kind of item, so any item is read, to be refuted.
	if like.number || like.kinds() == 0 {
		if r.bits > maxClaimBits {
			return term{}, errTooManyDigits
		}
		if t.number, err = readNumber(text); err == nil {
			r.bits += t.number.bits()
		}
	}
	if like.text || like.kinds() == 0 {
		return t, nil
	}
	return t, err
}

func isEmptyList(text string) bool {
	text = fold(text)
	rest, unit := cutLastWord(text)
	return among(text, "none nothing empty ∅") || rest == "no" && isUnit(unit, false)
}
