package judge

import (
	"fmt"
	"slices"
	"testing"

	"github.com/recount/recount/verify/result"
)

const poker = `[Before]{claim=before unchecked=no}

| Hand | Ways | $P$ |
|---|--:|--:|
| Flush | 5,108 | 0.1965% |
| *Straight* | [10,240]{actual=10200} | 0.3925% |
| 1,000 | [7]{claim=inner unchecked=no} | [so]{unchecked=no} |

: Five-card hands {claim=poker by=dudeney}

[After]{claim=after unchecked=no}
`

func cell(row, column string, v value) value {
	v.Row = row
	v.Column = column
	return v
}

func cells(items ...value) Evidence {
	return Evidence{Results: []result.Result{named("poker", value{Kind: result.Cells, Items: items})}}
}

func wantVerdicts(t *testing.T, ev Evidence, want ...string) {
	t.Helper()
	var got []string
	for _, c := range Chapter(page(t, poker), ev).Claims {
		if c.Verdict != result.Unchecked || c.Table != "" {
			got = append(got, fmt.Sprint(c.Line, " ", c.ID, " ", c.Verdict, " ", c.Expected))
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf(" got %q\nwant %q", got, want)
	}
}

func TestEachComputedCellIsAClaim(t *testing.T) {
	ev := cells(
		cell("Straight", "Ways", integer("10200")), cell("flush", "P", ratio("5108/2598960")),
		cell("Flush", "Ways", integer("5109")), cell("1000", "Hand", integer("1000")))
	wantVerdicts(t, ev, "5 poker/Flush/Ways refuted false", "5 poker/flush/P confirmed true",
		"6 poker/Straight/Ways refuted true", "7 poker/1000/Hand confirmed true", "7 poker/1,000/$P$ unchecked true")

	var order []string
	for _, c := range Chapter(page(t, poker), ev).Claims {
		order = append(order, c.ID)
	}
	if order[0] != "before" || order[5] != "inner" || order[7] != "after" {
		t.Errorf("out of page order: %q", order)
	}
}

func TestCellsThatTheTableOrTheCodeLacks(t *testing.T) {
	ev := cells(cell("Flsuh", "Ways", integer("1")), cell("Flush", "Odds", integer("1")), cell("1000", "Ways", str("")))
	wantProblems(t, page(t, poker), ev,
		`a.md:9:19: claim "poker": the table has no row "Flsuh" (did you mean "Flush"?); `+
			`2 computed cells have no place`,
		`a.md:6:16: claim "poker/Straight/Ways": no call of nb.Cell gives this cell of "poker"`,
		`a.md:7:11: claim "poker/1000/Ways": nb.Cell gives this cell, so a span in it takes no claim=`)
}

func TestOnlyANumberFindsALabelByItsValue(t *testing.T) {
	ch := page(t, "| Hand | 3 dice |\n|-|-|\n| Two pairs | 5 |\n\n: Hands {claim=poker}\n")
	for name, want := range map[[2]string]result.Verdict{
		{"two pairs", "3"}: result.Confirmed, {"2", "3 dice"}: result.Confirmed,
		{"Two triples", "3"}: result.Errored, {"2", "3 coins"}: result.Errored,
	} {
		if got := Chapter(ch, cells(cell(name[0], name[1], integer("5")))).Claims[0]; got.Verdict != want {
			t.Errorf("%q: got %s, want %s", name, got.Verdict, want)
		}
	}
}

func TestACellOfABoolSaysYesOrNo(t *testing.T) {
	const says, denies, neither = "confirmed refuted", "refuted confirmed", "error error"
	for want, texts := range map[string][]string{
		says:    {"Yes", "true", "✓", `$\checkmark$`, "$7 > 3$", "[win]{value=true}"},
		denies:  {"no", "False", "✗", `$\times$`, "N", "[lose]{value=false}", "[no]{value=false}"},
		neither: {"lose", "–", "", "1", "not prime", "[✗]{value=true}", "[yes]{value=false}"},
	} {
		for _, text := range texts {
			ch := page(t, "| n | Wins |\n|-|-|\n| 1 | "+text+" |\n\n: Games {claim=poker}\n")
			against := func(holds bool) result.Claim {
				return Chapter(ch, cells(cell("1", "Wins", truth(holds)))).Claims[0]
			}
			if got := fmt.Sprintf("%s %s", against(true).Verdict, against(false).Verdict); got != want {
				t.Errorf("%q: got %s, want %s", text, got, want)
			}
			if got := against(true).Transcribed; got != (text == "[win]{value=true}" || text == "[lose]{value=false}") {
				t.Errorf("%q: transcribed is %v", text, got)
			}
		}
	}
}

func TestATableWithoutCellsHasOneVerdict(t *testing.T) {
	wantVerdicts(t, Evidence{Gaps: []Gap{{Status: result.Skipped, Names: []string{"poker"}}}}, "9 poker not-run false")
	wantVerdicts(t, Evidence{}, "9 poker error false")
	wantVerdicts(t, Evidence{Results: []result.Result{named("poker", integer("1"))}}, "9 poker error false")
}
