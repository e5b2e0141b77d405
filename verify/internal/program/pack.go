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
			i = len(groups)
			index[u.scope] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], u)
	}
	return groups
}

// reachedBy returns the pieces that the units of one Group take, in page order.
func reachedBy(group []*Unit) []*piece {
	if len(group) == 1 {
		return group[0].reached
	}
	var blocks []*block
	for _, u := range group {
		blocks = append(blocks, u.blocks...)
	}
	return group[0].scope.reach(blocks)
}

// Pack sorts units that are not Alone into sets that can each stand in one Package, where a declaration that several
// chapters borrow is written once. Starting the compiler costs more than compiling a chapter, so fewer packages build
// faster. A set takes no further Group once that would bring it beyond the most units given.
func Pack(units []*Unit, most int) [][]*Unit {
	var sets [][]*Unit
	var last *packing
	for _, group := range Group(units) {
		pieces := reachedBy(group)
		if last == nil || len(sets[len(sets)-1])+len(group) > most || !last.admits(pieces) {
			sets = append(sets, nil)
			last = newPacking()
		}
		sets[len(sets)-1] = append(sets[len(sets)-1], group...)
		last.add(pieces)
	}
	return sets
}

// A packing is the code of one set.
type packing struct {
	declarations map[origin]*piece
	declared     map[string]*piece
	mentioned    map[string]bool
	imports      map[string]string
}

func newPacking() *packing {
	return &packing{
		declarations: map[origin]*piece{},
		declared:     map[string]*piece{},
		mentioned:    map[string]bool{},
		imports:      map[string]string{},
	}
}

// shared returns the declaration in the set of which the piece is another copy, or nil.
func (k *packing) shared(p *piece) *piece {
	if p.kind != declaration {
		return nil
	}
	return k.declarations[p.origin()]
}

// admits reports whether every name would keep its meaning, in the set and in the pieces. No variable can come to be
// shared: a function that uses one needs its global, and each scope has a global of its own under the one name.
func (k *packing) admits(pieces []*piece) bool {
	var fresh []*piece
	common := make(map[*piece]bool, len(pieces))
	for _, p := range pieces {
		for name, path := range p.imports {
			if other := k.imports[name]; other != "" && other != path {
				return false
			}
		}
		other := k.shared(p)
		if other == nil {
			fresh = append(fresh, p)
			continue
		}
		// It may have been given another method, or a name in it another meaning.
		if !slices.EqualFunc(p.needs, other.needs, func(a, b *piece) bool { return a.origin() == b.origin() }) {
			return false
		}
		common[other] = true
	}
	isMentioned := func(name string) bool { return k.mentioned[name] }
	isForeign := func(name string) bool { return k.declared[name] != nil && !common[k.declared[name]] }
	return !slices.ContainsFunc(fresh, func(p *piece) bool {
		return slices.ContainsFunc(p.packageNames(), isMentioned) || slices.ContainsFunc(p.allNames(), isForeign)
	})
}

func (k *packing) add(pieces []*piece) {
	for _, p := range pieces {
		if k.shared(p) != nil {
			continue
		}
		if p.kind == declaration {
			k.declarations[p.origin()] = p
		}
		for _, name := range p.packageNames() {
			k.declared[name] = p
		}
		for _, name := range p.allNames() {
			k.mentioned[name] = true
		}
		maps.Copy(k.imports, p.imports)
	}
}

// packageNames returns those that the piece declares at package level.
func (p *piece) packageNames() []string {
	if p.kind == global {
		return []string{p.name}
	}
	return p.declares()
}

// allNames returns those that the piece's source holds. A global's is generated, and may name any of Go's own types.
func (p *piece) allNames() []string {
	notInName := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }
	return slices.AppendSeq(strings.FieldsFunc(p.text, notInName), p.mentions())
}

// Overlap returns how many times over the units' programs would hold their code, if each were written out alone.
func Overlap(set []*Unit) float64 {
	apart, together := 0, 0
	for _, u := range set {
		for _, p := range u.reached {
			apart += len(p.tokens)
		}
	}
	counted := map[origin]bool{}
	for _, group := range Group(set) {
		for _, p := range reachedBy(group) {
			if len(p.tokens) > 0 && !counted[p.origin()] {
				counted[p.origin()] = true
				together += len(p.tokens)
			}
		}
	}
	return float64(apart) / float64(max(together, 1))
}
