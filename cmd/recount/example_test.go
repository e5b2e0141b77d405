package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestTheWorkedExample follows docs/example/README.md. Without TeX it still does all but make the PDF.
func TestTheWorkedExample(t *testing.T) {
	t.Parallel()
	w := workplace{t, t.TempDir(), []string{"RECOUNT_CACHE=" + t.TempDir(), "GOPROXY=off", "GOFLAGS=", "GOWORK=off"}}
	w.env = append(w.env, "RECOUNT_TRUST=")
	w.check(os.CopyFS(w.dir, os.DirFS(filepath.Join("..", "..", "docs", "example"))))
	if status, _ := w.try("go list -deps ./allometry"); status != 0 {
		t.Skip(`gonum is not in the module cache: run "go mod download" in docs/example`)
	}
	hasTeX := true
	for _, program := range []string{"pdflatex", "bibtex", "pdftotext"} {
		_, err := exec.LookPath(program)
		hasTeX = hasTeX && err == nil
	}
	_, commands, _ := strings.Cut(w.read("README.md"), "```sh\n")
	commands, _, _ = strings.Cut(commands, "```")
	for command := range strings.Lines(commands) {
		if hasTeX || strings.HasPrefix(command, "recount") {
			w.run(0, command)
		}
	}

	t.Run("PDF", func(t *testing.T) {
		if !hasTeX {
			t.Skip("it needs pdflatex, bibtex and pdftotext")
		}
		checkExamplePDF(workplace{t, w.dir, w.env})
	})

	w.run(3, "recount check --paper paper.tex", "checks.tex is not checked, as not all of fit.md was run")

	unpacked := w.unzip("birds.zip")
	emptyCache := t.TempDir()
	unpacked.env = append(unpacked.env, "GOMODCACHE="+emptyCache, "RECOUNT_TRUST=")
	unpacked.run(0, "go run .", "The same as the record (results recomputed: 5, differences: 0)")
	unpacked.run(3, "recount audit .", "runs only with --trust")
	unpacked.run(0, "recount audit . --trust", "as recorded")
	if !strings.Contains(unpacked.read("imports/gonum.org/v1/gonum/LICENSE"), "The Gonum Authors") {
		t.Error("the bundle lacks gonum's licence")
	}

	for _, c := range []struct{ file, old, replacement, want string }{
		{"paper.tex", "0.942", "0.999", `paper.tex:36:`},
		{"chapters/birds.csv", "dipwing,13.4,", "dipwing,13.9,", "values.tex is out of date"},
		{"allometry/allometry.go", "len(birds)-2", "len(birds)", "checks.tex is out of date"},
	} {
		undo := w.edit(c.file, c.old, c.replacement)
		w.run(1, "recount check --trust --paper paper.tex", c.want)
		undo()
	}
}

func checkExamplePDF(w workplace) {
	for _, trouble := range []string{"undefined", "multiply defined", `Overfull \hbox`, "Rerun to get"} {
		if strings.Contains(w.read("paper.log"), trouble) {
			w.t.Errorf("paper.log says %q", trouble)
		}
	}
	w.run(0, "pdftotext paper.pdf")
	text := strings.Join(strings.Fields(w.read("paper.txt")), " ")
	for phrase, times := range map[string]int{
		"0.323 ± 0.020": 2, "Figure 1:": 1, "Figure 2": 1, "Table 1:": 1,
		"References": 1, "The Gonum Authors, 2025": 2,
	} {
		if got := strings.Count(text, phrase); got != times {
			w.t.Errorf("the PDF has %q %d times, want %d:\n%s", phrase, got, times, text)
		}
	}
}
