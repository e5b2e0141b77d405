//go:build !linux

package compile

import "os/exec"

// tie has nothing to do here: a cancelled go command's compilers end by themselves.
func tie(*exec.Cmd) {}
