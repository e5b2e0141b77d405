package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// A Claim is a claim on the page with its verdict.
type Claim struct {
	result.Claim
	Node     *book.Claim
	Claimant string       // a name, not a key
	Pending  bool         // in a preview: an engine has yet to finish code that bears on it
	Value    result.Value // what it was held against; of no Kind if that is printed text, or missing

	rank int // among the verdicts of its chapter
}

// Surprise reports whether the claim was settled, but not as its author expected.
func (c *Claim) Surprise() bool {
	return !c.Expected && c.Verdict != result.NotRun && c.Verdict != result.Errored
}

// Quiet reports whether the claim is confirmed, as expected.
func (c *Claim) Quiet() bool { return c.Verdict == result.Confirmed && c.Expected }

// Mark is the words set beside the claim: its verdict, with whatever qualifies it.
func (c *Claim) Mark() string {
	mark := Word(c.Verdict)
	if c.Pending && c.Verdict == result.NotRun {
		return "running"
	}
	if c.Pending && c.Verdict != result.Errored && len(c.Engines) < 2 {
		mark += ", one engine so far"
	}
	if c.Surprise() {
		mark += ", unexpected"
	}
	if c.Transcribed {
		mark += ", transcribed"
	}
	if c.Sampled {
		mark += ", sampled"
	}
	if c.Recorded {
		mark += ", recorded"
	}
	return mark
}

// Correction is the computed value if it is brief enough to stand in the prose
// beside a claim that it contradicts or beats, and otherwise empty.
func (c *Claim) Correction() string {
	const brief = 24
	if c.Value.Kind == "" || c.Value.Kind == result.Readings || c.Worded() || c.Miscalculated {
		return ""
	}
	if c.Verdict != result.Refuted && c.Verdict != result.Improved || utf8.RuneCountInString(c.Found()) > brief {
		return ""
	}
	return c.Found()
}

// Statement is what was claimed: the value with its bound and tolerance, or
// the words on the page where they are a statement or could not be read.
func (c *Claim) Statement() string {
	before, after := c.Hedges()
	if c.Verbatim() {
		return before + c.Text + after
	}
	return before + cmp.Or(c.Claimed, c.Node.Value) + after
}

// Hedges returns the words that a bound puts before the claimed value, and a tolerance after it.
func (c *Claim) Hedges() (before, after string) {
	switch c.Bound {
	case "upper":
		before = "at most "
	case "lower":
		before = "at least "
	}
	if c.Tol != "" {
		after = ", to within " + c.Tol
	}
	return before, after
}

// Tolerance is what stands after the claim's words if it has a tolerance, which a reader must not have to look for.
func (c *Claim) Tolerance() string {
	if c.Tol == "" {
		return ""
	}
	return "±" + c.Tol
}

// Verbatim reports whether Statement quotes the page, and not a value read from it.
func (c *Claim) Verbatim() bool {
	if c.Worded() {
		return c.Claimed != "false"
	}
	// A formula is better seen as it is set, and a measure in its own units.
	isFormula := book.Holds[*book.Math](c.Node.Content, nil) && strings.Trim(c.Claimed, "0123456789-./%, ") != ""
	return c.Node.Value == "" && (c.Claimed == "" || c.Claimed == c.Text || isFormula || c.Node.Unit != "")
}

// Worded reports whether the claim is a statement that is true or false, and not a value.
func (c *Claim) Worded() bool {
	v := c.Value
	if v.Kind == result.Readings && len(v.Items) > 0 {
		v = v.Items[0]
	}
	return v.Kind == result.Bool || v.Kind == result.Cases || v.Kind == result.Observations
}

