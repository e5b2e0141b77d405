package compile

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAGoThatHangsIsStopped(t *testing.T) {
	sleep, err := exec.LookPath("sleep")
	if err != nil {
		t.Skip("there is no sleep command")
	}
	_, err = (&Toolchain{path: sleep}).run(t.Context(), 20*time.Millisecond, t.TempDir(), "1000")
	if err == nil || err.Error() != "it was stopped after 20ms, the limit" {
		t.Errorf("got %v", err)
	}
}

// What the switches print would fill the message of a failed build.
func TestTheSwitchesAreQuiet(t *testing.T) {
	toolchain, err := Find(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	const source = "package p\nfunc F(n int) int { s := make([]int, n); return cap(append(s, 1)) }\n"
	if err := os.WriteFile(filepath.Join(dir, "p.go"), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	for switches, quiet := range map[string]bool{Switches: true, strings.ReplaceAll(Switches, "=q", "="): false} {
		out, err := toolchain.run(t.Context(), buildLimit, dir, "build", "-trimpath", "-gcflags="+switches, "p.go")
		if err != nil || (out == "") != quiet {
			t.Errorf("%s gives %q, %v", switches, out, err)
		}
	}
}
