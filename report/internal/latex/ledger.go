package latex

import (
	"strings"

	"github.com/recount/recount/report/internal/view"
)

// ledger lists the chapter's claims with what was computed, and by which engines.
// On a short line its four columns become two.
func (c *chapter) ledger() {
	if len(c.Claims) == 0 {
		return
	}
	wide := grid{
		columns: []column{{share: 0.25}, {share: 0.3}, {share: 0.27}, {share: 0.18}},
		header:  []spelt{"Claim", "Claimed", "Computed", "Verdict"},
		small:   true,
	}
	narrow := grid{
		columns: []column{{share: 0.38}, {share: 0.62}},
		header:  []spelt{"Claim and verdict", "Claimed and computed"},
		small:   true,
	}
	for _, claim := range c.Claims {
		const brief = 300 // a row cannot break across pages
		name := spell(`\recountlink{@}{@}`, c.anchor(claim.Anchor()), narrowLines(claim.ID))
		name += spell(`\recountaside{@}`, claim.Claimant)
		claimed := c.statement(claim)
		plain := !claim.Verbatim() || !strings.ContainsAny(claim.Text, "$^_~'\"") && c.Provisos(claim) == nil
		if plain || len(claim.Statement()) > 2*brief {
			claimed = narrowLines(view.Clip(claim.Statement(), 2*brief))
		}
		computed := narrowLines(view.Clip(claim.Found(), brief))
		outcome := spell(`@\recountaside{@}`, verdict(claim.Verdict, claim.Mark()), claim.EngineList())
		wide.rows = append(wide.rows, []spelt{name, claimed, computed, outcome})
		if computed != "" {
			claimed += spell(`\recountnewline\recountcomputed{@}`, computed)
		}
		narrow.rows = append(narrow.rows, []spelt{name + `\recountnewline{}` + outcome, claimed})
	}
	c.out.line(`\recountback{@}`, c.LedgerTitle())
	c.byWidth(func(line lineWidth) {
		if line == columnLine {
			c.grid(narrow)
		} else {
			c.grid(wide)
		}
	})
}
