package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/recount/recount/verify/result"
)

// queensChapter is a search that takes the compiler a moment and yaegi seconds. It is new code for each salt.
const queensChapter = "# Edit %d\n\nThere are [14,200]{claim=ways} ways.\n\n```go\n" + `
func queens(n, row, files, rising, falling int) (ways int) {
	if row == n {
		return 1
	}
	for file := range n {
		if bit := 1 << file; (files|rising|falling)&bit == 0 {
			ways += queens(n, row+1, files|bit, (rising|bit)<<1, (falling|bit)>>1)
		}
	}
	return ways
}
nb.Result("ways", queens(12, 0, 0, 0, 0)+%[1]d-%[1]d)
` + "```\n"

// afterASave returns a trial that adds the queens to the standard book, which is built already, and waits for their
// verdict: on the preview's page, or else from a check by the compiler alone.
func (b *bench) afterASave(served bool) trial {
	return func() (sample, error) {
		dir, _, err := b.fresh(b.recount(result.Yaegi, result.Compiler), standard)
		if err != nil {
			return sample{}, err
		}
		b.salt++
		save := func() error {
			text := fmt.Appendf(nil, queensChapter, b.salt)
			return os.WriteFile(filepath.Join(dir, "chapters", "queens.md"), text, 0o666)
		}
		if served {
			return b.preview(dir, save)
		}
		if err := save(); err != nil {
			return sample{}, err
		}
		return b.timed(dir, nil, b.recountPath, "check", "--engine", "compiler", "--cache", "cache")
	}
}

func (b *bench) preview(dir string, save func() error) (sample, error) {
	server := exec.CommandContext(b.ctx, b.recountPath, "serve", "--port", "0", "--cache", "cache")
	server.Dir = dir
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return sample{}, err
	}
	defer func() { _ = errors.Join(server.Process.Signal(os.Interrupt), server.Wait()) }()
	lines := bufio.NewScanner(stdout)
	lines.Scan()
	address := strings.Fields(lines.Text() + " ? ? ?")[2]
	lines.Scan() // the first build has ended

	start := time.Now()
	if err := save(); err != nil {
		return sample{}, err
	}
	for ; time.Since(start) < time.Minute; time.Sleep(10 * time.Millisecond) {
		response, err := http.Get(address + "queens.html")
		if err != nil {
			return sample{}, err
		}
		page, _ := io.ReadAll(response.Body) // a page that is cut short is asked for again
		response.Body.Close()
		if strings.Contains(string(page), `class="claim confirmed`) {
			return sample{wall: time.Since(start)}, nil
		}
	}
	return sample{}, errors.New("no verdict came in a minute")
}
