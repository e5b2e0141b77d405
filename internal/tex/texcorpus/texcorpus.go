// Package texcorpus holds the formulas on which the reader of TeX and its printers are tested.
package texcorpus

import (
	_ "embed"
	"slices"
	"strings"
)

//go:embed formulas.tsv
var formulas string

//go:embed everyday.tsv
var everyday string

// A Formula is TeX without its dollars.
type Formula struct {
	TeX     string
	Display bool
}

// Source returns short formulas of the kinds that chapters have.
func Source() []Formula { return groups("source") }

// Valid returns formulas that must be accepted.
func Valid() []Formula { return groups("source", "hard", "everyday") }

// Bad returns formulas that must be reported.
func Bad() []Formula { return groups("bad") }

// Hostile returns formulas that must not become active markup, whether they are accepted or not.
func Hostile() []Formula { return groups("inject") }

func groups(names ...string) []Formula {
	var found []Formula
	for line := range strings.SplitSeq(formulas+everyday, "\n") {
		fields := strings.SplitN(line, "\t", 3)
		if slices.Contains(names, fields[0]) {
			found = append(found, Formula{fields[2], fields[1] == "display"})
		}
	}
	if found == nil {
		panic("no formulas in " + strings.Join(names, ", "))
	}
	return found
}
