package result

import "testing"

func TestExitStatus(t *testing.T) {
	var (
		confirmed  = Claim{Verdict: Confirmed, Expected: true}
		pinned     = Claim{Verdict: Refuted, Expected: true}
		unchecked  = Claim{Verdict: Unchecked, Expected: true}
		surprising = Claim{Verdict: Improved}
		notRun     = Claim{Verdict: NotRun}
		errored    = Claim{Verdict: Errored}
	)
	for _, c := range []struct {
		name         string
		claims       []Claim
		block        Status
		problems     []Problem
		want, strict int
	}{
		{"nothing at all", nil, Ran, nil, ExitOK, ExitOK},
		{"all as expected", []Claim{confirmed, pinned, unchecked}, Ran, nil, ExitOK, ExitOK},
		{"a note", nil, Ran, []Problem{{Severity: Note}}, ExitOK, ExitOK},
		{"a warning", nil, Ran, []Problem{{Severity: Warning}}, ExitOK, ExitBroken},
		{"an error", []Claim{confirmed}, Ran, []Problem{{Severity: Error}}, ExitBroken, ExitBroken},
		{"a surprise", []Claim{confirmed, surprising}, Ran, []Problem{{Severity: Error, Surprise: true}}, ExitSurprise,
			ExitSurprise},
		{"a confirmed claim with actual=", []Claim{{Verdict: Confirmed}}, Ran, nil, ExitSurprise, ExitSurprise},
		{"an error verdict", []Claim{errored}, Ran, nil, ExitBroken, ExitBroken},
		{"a failed block", nil, Failed, nil, ExitBroken, ExitBroken},
		{"a claim not run", []Claim{confirmed, notRun}, Ran, nil, ExitNotRun, ExitNotRun},
		{"a block not run", []Claim{confirmed}, Skipped, nil, ExitNotRun, ExitNotRun},
		{"a surprise beats not run", []Claim{surprising, notRun}, Skipped, nil, ExitSurprise, ExitSurprise},
		{"broken beats both", []Claim{errored, surprising, notRun}, Ran, nil, ExitBroken, ExitBroken},
	} {
		b := Book{Problems: c.problems, Chapters: []Chapter{{Claims: c.claims, Blocks: []Block{{Status: c.block}}}, {}}}
		if got, strict := b.ExitStatus(false), b.ExitStatus(true); got != c.want || strict != c.strict {
			t.Errorf("%s: %d, and %d if strict; want %d and %d", c.name, got, strict, c.want, c.strict)
		}
	}
}
