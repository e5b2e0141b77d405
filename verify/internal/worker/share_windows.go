package worker

import (
	"os"
	"os/exec"
	"syscall"
)

// share hands the file to the child, and returns the handle it has there.
func share(cmd *exec.Cmd, file *os.File) (uintptr, error) {
	handle := syscall.Handle(file.Fd())
	cmd.SysProcAttr = &syscall.SysProcAttr{AdditionalInheritedHandles: []syscall.Handle{handle}}
	err := syscall.SetHandleInformation(handle, syscall.HANDLE_FLAG_INHERIT, syscall.HANDLE_FLAG_INHERIT)
	return uintptr(handle), err
}
