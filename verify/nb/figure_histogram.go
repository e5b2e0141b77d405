package nb

import (
	"fmt"
	"math/big"
	"math/bits"
	"reflect"
	"slices"
	"strconv"

	"github.com/recount/recount/verify/result"
)

const maxBins = 1_000

// A sample is the X of a histogram's Series.
type sample struct{ values, bins any }

// Histogram returns a Series of bars that count the values in each bin. The bins are a number, for that many of one
// width from the least value to the greatest; or a slice of their edges; or nil, for a round width that suits.
// A bin holds its lower edge, and the last holds both. Histograms in one plot span the values of them all.
func Histogram(label string, values, bins any) Series {
	return Series{Label: label, X: &sample{asNow(values), asNow(bins)}}
}

// samples returns the values of each series that is a histogram, and nil for the rest.
func (c figureChecker) samples(series []Series) [][]*big.Rat {
	all := make([][]*big.Rat, len(series))
	for i, s := range series {
		if x, ok := s.X.(*sample); ok {
			field := fmt.Sprintf("Series[%d]'s values", i)
			all[i] = exactly(c.numbers(field, c.items(field, c.list(field, x.values)), false))
			if len(all[i]) == 0 {
				c.fail("Series[%d] is a histogram of no values", i)
			}
		}
	}
	return all
}

// histogram counts in exact arithmetic, so that a value on an edge falls the same way on every machine.
func (c figureChecker) histogram(field string, s Series, values []*big.Rat, edges []*big.Rat, f Figure) result.Series {
	counts := make([]int, len(edges)-1)
	for i, value := range values {
		bin, onEdge := slices.BinarySearchFunc(edges, value, (*big.Rat).Cmp)
		if !onEdge || bin == len(counts) {
			bin--
		}
		if bin < 0 || bin == len(counts) {
			c.fail("%s's values[%d] is %.40s, which is in none of its bins", field, i, spellExactly(value))
		}
		counts[bin]++
	}
	if f.LogX && edges[0].Sign() <= 0 {
		c.fail("%s's bins start at %.40s, but a log axis shows only numbers above zero: give their edges",
			field, spellExactly(edges[0]))
	}
	out := result.Series{Label: c.text(field+".Label", s.Label), Style: "histogram"}
	for i, count := range counts {
		if count == 0 && f.LogY {
			continue
		}
		middle := new(big.Rat).Add(edges[i], edges[i+1])
		out.X = append(out.X, spellExactly(middle.Quo(middle, big.NewRat(2, 1))))
		out.XLow = append(out.XLow, spellExactly(edges[i]))
		out.XHigh = append(out.XHigh, spellExactly(edges[i+1]))
		out.Y = append(out.Y, strconv.Itoa(count))
	}
	return out
}

// edges returns two or more, in rising order. Unless they are given, they span all the values.
func (c figureChecker) edges(field string, bins any, all []*big.Rat) []*big.Rat {
	least, most := slices.MinFunc(all, (*big.Rat).Cmp), slices.MaxFunc(all, (*big.Rat).Cmp)
	if least.Cmp(most) == 0 {
		half := big.NewRat(1, 2)
		least, most = new(big.Rat).Sub(least, half), new(big.Rat).Add(most, half)
	}
	span := new(big.Rat).Sub(most, least)
	switch given := reflect.ValueOf(bins); {
	case bins == nil:
		return roundEdges(least, most, all)
	case given.CanInt():
		if given.Int() < 1 || given.Int() > maxBins {
			c.fail("%s are %d: give from 1 to %d, or their edges, or nil", field, given.Int(), maxBins)
		}
		return steps(least, span.Quo(span, big.NewRat(given.Int(), 1)), most)
	}
	edges := exactly(c.numbers(field, c.items(field, c.list(field, bins)), false))
	c.limit(len(edges)-1, maxBins, "bins")
	rising := len(edges) > 1
	for i := 1; i < len(edges); i++ {
		rising = rising && edges[i-1].Cmp(edges[i]) < 0
	}
	if !rising {
		c.fail("%s need two or more edges, each above the one before", field)
	}
	return edges
}

// roundEdges are the multiples of the least of 1, 2, 5, 10… times a power of ten that gives no more than about
// twice Sturges's number of bins. Whole numbers get whole edges, and a last bin no wider than the rest.
func roundEdges(least, most *big.Rat, all []*big.Rat) []*big.Rat {
	narrowest := new(big.Rat).Sub(most, least)
	narrowest.Quo(narrowest, big.NewRat(int64(2*(1+bits.Len(uint(len(all))))), 1))
	whole := !slices.ContainsFunc(all, func(x *big.Rat) bool { return !x.IsInt() })
	width := big.NewRat(1, 1)
	for !whole && width.Cmp(narrowest) > 0 {
		width.Quo(width, big.NewRat(10, 1))
	}
	for i := 0; width.Cmp(narrowest) < 0; i++ {
		width.Mul(width, big.NewRat([]int64{4, 5, 4}[i%3], 2))
	}
	if whole {
		most = new(big.Rat).Add(most, big.NewRat(1, 2))
	}
	first := new(big.Rat).Quo(least, width)
	first.SetInt(new(big.Int).Div(first.Num(), first.Denom()))
	return steps(first.Mul(first, width), width, most)
}

// steps goes up from a number by a width, until it has reached another.
func steps(from, width, to *big.Rat) []*big.Rat {
	edges := []*big.Rat{from}
	for from.Cmp(to) < 0 {
		from = new(big.Rat).Add(from, width)
		edges = append(edges, from)
	}
	return edges
}
