package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// settleOutput holds an output fence against what its block printed.
func (j *judge) settleOutput(c *book.Claim, out *result.Claim) (finding, error) {
	if c.Code == nil {
		return finding{}, errors.New("no Go block stands before this output")
	}
	i := slices.IndexFunc(j.Blocks, func(b result.Block) bool { return b.Line == c.Code.Pos.Line })
	if i < 0 {
		const message = "the block at line %d is never run, so it prints nothing to check"
		return finding{}, fmt.Errorf(message, c.Code.Pos.Line)
	}
	block := j.Blocks[i]
	out.Blocks = []int{block.Line}
	if block.Status != result.Ran {
		return unsettled(block.Status, block.Note), nil
	}
	claimed := outputLines(c.Text)
	printed := outputLines(block.Stdout)
	out.Claimed = strings.Join(claimed, "\n")
	out.Computed = strings.Join(printed, "\n")
	out.Recorded = block.Recorded
	out.Engines = append(out.Engines, block.Engines...)

	found := finding{verdict: result.Confirmed}
	if strings.TrimLeft(out.Claimed, "\n") != strings.TrimLeft(out.Computed, "\n") {
		found = finding{verdict: result.Refuted, detail: firstDifferentLine(claimed, printed)}
	}
	// An attribute has one line, so it pins the output with its blanks and line ends run together.
	oneLine := cmp.Or(squeeze(out.Computed), `""`)
	found.advice = pinAdvice(found.verdict, c.Actual, squeeze(c.Actual) == oneLine, oneLine)
	return found, nil
}

// outputLines drops the blanks that end each line, and the blank lines that end the text.
func outputLines(text string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimRight(text, " \t\r\n")) {
		lines = append(lines, strings.TrimRight(line, " \t\r\n"))
	}
	return lines
}

func firstDifferentLine(claimed, printed []string) string {
	i := 0
	for i < len(claimed) && i < len(printed) && claimed[i] == printed[i] {
		i++
	}
	show := func(lines []string) string {
		if i == len(lines) {
			return "nothing"
		}
		return fmt.Sprintf("%q", clip(lines[i]))
	}
	return fmt.Sprintf("they first differ at line %d: claimed %s, printed %s", i+1, show(claimed), show(printed))
}
