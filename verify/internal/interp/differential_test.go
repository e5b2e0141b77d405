package interp

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/verify/internal/allowlist"
)

var (
	programs  = flag.Int("programs", 100, "how many programs TestGenerated compares")
	firstSeed = flag.Int("seed", 0, "the number of TestGenerated's first program")
	keep      = flag.String("keep", "", "a folder in which TestGenerated leaves the programs that differ")
)

// compiled builds a program as recount does, and returns a command that runs it.
func compiled(t testing.TB, src string) *exec.Cmd {
	t.Helper()
	dir := t.TempDir()
	err := errors.Join(
		os.WriteFile(filepath.Join(dir, "main.go"), []byte(src), 0o666),
		os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module program\ngo "+allowlist.GoVersion+"\n"), 0o666),
	)
	if err != nil {
		t.Fatal(err)
	}
	const gcflags = "-gcflags=-d=fmahash=qn,variablemakehash=qn -dwarf=false"
	build := exec.Command("go", "build", gcflags, "-ldflags=-s -w", "-o", "program.exe")
	build.Dir = dir
	build.Env = append(os.Environ(), "GOGC=400", "GOWORK=off", "GOFLAGS=", "GOARCH="+runtime.GOARCH)
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	program := filepath.Join(dir, "program.exe")
	host, err := exec.Command("go", "env", "GOHOSTARCH").Output()
	if err != nil {
		t.Fatal(err)
	}
	if runtime.GOARCH == "arm64" && strings.TrimSpace(string(host)) != "arm64" { // this is make arm64
		return exec.Command("qemu-aarch64", program)
	}
	return exec.Command(program)
}

// TestGenerated holds the interpreter to the compiler on random programs.
func TestGenerated(t *testing.T) {
	const batch = 200 // programs to a compilation
	refusals, refused := map[string]int{}, 0
	reruns = 0
	clear(exercised)
	for from := *firstSeed; from < *firstSeed+*programs; from += batch {
		t.Run(fmt.Sprint(from), func(t *testing.T) {
			for _, construct := range compareBatch(t, from, min(from+batch, *firstSeed+*programs)) {
				refusals[construct]++
				refused++
			}
		})
	}
	for _, construct := range slices.Sorted(maps.Keys(refusals)) {
		t.Logf("%d refused: %s", refusals[construct], construct)
	}
	t.Logf("%d programs, %d refused, %d run again with checks", *programs, refused, reruns)
	t.Log("of the first 100, those with each shortcut:", exercised)
	for _, shortcut := range shortcuts {
		if *programs >= 100 && exercised[shortcut] == 0 {
			t.Errorf("no program has %s", shortcut)
		}
	}
	if *programs >= 100 && refused*5 > *programs {
		t.Error("more than a fifth are refused, which leaves too little compared")
	}
}

// shortcuts are operations that show what a hasty program has done. exercised counts the programs that have each.
var (
	shortcuts = []string{
		"Call", "Ask", "Assert", "Guess", "Disclose", "Fill", "Equal", "Append", "Slice", "Lookup", "Store",
		"Next", "New", "Extend", "Arrange", "an assignment",
	}
	exercised = map[string]int{}
)

func noteShortcuts(src string) {
	program, refusal := Lower(src)
	if refusal != nil {
		return
	}
	planned := map[string]bool{}
	for _, plan := range program.Plans {
		for _, action := range slices.Concat(plan.Batches...) {
			name := "an assignment"
			if action.To == nil {
				name, _, _ = strings.Cut(string(program.Symbols[action.Symbol].Text), " ")
			}
			planned[name] = true
		}
	}
	for _, shortcut := range shortcuts {
		if planned[shortcut] {
			exercised[shortcut]++
		}
	}
}

// compareBatch fails the test for each program that differs, if only before a refusal, and returns what was refused.
func compareBatch(t *testing.T, from, to int) (refusals []string) {
	const separator = "-- next program --\n"
	var sources []string
	const panicked = "(panicked)\n"
	const try = "func try(f func()) { defer func() { if recover() != nil { fmt.Print(%q) } }(); f() }\n"
	main := fmt.Sprintf(try, panicked) + "func main() {\n"
	for seed := from; seed < to; seed++ {
		sources = append(sources, randomProgram(seed))
		main += fmt.Sprintf("try(main_%d)\nfmt.Print(%q)\n", seed, separator)
	}
	out, err := compiled(t, shared+strings.Join(sources, "")+main+"}\n").Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range strings.Split(string(out), separator)[:len(sources)] {
		src := fmt.Sprintf("%s%sfunc main() { main_%d() }\n", shared, sources[i], from+i)
		got, err := interpret(t, src)
		if from == *firstSeed && i < 100 { // enough to show that they are met
			noteShortcuts(src)
		}
		if _, ok := errors.AsType[*Panic](err); ok {
			got += panicked
			err = nil
		}
		var refusal *Refusal
		if errors.As(err, &refusal) && !strings.Contains(refusal.Construct, "yaegi") && strings.HasPrefix(want, got) {
			refusals = append(refusals, refusal.Construct)
		} else if err != nil || got != want {
			t.Errorf("program %d: %v: %s", from+i, err, firstDifference(got, want))
			if *keep != "" {
				file := filepath.Join(*keep, fmt.Sprint(from+i, ".go"))
				if err := os.WriteFile(file, []byte(src), 0o666); err != nil {
					t.Error(err)
				}
			}
		}
	}
	return refusals
}

func firstDifference(got, want string) string {
	a, b := append(strings.Split(got, "\n"), "(the end)"), append(strings.Split(want, "\n"), "(the end)")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return fmt.Sprintf("line %d is\n\t%s\nand should be\n\t%s", i+1, a[i], b[i])
		}
	}
	return "the output is right"
}
