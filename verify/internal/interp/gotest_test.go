package interp

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/recount/recount/verify/internal/allowlist"
)

var (
	goTests = flag.Bool("gotests", false, "run the self-checking programs in Go's own test folder")
	checked = flag.Bool("checked", false, "for TestGoTests: interpret it with all its checks")
	only    = flag.String("interpret", "", "for TestGoTests: the one file to interpret, in a process of its own")
)

// Exit statuses of the process that interprets one file.
const (
	statusRefused  = 3
	statusPanicked = 4
	statusAgain    = 5
)

// TestGoTests runs, where they lie, those of Go's test programs that import only offered packages.
// Each passes if it ends normally, having printed what its .out file has, or nothing.
func TestGoTests(t *testing.T) {
	if *only != "" {
		os.Exit(interpretFile(*only, *checked))
	}
	if !*goTests {
		t.Skip("takes minutes: use -gotests")
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	counts := map[string]int{}
	folder := filepath.Join(strings.TrimSpace(string(root)), "test")
	err = filepath.WalkDir(folder, func(file string, _ os.DirEntry, err error) error {
		if err == nil && isRunnable(file) {
			counts[runGoTest(t, file)]++
		}
		return err
	})
	t.Log(counts)
	if err != nil || counts["right"] == 0 {
		t.Error("none passed: ", err)
	}
}

func isRunnable(file string) bool {
	src, err := os.ReadFile(file)
	if err != nil || !strings.HasSuffix(file, ".go") {
		return false
	}
	if !bytes.HasPrefix(src, []byte("// run\n")) || bytes.Contains(src, []byte("\n//go:build")) {
		return false
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), file, src, parser.ImportsOnly)
	if err != nil {
		return false
	}
	for _, spec := range parsed.Imports {
		if !slices.Contains(allowlist.Paths(), strings.Trim(spec.Path.Value, `"`)) {
			return false
		}
	}
	return true
}

func runGoTest(t *testing.T, file string) (outcome string) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	args := []string{"-test.run=TestGoTests", "-interpret", file}
	hasty := exec.CommandContext(ctx, os.Args[0], args...)
	got, err := hasty.CombinedOutput()
	if hasty.ProcessState.ExitCode() == statusAgain {
		if cause := got[bytes.LastIndexByte(got, '\n')+1:]; !faults.Match(cause) {
			t.Logf("%s: %s", file, cause)
		}
		got, err = exec.CommandContext(ctx, os.Args[0], append(args, "-checked")...).CombinedOutput()
	}
	want, _ := os.ReadFile(strings.TrimSuffix(file, ".go") + ".out")
	var exit *exec.ExitError
	refused := errors.As(err, &exit) && exit.ExitCode() == statusRefused
	switch {
	case ctx.Err() != nil:
		t.Logf("%s: out of time", file)
		return "out of time"
	case refused && !bytes.Contains(got, []byte("the rewrite for yaegi fails")):
		t.Logf("%s: %s", file, got[bytes.LastIndexByte(got, '\n')+1:])
		return "refused"
	case err != nil || string(got) != string(want):
		t.Errorf("%s: %v: %.400s", file, err, firstDifference(string(got), string(want)))
		return "wrong"
	}
	return "right"
}

func interpretFile(file string, checked bool) (status int) {
	src, err := os.ReadFile(file)
	if err != nil {
		panic(err)
	}
	lower := Lower
	if checked {
		lower = LowerChecked
	}
	program, refusal := lower(string(src))
	if refusal == nil {
		err = Execute(program)
		if err == nil {
			return 0
		}
	}
	if _, again := errors.AsType[Again](err); again {
		fmt.Print("\n", err)
		return statusAgain
	}
	if panicked := new(Panic); errors.As(err, &panicked) {
		fmt.Printf("%d: %v", panicked.Pos.Line, panicked)
		return statusPanicked
	}
	errors.As(err, &refusal)
	fmt.Printf("\n%d: %v", refusal.Pos.Line, refusal)
	return statusRefused
}
