package verify

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/recount/recount/verify/internal/worker"
	"github.com/recount/recount/verify/result"
)

// differ returns the first block on which two outcomes of one unit differ, and
// a description that shows both. The description is empty if they agree.
func differ(a, b worker.Outcome, nameA, nameB string) (block int, difference string) {
	for i := range a.Blocks {
		what, x, y := differBlocks(a.Blocks[i], b.Blocks[i])
		if what != "" {
			x, y = excerpts(x, y)
			return i, fmt.Sprintf("%s is %s from %s, and %s from %s", what, x, nameA, y, nameB)
		}
	}
	return 0, ""
}

func differBlocks(a, b worker.Block) (what, x, y string) {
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
		if x, y := spellFigure(figure), spellFigure(b.Figures[i]); x != y {
			return fmt.Sprintf("figure %q", figure.Name), x, y
		}
	}
	return "", "", ""
}

func valuesByName(block worker.Block) map[string][]result.Value {
	values := map[string][]result.Value{}
	for _, named := range block.Results {
		values[named.Name] = append(values[named.Name], named.Value)
	}
	return values
}

func spellValues(values []result.Value) string {
	parts := make([]string, len(values))
	for i, v := range values {
		if parts[i] = v.String(); v.Kind == result.Cases {
			parts[i] = fmt.Sprintf("%d of %d cases holding", v.Held, v.Total)
		}
		if v.Kind == result.Cases && v.Held < v.Total {
			parts[i] += fmt.Sprintf(" (not %q)", v.Text)
		}
	}
	return cmp.Or(strings.Join(parts, "; "), "missing")
}

func spellFigure(figure result.Figure) string {
	text, _ := json.Marshal(figure) // it came from JSON
	return string(text)
}

// excerpts shortens two long texts to the part where they first differ.
func excerpts(x, y string) (string, string) {
	const before, length = 30, 120
	a, b := []rune(x), []rune(y)
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	cut := func(text []rune) string {
		if max(len(a), len(b)) > length && same > before {
			text = append([]rune("…"), text[same-before:]...)
		}
		if len(text) > length {
			text = append(text[:length:length], '…')
		}
		return string(text)
	}
	return cut(a), cut(b)
}
