package compare

// This file finds the ways in which a claim can keep its verdict and yet be held to less.

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify/result"
)

// losses words each weakening of a claim that both runs settled, beyond those that an attribute shows.
func losses(was, now placed) (found []string) {
	add := func(format string, args ...any) { found = append(found, fmt.Sprintf(format, args...)) }
	before, after := was.evidence(), now.evidence()
	switch {
	case now.Arithmetic && !was.Arithmetic:
		add("was held to a computed result, and is now settled by arithmetic alone")
	case was.Arithmetic:
	case rigour(after.Kind) < rigour(before.Kind), before.Kind == result.List && after.Kind == result.Set:
		add("was %s, and is now %s", heldTo(before.Kind), heldTo(after.Kind))
	case now.Cases < was.Cases && now.Cases > 0:
		add("rested on %s, and now rests on %d", plural.Count(was.Cases, "case"), now.Cases)
	case before.Kind != after.Kind:
	case after.Total < before.Total:
		add("rested on %s, and now rests on %d", plural.Count(before.Total, "case"), after.Total)
	case before.Kind == result.Readings && len(after.Items) < len(before.Items):
		add("was held to %s, and is now held to %d", plural.Count(len(before.Items), "reading"), len(after.Items))
	case number(after.StdErr) > noisier*number(before.StdErr):
		add("rests on a rougher estimate: its standard error %s", Contrast(before.StdErr, after.StdErr))
	}
	byAttribute := now.Tol != "" && was.Tol != now.Tol || was.Bound != now.Bound // which is reported as such
	if a, b := margins(was.Claim, now.Claim); wider(a, b) && !byAttribute {
		add("is less exact: it had to be %s, and now has to be %s", within(a), within(b))
	}
	return found
}

// noisier is by how much a standard error must grow to count. Another seed alone changes it a little.
const noisier = 1.25

// evidence returns the value that a claim was held to, or else none.
func (p placed) evidence() result.Value {
	i := slices.IndexFunc(p.chapter.Results, func(r result.Result) bool { return r.Name == p.Of })
	switch {
	case i >= 0:
		return p.chapter.Results[i].Value
	case p.Computed != "": // printed output
		return result.Value{Kind: result.String}
	}
	return result.Value{}
}

// rigour ranks the kinds of evidence. Against a statement the words are not read at all.
func rigour(kind result.Kind) int {
	switch kind {
	case result.Bool:
		return 0
	case result.Cases:
		return 1
	case result.Estimate:
		return 2
	}
	return 3
}

func heldTo(kind result.Kind) string {
	switch kind {
	case result.Bool:
		return "a mere statement, which code calls true or false"
	case result.Cases:
		return "a statement that code tests in cases"
	case result.Estimate:
		return "held to a sampled estimate"
	case result.Observations:
		return "a formula evaluated at each observation"
	case result.List:
		return "held to a list in order"
	case result.Set:
		return "held to a set in any order"
	}
	return "held to a computed value"
}

// number is NaN for what is none, and so is neither more nor less than another.
func number(text string) float64 {
	x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil {
		return math.NaN()
	}
	return x
}

// A margin is how far from a claimed number the computed one may lie. Either field is NaN if it is not known.
type margin struct{ size, claimed float64 }

// margins takes the judge's word where both runs have it, and else works both out in the same way.
func margins(was, now *result.Claim) (a, b margin) {
	a = printedMargin(was)
	b = printedMargin(now)
	if was.Margin != "" && now.Margin != "" {
		a.size = number(was.Margin)
		b.size = number(now.Margin)
	}
	return a, b
}

// printedMargin knows a tolerance, and the digits of a plain decimal or percentage.
func printedMargin(c *result.Claim) margin {
	digits, isPercent := strings.CutSuffix(c.Claimed, "%")
	scale := 1.0
	if isPercent {
		scale = 0.01
	}
	m := margin{size: math.NaN(), claimed: number(digits) * scale}
	_, decimals, _ := strings.Cut(digits, ".")
	switch share, relative := strings.CutSuffix(c.Tol, "%"); {
	case relative:
		m.size = number(share) / 100 * math.Abs(m.claimed)
	case c.Tol != "":
		m.size = number(c.Tol)
	case strings.Trim(digits, "-0123456789./") != "":
	case decimals != "" || isPercent:
		m.size = scale * math.Pow10(-len(decimals)) / 2
	default:
		m.size = 0
	}
	return m
}

// wider is false for a margin that has only kept its share of a larger number, as from 1.2e3 to 1.2e4.
func wider(was, now margin) bool {
	const slack = 1 + 1e-9
	keptShare := now.size/math.Abs(now.claimed) <= slack*was.size/math.Abs(was.claimed)
	return now.size > slack*was.size && !keptShare
}

func within(m margin) string {
	switch {
	case m.size == 0:
		return "exact"
	case math.IsInf(m.size, 1):
		return "only on one side of a limit"
	}
	return fmt.Sprintf("within %.3g", m.size)
}

// toleranceGrew is true unless the new tolerance can be shown to allow no more than the claim did.
func toleranceGrew(was, now *result.Claim) bool {
	before, wasRelative := strings.CutSuffix(was.Tol, "%")
	after, isRelative := strings.CutSuffix(now.Tol, "%")
	if growth := number(after) - number(before); wasRelative == isRelative && !math.IsNaN(growth) {
		return growth > 0
	}
	a, b := margins(was, now)
	noWider := b.size <= a.size
	return !noWider || now.Sampled // an estimate's tolerance adds to its margin
}
