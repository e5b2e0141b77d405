package compare

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/result"
)

// Outcomes returns the first block on which two outcomes of one unit differ, and
// a description that shows both. The description is empty if they agree.
func Outcomes(a, b protocol.Outcome, nameA, nameB string) (block int, difference string) {
	for i := range a.Blocks {
		what, x, y := differBlocks(a.Blocks[i], b.Blocks[i])
		if what != "" {
			x, y = Excerpts(x, y)
			return i, fmt.Sprintf("%s is %s from %s, and %s from %s", what, x, nameA, y, nameB)
		}
	}
	return 0, ""
}

func differBlocks(a, b protocol.Block) (what, x, y string) {
	if reflect.DeepEqual(a, b) {
		return "", "", ""
	}
	inA, inB := valuesByName(a), valuesByName(b)
	for _, named := range slices.Concat(a.Results, b.Results) {
		if x, y := inA[named.Name], inB[named.Name]; !reflect.DeepEqual(x, y) {
			return fmt.Sprintf("result %q", named.Name), spellValues(x), spellValues(y)
		}
		delete(inA, named.Name)
		delete(inB, named.Name)
	}
	if a.Stdout != b.Stdout {
		return "the output", fmt.Sprintf("%q", a.Stdout), fmt.Sprintf("%q", b.Stdout)
	}
	if len(a.Figures) != len(b.Figures) {
		return "the number of figures", fmt.Sprint(len(a.Figures)), fmt.Sprint(len(b.Figures))
	}
	for i, figure := range a.Figures {
		if x, y := figureData(figure), figureData(b.Figures[i]); x != y {
			return fmt.Sprintf("figure %q", figure.Name), x, y
		}
	}
	return "", "", ""
}

func valuesByName(block protocol.Block) map[string][]result.Value {
	values := map[string][]result.Value{}
	for _, named := range block.Results {
		values[named.Name] = append(values[named.Name], named.Value)
	}
	return values
}

func spellValues(values []result.Value) string {
	parts := make([]string, len(values))
	for i, v := range values {
		parts[i] = spell(v)
	}
	return cmp.Or(strings.Join(parts, "; "), "missing")
}
