package generic

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"testing"
)

func TestSearchesAskTheLibrarysQuestions(t *testing.T) {
	transcript := func(search func(int, func(int) bool) int, n, first int) (asked []int) {
		found := search(n, func(i int) bool {
			asked = append(asked, i)
			return i >= first
		})
		return append(asked, found)
	}
	for n := -1; n < 20; n++ {
		for first := range 21 {
			got, want := transcript(SortSearch, n, first), transcript(sort.Search, n, first)
			if !slices.Equal(got, want) {
				t.Errorf("%d of %d: got %v, want %v", first, n, got, want)
			}
		}
	}
}

func TestMappingAsksTheLibrarysQuestions(t *testing.T) {
	transcript := func(apply func(func(rune) rune, string) string, text string) (asked []rune, result string) {
		changes := map[rune]rune{'a': -1, 'b': 0xD800, 'c': 'é', 'd': 0x110000}
		result = apply(func(c rune) rune {
			asked = append(asked, c)
			return cmp.Or(changes[c], c)
		}, text)
		return asked, result
	}
	for _, text := range []string{"", "xyz", "a", "xabcdé", "x\xff", "\xffa\uFFFD\xc3", "\uFFFD"} {
		asked, got := transcript(StringsMap, text)
		wanted, want := transcript(strings.Map, text)
		if got != want || !slices.Equal(asked, wanted) {
			t.Errorf("%q: got %q after %q, want %q after %q", text, got, asked, want, wanted)
		}
	}
}
