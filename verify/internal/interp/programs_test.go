package interp

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"
)

var update = flag.Bool("update", false, "have the compiler write what TestPrograms wants")

func TestPrograms(t *testing.T) {
	const name = "testdata/programs.txtar"
	all, err := txtar.ParseFile(name)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(all.Files); i += 2 {
		file, want := all.Files[i], &all.Files[i+1]
		t.Run(file.Name, func(t *testing.T) {
			got := interpretedTranscript(t, string(file.Data))
			if *update && strings.HasPrefix(file.Name, "refused_") {
				want.Data = []byte(got)
			} else if *update {
				want.Data = []byte(compiledTranscript(t, string(file.Data)))
			}
			if got != string(want.Data) {
				t.Errorf("%s\nin\n%s", firstDifference(got, string(want.Data)), got)
			}
		})
	}
	if *update {
		if err := os.WriteFile(name, txtar.Format(all), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func interpretedTranscript(t *testing.T, src string) string {
	printed, err := interpret(t, src)
	var refusal *Refusal
	var panicked *Panic
	switch {
	case errors.As(err, &refusal):
		return fmt.Sprintf("%sline %d: %v\n", printed, refusal.Pos.Line, refusal)
	case errors.As(err, &panicked):
		return fmt.Sprintf("%sline %d: %v\n", printed, panicked.Pos.Line, panicked)
	}
	return printed + "(end)\n"
}

func compiledTranscript(t *testing.T, src string) string {
	var trace bytes.Buffer
	cmd := compiled(t, src)
	cmd.Stderr = &trace
	cmd.Env = append(cmd.Environ(), "TZ=")
	printed, err := cmd.Output()
	if err == nil {
		return string(printed) + "(end)\n"
	}
	message, _, _ := strings.Cut(trace.String(), "\n")
	line := regexp.MustCompile(`main\.go:(\d+)`).FindStringSubmatch(trace.String())[1]
	return fmt.Sprintf("%sline %s: %s\n", printed, line, message)
}

func TestPositionsFollowLineDirectives(t *testing.T) {
	const head = "package main\nfunc main() {\n//line book/a.md:40:1\n\ts := []int{}\n"
	_, err := interpret(t, head+"\t_ = /*line book/b.md:7:3*/s[2]\n}\n")
	const message = "runtime error: index out of range [2] with length 0"
	if p := new(Panic); !errors.As(err, &p) || p.Pos.String() != "book/b.md:7:4" || p.Message != message {
		t.Errorf("got %#v", err)
	}
	_, refusal := Lower(head + "\tgo print(len(s))\n}\n")
	const reason = "a go statement needs the compiler"
	if refusal == nil || refusal.Pos.String() != "book/a.md:41:2" || refusal.Error() != reason {
		t.Errorf("got %#v", refusal)
	}
}

func TestFaultsAreRefusals(t *testing.T) {
	for _, src := range []string{
		"", "package main", "package main\nfunc main() { x }",
		"package main\nimport \"os\"\nfunc main() { os.Exit(0) }",
	} {
		if program, refusal := Lower(src); program != nil || refusal == nil {
			t.Errorf("Lower(%q) = %v, %v", src, program, refusal)
		}
	}
	for damage, want := range map[string]string{
		"return":                "a program that yaegi ends early",
		"var s []int\ns[0] = 1": "code that yaegi fails on (reflect: slice index out of range)",
		"undefined()":           "code that yaegi fails on (",
	} {
		program, _ := LowerChecked("package main\nfunc main() {}")
		program.Source = strings.Replace(program.Source, "End()", damage+"\nEnd()", 1)
		err := Execute(program)
		if refusal := new(Refusal); !errors.As(err, &refusal) || !strings.HasPrefix(refusal.Construct, want) {
			t.Errorf("%q gives %v, want %s", damage, refusal, want)
		}
	}
}

func TestLoweringIsRepeatableAndConcurrent(t *testing.T) {
	files := archive(t, "programs.txtar")
	var wg sync.WaitGroup
	for i := 0; i < len(files); i += 2 {
		wg.Go(func() {
			first, _ := Lower(string(files[i].Data))
			second, _ := Lower(string(files[i].Data))
			if !reflect.DeepEqual(first, second) {
				t.Errorf("%s is lowered in two ways", files[i].Name)
			}
		})
	}
	wg.Wait()
}
