package program

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Group sorts units into those that can stand in one Package, keeping their order.
func Group(units []*Unit) [][]*Unit {
	var groups [][]*Unit
	index := map[*scope]int{}
	for _, u := range units {
		i, ok := index[u.scope]
		if !ok {
			i, index[u.scope] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], u)
	}
	return groups
}

// Pack sorts units into sets whose Groups can be the files of one package,
// because none declares a name that another so much as mentions. Starting the
// compiler costs more than compiling a chapter, so fewer packages build faster.
func Pack(units []*Unit) [][]*Unit {
	const most = 200 // units in a set, so that a large book still keeps every core busy
	var sets [][]*Unit
	var taken []names
	for _, group := range Group(units) {
		own := namesOf(group)
		i := max(len(sets)-1, 0)
		if len(sets) == 0 || len(sets[i])+len(group) > most || own.clash(taken[i]) || taken[i].clash(own) {
			sets, taken = append(sets, group), append(taken, own)
			continue
		}
		sets[i] = append(sets[i], group...)
		maps.Copy(taken[i].declared, own.declared)
		maps.Copy(taken[i].mentioned, own.mentioned)
	}
	return sets
}

type names struct{ declared, mentioned map[string]bool }

func namesOf(units []*Unit) names {
	n := names{map[string]bool{}, map[string]bool{}}
	for _, p := range reach(blocksOf(units)) {
		for _, name := range append(p.declares(), p.name) {
			n.declared[name] = true
		}
		// A global's type is generated, and may name any of Go's own.
		for _, name := range slices.Concat(slices.Collect(p.mentions()), strings.FieldsFunc(p.text, notInName)) {
			n.mentioned[name] = true
		}
	}
	return n
}

func notInName(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }

func (n names) clash(other names) bool {
	for name := range n.declared {
		if other.mentioned[name] {
			return true
		}
	}
	return false
}

func blocksOf(units []*Unit) (blocks []*block) {
	for _, u := range units {
		blocks = append(blocks, u.blocks...)
	}
	return blocks
}
