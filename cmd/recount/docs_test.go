package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestDocumentedChapters checks, as a book by itself, each chapter that the
// README or the manual shows in a fence of four backticks marked markdown.
func TestDocumentedChapters(t *testing.T) {
	t.Parallel()
	top := filepath.Join("..", "..")
	pages, _ := filepath.Glob(filepath.Join(top, "docs", "*.md"))
	readme, _ := filepath.Glob(filepath.Join(top, "README.md"))
	found := 0
	for _, page := range append(pages, readme...) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		var chapter strings.Builder
		opened := 0
		for i, line := range strings.Split(string(text), "\n") {
			switch mark := strings.TrimSpace(line); {
			case opened == 0 && mark == "````markdown":
				opened = i + 1
			case opened != 0 && mark == "````":
				checkExample(t, fmt.Sprint(filepath.Base(page), ":", opened), chapter.String())
				opened, found = 0, found+1
				chapter.Reset()
			case opened != 0:
				chapter.WriteString(line + "\n")
			}
		}
		if opened != 0 {
			t.Errorf("%s:%d: the fence is never closed", page, opened)
		}
	}
	if found == 0 {
		t.Error("no examples were found")
	}
}

func checkExample(t *testing.T, name, chapter string) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		file := filepath.Join(t.TempDir(), "example.md")
		if err := os.WriteFile(file, []byte(chapter), 0o666); err != nil {
			t.Fatal(err)
		}
		if out, err := exec.Command("recount", "check", file, "--no-cache").CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
	})
}
