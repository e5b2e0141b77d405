package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

// A comparer holds terms against values, for one claim.
type comparer struct {
	tol   *tolerance
	tries int   // of pairs of items in sets
	err   error // the first comparison that could not be made
}

func (c *comparer) agrees(t term, whole result.Value, like *shape) bool {
	v, _ := c.shown(t, whole)
	switch {
	case t.list != isList(v), len(t.items) != len(v.Items):
		return false
	case v.Kind == result.Set:
		extra, _ := c.pairUp(t.items, v.Items, like.item)
		return len(extra) == 0
	case v.Kind == result.List:
		agrees := c.commonStart(t, v, like) == len(v.Items)
		if agrees && t.dotted {
			c.err = cmp.Or(c.err, refuseBrokenRun(t, whole))
		}
		return agrees
	case isNumber(v) && t.number == nil:
		return false
	case isNumber(v):
		agrees, err := t.number.agrees(v, c.tol)
		c.err = cmp.Or(c.err, err)
		return agrees
	case v.Kind == result.String:
		return fold(t.text) == fold(v.Text)
	}
	return fold(t.text) == v.String()
}

// shown leaves out of a list the items that a term's dots stand for, and counts them.
func (c *comparer) shown(t term, v result.Value) (shown result.Value, hidden int) {
	hidden = len(v.Items) - len(t.items)
	switch {
	case !t.dotted || !isList(v):
		return v, 0
	case v.Kind == result.Set:
		c.err = cmp.Or(c.err, errors.New("dots claim how a list begins, and a set has no order"))
		return v, 0
	case hidden < 0:
		c.err = cmp.Or(c.err, fmt.Errorf("it goes on beyond the %s computed", plural.Count(len(v.Items), "item")))
		return v, 0
	}
	v.Items = slices.Concat(v.Items[:t.dots], v.Items[t.dots+hidden:])
	return v, hidden
}

// commonStart counts the items that agree before the first that does not.
func (c *comparer) commonStart(t term, v result.Value, like *shape) (n int) {
	for n < len(t.items) && n < len(v.Items) && c.agrees(t.items[n], v.Items[n], like.item) {
		n++
	}
	return n
}

// explain says how a term differs from a value that it does not agree with.
// Among items of mixed kinds, it is only here that one proves unreadable.
func (c *comparer) explain(t term, v result.Value, like *shape) (string, error) {
	var path []string
	for t.list && v.Kind == result.List {
		shown, hidden := c.shown(t, v)
		i := c.commonStart(t, shown, like)
		if i < t.dots {
			hidden = 0
		}
		path = append(path, "item "+strconv.Itoa(i+hidden+1))
		if i == len(t.items) || i == len(shown.Items) {
			lengths := fmt.Sprintf("claimed %s, computed %d", plural.Count(len(t.items), "item"), len(v.Items))
			return differAt(path, lengths), nil
		}
		t = t.items[i]
		v = shown.Items[i]
		like = like.item
	}
	_, isTruth := readTruth(t.text)
	switch {
	case t.list != isList(v), isNumber(v) && t.number == nil, v.Kind == result.Bool && !isTruth:
		return "", fmt.Errorf("%s, %q, is not %s", strings.Join(path, ", "), clip(t.String()), describe(v))
	case v.Kind == result.Set:
		return differAt(path, c.setDifference(t, v, like)), nil
	case isNumber(v) && t.number.Falsehood != nil:
		return differAt(path, t.number.Falsehood.String()), nil
	case len(path) > 0:
		computed := v.String()
		if isNumber(v) {
			computed = cmp.Or(t.number.beside(v), computed)
		}
		return differAt(path, fmt.Sprintf("claimed %s, computed %s", clip(t.String()), clip(computed))), nil
	case isNumber(v) && c.tol == nil:
		return t.number.nearMiss(v), nil
	}
	return "", nil
}

func differAt(path []string, difference string) string {
	if len(path) == 0 {
		return difference
	}
	return fmt.Sprintf("they first differ at %s: %s", strings.Join(path, ", "), difference)
}
