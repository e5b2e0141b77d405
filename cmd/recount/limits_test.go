package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestLimits runs testdata/limits.txtar, which makes its outsize input with:
//
//	repeat FILE [COUNT TEXT]...   write each text, with Go's escapes, so many times
func TestLimits(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Files: []string{filepath.Join("testdata", "limits.txtar")},
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "repeat": repeat},
	})
}

func repeat(ts *testscript.TestScript, _ bool, args []string) {
	var content strings.Builder
	for i := 1; i < len(args); i += 2 {
		count, err := strconv.Atoi(args[i])
		ts.Check(err)
		text, err := strconv.Unquote(`"` + args[i+1] + `"`)
		ts.Check(err)
		content.WriteString(strings.Repeat(text, count))
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content.String()), 0o666))
}
