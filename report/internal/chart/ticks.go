package chart

import (
	"iter"
	"math"
	"slices"

	"gonum.org/v1/plot"
)

// roundSteps yields 1, 2, 5, 10, 20, 50 and so on, times powers of ten, from the first that is at least least.
func roundSteps(least float64) iter.Seq2[decimal, float64] {
	return func(yield func(decimal, float64) bool) {
		for exponent := int(math.Floor(math.Log10(least))); ; exponent++ {
			for _, digit := range [...]int64{1, 2, 5} {
				size := float64(digit) * math.Pow10(exponent)
				if size >= least && !yield(decimal{digit, exponent}, size) {
					return
				}
			}
		}
	}
}

// multiples returns the first and last k for which k × step lies from lo to hi.
func multiples(lo, hi, step float64) (first, last int64) {
	const slack = 1e-9
	return int64(math.Ceil(lo/step - slack)), int64(math.Floor(hi/step + slack))
}

// evenTicks yields ever sparser ticks at round numbers, and only at whole ones
// if whole is set. A coordinate of 1 stands for 10^exponent.
func evenTicks(lo, hi float64, exponent int, whole bool) iter.Seq[[]plot.Tick] {
	return func(yield func([]plot.Tick) bool) {
		least := (hi - lo) / 15
		if whole && exponent == 0 {
			least = max(least, 1)
		}
		for step, size := range roundSteps(least) {
			first, last := multiples(lo, hi, size)
			if first > last {
				return
			}
			// The longest label sets the notation for all.
			longest := decimal{max(-first, last) * step.digits, step.exponent + exponent}
			var ticks []plot.Tick
			for k := first; k <= last; k++ {
				value := decimal{k * step.digits, longest.exponent}
				label := value.scientific()
				if longest.short() {
					label = value.plain(longest.order() >= 4)
				}
				ticks = append(ticks, plot.Tick{Value: min(max(float64(k)*size, lo), hi), Label: label})
			}
			if !yield(ticks) || first == last {
				return
			}
		}
	}
}

// logTicks yields ever sparser ticks for an axis whose coordinates are logarithms.
func logTicks(lo, hi float64, whole bool) iter.Seq[[]plot.Tick] {
	return func(yield func([]plot.Tick) bool) {
		if hi-lo < 0.7 {
			shift := 0.0
			if math.Abs(lo) > 100 {
				shift = math.Floor(lo)
			}
			for ticks := range evenTicks(math.Pow(10, lo-shift), math.Pow(10, hi-shift), int(shift), whole) {
				for i := range ticks {
					ticks[i].Value = math.Log10(ticks[i].Value) + shift
				}
				if !yield(ticks) {
					return
				}
			}
			return
		}
		for _, labelled := range [][]int64{{1, 2, 3, 5, 7}, {1, 2, 5}, {1, 3}} {
			if hi-lo < 3 && !yield(decadeTicks(lo, hi, 1, labelled...)) {
				return
			}
		}
		for _, stride := range roundSteps(max(1, (hi-lo)/15)) {
			if stride > hi-lo || !yield(decadeTicks(lo, hi, int(stride), 1)) {
				return
			}
		}
	}
}

// decadeTicks labels the given multiples of every stride-th power of ten, and
// adds unlabelled ticks between them where there is room.
func decadeTicks(lo, hi float64, stride int, labelled ...int64) (ticks []plot.Tick) {
	first, last := multiples(lo, hi, float64(stride))
	for k := first - 1; k <= last; k++ {
		for digit := int64(1); digit <= 9; digit++ {
			value := decimal{digit, int(k) * stride}
			tick := plot.Tick{Value: float64(value.exponent) + math.Log10(float64(digit))}
			switch {
			case tick.Value < lo || tick.Value > hi:
				continue
			case !slices.Contains(labelled, digit):
				if stride > 1 || hi-lo > 6 {
					continue
				}
			case lo > -4 && hi < 6:
				tick.Label = value.plain(hi >= 4)
			case value.exponent == 0 || value.exponent == 1:
				tick.Label = value.plain(false)
			default:
				tick.Label = value.scientific()
			}
			ticks = append(ticks, tick)
		}
	}
	return ticks
}
