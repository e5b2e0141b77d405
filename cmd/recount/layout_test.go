package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/recount/recount/"

// layers lists, most particular first, what the packages under each folder may
// import from this module. Data flows one way: read, run, judge, render.
var layers = []struct {
	folder  string
	imports []string
}{
	{"verify/nb", []string{"verify/internal/protocol", "verify/internal/snapshot", "verify/result"}},
	{"verify/result", nil},
	{"internal/book", []string{
		"internal/book", "internal/nearest", "internal/numeral", "internal/parallel", "internal/strs", "internal/tex",
		"verify/result",
	}},
	{"verify/internal/protocol", []string{"verify/result"}},
	{"verify/internal/harness", []string{"verify/internal/protocol", "verify/internal/snapshot", "verify/nb"}},
	{"verify/internal/worker", []string{"verify/internal/protocol"}},
	{"verify/internal/merge", []string{"verify/internal/protocol", "verify/result"}},
	{"verify/internal/cache", []string{"internal", "verify/internal/protocol"}},
	{"verify/internal/long/record", []string{"internal", "verify/internal/protocol"}},
	{"verify/internal/program", []string{
		"internal", "verify/internal/allowlist", "verify/internal/program", "verify/internal/protocol", "verify/result",
	}},
	{"verify/internal/snapshot", nil},
	{"verify/internal/interp", []string{
		"verify/internal/interp", "verify/internal/allowlist", "verify/internal/harness", "verify/nb",
	}},
	{"verify/internal/judge", []string{
		"internal/book", "internal/calc", "internal/nearest", "internal/numeral", "internal/plural", "internal/reals",
		"internal/strs", "internal/sums", "internal/tex", "internal/units", "verify/result",
	}},
	{"verify/internal/census", []string{"internal", "verify/internal/judge", "verify/result"}},
	{"verify", []string{"internal", "verify"}},
	{"report", []string{"internal", "report", "templates", "verify/result"}},
	{"templates", nil},
	{"internal/tools", []string{"internal", "verify", "report"}},
	{"internal", []string{"internal", "verify/result"}},
	{"cmd", []string{"internal", "report", "templates", "verify"}},
}

// bundled lists the packages of which every bundle holds a copy.
var bundled = []string{
	"internal/checksums", "internal/parallel", "verify/nb", "verify/result",
	"verify/internal/compare", "verify/internal/harness", "verify/internal/merge", "verify/internal/protocol",
	"verify/internal/snapshot", "verify/internal/standalone/rerun", "verify/internal/worker",
}

func under(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

// forbidden says why the package may not import the path, if it may not.
func forbidden(pkg, path string) string {
	inner, own := strings.CutPrefix(path, module)
	foreign := strings.Contains(strings.Split(path, "/")[0], ".") && !own
	switch {
	case under(path, "github.com/traefik/yaegi") && !under(pkg, "verify/internal/interp"):
		return "only interp imports yaegi"
	case foreign && under(pkg, bundled...):
		return "it is compiled offline, so it has only the standard library"
	case under(pkg, "verify/internal/judge") && under(path, "os", "io/fs", "net", "time"):
		return "the judge does no I/O"
	case !own:
		return ""
	}
	for _, layer := range layers {
		if under(pkg, layer.folder) && under(inner, layer.imports...) {
			return ""
		} else if under(pkg, layer.folder) {
			break
		}
	}
	return "imports run one way"
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(listing), module+"verify/internal/judge ") {
		t.Fatalf("go list missed packages:\n%s", listing)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		pkg := strings.TrimPrefix(fields[0], module)
		for _, path := range fields[1:] {
			if why := forbidden(pkg, path); why != "" {
				t.Errorf("%s imports %s, but %s", pkg, path, why)
			}
		}
	}
}
