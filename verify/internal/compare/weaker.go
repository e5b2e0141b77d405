package compare

// This file finds the ways in which a claim can keep its verdict and yet be held to less.

import (
	"cmp"
	"fmt"
	"slices"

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
	case now.Transcribed && !was.Transcribed && was.Value == now.Value:
		add("now rests on its value=, and no longer on its words")
	case before.Kind != after.Kind:
	case after.Kind == result.List:
		named := cmp.Or(was.Cases, len(before.Items)) // Cases is set where the list ends in dots
		if now.Cases > 0 && now.Cases < named && was.Text != now.Text {
			add("named %s of a list, and now names %d", plural.Count(named, "item"), now.Cases)
		}
	case now.Cases < was.Cases && now.Cases > 0:
		add("rested on %s, and now rests on %d", plural.Count(was.Cases, "case"), now.Cases)
	case after.Total < before.Total && now.Where == "":
		add("rested on %s, and now rests on %d", plural.Count(before.Total, "case"), after.Total)
	case before.Kind == result.Readings && len(after.Items) < len(before.Items):
		add("was held to %s, and is now held to %d", plural.Count(len(before.Items), "reading"), len(after.Items))
	case number(after.StdErr) > noisier*number(before.StdErr):
		add("rests on a rougher estimate: its standard error %s", Contrast(before.StdErr, after.StdErr))
	}
	byAttribute := now.Tol != "" && was.Tol != now.Tol || was.Bound != now.Bound // which is reported as such
	if a, b := margins(was.Claim, now.Claim); wider(a, b) && !byAttribute && !now.Sampled {
		add("is less exact: it had to be %s, and now has to be %s", within(a), within(b))
	}
	if was.chapter.Numbers != nil && len(uncovered(now)) > len(uncovered(was)) {
		added := newExcerpts(uncovered(was), uncovered(now))
		add("now holds %s, which its verdict does not cover", brief(quote(added[0].Text)))
	}
	if limitRecedes(was.Claim, now.Claim) {
		add("has a looser limit: it %s", Contrast(was.Limit, now.Limit))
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

func uncovered(p placed) []result.Excerpt { return slices.Concat(p.Loose, p.Unevaluated) }

// leftOut counts the observations that a claim's where= sets aside.
func (p placed) leftOut() int { return p.evidence().Total - p.Cases }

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
