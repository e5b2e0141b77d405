package main

import (
	"slices"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	tests := map[string][]string{
		"if n := f(); n > 0 {}":          nil,
		"if f(); n > 0 {}":               {"a.go:3: a side effect in a header"},
		"if n++; n > 0 {}":               {"a.go:3: a side effect in a header"},
		"switch n = f(); n {}":           {"a.go:3: a side effect in a header"},
		"// " + strings.Repeat("é", 113): nil,
		"// " + strings.Repeat("x", 114): {"a.go:3: 121 columns"},
	}
	for line, want := range tests {
		got, err := check("a.go", "package a\nfunc g() {\n\t"+line+"\n}\n")
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v; want %q", line, got, err, want)
		}
	}
}
