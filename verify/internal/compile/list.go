package compile

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// List runs "go list -e" in a folder, offline, and returns its standard output. It may compile, with -export.
// modules is the module cache, or is empty if none is needed.
func (t *Toolchain) List(ctx context.Context, dir, modules string, args []string) (string, error) {
	var out, complaints bytes.Buffer
	err := t.start(ctx, buildLimit, dir, slices.Concat([]string{"list", "-e"}, args), func(cmd *exec.Cmd) {
		cmd.Stdout = &out
		cmd.Stderr = &complaints
		cmd.Env = append(cmd.Env, "GOSUMDB=off", "GOMODCACHE="+modules, "GOTMPDIR=") // dir may be the author's
	})
	if err != nil {
		return "", errors.New(reason(complaints.String(), err))
	}
	return out.String(), nil
}

// ModuleCache returns the folder where the user's go command keeps what it downloads, or "" if it does not say.
func (t *Toolchain) ModuleCache(ctx context.Context) string {
	var out bytes.Buffer
	err := t.start(ctx, versionLimit, os.TempDir(), []string{"env", "GOMODCACHE"}, func(cmd *exec.Cmd) {
		cmd.Stdout = &out
		for _, name := range []string{"GOENV", "GOPATH", "GOMODCACHE"} {
			cmd.Env = append(cmd.Env, name+"="+os.Getenv(name))
		}
	})
	if err != nil {
		return ""
	}
	return strings.TrimSpace(out.String())
}
