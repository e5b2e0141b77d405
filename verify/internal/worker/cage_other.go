//go:build !linux

package worker

import (
	"os"
	"os/exec"
)

func self() (string, error) { return os.Executable() }

// startCaged starts the command, and returns the means to wait for it. Here
// the child watches its own memory and its parent; see the harness.
func startCaged(cmd *exec.Cmd, _ Limits) (wait func() error, err error) { return cmd.Wait, cmd.Start() }
