// Package compile builds units with the user's Go toolchain, offline, in a temporary module.
package compile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/recount/recount/verify/internal/allowlist"
)

// A Toolchain is a go command that is new enough.
type Toolchain struct {
	path    string
	root    string // the user's GOROOT, if the command cannot do without it
	Version string // such as "go1.26.8"
}

// versionLimit bounds the wait for a go command to give its version, which takes it a few milliseconds.
const versionLimit = 10 * time.Second

// ErrNoGo is the error of Find where Go is not installed.
var ErrNoGo = errors.New("there is no go command on PATH")

// Find returns the go on PATH, or says why there is none to use.
func Find(ctx context.Context) (*Toolchain, error) {
	path, err := exec.LookPath("go")
	if err != nil {
		return nil, ErrNoGo
	}
	t := &Toolchain{path: path}
	out, err := t.run(ctx, versionLimit, os.TempDir(), "env", "GOVERSION")
	if strings.Contains(out, "cannot find GOROOT") { // it was moved out of its distribution
		t.root = os.Getenv("GOROOT")
		out, err = t.run(ctx, versionLimit, os.TempDir(), "env", "GOVERSION")
	}
	if err != nil {
		return nil, fmt.Errorf("the go command on PATH does not give its version: %.200s", reason(out, err))
	}
	words := strings.Fields(out) // a development build says "devel go1.27-abcdef …"
	i := slices.IndexFunc(words, version.IsValid)
	if i < 0 {
		return nil, errors.New("the go command on PATH does not give its version")
	}
	t.Version = words[i]
	if version.Compare(version.Lang(t.Version), "go"+allowlist.GoVersion) < 0 {
		return nil, fmt.Errorf("the go command on PATH is %s, and Go %s is needed", t.Version, allowlist.GoVersion)
	}
	return t, nil
}

// run runs the go command, and returns all that it printed.
func (t *Toolchain) run(ctx context.Context, limit time.Duration, dir string, args ...string) (string, error) {
	var out strings.Builder
	err := t.start(ctx, limit, dir, args, func(cmd *exec.Cmd) {
		cmd.Stdout = &out
		cmd.Stderr = &out
	})
	if errors.Is(err, errStopped) {
		return "", err
	}
	return out.String(), err
}

var errStopped = errors.New("it was stopped")

// start runs the go command so that none of the user's settings can change what it builds, or take it online.
// prepare has the last word on the command.
func (t *Toolchain) start(
	ctx context.Context, limit time.Duration, dir string, args []string, prepare func(*exec.Cmd),
) error {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	cmd := exec.CommandContext(limited, t.path, args...)
	cmd.Dir = dir
	cmd.Env = append(slices.DeleteFunc(os.Environ(), isGoSetting),
		"GOENV=off", "GOTOOLCHAIN=local", "GOWORK=off", "GOPROXY=off", "CGO_ENABLED=0",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "GOCACHE="+buildCache(dir), "GOTMPDIR="+dir, "PWD="+dir)
	if t.root != "" {
		cmd.Env = append(cmd.Env, "GOROOT="+t.root)
	}
	cmd.WaitDelay = time.Second // for whatever it started, and that holds its output open
	prepare(cmd)
	tie(cmd)
	// The tie is to this thread, which must not be one that ends early.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	err := cmd.Run()
	if err != nil && limited.Err() != nil && ctx.Err() == nil {
		return fmt.Errorf("%w after %v, the limit", errStopped, limit)
	}
	return err
}

// isGoSetting reports whether NAME=value could change a build. The go command's names begin with GO, and those of
// version managers, such as GOENV_VERSION, are told from them by an underscore.
func isGoSetting(variable string) bool {
	name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
	return strings.HasPrefix(name, "GO") && !strings.Contains(name, "_") && name != "GOMAXPROCS"
}

// buildCache returns the user's build cache, if it can be used, or else the usual one, or else one in dir.
func buildCache(dir string) string {
	places := []string{os.Getenv("GOCACHE")}
	if home, err := os.UserCacheDir(); err == nil {
		places = append(places, filepath.Join(home, "go-build"))
	}
	for _, place := range places {
		if filepath.IsAbs(place) && os.MkdirAll(place, 0o777) == nil {
			return place
		}
	}
	return filepath.Join(dir, "go-build")
}

// reason puts on one line what a go command said as it failed or, if it said nothing, how it ended.
func reason(out string, err error) string {
	return cmp.Or(strings.Join(strings.Fields(out), " "), err.Error())
}
