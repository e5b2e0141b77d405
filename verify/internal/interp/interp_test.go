package interp

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// interpret runs a program as recount does: hastily, and then if need be with its checks.
func interpret(t testing.TB, src string) (string, error) {
	t.Helper()
	printed, err := interpretBy(t, Lower, src)
	cause, again := errors.AsType[Again](err)
	if !again {
		return printed, err
	}
	reruns++
	if !faults.MatchString(string(cause)) {
		t.Errorf("the hasty run has failed for no fault of the program's: %s", cause)
	}
	checked, err := interpretBy(t, LowerChecked, src)
	if _, refused := errors.AsType[*Refusal](err); !refused && !strings.HasPrefix(checked, printed) {
		t.Errorf("the hasty run differs before its end: %s", firstDifference(printed, checked))
	}
	return checked, err
}

// reruns counts the programs that interpret has had to run twice.
var reruns int

// faults matches what may end a hasty run.
var faults = regexp.MustCompile(
	`^a panic$|failed check|deep recursion|out of range|divide by zero|nil map|nil pointer|zero Value|` +
		`uncomparable|unhashable`)

// interpretBy lowers and runs a program, by way of JSON as between processes, and returns what it printed.
func interpretBy(t testing.TB, lower func(string) (*Program, *Refusal), src string) (string, error) {
	t.Helper()
	lowered, refusal := lower(src)
	if refusal != nil {
		return "", refusal
	}
	var program Program
	if data, err := json.Marshal(lowered); err != nil || json.Unmarshal(data, &program) != nil {
		t.Fatal("the program does not survive JSON: ", err)
	}
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = out
	outcome := Execute(&program)
	os.Stdout = stdout
	printed, err := os.ReadFile(out.Name())
	if err := errors.Join(err, out.Close(), os.Remove(out.Name())); err != nil {
		t.Fatal(err)
	}
	return string(printed), outcome
}

func archive(t testing.TB, name string) []txtar.File {
	t.Helper()
	a, err := txtar.ParseFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return a.Files
}

func TestEngineCases(t *testing.T) {
	files := archive(t, "engine-cases.txtar")
	accepted, total := 0, len(files)/2
	for i := 0; i < len(files); i += 2 {
		name, want := files[i].Name, string(files[i+1].Data)
		got, err := interpret(t, string(files[i].Data))
		var refusal *Refusal
		switch {
		case errors.As(err, &refusal):
			t.Logf("%s:%d: %v", name, refusal.Pos.Line, err)
		case err != nil || strings.TrimSpace(got) != strings.TrimSpace(want):
			t.Errorf("%s printed\n%s(%v); want\n%s", name, got, err, want)
		default:
			accepted++
		}
	}
	t.Logf("%d of %d accepted", accepted, total)
	if accepted*10 < total*9 {
		t.Error("fewer than 90% are accepted")
	}
}
