package main

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func openBrowser(t *testing.T) context.Context {
	for _, name := range []string{os.Getenv("RECOUNT_BROWSER"), "chromium", "chromium-browser", "google-chrome"} {
		program, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
			chromedp.WSURLReadTimeout(2*time.Minute), chromedp.Flag("disable-component-update", true),
			chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
		ctx, quit := chromedp.NewExecAllocator(context.Background(), options...)
		t.Cleanup(quit)
		ctx, closeTab := chromedp.NewContext(ctx)
		t.Cleanup(closeTab)
		return ctx
	}
	t.Skip("not tested in a browser: there is no Chromium on PATH, and RECOUNT_BROWSER names none")
	return nil
}

// A server is recount serve at work on a folder, with its output in a file there.
type server struct {
	workplace
	process *exec.Cmd
	address string
}

// startServer serves a new book of these files.
func startServer(t *testing.T, files map[string]string, flags ...string) server {
	if runtime.GOOS == "windows" {
		t.Skip("the server cannot be interrupted from a test here")
	}
	s := server{workplace: workplace{t, t.TempDir(), []string{"RECOUNT_CACHE=" + t.TempDir()}}}
	for name, text := range files {
		s.save(name, text)
	}
	log, err := os.Create(filepath.Join(s.dir, "nohup.out"))
	s.check(err)
	defer log.Close()
	s.process = exec.Command("recount", append([]string{"serve", ".", "--port", "0", "-v"}, flags...)...)
	s.process.Dir = s.dir
	s.process.Env = append(os.Environ(), s.env...)
	s.process.Stdout, s.process.Stderr = log, log
	s.check(s.process.Start())
	t.Cleanup(s.stop)
	s.until("the server listens", func() bool { return strings.Contains(s.read("nohup.out"), "Ctrl-C") })
	s.address = strings.Fields(s.read("nohup.out"))[2]
	return s
}

func (s server) stop() {
	if s.process.ProcessState == nil {
		s.check(s.process.Process.Signal(os.Interrupt))
		s.check(s.process.Wait())
	}
}

// save writes a file as many editors do, by renaming a new one over it.
func (s server) save(name, text string) {
	path := filepath.Join(s.dir, name)
	s.check(os.MkdirAll(filepath.Dir(path), 0o777))
	s.check(os.WriteFile(path+"~", []byte(text), 0o666))
	s.check(os.Rename(path+"~", path))
}

func (s server) until(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting until %s; the server said:\n%s", what, s.read("nohup.out"))
		}
	}
}

