//go:build !windows

package worker

import (
	"os"
	"os/exec"
)

// share hands the file to the child, and returns the descriptor it has there.
func share(cmd *exec.Cmd, file *os.File) (uintptr, error) {
	cmd.ExtraFiles = []*os.File{file}
	return 3, nil
}
