//go:build !linux

package compile

import (
	"os/exec"
	"time"
)

// tie keeps a cancelled go command's compilers, which end by themselves, from being waited for.
func tie(cmd *exec.Cmd) { cmd.WaitDelay = time.Second }
