package compare

// This file compares how much room two claims leave a computed number.

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/result"
)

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

// limitRecedes reports whether a one-sided claim admits numbers that it did not.
func limitRecedes(was, now *result.Claim) bool {
	sideWas, before, _ := strings.Cut(was.Limit, " ")
	side, after, _ := strings.Cut(now.Limit, " ")
	switch {
	case sideWas == "" || side == "":
		return false
	case side != sideWas:
		return true
	case side == "≤":
		return number(after) > number(before)
	}
	return number(after) < number(before)
}
