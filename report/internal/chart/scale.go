package chart

import (
	"cmp"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

// A scale places numbers of any size along an axis, at coordinates that floats
// hold with ease. gonum/plot sees only those, and always on a linear axis.
type scale struct {
	title  title
	at     func(number) float64
	lo, hi float64 // the ends of the axis
	base   float64 // where bars start
	// choices yields sets of ticks for the stretch from lo to hi, the densest first.
	choices func(lo, hi float64) iter.Seq[[]plot.Tick]
}

// newScale spans the values, and the foot of a bar if withBars is set.
func newScale(words string, values []number, log, withBars bool) *scale {
	least, most := slices.MinFunc(values, compare), slices.MaxFunc(values, compare)
	whole := !slices.ContainsFunc(values, number.fractional)
	// Within a thousandth of a decade, the two kinds of axis differ by less than a hair.
	if log && (withBars || compare(least, most) == 0 || most.log10()-least.log10() > 1e-3) {
		return logScale(axisTitle(words, log), least, most, whole, withBars)
	}
	if withBars {
		ends := []number{least, most, zero()}
		least, most = slices.MinFunc(ends, compare), slices.MaxFunc(ends, compare)
	}
	return linearScale(axisTitle(words, log), least, most, whole)
}

// axisTitle says so if the axis is logarithmic.
func axisTitle(words string, log bool) title {
	if log && !strings.Contains(strings.ToLower(words), "log scale") {
		return title{words, "(log scale)"}
	}
	return title{words: words}
}

func linearScale(title title, least, most number, whole bool) *scale {
	span := new(big.Rat).Sub(most.exact(), least.exact())
	size := max(magnitude(least.exact()), magnitude(most.exact()))
	origin := new(big.Rat)
	if span.Sign() != 0 && size-magnitude(span) > 5 {
		// Labels would differ only in their last digits, so measure from the least value.
		origin = least.exact()
		size = magnitude(span)
		title = withOrigin(title, least)
	}
	exponent := 0
	if math.Abs(size) > 100 && !math.IsInf(size, 0) {
		exponent = int(size)
	}
	s := &scale{title: title, at: func(n number) float64 { return n.near }}
	if origin.Sign() != 0 || exponent != 0 {
		factor := powerOfTen(-exponent)
		s.at = func(n number) float64 {
			r := n.exact()
			at, _ := r.Mul(r.Sub(r, origin), factor).Float64()
			return at
		}
	}
	s.lo, s.hi = s.at(least), s.at(most)
	if span.Sign() == 0 {
		room := cmp.Or(math.Abs(s.lo)/50, 1)
		if whole && exponent == 0 {
			room = max(room, 1)
		}
		s.lo, s.hi = s.lo-room, s.hi+room
	}
	s.choices = func(lo, hi float64) iter.Seq[[]plot.Tick] { return evenTicks(lo, hi, exponent, whole) }
	return s
}

// withOrigin replaces the title's note: differences from an origin start at zero, and are on no log scale.
func withOrigin(t title, origin number) title {
	less := "− " + origin.text
	if len(origin.text) > 40 {
		less = "− its least value"
	} else if size, negative := strings.CutPrefix(origin.text, "-"); negative {
		less = "+ " + size
	}
	return title{cmp.Or(t.words, "value"), less}
}

func logScale(title title, least, most number, whole, withBars bool) *scale {
	s := &scale{title: title, at: number.log10, lo: least.log10(), hi: most.log10()}
	if withBars {
		s.lo = math.Floor(s.lo - 0.1)
		s.base = s.lo
	} else if s.lo == s.hi {
		s.lo, s.hi = s.lo-0.4, s.hi+0.4
	}
	s.choices = func(lo, hi float64) iter.Seq[[]plot.Tick] { return logTicks(lo, hi, whole) }
	return s
}

// share is how far along the axis a coordinate lies, from 0 to 1.
func (s *scale) share(at float64) float64 { return (at - s.lo) / (s.hi - s.lo) }

// pad lengthens the axis by these shares of its length.
func (s *scale) pad(below, above float64) {
	span := s.hi - s.lo
	s.lo, s.hi = s.lo-below*span, s.hi+above*span
}

// ticks returns the densest ticks that leave each label the room it needs on an axis of that length.
func (s *scale) ticks(length vg.Length, room func(label string) vg.Length) (ticks []plot.Tick) {
	for ticks = range s.choices(s.lo, s.hi) {
		end := vg.Length(math.Inf(-1))
		fits := true
		for _, tick := range ticks {
			if fits && !tick.IsMinor() {
				middle := length * vg.Length(s.share(tick.Value))
				half := room(tick.Label) / 2
				fits = middle-half >= end
				end = middle + half
			}
		}
		if fits {
			break
		}
	}
	return ticks
}
