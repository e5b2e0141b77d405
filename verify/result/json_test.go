package result

import (
	"testing"
)

func TestMarshalEscapesWhatATerminalMayObey(t *testing.T) {
	got, _ := Marshal("<\x1b\x7f\u009b£")
	if want := `"<\u001b\u007f\u009b£"` + "\n"; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
