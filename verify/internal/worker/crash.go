package worker

import (
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

var (
	crashLine     = lazyRegexp(`(?m)(panic|fatal error): `)
	markdownFrame = lazyRegexp(`(?m)^\t(.*\.md):(\d+)`)
	address       = lazyRegexp(`0x[0-9a-f]{8,}|(\) )0x[0-9a-f]+`)
)

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// outOfMemory is what Go's runtime may say when it is refused memory.
var outOfMemory = []string{
	"out of memory", "cannot allocate memory", "failed to create new OS thread", "pthread_create failed",
	// The collector does not check every request for memory, and faults on one that was refused.
	"SIGSEGV: segmentation violation\nPC=", "unexpected signal during runtime execution",
}

// diagnose explains a child that died, from what Go's runtime wrote as it did.
func diagnose(stderr string, exit error, limits Limits) *Failure {
	before, trace, _ := strings.Cut(stderr, "\n\ngoroutine ")
	start := crashLine().FindStringIndex(before)
	fatal := start == nil || before[start[0]] == 'f'
	says := func(text string) bool { return fatal && strings.Contains(before, text) }
	switch limited := limits.Memory > 0; {
	case limited && says("stack overflow"):
		const message = "its calls nest too deep for the stack limit, a quarter of the memory limit: " +
			"is there endless recursion?"
		return &Failure{Cause: Exhausted, Message: message}
	case limited && slices.ContainsFunc(outOfMemory, says):
		message := "it needs more than " + formatBytes(limits.Memory) + ", the memory limit"
		return &Failure{Cause: Exhausted, Message: message}
	case start == nil && exit == nil:
		return &Failure{Message: "its process ended before the code did"}
	case start == nil:
		return &Failure{Message: "its process failed: " + withoutPath(exit)}
	}
	text, _, _ := strings.Cut(before[start[1]:], "\n[signal ")
	failure := &Failure{Message: panicMessage(strings.ReplaceAll(text, "\n\t", "\n"))}
	if fatal {
		failure.Message = "fatal error: " + firstLine(text)
	}
	if frame := markdownFrame().FindStringSubmatch(trace); frame != nil {
		line, _ := strconv.Atoi(frame[2])
		failure.Pos = token.Position{Filename: frame[1], Line: line}
	}
	return failure
}

// withoutPath drops the executable's path from an error in starting it.
func withoutPath(err error) string {
	text := err.Error()
	if strings.HasPrefix(text, "fork/exec ") {
		return text[strings.LastIndex(text, ": ")+2:]
	}
	return text
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// panicMessage words a panic in one short line that is the same on every run.
func panicMessage(text string) string {
	const longest = 500
	text = address().ReplaceAllString(strings.Join(strings.Fields(text), " "), "${1}0x…")
	if len(text) > longest {
		text = text[:longest] + "…"
	}
	text = strings.ToValidUTF8(text, "\uFFFD")
	if strings.HasPrefix(text, "nb.") || strings.HasPrefix(text, "nb: ") {
		return text
	}
	return "panic: " + text
}

// formatBytes spells a size as --memory takes it.
func formatBytes(n int64) string {
	units := []string{"bytes", "KiB", "MiB", "GiB", "TiB"}
	for len(units) > 1 && n >= 1024 && n%1024 == 0 {
		n /= 1024
		units = units[1:]
	}
	return fmt.Sprint(n, " ", units[0])
}

func formatDuration(d time.Duration) string {
	text := d.String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}
