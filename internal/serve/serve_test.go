package serve

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// A copier is a book whose one page is the text of its .md files,
// and of the file that one of them may name after a <.
type copier struct {
	root   string
	builds atomic.Int64
}

func (c *copier) Folder() string  { return c.root }
func (c *copier) Ignored() string { return filepath.Join(c.root, "cache") }

func (c *copier) Build(ctx context.Context, build Build) Outcome {
	c.builds.Add(1)
	var page []byte
	for _, pattern := range []string{"*.md", "*/*.md", "*/*/*.md"} {
		names, _ := filepath.Glob(filepath.Join(c.root, pattern))
		for _, name := range names {
			text, _ := os.ReadFile(name)
			if data, named := strings.CutPrefix(string(text), "<"); named {
				build.Reading(filepath.Join(c.root, data))
				text, _ = os.ReadFile(filepath.Join(c.root, data))
			}
			page = append(page, text...)
		}
	}
	switch string(page) {
	case "endless":
		<-ctx.Done()
	case "":
		return Outcome{Summary: "BROKEN", Failed: true, Problems: []Remark{{Text: "no <chapters>"}}}
	}
	files := map[string][]byte{"index.html": page, "results.json": page}
	return Outcome{File: func(name string) []byte { return files[name] }}
}

type served struct {
	*testing.T
	book    *copier
	address string
}

func start(t *testing.T) served {
	s := served{T: t, book: &copier{root: filepath.Join(t.TempDir(), "book")}}
	s.write("a.md", "first")
	listener, err := Listen(new(uint16))
	s.must(err)
	s.address = "http://" + listener.Addr().String()
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- Run(ctx, listener, s.book) }()
	t.Cleanup(func() {
		stop()
		s.must(<-done)
	})
	s.await("/", "first")
	return s
}

func (s served) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s served) path(name string) string { return filepath.Join(s.book.root, name) }

func (s served) write(name, text string) {
	s.must(os.MkdirAll(filepath.Dir(s.path(name)), 0o777))
	s.must(os.WriteFile(s.path(name), []byte(text), 0o666))
}

func (s served) request(method, host, path string) (status int, body string) {
	request, err := http.NewRequest(method, s.address+path, nil)
	s.must(err)
	request.Host = host
	response, err := http.DefaultClient.Do(request)
	s.must(err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	s.must(err)
	return response.StatusCode, string(data)
}

func (s served) await(path, want string) {
	s.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		_, body := s.request("GET", "", path)
		if strings.Contains(body, want) {
			return
		}
		if time.Now().After(deadline) {
			s.Fatalf("%s lacks %q:\n%s", path, want, body)
		}
	}
}

func TestEveryWayOfSaving(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("a.md", "in place")
	s.await("/", "in place")
	for _, text := range []string{"renamed once", "renamed twice"} {
		s.write(".a.md.new", text)
		s.must(os.Rename(s.path(".a.md.new"), s.path("a.md")))
		s.await("/", text)
	}
	for _, text := range []string{"in a new folder", "there again"} {
		s.write("part/b.md", text)
		s.await("/", text)
	}
	s.must(os.Rename(s.path("part"), s.path("moved")))
	for _, text := range []string{"in a moved folder", "and later"} {
		s.write("moved/b.md", text)
		s.await("/", text)
	}

	s.must(os.RemoveAll(s.book.root))
	s.await("/", "<li>no &lt;chapters&gt;</li>")
	s.await("/", "The book could not be built.")
	s.await("/results.json", "no results yet")
	for _, text := range []string{"restored", "still watched"} {
		s.write("a.md", text)
		s.await("/", text)
	}
}

func TestFoldersBelowAMovedOneAreWatched(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("a/deep/b.md", "before")
	s.await("/", "before")
	s.must(os.Rename(s.path("a"), s.path("c")))
	for _, text := range []string{"moved", "saved", "saved again"} {
		s.write("c/deep/b.md", text)
		s.await("/", text)
	}
	s.write("#1 puzzle.md", "oddly named")
	s.await("/", "oddly named")
}

func TestWhateverWasReadIsWatched(t *testing.T) {
	t.Parallel()
	s := start(t)
	for _, name := range []string{"games.log", ".hidden/deep/x", "node_modules/y~", "../outside"} {
		s.write("a.md", "<"+name)
		s.await("/", "could not be built")
		for _, text := range []string{"made ", "edited "} {
			s.write(name, text+name)
			s.await("/", text+name)
		}
	}
}

func TestANewFileInAFolderThatWasRead(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("../model/a.go", "")
	s.write("a.md", "<../model")
	s.await("/", "could not be built")
	time.Sleep(2 * checkEvery)
	before := s.book.builds.Load()
	s.write("../model/b.go", "")
	for deadline := time.Now().Add(30 * time.Second); s.book.builds.Load() == before; time.Sleep(quietFor) {
		if time.Now().After(deadline) {
			t.Fatal("no build followed")
		}
	}
}

func TestASaveAbandonsTheBuild(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("a.md", "endless")
	s.await("/", `<p role="status">Rebuilding: this page is out of date.`)
	s.write("a.md", "mended")
	s.await("/", "mended")
	s.await("/", `<p role="status" hidden>`)
}

func TestScratchFilesCauseNoBuild(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("nohup.out", "")
	time.Sleep(10 * quietFor)
	s.await("/", `<p role="status" hidden>`)
	s.must(os.Mkdir(s.path("cache"), 0o777))
	before := s.book.builds.Load()
	for _, name := range []string{
		".a.md.swp", "a.md~", "#a.md#", "4913", "serve.log", "cache/entry", ".git/index", "nohup.out",
	} {
		s.write(name, "x")
	}
	time.Sleep(2 * checkEvery)
	if after := s.book.builds.Load(); after != before {
		t.Errorf("%d builds, for nothing", after-before)
	}
}

func TestOnlyTheBookIsServed(t *testing.T) {
	t.Parallel()
	s := start(t)
	if !strings.HasPrefix(s.address, "http://127.0.0.1:") {
		t.Errorf("listening at %s", s.address)
	}
	for _, test := range []struct {
		method, host, path string
		status             int
	}{
		{"GET", "localhost:8080", "/results.json", http.StatusOK},
		{"GET", "elsewhere.test", "/", http.StatusForbidden},
		{"POST", "", "/", http.StatusMethodNotAllowed},
		{"GET", "", "/a.md", http.StatusNotFound},
		{"GET", "", "/gone.html", http.StatusNotFound},
		{"GET", "", "/%2e%2e" + filepath.ToSlash(strings.TrimPrefix(s.path("a.md"), os.TempDir())),
			http.StatusNotFound},
	} {
		if status, _ := s.request(test.method, test.host, test.path); status != test.status {
			t.Errorf("%v: got status %d", test, status)
		}
	}
}

func TestAPortInUse(t *testing.T) {
	taken, err := Listen(new(uint16))
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	port := uint16(taken.Addr().(*net.TCPAddr).Port)
	if _, err := Listen(&port); err == nil || !strings.HasSuffix(err.Error(), "choose another port with --port") {
		t.Errorf("got %v", err)
	}
}
