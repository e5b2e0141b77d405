package view

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// A Claim is a claim on the page with its verdict.
type Claim struct {
	result.Claim
	Node     *book.Claim
	Claimant string       // a name, not a key
	Value    result.Value // what it was held against; of no Kind if that is printed text, or missing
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
	if c.Surprise() {
		mark += ", unexpected"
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
	switch c.Value.Kind {
	case "", result.Bool, result.Cases, result.Readings:
		return ""
	}
	if c.Verdict != result.Refuted && c.Verdict != result.Improved || utf8.RuneCountInString(c.Computed) > brief {
		return ""
	}
	return c.Computed
}

// Statement is what was claimed: the value with its bound and tolerance, or
// the words on the page where they are a statement or could not be read.
func (c *Claim) Statement() string {
	text := cmp.Or(c.Claimed, c.Node.Value, c.Text)
	if c.Worded() {
		text = c.Text
	}
	switch c.Bound {
	case "upper":
		text = "at most " + text
	case "lower":
		text = "at least " + text
	}
	if c.Tol != "" {
		text += ", to within " + c.Tol
	}
	return text
}

// Worded reports whether Statement quotes the page, and not a value read from it.
func (c *Claim) Worded() bool {
	return c.Node.Value == "" && (c.Claimed == "" || c.Value.Kind == result.Bool || c.Value.Kind == result.Cases)
}

// Found is what was computed, in words where a bare value would say too little.
func (c *Claim) Found() string {
	if c.Value.Kind == result.Cases && c.Computed != "" {
		return fmt.Sprintf("holds in %d of %s", c.Value.Held, Count(c.Value.Total, "case"))
	}
	return c.Computed
}

// Expectation says how the verdict stands to what the author declared. It is
// empty where nothing was declared and nothing went wrong.
func (c *Claim) Expectation() string {
	switch {
	case c.Surprise() && c.Actual != "":
		return "A surprise: the text expects the computed value to be " + c.Actual + "."
	case c.Surprise():
		return "A surprise: the text does not expect this verdict."
	case c.Expected && c.Actual != "":
		return "A known disagreement: the check fails if the computed value changes."
	}
	return ""
}

// Evidence names the engines behind the verdict, and says if they ran earlier. It is empty if none did.
func (c *Claim) Evidence() string { return Provenance(c.Engines, c.Recorded) }

// Provenance says where something computed came from. It is empty without engines or a record.
func Provenance(engines []result.Engine, recorded bool) string {
	names := make([]string, len(engines))
	for i, engine := range engines {
		names[i] = EngineName(engine)
	}
	text := strings.Join(names, " and ")
	switch {
	case recorded && text != "":
		return text + ", in an earlier recorded run; not run in this build"
	case recorded:
		return "an earlier recorded run; not run in this build"
	}
	return text
}

// EngineName is an engine's name in a sentence.
func EngineName(engine result.Engine) string {
	if engine == result.Compiler {
		return "the Go compiler"
	}
	return string(engine)
}

// Word is a verdict as a reader sees it.
func Word(v result.Verdict) string { return strings.ReplaceAll(string(v), "-", " ") }

// Symbol goes with a verdict's Word, so that colour never stands alone.
func Symbol(v result.Verdict) string {
	switch v {
	case result.Confirmed:
		return "✓"
	case result.Refuted:
		return "✗"
	case result.Improved:
		return "▲"
	case result.Depends:
		return "◐"
	case result.Unchecked:
		return "?"
	case result.NotRun:
		return "○"
	}
	return "!"
}

// Meaning explains a verdict in one sentence.
func Meaning(v result.Verdict) string {
	switch v {
	case result.Confirmed:
		return "The computation agrees with the claim."
	case result.Refuted:
		return "The computation contradicts the claim."
	case result.Improved:
		return "The claimed record holds, and the computation beats it."
	case result.Depends:
		return "The claim is right under some readings of the question, and wrong under others."
	case result.Unchecked:
		return "Nothing in this book can settle the claim."
	case result.NotRun:
		return "The code that would settle the claim was not run in this build."
	}
	return "The claim could not be checked: its code failed, or its text could not be read."
}

// Count is a number with its noun: "1 claim", "2 claims".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
