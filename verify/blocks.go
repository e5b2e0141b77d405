package verify

import (
	"cmp"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// blocks reports on every block that is meant to run. One that only declares
// has run if any unit that uses it has, and is not run if it has users and none of them ran.
func (ch *chapter) blocks(settled []settlement) []result.Block {
	reports := map[*book.Code]*result.Block{}
	for i, u := range ch.units {
		s := settled[i]
		recorded := s.recorded != ""
		for j, code := range u.Blocks {
			reports[code] = &result.Block{Status: s.status, Engines: s.engines, Recorded: recorded, Note: s.note}
			if j < len(s.outcome.Blocks) {
				reports[code].Stdout = s.outcome.Blocks[j].Stdout
			}
		}
		for _, code := range u.Reaches {
			switch report := reports[code]; {
			case s.status == result.Ran && (report == nil || report.Status != result.Ran):
				reports[code] = &result.Block{Status: result.Ran, Engines: s.engines, Recorded: recorded}
			case s.status == result.Ran:
				report.Recorded = report.Recorded && recorded
				if !slices.Equal(report.Engines, s.engines) {
					report.Engines = []result.Engine{result.Yaegi, result.Compiler}
				}
			case report == nil:
				reports[code] = &result.Block{Status: result.Skipped, Note: s.note}
			}
		}
	}
	blocks := []result.Block{}
	for _, code := range ch.Code {
		if code.NoRun {
			continue
		}
		block := *cmp.Or(reports[code], &result.Block{Status: result.Ran})
		if fault := ch.code.Faults[code]; fault != "" {
			block = result.Block{Status: result.Failed, Note: fault}
		}
		block.Line = code.Pos.Line
		block.Engines = append([]result.Engine{}, block.Engines...)
		blocks = append(blocks, block)
	}
	return blocks
}
