package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/verify/result"
)

// weighReadings holds a claim against the answer under each reading of its question.
func (t *trial) weighReadings(v result.Value) (finding, error) {
	if t.Bound != "" {
		return finding{}, errors.New("bound= needs one number, but the result has readings")
	}
	named, err := namedReading(t.Reading, v)
	if err != nil {
		return finding{}, err
	}
	var found finding
	var agreeing, differing []result.Value
	var details []string
	namedAgrees := false
	for i, answer := range v.Items {
		under, err := t.weigh(answer)
		if err != nil {
			return finding{}, fmt.Errorf("under the reading %q: %w", answer.Reading, err)
		}
		if i > 0 && under.claimed != found.claimed {
			under.claimed = cmp.Or(t.Value, t.Text)
		}
		found.claimed = under.claimed
		found.cover = under.cover
		found.caution = cmp.Or(found.caution, under.caution)
		outcome := "differs"
		if under.verdict == result.Confirmed {
			agreeing = append(agreeing, answer)
			outcome = "agrees"
			namedAgrees = namedAgrees || i == named
		} else {
			differing = append(differing, answer)
		}
		details = append(details, fmt.Sprintf("“%s” gives %s (%s)", answer.Reading, clip(answer.String()), outcome))
	}
	found.detail = strings.Join(details, "; ")
	switch {
	case len(differing) == 0:
		found.verdict = result.Confirmed
		found.advice, err = t.advise(found, v)
	case len(agreeing) == 0 && named >= 0:
		found.verdict = result.Refuted
		found.advice, err = t.advise(found, v.Items[named])
	case len(agreeing) == 0:
		found.verdict = result.Refuted
		found.advice, err = t.advise(found, v)
	case namedAgrees:
		found.verdict = result.Depends
		found.advice, err = t.adviseBesideReading(differing)
	default:
		found.verdict = result.Depends
		found.advice = "to say which reading is meant, " + setAttribute("reading", t.Reading, agreeing[0].Reading)
	}
	return found, err
}

// namedReading returns the index of the reading that reading= names, or -1 if there is no reading=.
func namedReading(name string, v result.Value) (int, error) {
	if len(v.Items) == 0 {
		return 0, errors.New("the result has no readings")
	}
	names := make([]string, len(v.Items))
	for i, answer := range v.Items {
		names[i] = answer.Reading
	}
	i := slices.Index(names, name)
	if i < 0 {
		i = slices.IndexFunc(names, func(other string) bool { return fold(other) == fold(name) })
	}
	switch {
	case name == "":
		return -1, nil
	case i < 0:
		given := clip(fmt.Sprintf("%q", names))
		return 0, fmt.Errorf("no reading is named %q%s; the code gives %s", name, nearest.Hint(name, names), given)
	}
	return i, nil
}

// adviseBesideReading holds an actual=, if there is one, to the readings that differ from the claim.
func (t *trial) adviseBesideReading(differing []result.Value) (string, error) {
	if t.Actual == "" {
		return "", nil
	}
	for _, answer := range differing {
		if pinned, err := t.pins(answer); pinned || err != nil {
			return "", err
		}
	}
	return "no other reading gives the pinned value: " + setAttribute("actual", t.Actual, pin(differing[0])), nil
}