func (s server) get(name string) string {
	response, err := http.Get(s.address + (&url.URL{Path: name}).EscapedPath())
	s.check(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	s.check(err)
	return string(body)
}

// await waits for a condition to hold in a tab.
func (s server) await(tab context.Context, condition string) {
	s.t.Helper()
	const names = `const $ = s => document.querySelector(s), panel = $('[id="serve:panel"]'), main = $("main"),
		holding = (selector, text) => [...main.querySelectorAll(selector)].find(e => e.textContent.includes(text)),
		top = text => Math.round(holding("p", text).getBoundingClientRect().top),
		mark = id => $('[id="claim:' + id + '"] .mark').textContent;`
	s.until(condition, func() bool {
		holds, _ := chromedp.Run(tab, chromedp.Evaluate[bool]("{"+names+"Boolean("+condition+")}"))
		return holds
	})
}

func TestThePreviewKeepsTheReadersPlace(t *testing.T) {
	t.Parallel()
	tab := openBrowser(t)
	hint := func(text string) string { return "<details><summary>Hint</summary>" + text + "</details>\n\n" }
	chapter := func(opening, prose string) string {
		return "# Sums\n\n" + opening + hint("Add them.") + strings.Repeat("Filler.\n\n", 50) + "Midway.\n\n" +
			strings.Repeat("Filler.\n\n", 50) + prose +
			"\n\n```go\nsum := 0\nfor i := 1; i <= 3; i++ {\n\tsum += i\n}\nnb.Result(\"sum\", sum)\n```\n"
	}
	s := startServer(t, map[string]string{
		"book.yaml": "css: [own.css]\n", "own.css": "", "sums.md": chapter("", "It is [six]{claim=sum}."),
	}, "--engine", "yaegi")
	s.check(chromedp.Do(tab, chromedp.EmulateViewport(1280, 800), chromedp.Navigate(s.address+"sums.html")))
	s.await(tab, `mark("sum") == "✓ confirmed" && panel.offsetHeight == 0 && document.fonts.status == "loaded"`)
	s.await(tab, `(holding("details", "Add them").open = true, scrollBy(0, top("Midway") - 300), top("Midway") == 300)`)
	const kept = `Math.abs(top("Midway") - 300) < 3 && holding("details", "Add them").open`

	// A banner, a fold and a paragraph come in above the reader.
	const above = "Filler.\n\n<details><summary>Hint</summary>Count.</details>\n\n"
	s.save("sums.md", chapter(above, "It is\n[seven]{claim=sum}. [x](<#\\<b\\>>)"))
	s.await(tab, `$(".trouble") && panel.innerText.includes("sums.md:212:1: ") && panel.innerText.includes("actual=6")`)
	s.await(tab, kept+` && !holding("details", "Count").open`)
	s.await(tab, `panel.innerText.includes("#<b>") && !panel.querySelector("b")`)
	s.await(tab, `panel.getBoundingClientRect().left >= $(".contents").getBoundingClientRect().right - 1`)

	// A panel that was shut stays shut, even when a new style sheet has the page loaded again.
	s.await(tab, `(panel.querySelector("details").open = false, sessionStorage.length)`)
	s.save("sums.md", chapter(above, "It is\n[eight]{claim=sum}."))
	s.await(tab, `main.innerText.includes("eight") && !panel.querySelector("details").open`)
	s.save("own.css", "h1 { color: rgb(1, 2, 3); padding-top: 5rem }")
	s.await(tab, `getComputedStyle($("h1")).color == "rgb(1, 2, 3)" && !panel.querySelector("details").open && `+kept)

	s.await(tab, `(panel.querySelector("details a").click(), top("eight") < 800)`)
	s.save("sums.md", chapter("", "Mended: [6]{claim=sum}."))
	s.await(tab, `top("Mended") < 800 && panel.offsetHeight == 0 && $(".source .copy")`)
	s.stop()
	s.await(tab, `panel.innerText.includes("has stopped") && getComputedStyle($(".mark")).opacity < 1`)
}

// counting is a chapter whose second block counts to a limit, for ever if that is negative.
func counting(id, limit string) string {
	return "It is [3]{claim=" + id + "}.\n\n```go\nn := 0\n```\n\n```go\nfor n != " + limit + " {\n\tn++\n}\n" +
		"nb.Result(\"" + id + "\", min(n, 3))\n```\n"
}

func TestThePreviewShowsEachVerdictAsItArrives(t *testing.T) {
	t.Parallel()
	tab := openBrowser(t)
	s := startServer(t, map[string]string{"a.md": counting("a", "3"), "b.md": counting("b", "3")}, "-j", "1")
	s.check(chromedp.Do(tab, chromedp.Navigate(s.address+"a.html")))
	s.await(tab, `mark("a") == "✓ confirmed" && panel.offsetHeight == 0`)

	s.save("a.md", counting("a", "-1"))
	s.await(tab, `mark("a") == "○ running" && /a.md:7: running compiled, for [1-9]\d*\ss/.test(panel.innerText)`)
	s.save("b.md", counting("b", "2"))
	s.until("the other chapter is judged by both engines", func() bool {
		return strings.Contains(s.get("b.html"), "refuted, unexpected</span>")
	})
	s.await(tab, `mark("a") == "○ running"`)

	// The compiler counts this far in about a second, and yaegi in minutes.
	s.save("a.md", counting("a", "2_000_000_000"))
	s.await(tab, `mark("a") == "✓ confirmed, one engine so far" && panel.innerText.includes("running under yaegi")`)
	if !strings.Contains(s.get("results.json"), "no results yet") {
		t.Error("results.json is served before the run has ended")
	}
}
