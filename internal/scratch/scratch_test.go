package scratch

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyTheFoldersOfTheDeadAreSwept(t *testing.T) {
	temp := t.TempDir()
	for _, variable := range []string{"TMPDIR", "TMP"} {
		t.Setenv(variable, temp)
	}
	living, remove, err := Make("test")
	if err != nil {
		t.Fatal(err)
	}
	dead := filepath.Join(temp, "recount-test-1", inner)
	users := filepath.Join(temp, "recount-checkout", inner)
	unlocked := filepath.Join(dead, "..", ownerFile)
	err = errors.Join(os.MkdirAll(dead, 0o777), os.MkdirAll(users, 0o777), os.WriteFile(unlocked, nil, 0o666))
	if err != nil {
		t.Fatal(err)
	}
	expect := func(dir string, stays bool) {
		t.Helper()
		if _, err := os.Stat(filepath.Dir(dir)); (err == nil) != stays {
			t.Errorf("%s: %v; want it to stay: %v", dir, err, stays)
		}
	}
	Sweep()
	expect(living, true)
	expect(users, true)
	expect(dead, false)
	remove()
	expect(living, false)
}
