package strs

import (
	"strings"
	"testing"
)

func TestAmong(t *testing.T) {
	for word, want := range map[string]bool{
		"tenth": true, "ten": true, "two": true, "": false, "te": false, "wo": false, "ten two": false,
	} {
		for _, list := range []string{"tenth ten two", " tenth ten two "} {
			if Among(word, list) != want {
				t.Errorf("%q in %q: want %v", word, list, want)
			}
		}
	}
}

func TestClip(t *testing.T) {
	for text, want := range map[string]string{"": "", "été": "ÉTÉ", "étés": "ÉTÉ…", strings.Repeat("é", 99): "ÉÉÉ…"} {
		if got := Clip(text, 3, strings.ToUpper); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
