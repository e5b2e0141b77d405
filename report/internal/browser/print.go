package browser

import (
	"bytes"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/recount/recount/internal/scratch"
)

// patience is how long a browser may take before it counts as hung.
const patience = 10 * time.Minute

// Print returns a self-contained page as a PDF, with no date in it but the
// epoch. The browser gets a new profile, and can resolve no host.
func Print(ctx context.Context, program string, page []byte) ([]byte, error) {
	dir, remove, err := scratch.Make("pdf")
	if err != nil {
		return nil, err
	}
	defer remove()
	input, output := filepath.Join(dir, "book.html"), filepath.Join(dir, "book.pdf")
	if err := os.WriteFile(input, page, 0o600); err != nil {
		return nil, err
	}

	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(input), "/")}
	args := append(flags(), "--user-data-dir="+filepath.Join(dir, "profile"), "--print-to-pdf="+output)
	cmd := exec.CommandContext(limited, program, append(args, address.String())...)
	// Whatever else it writes goes into dir too.
	// TMPDIR is relative because a socket is made there, whose path must be short.
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "XDG_CONFIG_HOME="+dir, "TMPDIR=.")
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that it ends its own children
	cmd.WaitDelay = 2 * time.Second
	said, runErr := cmd.CombinedOutput()
	pdf, _ := os.ReadFile(output)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case limited.Err() != nil:
		return nil, fmt.Errorf("%s had not printed the book after %v", program, patience)
	case bytes.HasPrefix(pdf, []byte("%PDF-")) && bytes.HasSuffix(bytes.TrimSpace(pdf), []byte("%%EOF")):
		return renumbered(undated(pdf)), nil
	case runErr != nil:
		return nil, fmt.Errorf("%s could not print the book: %w%s", program, runErr, lastLine(said))
	}
	const needs = "it must be Chromium, Chrome or Edge, and able to use the temporary folder"
	return nil, fmt.Errorf("%s wrote no PDF: %s%s", program, needs, lastLine(said))
}

func flags() []string {
	flags := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-extensions",
		"--use-mock-keychain", "--password-store=basic",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
		"--no-pdf-header-footer", "--generate-pdf-document-outline", "--font-render-hinting=none", "--lang=en-US",
	}
	if os.Geteuid() == 0 { // where Chromium will not start with its sandbox
		flags = append(flags, "--no-sandbox")
	}
	return flags
}

func lastLine(output []byte) string {
	text := strings.TrimSpace(string(output))
	if text == "" {
		return ""
	}
	return " (" + text[strings.LastIndexByte(text, '\n')+1:] + ")"
}
