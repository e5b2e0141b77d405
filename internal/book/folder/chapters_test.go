package folder

import (
	"slices"
	"testing"
)

func TestNaturalOrder(t *testing.T) {
	want := []string{"1.md", "02.md", "10.md", "a.md", "a", "a-2.md", "a-10.md", "B.markdown", "c.md"}
	got := slices.Clone(want)
	slices.Reverse(got)
	slices.SortFunc(got, naturalOrder)
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