// Found is what was computed, in words where a bare value would say too little.
// Each reading of an ambiguous question has a line.
func (c *Claim) Found() string {
	switch v := c.Value; {
	case c.Computed == "":
		return ""
	case v.Kind == result.Cases:
		return cases(v.Held, v.Total)
	case v.Kind == result.Observations && c.Cases > 0:
		return cases(c.Cases-c.Failed, c.Cases)
	case v.Kind == result.Readings:
		lines := make([]string, len(v.Items))
		for i, item := range v.Items {
			lines[i] = item.String() + " (" + item.Reading + ")"
		}
		return strings.Join(lines, "\n")
	case v.Kind == result.Estimate:
		return Spell(v)
	case c.Node.Unit != "" && !c.Worded():
		return inUnit(cmp.Or(c.Shown, c.Computed), c.Node.Unit)
	}
	return cmp.Or(c.Shown, c.Computed)
}

func cases(held, total int) string {
	switch {
	case total == 1:
		return fmt.Sprint(held == 1, " in its one case")
	case held == total:
		return fmt.Sprintf("true in all %d cases", total)
	}
	return fmt.Sprintf("true in %d of %d cases", held, total)
}

// inUnit puts a currency sign before a number, and any other unit after it.
func inUnit(number, unit string) string {
	if sign, _ := utf8.DecodeRuneInString(unit); unicode.Is(unicode.Sc, sign) {
		return unit + number
	}
	return number + "\u00a0" + unit
}

// Explanation is a sentence on the verdict that adds to Found, or empty.
func (c *Claim) Explanation() string {
	switch v := c.Value; {
	case c.Verdict == result.Errored || c.Computed == "":
	case c.Miscalculated:
	case c.Counterexample != "":
		return Sentence("first counterexample: " + c.Counterexample)
	case v.Kind == result.Cases && v.Held < v.Total:
		return Sentence("first counterexample: " + v.Text)
	case v.Kind == result.Cases || v.Kind == result.Readings || v.Kind == result.Observations:
		return ""
	}
	return Sentence(c.Detail)
}

// Anchor is the id by which links find the claim. That of a cell may have come from a heading with blanks in it.
func (c *Claim) Anchor() string { return "claim:" + strings.Join(strings.Fields(c.ID), "_") }

// Longest is how many bytes of a value a page shows; results.json has the rest.
const Longest = 2000

// A Fact is one thing known of a claim.
type Fact struct{ Name, Text string }

// Outcome lists the reading under which the claim is made and what was computed, where there are such.
func (c *Claim) Outcome() []Fact {
	return present(Fact{"Reading", c.Reading}, Fact{"Computed", Clip(c.Found(), Longest)})
}

// Facts is what follows the Statement in a full account: the Outcome, what the verdict does not cover,
// the claimant and the engines.
func (c *Claim) Facts() []Fact {
	more := present(Fact{"Not covered", c.notCovered()}, Fact{"Claimant", c.Claimant}, Fact{"Engines", c.Evidence()})
	return append(c.Outcome(), more...)
}

func present(facts ...Fact) []Fact {
	return slices.DeleteFunc(facts, func(f Fact) bool { return f.Text == "" })
}

// Expectation says how the verdict stands to what the author declared. It is
// empty where nothing was declared and nothing went wrong.
func (c *Claim) Expectation() string {
	switch {
	case c.Surprise() && c.Actual != "":
		return "A surprise: the text expects the computed value to be " + c.Actual + "."
	case c.Surprise():
		return "A surprise: the text does not expect this verdict."
	case c.Expected && c.Actual != "" && c.Verdict != result.Confirmed:
		return "A known disagreement: the check fails if the computed value changes."
	}
	return ""
}

// Evidence names the engines behind the verdict, and says if they ran earlier. It is empty if none did.
func (c *Claim) Evidence() string {
	if c.Node.Arithmetic && c.Computed != "" {
		return "arithmetic alone"
	}
	return Provenance(c.Engines, c.Recorded)
}

// EngineList is Evidence at its briefest, for a table: "yaegi, compiler".
func (c *Claim) EngineList() string {
	names := make([]string, len(c.Engines))
	for i, engine := range c.Engines {
		names[i] = string(engine)
	}
	return strings.Join(names, ", ")
}
