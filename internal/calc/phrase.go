package calc

import (
	"cmp"
	"slices"
	"strings"

	"github.com/recount/recount/internal/strs"
)

// A hedge is words that relate a value to a number. Those that begin alike stand with the longer first.
type hedge struct {
	words    string // several, parted by bars
	relation Relation
}

const longestHedge = 5 // words

var hedgesBefore = []hedge{
	{"exactly|precisely|only|a total of|=", Equal},
	{"just under|just below|just short of|a little under|slightly under|nearly|almost", JustUnder},
	{"a little less than|slightly less than|not quite", JustUnder},
	{"just over|just above|a little over|slightly over|a little more than|slightly more than", JustOver},
	{"just", Equal},
	{"about|around|roughly|approximately|approx .|approx|circa|ca .|c .|some|close to|≈|~", About},
	{"no more than|not more than|no greater than|at most|up to|≤", AtMost},
	{"no larger than|no bigger than|not greater than|less than or equal to", AtMost},
	{"no smaller than|greater than or equal to", AtLeast},
	{"no less than|not less than|no fewer than|not fewer than|at least|≥", AtLeast},
	{"more than|greater than|larger than|in excess of|upwards of|over|above|>", Greater},
	{"less than|fewer than|smaller than|under|below|<", Less},
}

var hedgesAfter = []hedge{
	{"or so|or thereabouts", About},
	{"or more|or greater|or over|or above|at least", AtLeast},
	{"or less|or fewer|or under|or below|at most", AtMost},
	{"exactly|in all|in total|altogether", Equal},
}

// hedge takes the first of the hedges that comes next.
func (p *parser) hedge(hedges []hedge) (Relation, bool) {
	first := p.peek()
	if first.kind == numberToken || first.kind == endToken {
		return "", false
	}
	for _, h := range hedges {
		for words := range strings.SplitSeq(h.words, "|") {
			start, _, _ := strings.Cut(words, " ")
			if strings.EqualFold(first.text, start) && p.accept(strings.Fields(words)...) {
				return h.relation, true
			}
		}
	}
	return "", false
}

func (p *parser) seesHedge() bool {
	if p.peek().kind != wordToken {
		return false
	}
	from := p.at
	_, seen := p.hedge(hedgesAfter)
	p.at = from
	return seen
}

// HedgeBefore returns the words at the end of some prose that hedge what follows them, such as "at most", or "".
func HedgeBefore(prose string) string {
	words := strings.Fields(strings.ToLower(prose))
	for n := min(len(words), longestHedge); n > 0; n-- {
		ending := strings.Join(words[len(words)-n:], " ")
		if relationOf(ending) != "" {
			return ending
		}
	}
	return ""
}

// relationOf returns the relation of a hedge that stands before a number, or "" if the words are none.
func relationOf(words string) Relation {
	for _, h := range hedgesBefore {
		if slices.Contains(strings.Split(h.words, "|"), words) {
			return h.relation
		}
	}
	return ""
}

// phrase reads a value described by words before it, or returns nil.
func (p *parser) phrase() *chain {
	if p.accept("between") {
		return p.between("and")
	}
	if p.accept("from") {
		return p.between("to")
	}
	from := p.at
	relation, hedged := p.hedge(hedgesBefore)
	if !hedged {
		return nil
	}
	exact := p.saidExactly()
	if relation == Equal {
		further, _ := p.hedge(hedgesBefore) // only about 5%
		relation = cmp.Or(further, relation)
	}
	c := p.chain()
	c.phrased = true
	c.exact = exact
	label := slices.IndexFunc(c.sides, side.isLabel)
	switch {
	case label == 0 && (relation == Equal || len(c.relations) == 0): // only p < 0.05
	case label == 0 && (c.relations[0] == Equal || c.relations[0] == relation):
		c.relations[0] = relation // more than n = 5
	case label == 0 || label > 0 && c.relations[label-1] != Equal:
		p.ambiguous(from, "relate the value by words or by a sign, but not by both")
	default:
		c.sides = slices.Insert(c.sides, 0, side{})
		c.relations = slices.Insert(c.relations, 0, relation)
	}
	return c
}

// hedgedAfter reads words such as "or more" after a lone value, or returns nil.
func (p *parser) hedgedAfter(s *Statement) *chain {
	if s.IsRelation() {
		return nil
	}
	relation, hedged := p.hedge(hedgesAfter)
	if !hedged {
		return nil
	}
	c := &chain{sides: []side{{}, s.chain.sides[0]}, relations: []Relation{relation}, phrased: true}
	c.exact = p.saidExactly()
	p.counted(s.chain.sides[0].values[0])
	return c
}

func (p *parser) saidExactly() bool { return strs.Among(p.ahead(-1).word(), "exactly precisely") }
