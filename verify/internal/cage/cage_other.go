//go:build !linux

package cage

import "os/exec"

// Start starts the command, and returns the means to wait for it. Here the child watches its own memory and its
// parent; see the harness.
func Start(cmd *exec.Cmd, _ int64) (wait func() error, err error) { return cmd.Wait, cmd.Start() }
