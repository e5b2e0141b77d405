package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/result"
)

// maxTries bounds the search for partners among items that are not written exactly.
const maxTries = 1_000_000

var errTooManyPairs = fmt.Errorf("pairing its items takes more than %d tries, the limit; claim a sorted list", maxTries)

func (c *comparer) exhausted() bool { return c.tries > maxTries }

// pairUp gives as many terms as it can a value of their own, and returns the
// indices of the terms and the values left over.
func (c *comparer) pairUp(terms []term, values []result.Value, like *shape) (extra, missing []int) {
	p := pairing{c, terms, values, like, slices.Repeat([]int{-1}, len(values))}
	byKey := map[string][]int{}
	for j, v := range values {
		key := valueKey(v, like)
		byKey[key] = append(byKey[key], j)
	}
	for i, t := range terms {
		key := termKey(t, like)
		if same := byKey[key]; len(same) > 0 && c.agrees(t, values[same[0]], like) {
			p.partner[same[0]] = i
			byKey[key] = same[1:]
		} else {
			extra = append(extra, i)
		}
	}
	// A rounded number may agree with several values, so a first choice may have to give way.
	rounded := term{items: terms}.some(func(t term) bool { return t.number != nil && !t.number.isExact() })
	loose := like.holds(func(s *shape) bool { return s.float || s.kinds() > 1 || s.unordered })
	if rounded || loose || c.tol != nil {
		extra = slices.DeleteFunc(extra, func(i int) bool { return p.seat(i, map[int]bool{}) })
	}
	for j, partner := range p.partner {
		if partner < 0 {
			missing = append(missing, j)
		}
	}
	return extra, missing
}

// A pairing is a matching of terms with values.
type pairing struct {
	*comparer
	terms   []term
	values  []result.Value
	like    *shape
	partner []int // the term of each value, or -1
}

// seat finds term i a value: a free one, or else one whose term can move to another.
func (p *pairing) seat(i int, asked map[int]bool) bool {
	for _, free := range []bool{true, false} {
		for j, partner := range p.partner {
			if p.exhausted() {
				return false
			}
			if free != (partner < 0) || asked[j] {
				continue
			}
			p.tries++
			if !p.agrees(p.terms[i], p.values[j], p.like) {
				continue
			}
			asked[j] = true
			if free || p.seat(partner, asked) {
				p.partner[j] = i
				return true
			}
		}
	}
	return false
}

// termKey and valueKey are equal where a term is exactly a value.
func termKey(t term, like *shape) string {
	switch {
	case t.list:
		return listKey(t.items, like, termKey)
	case t.number != nil && t.number.lone() != nil:
		return t.number.lone().Value.String()
	}
	return strconv.Quote(fold(t.text))
}

func valueKey(v result.Value, like *shape) string {
	switch {
	case isList(v):
		return listKey(v.Items, like, valueKey)
	case isNumber(v):
		return amountOf(v).Value.String()
	}
	return strconv.Quote(fold(v.Text))
}

func listKey[T any](items []T, like *shape, key func(T, *shape) string) string {
	keys := make([]string, len(items))
	for i, item := range items {
		keys[i] = key(item, like.item)
	}
	if like.unordered {
		slices.Sort(keys)
	}
	return "(" + strings.Join(keys, ",") + ")"
}

func (c *comparer) setDifference(t term, v result.Value, like *shape) string {
	extra, missing := c.pairUp(t.items, v.Items, like.item)
	var parts []string
	if len(missing) > 0 {
		computed := func(j int) result.Value { return v.Items[j] }
		parts = append(parts, "missing from the claim: "+someOf(missing, computed))
	}
	if len(extra) > 0 {
		claimed := func(i int) result.Value { return t.items[i].value() }
		parts = append(parts, "extra in the claim: "+someOf(extra, claimed))
	}
	return strings.Join(parts, "; ")
}

// someOf spells the first few of the items with the given indices.
func someOf(indices []int, item func(int) result.Value) string {
	const most = 8
	var shown []string
	for _, i := range indices[:min(len(indices), most)] {
		v := item(i)
		text := clip(v.String())
		if isList(v) {
			text = "(" + text + ")"
		}
		shown = append(shown, text)
	}
	if len(indices) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), len(indices)-most)
	}
	return strings.Join(shown, ", ")
}
