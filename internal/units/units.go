// Package units knows families of measures, and what each unit is worth in another of its family.
//
// A name may be in several families: "s" is a shilling and a second, "pound" money and a mass. The units of one
// measure are therefore looked up together with the unit that is wanted, and must agree wherever they all occur.
package units

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"sync"

	"github.com/recount/recount/internal/nearest"
)

// A Family gives the sizes of its units, by name, in any one base.
type Family map[string]*big.Rat

// size finds a unit as it is written or, if that is three letters or more, in lower case or in the singular.
func (f Family) size(name string) *big.Rat {
	name = strings.TrimSuffix(name, ".")
	if f[name] != nil || len(name) < 3 {
		return f[name]
	}
	name = strings.ToLower(name)
	for _, form := range []string{name, strings.TrimSuffix(name, "s"), strings.TrimSuffix(name, "es")} {
		if f[form] != nil && len(form) > 1 {
			return f[form]
		}
	}
	return nil
}

// A Target is the unit that measures are wanted in.
type Target struct {
	name  string
	own   []Family // the book's families that have it, which come first
	known []Family // the built-in ones that do
}

// To returns the target of that name, among the book's own families and the built-in ones.
func To(name string, own []Family) (*Target, error) {
	lacks := func(f Family) bool { return f.size(name) == nil }
	t := &Target{
		name:  name,
		own:   slices.DeleteFunc(slices.Clone(own), lacks),
		known: slices.DeleteFunc(slices.Clone(builtIn()), lacks),
	}
	if len(t.own)+len(t.known) > 0 {
		return t, nil
	}
	var names []string
	for _, family := range slices.Concat(own, builtIn()) {
		names = slices.AppendSeq(names, maps.Keys(family))
	}
	return nil, fmt.Errorf("no unit is named %q%s; units: in book.yaml adds more", name, nearest.Hint(name, names))
}

// Has reports whether a unit shares a family with the target.
func (t *Target) Has(name string) bool {
	has := func(f Family) bool { return f.size(name) != nil }
	return slices.ContainsFunc(t.own, has) || slices.ContainsFunc(t.known, has)
}

// Known reports whether a name is that of any built-in unit.
func Known(name string) bool {
	return slices.ContainsFunc(builtIn(), func(f Family) bool { return f.size(name) != nil })
}

// Sizes returns what each unit of one measure is worth in the target. They must stand from larger to smaller.
func (t *Target) Sizes(names []string) ([]*big.Rat, error) {
	readings := t.readings(t.own, names)
	if len(readings) == 0 {
		readings = t.readings(t.known, names)
	}
	written := strings.Join(names, " and ")
	if len(readings) == 0 || len(names) == 1 && names[0] == "m" && t.isTime() {
		return nil, fmt.Errorf("%s cannot be turned into %s", written, t.name)
	}
	sizes := readings[0]
	for _, other := range readings[1:] {
		if !slices.EqualFunc(sizes, other, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }) {
			return nil, fmt.Errorf("%s can be turned into %s in two ways; name the units more exactly", written, t.name)
		}
	}
	for i := 1; i < len(sizes); i++ {
		if sizes[i].Cmp(sizes[i-1]) >= 0 {
			return nil, fmt.Errorf("%s follows %s, which is no larger", names[i], names[i-1])
		}
	}
	return sizes, nil
}

// readings gives the sizes in each family that has all the names.
func (t *Target) readings(families []Family, names []string) (readings [][]*big.Rat) {
	for _, family := range families {
		var sizes []*big.Rat
		for _, name := range names {
			if size := family.size(name); size != nil {
				sizes = append(sizes, new(big.Rat).Quo(size, family.size(t.name)))
			}
		}
		if len(sizes) == len(names) {
			readings = append(readings, sizes)
		}
	}
	return readings
}

// isTime is asked of a lone "m", which is a minute only beside hours or seconds.
func (t *Target) isTime() bool { return t.Has("hour") && !t.Has("metre") }

// Clock returns the units of the fields of a time such as 9:36, of which the last is the target.
func (t *Target) Clock(fields int) ([]string, error) {
	clock := []string{"day", "hour", "minute", "second"}
	for last := fields - 1; last < len(clock); last++ {
		sizes, err := t.Sizes(clock[last : last+1])
		if err == nil && sizes[0].Cmp(big.NewRat(1, 1)) == 0 && last > 1 {
			return clock[last+1-fields : last+1], nil
		}
	}
	return nil, fmt.Errorf("a time with colons needs its last field in minutes or seconds, but the unit is %s", t.name)
}

// All returns a target for each size of each built-in family.
var All = sync.OnceValue(func() (targets []*Target) {
	for _, family := range builtIn() {
		seen := map[string]bool{}
		for _, name := range slices.Sorted(maps.Keys(family)) {
			if size := family[name].String(); !seen[size] {
				seen[size] = true
				targets = append(targets, &Target{name: name, known: []Family{family}})
			}
		}
	}
	return targets
})
