// Package merge joins what a chapter's blocks gave into one result for each name. Cases, readings, observations and
// cells may come in parts, from several blocks; anything else may be given once.
//
// Every bundle holds a copy, so it needs only protocol, result and the standard library.
package merge

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/result"
)

// Results are those of one chapter. The zero value has none.
type Results struct {
	all    []*result.Result
	byName map[string]*result.Result
	seen   map[item]bool
}

// An item identifies a reading, a cell or an observation within its result.
type item struct{ name, key, column string }

// InParts reports whether several calls may give a result of that kind between them.
func InParts(kind result.Kind) bool {
	return kind == result.Cases || kind == result.Readings || kind == result.Observations || kind == result.Cells
}

// Add takes in what one call or tally gave: a Result with one block. Parts must come in page order. An error means
// that the result of that name cannot be trusted.
func (m *Results) Add(part result.Result) error {
	if m.byName == nil {
		m.byName = map[string]*result.Result{}
		m.seen = map[item]bool{}
	}
	whole := m.byName[part.Name]
	if whole == nil {
		return m.begin(part)
	}
	whole.Blocks = slices.Compact(append(whole.Blocks, part.Blocks...))
	whole.Recorded = whole.Recorded || part.Recorded
	// An engine stands behind a result only if it stands behind all of it.
	absent := func(engine result.Engine) bool { return !slices.Contains(part.Engines, engine) }
	whole.Engines = slices.DeleteFunc(whole.Engines, absent)
	if whole.Kind != part.Value.Kind || !InParts(whole.Kind) {
		const twice = "result %q is given more than once, first by the block at line %d"
		return fmt.Errorf(twice, whole.Name, whole.Blocks[0])
	}
	return m.join(whole, part.Value)
}

func (m *Results) begin(whole result.Result) error {
	first := whole.Value
	whole.Kind = first.Kind
	whole.Engines = slices.Clone(whole.Engines)
	m.byName[whole.Name] = &whole
	m.all = append(m.all, &whole)
	if !InParts(first.Kind) {
		return nil
	}
	whole.Value = result.Value{Kind: first.Kind}
	return m.join(&whole, first)
}

func (m *Results) join(r *result.Result, part result.Value) error {
	whole := &r.Value
	switch part.Kind {
	case result.Cases:
		if whole.Held == whole.Total {
			whole.Text = part.Text
		}
		whole.Held += part.Held
		whole.Total += part.Total
	case result.Observations:
		whole.Items = slices.Grow(whole.Items, strings.Count(part.Text, "\n"))
		for line := range strings.Lines(part.Text) {
			if m.isNew(item{name: r.Name, key: line}) {
				whole.Items = append(whole.Items, protocol.ParseObservation(line))
			}
		}
		whole.Total = len(whole.Items)
	case result.Readings:
		for _, reading := range part.Items {
			if !m.isNew(item{name: r.Name, key: reading.Reading}) {
				return fmt.Errorf("result %q has the reading %q twice", r.Name, reading.Reading)
			}
			whole.Items = append(whole.Items, reading)
		}
	case result.Cells:
		for _, cell := range part.Items {
			if !m.isNew(item{r.Name, cell.Row, cell.Column}) {
				const twice = "table %q is given the cell in row %q, column %q twice"
				return fmt.Errorf(twice, r.Name, cell.Row, cell.Column)
			}
			whole.Items = append(whole.Items, cell)
		}
	}
	return nil
}

// isNew notes an item, and reports whether this is the first time.
func (m *Results) isNew(it item) bool {
	before := len(m.seen)
	m.seen[it] = true
	return len(m.seen) > before
}

// Has reports whether anything was given under the name.
func (m *Results) Has(name string) bool { return m.byName[name] != nil }

// Except returns the results, in the order that they were first given, but for those of some names.
func (m *Results) Except(names map[string]bool) []result.Result {
	kept := slices.Grow([]result.Result(nil), len(m.all))
	for _, r := range m.all {
		if !names[r.Name] {
			r.Text = r.Value.String()
			kept = append(kept, *r)
		}
	}
	return kept
}

// Abridge returns results as results.json has them: observations give way to their hash.
func Abridge(results []result.Result) []result.Result {
	abridged := append([]result.Result{}, results...)
	for i, r := range abridged {
		if r.Kind == result.Observations {
			abridged[i].Value = result.Value{Kind: r.Kind, Total: r.Value.Total, Text: hashObservations(r.Value.Items)}
		}
	}
	return abridged
}

// hashObservations rounds floats to nine digits, since processors may differ in their last bits. Fingerprints rest on
// it, so the recipe in docs/citing.md must not change.
func hashObservations(observed []result.Value) string {
	hash := sha256.New()
	for _, v := range observed {
		v.Text = rounded(v.Kind, v.Text)
		v.Unknowns = slices.Clone(v.Unknowns)
		for i, unknown := range v.Unknowns {
			v.Unknowns[i].Text = rounded(unknown.Kind, unknown.Text)
		}
		hash.Write([]byte(protocol.Observation(v)))
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func rounded(kind result.Kind, text string) string {
	if kind != result.Float {
		return text
	}
	x, _ := strconv.ParseFloat(text, 64) // nb wrote it
	return strconv.FormatFloat(x, 'e', 8, 64)
}
