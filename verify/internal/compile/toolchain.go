// Package compile builds units with the user's Go toolchain, offline, in a temporary module.
package compile

import (
	"context"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/recount/recount/verify/internal/allowlist"
)

// A Toolchain is a go command that is new enough.
type Toolchain struct {
	path    string
	Version string // such as "go1.26.8"
}

// Find returns the go on PATH, or says why there is none to use.
func Find(ctx context.Context) (*Toolchain, error) {
	path, err := exec.LookPath("go")
	if err != nil {
		return nil, errors.New("there is no go command on PATH")
	}
	t := &Toolchain{path: path}
	out, err := versionFile(path)
	if err != nil {
		out, err = t.run(ctx, os.TempDir(), nil, "env", "GOVERSION")
	}
	for word := range strings.FieldsSeq(out) { // a development build says "devel go1.27-abcdef …"
		if version.IsValid(word) && t.Version == "" {
			t.Version = word
		}
	}
	switch {
	case err != nil || t.Version == "":
		return nil, errors.New("the go command on PATH does not give its version")
	case version.Compare(version.Lang(t.Version), "go"+allowlist.GoVersion) < 0:
		return nil, fmt.Errorf("the go command on PATH is %s, and Go %s is needed", t.Version, allowlist.GoVersion)
	}
	return t, nil
}

// versionFile reads the version of a go command that stands in its own distribution, which is quicker than asking it.
func versionFile(command string) (string, error) {
	command, err := filepath.EvalSymlinks(command)
	if err != nil {
		return "", err
	}
	root := filepath.Dir(filepath.Dir(command))
	if _, err := os.Stat(filepath.Join(root, "pkg", "tool")); err != nil {
		return "", err
	}
	text, err := os.ReadFile(filepath.Join(root, "VERSION"))
	return string(text), err
}

// run runs the go command so that none of the user's settings can change what it builds, or take it online.
func (t *Toolchain) run(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, t.path, args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(),
		"GOTOOLCHAIN=local", "GOWORK=off", "GOPROXY=off", "GOFLAGS=", "GOENV=off", "GO111MODULE=on", "CGO_ENABLED=0",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "GOAMD64=", "GOEXPERIMENT=", "GODEBUG=", "GOFIPS140=", "PWD="+dir)
	cmd.Env = append(cmd.Env, env...)
	tie(cmd)
	// The tie is to this thread, which must not be one that ends early.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// buildEnv keeps the go command's scratch files in dir, and its build cache too if it has no other place.
func buildEnv(dir string) []string {
	env := []string{"GOTMPDIR=" + dir}
	if cache := os.Getenv("GOCACHE"); cache != "" && cache != "off" {
		return env
	}
	if home, err := os.UserCacheDir(); err == nil && os.MkdirAll(filepath.Join(home, "go-build"), 0o777) == nil {
		return append(env, "GOCACHE="+filepath.Join(home, "go-build"))
	}
	return append(env, "GOCACHE="+filepath.Join(dir, "go-build"))
}
