package main

import (
	"fmt"
	"path"
	"strings"
	"testing"
)

// TestDocumentedChapters checks, as a book by itself, each chapter that the manual shows in a fence marked markdown.
func TestDocumentedChapters(t *testing.T) {
	t.Parallel()
	found := 0
	for name, text := range manualPages(t) {
		fences, _ := splitPage(text)
		chapters := 0
		for _, f := range fences {
			if f.language == "markdown" {
				chapters++
				t.Run(fmt.Sprint(path.Base(name), ":", chapters), func(t *testing.T) { checkExample(t, f.text) })
			}
		}
		if opened := strings.Count(text, "`markdown\n"); opened != chapters {
			t.Errorf("%s opens %d chapters, but closes %d", name, opened, chapters)
		}
		found += chapters
	}
	if found == 0 {
		t.Error("no examples were found")
	}
}

func checkExample(t *testing.T, chapter string) {
	t.Parallel()
	w := workplace{t, t.TempDir(), nil}
	w.add("example.md", chapter)
	w.run(0, "recount check example.md --no-cache")
}
