package listing

import (
	"math/big"
	"slices"
	"strings"
)

// effect returns what a line reads and sets. In doubt, a name is read.
func (ln *Line) effect() Effect {
	if ln.Effect != nil {
		return *ln.Effect
	}
	left, right, assigns := strings.Cut(ln.Text, " = ")
	isWhole := IsName(strings.ReplaceAll(left, ", ", ""))
	if assigns && isWhole && ln.If.Test == "" {
		return Effect{Reads: slices.Collect(Names(right)), Sets: slices.Collect(Names(left))}
	}
	return Effect{Reads: slices.Collect(Names(ln.If.Test + " " + ln.Text))}
}

// Liveness returns a function that reports whether the value of one of a subroutine's
// variables may still be read, from a label on. The first line is the subroutine's own
// label, and a call of it is taken to leave all those variables as they were.
func Liveness(lines []*Line, variables []string) func(label, variable string) bool {
	at, bit := labelPlaces(lines), map[string]int{}
	for i, name := range variables {
		bit[name] = i
	}
	setOf := func(names []string) *big.Int {
		set := new(big.Int)
		for _, name := range names {
			if i, ok := bit[name]; ok {
				set.SetBit(set, i, 1)
			}
		}
		return set
	}
	reads, sets := make([]*big.Int, len(lines)), make([]*big.Int, len(lines))
	for i, ln := range lines {
		effect := ln.effect()
		reads[i] = setOf(effect.Reads)
		sets[i] = setOf(effect.Sets)
	}
	before, live := make([]big.Int, len(lines)+1), new(big.Int)
	for grew := true; grew; {
		grew = false
		for i, ln := range slices.Backward(lines) {
			live.SetInt64(0)
			if !ln.Leaves() {
				live.Set(&before[i+1])
			}
			for _, label := range [...]string{ln.Goto, ln.Resume} {
				if to := at[label]; to > 0 { // not this subroutine's own start, nor outside it
					live.Or(live, &before[to])
				}
			}
			live.AndNot(live, sets[i])
			live.Or(live, reads[i])
			grew = grew || live.Cmp(&before[i]) != 0
			before[i].Set(live)
		}
	}
	return func(label, variable string) bool {
		i, ok := bit[variable]
		return ok && before[at[label]].Bit(i) == 1
	}
}
