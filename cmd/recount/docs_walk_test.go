package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// A fence is a fenced block of a page of the manual.
type fence struct {
	lead     string // the last line of prose above it, if no other fence stands between
	language string
	text     string
}

// splitPage parts a page into its fences and the lines outside them.
func splitPage(page string) (fences []fence, prose []string) {
	var open fence
	closing := ""
	for line := range strings.Lines(page) {
		trimmed := strings.TrimSpace(line)
		word := strings.TrimLeft(trimmed, "`")
		switch {
		case closing != "" && trimmed == closing:
			fences = append(fences, open)
			open = fence{}
			closing = ""
		case closing != "":
			open.text += line
		case strings.HasPrefix(trimmed, "```") && !strings.Contains(word, "`"):
			closing = strings.TrimSuffix(trimmed, word)
			open.language = word
		case trimmed != "":
			open.lead = trimmed
			prose = append(prose, trimmed)
		}
	}
	return fences, prose
}

// TestWalkthroughs does what the tutorial, the README and the pages for each job tell their reader to do:
// it saves the files that they show, and runs their commands. docs/contributing.md gives the conventions.
func TestWalkthroughs(t *testing.T) {
	t.Parallel()
	var walked []string
	for name, text := range manualPages(t) {
		fences, _ := splitPage(text)
		if slices.ContainsFunc(fences, func(f fence) bool { return f.language == "console" }) {
			walked = append(walked, name)
			t.Run(name, func(t *testing.T) { walk(t, fences) })
		}
	}
	if !slices.Contains(walked, "docs/tutorial.md") {
		t.Errorf("the tutorial is not among the pages with commands: %v", walked)
	}
}

func walk(t *testing.T, fences []fence) {
	t.Parallel()
	w := workplace{t, t.TempDir(), []string{"RECOUNT_CACHE=" + t.TempDir()}}
	namesFile := regexp.MustCompile("`([\\w/]+\\.\\w+)`:$")
	for _, f := range fences {
		file := namesFile.FindStringSubmatch(f.lead)
		switch {
		case f.language == "console":
			for _, step := range strings.Split("\n"+f.text, "\n$ ")[1:] {
				command, shown, _ := strings.Cut(step, "\n")
				w.runAsShown(command, strings.TrimSpace(shown))
			}
		case file != nil && f.language == "diff":
			removed, added, _ := strings.Cut(strings.TrimPrefix(f.text, "-"), "\n+")
			w.edit(file[1], removed+"\n", added)
		case file != nil:
			w.add(file[1], f.text)
		}
	}
}

// add makes a file of the text, or puts the text at the end of one that exists.
func (w workplace) add(name, text string) {
	path := filepath.Join(w.dir, name)
	if _, err := os.Stat(path); err == nil {
		text = w.read(name) + "\n" + text
	}
	w.check(os.MkdirAll(filepath.Dir(path), 0o777))
	w.check(os.WriteFile(path, []byte(text), 0o666))
}

// runAsShown runs a line of shell. It must print what is shown, news of its progress aside; or, if nothing is, succeed.
func (w workplace) runAsShown(command, shown string) {
	for phrase, program := range map[string]string{"pdflatex ": "pdflatex", "--to pdf": "chromium"} {
		if _, err := exec.LookPath(program); err != nil && strings.Contains(command, phrase) {
			w.t.Logf("without %s, left out: %s", program, command)
			return
		}
	}
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir = w.dir
	cmd.Env = append(cmd.Environ(), w.env...)
	out, err := cmd.CombinedOutput()
	progress := regexp.MustCompile(`(?m)^(.*compiling.*|[^\s:]+:\d+: .*)\n`)
	got := strings.TrimSpace(progress.ReplaceAllString(string(out), ""))
	switch {
	case shown == "" && err != nil:
		w.t.Errorf("%s: %v\n%s", command, err, out)
	case shown != "" && got != shown:
		w.t.Errorf("%s prints\n%s\nbut the page shows\n%s", command, got, shown)
	}
}

// TestCommonErrors holds each message in docs/errors.md to what a book full of faults really draws.
func TestCommonErrors(t *testing.T) {
	t.Parallel()
	w := workplace{t, t.TempDir(), nil}
	archive, err := txtar.ParseFile(filepath.Join("testdata", "errors.txtar"))
	w.check(err)
	w.check(txtar.Write(archive, w.dir))
	var messages []string
	row := regexp.MustCompile("(?m)^\\| `(.+?)` \\|")
	for _, match := range row.FindAllStringSubmatch(manualPages(t)["docs/errors.md"], -1) {
		messages = append(messages, match[1])
	}
	if len(messages) == 0 {
		t.Fatal("no messages were found")
	}
	w.run(2, "recount check --no-cache --engine yaegi", messages...)
}
