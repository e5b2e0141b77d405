package judge

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/sums"
)

// False arithmetic sinks the claim that asserts it. Words next to it may show that the claim does not:
//
//	so 7 × 8 = 54, and no tour exists    asserted
//	if $1 = 2$, all is lost              quoted
//	$7 + 8 = 3$ on a clock               quoted: its signs have another meaning
//
// What is quoted is not checked, so the page sets it apart from the tick.

// slip returns the first arithmetic that the words assert and that is false by itself, or nil.
// If there is none, it reports whether they quote some.
func (w wording) slip() (asserted *calc.Falsehood, quotes bool) {
	if !slices.ContainsFunc(w.pieces, func(p piece) bool { return p.premise }) {
		falsehood, isRelation := falseLinkOf(w.line())
		if falsehood != nil || isRelation {
			return falsehood, false
		}
	}
	if slices.ContainsFunc(w.pieces, namesRing) {
		return nil, true
	}
	findings := w.sums()
	at := 0
	for _, p := range w.pieces {
		from, to := at, at+p.size()
		at = to
		if !p.formula || p.premise {
			continue
		}
		falsehood, _ := falseLinkOf(p.line)
		if falsehood == nil {
			continue
		}
		isOther := func(f sums.Finding) bool { return from <= f.Sign && f.Sign < to && f.IsOtherArithmetic() }
		if !slices.ContainsFunc(findings, isOther) && !isQuoted(w.around(from, to)) && !w.isAbsurdity(p.line) {
			return falsehood, false
		}
		quotes = true
	}
	for _, f := range findings {
		if f.Verdict == sums.False && !isQuoted(w.around(f.Start, f.End)) {
			return &calc.Falsehood{Message: f.Message}, false
		}
		quotes = quotes || f.Verdict == sums.False || f.IsOtherArithmetic()
	}
	return nil, quotes
}

// namesRing holds for a formula that is only ℤ₁₂ or 𝔽₇.
func namesRing(p piece) bool {
	return p.math != nil && ring().MatchString(p.math.TeX)
}

// falseLinkOf also reports whether all of the line is a relation with no unknowns. 7 + 8 = 3 mod 12 is a congruence.
func falseLinkOf(line string) (falsehood *calc.Falsehood, isRelation bool) {
	falsehood, err := refute(line, calc.Options{}, nil)
	if err != nil {
		return calc.FalseLink(line, new(calc.Env)), false
	}
	if falsehood != nil && strings.Contains(line, "mod") {
		other, err := refute(strings.ReplaceAll(line, "=", "≡"), calc.Options{}, nil)
		if err == nil && other == nil {
			return nil, true
		}
	}
	return falsehood, true
}

// isQuoted reports whether the words on each side of a relation deny it, or only suppose it.
func isQuoted(before, after []string) bool {
	const (
		linking = "that the case true so to be have get give mean write say think thinks"
		doubts  = "not never cannot can't nobody false untrue wrong if whether assume assuming suppose supposing " +
			"neither nor unless rejects refutes disproves catches"
	)
	n := 1
	for strs.Among(fromEnd(before, n), linking) {
		n++
	}
	isAlternative := fromEnd(before, 1) == "or" && fromEnd(before, 2) == someValue ||
		wordAt(after, 0) == "or" && wordAt(after, 1) == someValue
	isCondemned := condemnation().MatchString(strings.Join(after, " "))
	return isAlternative || isCondemned || strs.Among(fromEnd(before, n), doubts)
}

// isAbsurdity knows the end of a proof by contradiction, which calculates nothing: "this would give $0 = 1$".
func (w wording) isAbsurdity(formula string) bool {
	left, right, _ := strings.Cut(calc.Show(formula), "=")
	isSupposing := func(word string) bool { return strs.Among(word, "would otherwise implies contradiction") }
	return isDigits(left) && isDigits(right) && slices.ContainsFunc(wordsOf(w.pieces), isSupposing)
}

var (
	condemnation = strs.Pattern(`^(fails|(is|was) ((only|an?) )*(false|wrong|untrue|incorrect|impossible|absurd|` +
		`nonsense|slip|mistake|error|misprint|lie|illusion|off by|near miss)|` +
		`((is|was|does|did|can) ?(not|n't|never)|can't|never) (be )?(true|so|right|correct|the case|holds?))\b`)
	ring       = strs.Pattern(`^\\mathbb ?\{?[ZF]\}?_\{?\d+\}?$`)
	flatDenial = strs.Pattern(`(?i)^it is (?:false|untrue|not true) that (.+)$|` +
		`^(.+) is (?:false|untrue|not true|wrong)\.?$`)
)

// deniedTruth objects to words that only deny a relation, if it holds: "2 + 2 = 4 is false".
func (w wording) deniedTruth() *calc.Falsehood {
	line := w.line()
	if !strings.Contains(line, " is ") {
		return nil
	}
	match := flatDenial().FindStringSubmatch(line)
	if match == nil {
		return nil
	}
	relation := match[1] + match[2]
	if falsehood, isRelation := falseLinkOf(relation); falsehood != nil || !isRelation {
		return nil
	}
	return &calc.Falsehood{Message: clip(calc.Show(relation)) + " is true"}
}
