//go:build !linux

package worker

import (
	"os"
	"os/exec"
)

func self() (string, error) { return os.Executable() }

// caged runs the command, calling during once it has started. Here the child
// watches its own memory and its parent; see the harness.
func caged(cmd *exec.Cmd, _ Limits, during func()) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	during()
	return cmd.Wait()
}
