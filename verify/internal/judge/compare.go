package judge

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

// standardErrors is how far a claim may stand from the mean of a simulation.
const standardErrors = 4

// A tolerance is a tol= attribute, read.
type tolerance struct {
	size     *big.Rat
	relative bool // to the claimed value
}

// readTolerance returns nil for no tol=.
func readTolerance(text string) (*tolerance, error) {
	if text == "" {
		return nil, nil
	}
	text, relative := cutAnySuffix(squeeze(text), "%")
	n, err := readDigits(strings.ToLower(spellOut(text)))
	if err != nil {
		return nil, fmt.Errorf("tol= needs a number of zero or more, such as 0.01 or 2%%, not %q", clip(text))
	}
	if relative {
		n.scale(big.NewRat(1, 100))
	}
	return &tolerance{n.value, relative}, nil
}

func (t *tolerance) around(claimed *big.Rat) *big.Rat {
	margin := new(big.Rat).Set(t.size)
	if t.relative {
		margin.Abs(margin.Mul(margin, claimed))
	}
	return margin
}

func samplingMargin(v result.Value) *big.Rat {
	margin := rational(v.StdErr)
	return margin.Mul(margin, big.NewRat(standardErrors, 1))
}

// A comparer holds terms against values, for one claim.
type comparer struct {
	tol   *tolerance
	tries int // of pairs of items in sets
}

func (c *comparer) agrees(t term, v result.Value, like *shape) bool {
	switch {
	case t.list != isList(v), len(t.items) != len(v.Items):
		return false
	case v.Kind == result.Set:
		extra, _ := c.pairUp(t.items, v.Items, like.item)
		return len(extra) == 0
	case v.Kind == result.List:
		return c.commonStart(t, v, like) == len(v.Items)
	case isNumber(v):
		return t.number != nil && c.numberAgrees(t.number, v)
	case v.Kind == result.String:
		return fold(t.text) == fold(v.Text)
	}
	return fold(t.text) == v.String()
}

// commonStart counts the items that agree before the first that does not.
func (c *comparer) commonStart(t term, v result.Value, like *shape) (n int) {
	for n < len(t.items) && n < len(v.Items) && c.agrees(t.items[n], v.Items[n], like.item) {
		n++
	}
	return n
}

func (c *comparer) numberAgrees(n *number, v result.Value) bool {
	margin := n.slack
	if c.tol != nil {
		margin = c.tol.around(n.value)
	}
	if v.Kind == result.Estimate {
		sampling := samplingMargin(v)
		if c.tol != nil {
			sampling.Add(sampling, margin)
		}
		margin = sampling
	}
	// A float is both its shortest decimal and the binary fraction that it holds: 2^70 has more digits than are printed.
	return within(n.value, exactValue(v), margin) ||
		v.Kind == result.Float && within(n.value, new(big.Rat).SetFloat64(floatOf(v)), margin)
}

func floatOf(v result.Value) float64 {
	x, _ := exactValue(v).Float64()
	return x
}

// explain says how a term differs from a value that it does not agree with.
// Among items of mixed kinds, it is only here that one proves unreadable.
func (c *comparer) explain(t term, v result.Value, like *shape) (string, error) {
	var path []string
	for t.list && v.Kind == result.List {
		i := c.commonStart(t, v, like)
		path = append(path, "item "+strconv.Itoa(i+1))
		if i == len(t.items) || i == len(v.Items) {
			return fmt.Sprintf("they first differ at %s: claimed %s, computed %d", strings.Join(path, ", "), plural.Count(len(t.items), "item"), len(v.Items)), nil
		}
		t, v, like = t.items[i], v.Items[i], like.item
	}
	where := strings.Join(path, ", ")
	_, isTruth := readTruth(t.text)
	switch {
	case t.list != isList(v), isNumber(v) && t.number == nil, v.Kind == result.Bool && !isTruth:
		return "", fmt.Errorf("%s, %q, is not %s", where, clip(t.String()), describe(v))
	case v.Kind == result.Set && where == "":
		return c.setDifference(t, v, like), nil
	case v.Kind == result.Set:
		return fmt.Sprintf("they first differ at %s: %s", where, c.setDifference(t, v, like)), nil
	case where != "":
		return fmt.Sprintf("they first differ at %s: claimed %s, computed %s", where, clip(t.String()), clip(v.String())), nil
	case isNumber(v) && c.tol == nil:
		return nearMiss(t.number, v), nil
	}
	return "", nil
}

// nearMiss explains a disagreement that may lie in how the two numbers are written.
func nearMiss(n *number, v result.Value) string {
	computed := exactValue(v)
	rounding := new(big.Rat).Mul(new(big.Rat).Abs(computed), big.NewRat(1, 1e12))
	switch {
	case v.Kind == result.Estimate && n.near(computed):
		return "if the claim is rounded, say how far with tol="
	case v.Kind == result.Float && within(n.value, computed, rounding):
		return "they differ only by a float's rounding, which tol= allows for and big.Rat avoids"
	case v.Kind == result.Rational && n.slack != nil && !computed.IsInt():
		return "that is about " + approximately(computed)
	}
	return ""
}

func approximately(x *big.Rat) string {
	if f, _ := x.Float64(); f != 0 && f-f == 0 {
		return strconv.FormatFloat(f, 'g', 10, 64)
	}
	return clip(x.RatString())
}
