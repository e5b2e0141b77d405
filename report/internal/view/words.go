package view

import (
	"fmt"
	"strings"

	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/verify/result"
)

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

// LedgerTitle heads the table of a chapter's claims.
func (c *Chapter) LedgerTitle() string {
	if len(c.Claims) == 1 {
		return "The claim of this chapter"
	}
	return fmt.Sprintf("The %d claims of this chapter", len(c.Claims))
}

// Spell writes a value for a reader. It is exact, but that an estimate stops at
// the second significant digit of its standard error.
func Spell(v result.Value) string {
	if v.Kind != result.Estimate {
		return v.String()
	}
	return numeral.Format{}.Apply(v).String()
}
