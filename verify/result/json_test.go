package result

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestMarshalIndentsAsTheLibraryDoes(t *testing.T) {
	awkward := []any{`a\`, `"{[,:]}"`, `\"`, "", "é\n", nil, -1.5, []int{}, map[string]any{}, [][]int{{}, {1}}}
	long := strings.Split(strings.Repeat("a,", 100_000), ",")
	for _, value := range []any{1, "a", []int{}, awkward, map[string]any{`":`: awkward, "b": true}, long, &Book{}} {
		want, _ := json.MarshalIndent(value, "", " ")
		got, err := Marshal(value)
		if err != nil || string(got) != string(want)+"\n" {
			t.Errorf("got %.200s, %v\nwant %.200s", got, err, want)
		}
	}
}

func TestMarshalEscapesWhatATerminalMayObey(t *testing.T) {
	got, _ := Marshal("<\x1b\x7f\u009b£")
	if want := `"<\u001b\u007f\u009b£"` + "\n"; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
