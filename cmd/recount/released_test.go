package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// released names a file that the first release made.
func released(name string) string { return filepath.Join("testdata", "released", name) }

// succeed runs a program that must exit with status 0, and returns its standard output.
func succeed(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env = append(os.Environ(), "RECOUNT_CACHE="+t.TempDir())
	command.Stderr = &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s%s", program, args, err, stdout, &stderr)
	}
	return stdout
}

func readReleased(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(released(name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestAReleasedBookKeepsItsJSON(t *testing.T) {
	t.Parallel()
	decode := func(text []byte) map[string]any {
		var tree map[string]any
		if err := json.Unmarshal(text, &tree); err != nil {
			t.Fatal(err)
		}
		return tree
	}
	then := decode(readReleased(t, "results.json"))
	now := decode(succeed(t, "recount", "check", released("book"), "--strict", "--format", "json"))
	delete(then, "version")
	delete(then, "engines")
	for _, difference := range lost("", then, now) {
		t.Error(difference)
	}
}

// lost lists what one JSON value holds and a later one does not. The later one may have more keys.
func lost(path string, then, now any) (differences []string) {
	switch then := then.(type) {
	case map[string]any:
		now, _ := now.(map[string]any)
		for key, value := range then {
			differences = append(differences, lost(path+"."+key, value, now[key])...)
		}
	case []any:
		now, isList := now.([]any)
		if !isList || len(now) != len(then) {
			return []string{fmt.Sprintf("%s was %v, and is now %v", path, then, now)}
		}
		for i := range then {
			differences = append(differences, lost(fmt.Sprintf("%s[%d]", path, i), then[i], now[i])...)
		}
	default:
		if then != now {
			return []string{fmt.Sprintf("%s was %v, and is now %v", path, then, now)}
		}
	}
	return differences
}

func TestReleasedResultsAndBundlesPassAnAudit(t *testing.T) {
	t.Parallel()
	succeed(t, "recount", "audit", released("bundle.zip"), "--sample", "all")
	succeed(t, "recount", "audit", released("results.json"), released("book"))
}

func TestAReleasedClientOfTheAPIStillWorks(t *testing.T) {
	t.Parallel()
	client := filepath.Join(t.TempDir(), "client.exe")
	succeed(t, "go", "build", "-ldflags=-s -w", "-o", client, "./"+filepath.ToSlash(released("client")))
	got := succeed(t, client, released("book"), released("results.json"), t.TempDir())
	if want := readReleased(t, "client.out"); !bytes.Equal(got, want) {
		t.Errorf("it prints:\n%s\nbut printed:\n%s", got, want)
	}
}
