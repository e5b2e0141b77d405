//go:build unix

package report_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/recount/recount/internal/book/read"
)

// A launcher returns the command that shows a page, with its settings in an empty folder.
type launcher func(t *testing.T, page *url.URL, home string) []string

func chromium(t *testing.T, page *url.URL, home string) []string {
	return []string{
		needBrowser(t), "--headless", "--no-sandbox", "--disable-gpu", "--user-data-dir=" + home,
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + page.Hostname(), page.String(),
	}
}

func firefox(t *testing.T, page *url.URL, home string) []string {
	const offline = `user_pref("network.dns.disabled", true);
		user_pref("network.proxy.type", 0);
		user_pref("network.captive-portal-service.enabled", false);
		user_pref("network.connectivity-service.enabled", false);`
	if err := os.WriteFile(filepath.Join(home, "user.js"), []byte(offline), 0o644); err != nil {
		t.Fatal(err)
	}
	return []string{needProgram(t, "firefox-esr", "firefox"), "--headless", "--profile", home, page.String()}
}

// webKit is the browser of Debian's webkit2gtk-driver, which needs a screen.
func webKit(t *testing.T, page *url.URL, _ string) []string {
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
	return []string{needProgram(t, "xvfb-run"), "--auto-servernum", needProgram(t, found...), page.String()}
}

func needProgram(t *testing.T, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skipf("not installed: %v", names)
	return ""
}

// Each browser lays mathematics out in its own way, and they share no way of being driven. So the page measures itself.
func TestMathsAndCardsInEachEngine(t *testing.T) {
	b := read.Book(filepath.Join("testdata", "engines"))
	dir := written(t, b, confirmAll(b))
	html, htmlErr := os.ReadFile(filepath.Join(dir, "maths.html"))
	probe, probeErr := os.ReadFile(filepath.Join("testdata", "engines", "probe.js"))
	if htmlErr != nil || probeErr != nil {
		t.Fatal(htmlErr, probeErr)
	}
	for name, launch := range map[string]launcher{"Chromium": chromium, "Firefox": firefox, "WebKit": webKit} {
		t.Run(name, func(t *testing.T) {
			measured := make(chan string, 1)
			mux := http.NewServeMux()
			mux.Handle("/", http.FileServer(http.Dir(dir)))
			mux.HandleFunc("/maths.html", func(w http.ResponseWriter, _ *http.Request) {
				fmt.Fprint(w, strings.Replace(string(html), "</head>", `<script src="probe.js"></script></head>`, 1))
			})
			mux.HandleFunc("/probe.js", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(probe) })
			mux.HandleFunc("/measured", func(_ http.ResponseWriter, r *http.Request) {
				wrong, _ := io.ReadAll(r.Body)
				measured <- string(wrong)
			})
			server := httptest.NewServer(mux)
			defer server.Close()
			page, _ := url.Parse(server.URL + "/maths.html")
			if wrong := showUntil(t, launch, page, measured); wrong != "" {
				t.Error(wrong)
			}
		})
	}
}

// showUntil shows a page until it has measured itself, and then ends the browser with all its processes.
func showUntil(t *testing.T, launch launcher, page *url.URL, measured <-chan string) string {
	home := t.TempDir()
	arguments := launch(t, page, home)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, arguments[0], arguments[1:]...)
	command.Env = append(os.Environ(), "HOME="+home)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGTERM) }
	command.Stderr = io.Discard // so that Wait waits for every process that has the pipe
	command.WaitDelay = 20 * time.Second
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	wrong := "the page never reported"
	select {
	case wrong = <-measured:
	case <-ctx.Done():
	}
	cancel()
	_ = command.Wait() // it ends by the signal
	return wrong
}
