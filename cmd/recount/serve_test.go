package main

import (
	"bufio"
	"context"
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

func TestServeReloadsThePage(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("the server cannot be interrupted from a test here")
	}
	tab, dir, temp := openBrowser(t), t.TempDir(), t.TempDir()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	saveByRename := func(prose string) {
		text := "# Sums\n\n<details id=x><summary>Hint</summary>Add.</details>\n\n" +
			strings.Repeat("Filler.\n\n", 100) +
			prose + "\n\n```go\nsum := 0\nfor i := 1; i <= 3; i++ {\n\tsum += i\n}\nnb.Result(\"sum\", sum)\n```\n"
		must(os.WriteFile(filepath.Join(dir, ".new"), []byte(text), 0o666))
		must(os.Rename(filepath.Join(dir, ".new"), filepath.Join(dir, "sums.md")))
	}
	await := func(condition string) {
		t.Helper()
		const names = `const panel = document.getElementById("serve:panel"), main = document.querySelector("main"),
			hint = [...main.querySelectorAll("details")].find(d => d.textContent.includes("Hint"));`
		for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(50 * time.Millisecond) {
			holds, err := chromedp.Run(tab, chromedp.Evaluate[bool]("{"+names+"Boolean("+condition+")}"))
			if holds {
				return
			}
			if time.Now().After(deadline) {
				t.Fatalf("%s does not hold (%v)", condition, err)
			}
		}
	}

	saveByRename("It is [six]{claim=sum}.")
	server := exec.CommandContext(t.Context(), "recount", "serve", dir, "--port", "0", "--cache", t.TempDir())
	server.Env = append(os.Environ(), "TMPDIR="+temp)
	stdout, err := server.StdoutPipe()
	must(err)
	must(server.Start())
	greeting, err := bufio.NewReader(stdout).ReadString('\n')
	must(err)
	must(chromedp.Do(tab, chromedp.Navigate(strings.Fields(greeting)[2]+"sums.html")))
	await(`main.innerText.includes("six") && panel.offsetHeight == 0`)
	await(`(hint.open = true, scrollTo({top: 900, behavior: "instant"}), scrollY == 900)`)

	saveByRename("It is [seven]{claim=sum}. [x](<#\\<b\\>>)")
	await(`main.innerText.includes("seven")`)
	await(`panel.innerText.includes("sums.md:205:7: ") && panel.innerText.includes("actual=6")`)
	await(`panel.innerText.includes("#<b>") && !panel.querySelector("b")`)
	await(`scrollY > 800 && hint.open`)

	saveByRename("Mended: [6]{claim=sum}.")
	await(`main.innerText.includes("Mended") && panel.offsetHeight == 0`)

	must(server.Process.Signal(os.Interrupt))
	must(server.Wait())
	await(`panel.innerText.includes("has stopped")`)
	if left, _ := filepath.Glob(filepath.Join(temp, "recount-serve-*")); left != nil {
		t.Errorf("left behind: %v", left)
	}
}
