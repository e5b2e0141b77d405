package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// spinning returns the /proc folder of a child of the process that is running a unit.
func spinning(parent int) string {
	stats, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, stat := range stats {
		text, _ := os.ReadFile(stat)
		environment, _ := os.ReadFile(filepath.Join(filepath.Dir(stat), "environ"))
		isChild := strings.Contains(string(text), fmt.Sprintf("\nPPid:\t%d\n", parent))
		if isChild && strings.Contains(string(environment), "RECOUNT_CHANNEL=") {
			return filepath.Dir(stat)
		}
	}
	return ""
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until ", what)
		}
	}
}

func TestNoChildOutlivesRecount(t *testing.T) {
	for engine, signal := range map[string]syscall.Signal{"compiler": syscall.SIGINT, "yaegi": syscall.SIGKILL} {
		dir, temp := t.TempDir(), t.TempDir()
		const endless = "```go timeout=5m\nfor {\n}\n```\n"
		if err := os.WriteFile(filepath.Join(dir, "a.md"), []byte(endless), 0o666); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command("recount", "build", "a.md", "--no-cache", "--engine", engine)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "TMPDIR="+temp)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		defer func() { _ = cmd.Process.Kill() }()
		var child string
		eventually(t, "the unit runs", func() bool { child = spinning(cmd.Process.Pid); return child != "" })
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		_ = cmd.Wait()
		if signal == syscall.SIGINT && cmd.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("Ctrl-C gave %v", cmd.ProcessState)
		}
		eventually(t, "the child is gone", func() bool {
			stat, err := os.ReadFile(filepath.Join(child, "stat"))
			return err != nil || strings.Contains(string(stat), ") Z ")
		})
		written, _ := os.ReadDir(dir)
		if left, _ := os.ReadDir(temp); len(written) != 1 || len(left) != 0 {
			t.Errorf("after %v there remain %v and %v", signal, written, left)
		}
	}
}
