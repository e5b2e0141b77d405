package interp

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// interpret lowers and runs a program, by way of JSON as between processes, and returns what it printed.
func interpret(t testing.TB, src string) (string, error) {
	t.Helper()
	lowered, refusal := Lower(src)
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
