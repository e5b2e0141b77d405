package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/result"
)

// A term is claimed text, read: a list of terms, or one item.
type term struct {
	list  bool
	items []term
	// If dotted, dots stand for further items before items[dots], or at the end.
	dotted bool
	dots   int

	text   string
	number *number // if the shape has numbers there and the text is one
}

func (t term) String() string { return t.value().String() }

// largest is the greatest size of any number in the term.
func (t term) largest() (size reals.Number) {
	t.some(func(item term) bool {
		if item.number != nil && item.number.named() != nil && order(item.number.named().Value.Abs(), size) > 0 {
			size = item.number.named().Value.Abs()
		}
		return false
	})
	return size
}

// value lets a term be spelt just as a computed value is.
func (t term) value() result.Value {
	switch _, isTruth := readTruth(t.text); {
	case t.list:
		v := result.Value{Kind: result.List}
		for _, item := range t.items {
			v.Items = append(v.Items, item.value())
		}
		if t.dotted {
			v.Items = slices.Insert(v.Items, t.dots, result.Value{Kind: result.Rational, Text: "…"})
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

// A reader reads one claim's line. All its numbers share one limit on work.
type reader struct {
	options calc.Options
	env     calc.Env
}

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
		return t, cmp.Or(r.refuseSplitNumber(text, ways[0]), refuseLastScale(t.items))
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
func (r *reader) refuseSplitNumber(text string, pieces []string) error {
	for i := 0; i+1 < len(pieces); i++ {
		first := pieces[i]
		second := pieces[i+1]
		text = text[strings.Index(text, first):]
		next := len(first) + strings.Index(text[len(first):], second)
		pair := text[:next+len(second)]
		text = text[next:]
		if '1' <= second[0] && second[0] <= '9' && !strings.Contains(second, "/") {
			continue
		}
		n, err := readNumber(pair, calc.Options{}, &r.env)
		if err == nil && n.lone() != nil && n.lone().IsWritten() && !isDots(second) {
			const remedy = "part items with a comma and a blank, and write each in bare digits"
			return fmt.Errorf("%q can be read two ways, as one number or as two; %s", clip(pair), remedy)
		}
	}
	return nil
}

// refuseLastScale refuses "2, 3 and 5 million", where the scale may be that of every item. In "1, 10, 100 and
// 1 thousand" it is not, as sharing it would break their order.
func refuseLastScale(items []term) error {
	last := len(items) - 1
	if last < 1 || items[last].number == nil {
		return nil
	}
	words := strings.Fields(fold(items[last].text))
	isScale := func(word string) bool { return strs.Among(word, "thousand million billion trillion") }
	scale := slices.IndexFunc(words, isScale)
	if scale < 1 {
		return nil
	}
	var sizes []reals.Number
	for _, item := range append(slices.Clone(items[:last]), term{text: strings.Join(words[:scale], " ")}) {
		n, _ := readNumber(item.text, calc.Options{}, new(calc.Env))
		if n == nil || n.lone() == nil || order(n.lone().Value.Abs(), reals.Int(1000)) >= 0 {
			return nil
		}
		sizes = append(sizes, n.lone().Value)
	}
	if last > 1 && slices.IsSortedFunc(sizes[:last], order) && order(sizes[last], sizes[last-1]) < 0 {
		return nil
	}
	const remedy = "write it after each item that it is meant of, or write the last in digits"
	return fmt.Errorf("%q %w; %s", words[scale], calc.ErrAmbiguous, remedy)
}

func isDots(piece string) bool {
	if piece == "" || isDigit(rune(piece[0])) {
		return false
	}
	dots := []string{"…", "⋯", "...", "....", "….", ". . .", "etc", "etc.", "&c", "&c.", "so on", "so forth"}
	return slices.Contains(dots, fold(calc.Show(piece)))
}

// withoutDots takes out the dots among a list's items, or those that follow a last whole number: "5, 14…".
func withoutDots(pieces []string, like *shape) (items []string, dots int, dotted bool) {
	last := len(pieces) - 1
	dots = slices.IndexFunc(pieces, isDots)
	switch {
	case like.text && (dots != last || dots < 2):
	case dots > 0:
		return slices.Concat(pieces[:dots], pieces[dots+1:]), dots, true
	case dots < 0 && last > 0:
		end := strings.TrimRight(pieces[last], ".…⋯ ")
		if isDots(pieces[last][len(end):]) && !strings.Contains(end, ".") {
			return append(slices.Clone(pieces[:last]), end), last + 1, true
		}
	}
	return pieces, 0, false
}

func (r *reader) list(pieces []string, like *shape) (term, error) {
	t := term{list: true}
	pieces, t.dots, t.dotted = withoutDots(pieces, like)
	for i, piece := range pieces {
		item, err := r.read(piece, like)
		if err != nil {
			return term{}, fmt.Errorf("item %d, %q: %w", i+1, clip(calc.Show(piece)), err)
		}
		t.items = append(t.items, item)
	}
	return t, nil
}

func (r *reader) item(line string, like *shape) (term, error) {
	t := term{text: strings.TrimSpace(calc.Show(line))}
	if inner, ok := unquote(line); ok && !like.number || ok && like.text {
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
		t.number, err = readNumber(line, r.options, &r.env)
	}
	if like.text || like.kinds() == 0 {
		return t, nil
	}
	return t, err
}

func isEmptyList(line string) bool {
	words := fold(calc.Show(line))
	noun, denied := strings.CutPrefix(words, "no ")
	return strs.Among(words, "none nothing empty ∅ ⌀") || denied && calc.IsNoun(noun, false)
}
