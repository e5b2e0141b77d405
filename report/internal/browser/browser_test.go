package browser

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// fake writes a shell script that stands in for a browser.
func fake(t *testing.T, name, script string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o777); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFind(t *testing.T) {
	onPath, set, given := fake(t, "google-chrome", ""), fake(t, "set", ""), fake(t, "given", "")
	t.Setenv("PATH", filepath.Dir(onPath))
	for _, c := range []struct{ given, set, want string }{
		{"", "", onPath},
		{"", set, set},
		{given, set, given},
		{"absent", set, `the browser "absent" is not a program that can be run`},
		{"", "absent", `the browser "absent" that RECOUNT_BROWSER names is not a program that can be run`},
	} {
		t.Setenv(setting, c.set)
		got, err := Find(c.given)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestPrint(t *testing.T) {
	writes := func(pdf string) string {
		return `for a; do case $a in --print-to-pdf=*) printf '%b' "` + pdf + `" > "${a#*=}";; esac; done`
	}
	for script, want := range map[string]string{
		writes(`%PDF-\n/CreationDate (D:20260304050607+05'30')\n%%EOF`): "(D:19700101000000+00'00')\n%%EOF",

		writes(`%PDF-cut short`): "wrote no PDF: " +
			"it must be Chromium, Chrome or Edge, and able to use the temporary folder",
		"echo noise; echo no display >&2; exit 3": "could not print the book: exit status 3 (no display)",
	} {
		got, err := Print(t.Context(), fake(t, "browser", script), nil)
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.HasSuffix(string(got), want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRenumbered(t *testing.T) {
	pdf := func(first, second, names, limits string) string {
		return strings.ReplaceAll("/ID (#"+first+")>>\n/ID (#"+second+")>>\n"+
			"/Headers [(#"+second+") (#"+first+")]>>\n/Alt (#83)\n"+
			"<</Limits ["+limits+"]\n/Names ["+names+"]>>\n", "#", "node000000")
	}
	want := pdf("01", "02", "(#01) 9 0 R (#02) 10 0 R", "(#01) (#02)")
	for _, printed := range []string{
		pdf("83", "86", "(#83) 9 0 R (#86) 10 0 R", "(#83) (#86)"),
		pdf("90", "82", "(#82) 10 0 R (#90) 9 0 R", "(#82) (#90)"),
	} {
		if got := string(renumbered([]byte(printed))); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}
