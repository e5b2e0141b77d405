// Package latextest runs TeX's programs for tests.
package latextest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Folder writes files into a new temporary folder, and returns it.
func Folder[Data string | []byte](t *testing.T, files map[string]Data) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Run returns what a program prints. The test fails if the program does, and is skipped if there is none.
func Run(t *testing.T, dir, program string, arguments ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s is not installed", program)
	}
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Dir = dir
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out[max(0, len(out)-1500):])
	}
	return string(out)
}

// Compile runs pdflatex on name.tex, and returns what it prints. A character that its font lacks is an error.
func Compile(t *testing.T, dir, name string) string {
	t.Helper()
	return Run(t, dir, "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "-jobname="+name,
		`\tracinglostchars=3 \input{`+name+".tex}")
}

// Text returns the words of name.pdf, with one blank between them.
func Text(t *testing.T, dir, name string) string {
	t.Helper()
	return strings.Join(strings.Fields(Run(t, dir, "pdftotext", "-raw", name+".pdf", "-")), " ")
}
