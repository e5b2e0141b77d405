package generic

import (
	"math/rand/v2"
	"slices"
	"sort"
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

func TestShufflesMakeTheLibrarysSwaps(t *testing.T) {
	transcript := func(shuffle func(*rand.Rand, int, func(i, j int)), n int) (swaps []int) {
		random := rand.New(rand.NewPCG(1, uint64(n)))
		shuffle(random, n, func(i, j int) { swaps = append(swaps, i, j, random.IntN(9)) })
		return append(swaps, random.Int())
	}
	for n := range 70 {
		got, want := transcript(RandShuffle, n), transcript((*rand.Rand).Shuffle, n)
		if !slices.Equal(got, want) {
			t.Errorf("%d: got %v, want %v", n, got, want)
		}
	}
}
