package main

import (
	"debug/buildinfo"
	"debug/elf"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

const module = "github.com/recount/recount"

func TestArchiveWorksWithoutGo(t *testing.T) {
	// With the flags of an ordinary build, Go's cache already holds the compiled packages.
	r := release{
		root: checkout(t, "tar", "sha256sum"), out: t.TempDir(),
		version: verify.Version(), flags: []string{"-ldflags=-s -w"},
	}
	if err := r.write([]string{"linux/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	name := "recount-" + r.version + "-linux-" + runtime.GOARCH
	run(t, r.out, nil, "sha256sum", "--check", "SHA256SUMS")
	run(t, r.out, nil, "tar", "-xzf", name+".tar.gz")
	program := filepath.Join(r.out, name, "recount")

	binary, err := elf.Open(program)
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Close()
	if binary.Section(".interp") != nil {
		t.Error("the program is not static")
	}
	info, err := buildinfo.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	wanted := []string{"GUST Font License", "SIL OPEN FONT LICENSE"}
	for _, linked := range info.Deps {
		wanted = append(wanted, "\n"+linked.Path+" "+linked.Version+": ")
	}
	notices := read(t, r.out, name, "NOTICES.txt")
	for _, want := range wanted {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if read(t, r.out, name, "docs", "figures.md") != read(t, r.root, "docs", "figures.md") {
		t.Error("the manual was not packed as it is")
	}

	home := t.TempDir()
	useAsNewcomer(t, program, []string{"PATH=" + home, "HOME=" + home}, r.version, "yaegi")
}

func TestGoInstallFromGit(t *testing.T) {
	root, repository, bin := checkout(t, "git"), t.TempDir(), t.TempDir()
	env := append(os.Environ(),
		"GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_ALLOW_PROTOCOL=file",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+repository+".insteadOf",
		"GIT_CONFIG_VALUE_0=https://"+module,
		"GOPRIVATE="+module, "GOSUMDB=off", "GOWORK=off", "GOBIN="+bin, "CGO_ENABLED=0")
	for _, role := range []string{"GIT_AUTHOR", "GIT_COMMITTER"} {
		env = append(env, role+"_NAME=test", role+"_EMAIL=test@example.invalid", role+"_DATE=2001-02-03T04:05:06Z")
	}
	// A repository of the working tree as it stands, whatever history the checkout has.
	git := func(args ...string) string {
		return run(t, root, env, "git", append([]string{"--git-dir=" + repository, "--work-tree=" + root}, args...)...)
	}
	git("init")
	git("add", "--all")
	git("commit", "--message=Snapshot")
	snapshot := "20010203040506-" + git("rev-parse", "HEAD")[:12]

	t.Cleanup(func() { forget(t, "v0.0.0-"+snapshot) })
	run(t, bin, env, "go", "install", "-ldflags=-s -w", module+"/cmd/recount@latest")
	useAsNewcomer(t, filepath.Join(bin, "recount"), os.Environ(), verify.Version()+"+"+snapshot, "yaegi", "compiler")
}

// useAsNewcomer starts a book in an empty folder and builds it.
func useAsNewcomer(t *testing.T, program string, env []string, version string, engines ...result.Engine) {
	dir := t.TempDir()
	if got := strings.Fields(run(t, dir, env, program, "--version")); !slices.Contains(got, version) {
		t.Errorf("--version prints %q, want %s", got, version)
	}
	run(t, dir, env, program, "init")
	run(t, dir, env, program, "build", "--cache", t.TempDir())

	var book result.Book
	if err := json.Unmarshal([]byte(read(t, dir, "out", "results.json")), &book); err != nil {
		t.Fatal(err)
	}
	confirmed, plotted := false, false
	for _, chapter := range book.Chapters {
		for _, claim := range chapter.Claims {
			confirmed = confirmed || claim.Verdict == result.Confirmed && slices.Equal(claim.Engines, engines)
		}
		page := read(t, dir, "out", strings.TrimSuffix(chapter.File, ".md")+".html")
		plotted = plotted || strings.Contains(page, "chart-plot")
	}
	if book.Version != version || !confirmed || !plotted {
		t.Errorf("the book is of version %s; a claim confirmed by %v: %v; a plot: %v",
			book.Version, engines, confirmed, plotted)
	}
}

// checkout returns the top of the checkout, or skips the test if it cannot run.
func checkout(t *testing.T, tools ...string) string {
	if testing.Short() {
		t.Skip("it links the whole program")
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	root, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	// go test reuses a pass until a file that the test itself looked at changes.
	for _, source := range []string{"cmd", "internal", "report", "templates", "verify"} {
		look := func(_ string, _ fs.DirEntry, err error) error { return err }
		if err := filepath.WalkDir(filepath.Join(root, source), look); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// forget takes the snapshot out of Go's module cache. The test shares that
// cache, since with one of its own it would compile every dependency again.
func forget(t *testing.T, version string) {
	cache := strings.TrimSpace(run(t, ".", nil, "go", "env", "GOMODCACHE"))
	source := filepath.Join(cache, module+"@"+version)
	unlock := func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, 0o700) }
	_ = filepath.WalkDir(source, unlock) // it may never have arrived
	downloads, _ := filepath.Glob(filepath.Join(cache, "cache", "download", module, "@v", version+".*"))
	for _, path := range append(downloads, source) {
		if err := os.RemoveAll(path); err != nil {
			t.Error(err)
		}
	}
}

func run(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = dir, env
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
