package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// conclude lists the problems on standard error, writes the known disagreements and
// a summary of verdicts to out, and returns the exit status.
func (a *app) conclude(out io.Writer, b *verify.Book, res *result.Book) error {
	for _, chapter := range res.Chapters {
		for _, c := range chapter.Claims {
			if c.Expected && (c.Verdict == result.Refuted || c.Verdict == result.Improved) {
				printLine(out, "%s:%d:%d: %s, as pinned: claim %q by %s: %s",
					pathOf(b, chapter.File), c.Line, c.Column, c.Verdict, c.ID, c.By, disagreement(c))
			}
		}
	}
	a.listProblems(b, res)
	status := res.ExitStatus(a.Strict)
	if len(res.Chapters) > 0 {
		fmt.Fprintln(out, summary(res))
		if res.Paper != nil {
			printPaper(out, b, res.Paper)
		}
		fmt.Fprintln(out, meaning(res, status))
	}
	return exitStatus(status)
}

func (a *app) listProblems(b *verify.Book, res *result.Book) {
	for _, p := range res.Problems {
		p.File = pathOf(b, p.File)
		printLine(a.stderr, "%s", p)
	}
}

func disagreement(c result.Claim) string {
	text := fmt.Sprintf("claimed %s, computed %s", c.Claimed, cmp.Or(c.Shown, c.Computed))
	if (c.Computed == "false" || c.Miscalculated) && c.Detail != "" {
		text = c.Detail
	}
	if runes := []rune(text); len(runes) > 160 {
		return string(runes[:160]) + "…"
	}
	return text
}

func summary(res *result.Book) string {
	counts := map[result.Verdict]int{}
	var claims, recorded, single int
	for _, chapter := range res.Chapters {
		for _, c := range chapter.Claims {
			claims++
			counts[c.Verdict]++
			if c.Recorded {
				recorded++
			} else if len(c.Engines) == 1 {
				single++
			}
		}
	}
	text := plural.Count(claims, "claim") + " in " + plural.Count(len(res.Chapters), "chapter") + byVerdict(counts)
	if single > 0 {
		text += fmt.Sprintf("; %d by one engine alone", single)
	}
	if recorded > 0 {
		text += fmt.Sprintf("; %d from records", recorded)
	}
	return text
}

// byVerdict returns what follows a count of claims, such as ": 3 confirmed, 1 refuted", or "" if there are none.
func byVerdict(counts map[result.Verdict]int) string {
	var parts []string
	for _, verdict := range result.Verdicts() {
		if counts[verdict] > 0 {
			parts = append(parts, fmt.Sprint(counts[verdict], " ", verdict))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return ": " + strings.Join(parts, ", ")
}

func meaning(res *result.Book, status int) string {
	counts := map[string]int{}
	for _, p := range res.Problems {
		if p.Surprise {
			counts["surprise"]++
		} else {
			counts[string(p.Severity)]++
		}
	}
	text := [...]string{
		result.ExitOK:       "all as expected",
		result.ExitSurprise: "NOT AS EXPECTED",
		result.ExitBroken:   "BROKEN",
		result.ExitNotRun:   "INCOMPLETE: not everything was run",
	}[status]
	for _, kind := range []string{"error", "surprise", "warning"} {
		if counts[kind] > 0 {
			text += "; " + plural.Count(counts[kind], kind)
		}
	}
	return text
}

// pathOf spells a file of the book from the working directory, so that an editor can open it.
func pathOf(b *verify.Book, file string) string {
	path := filepath.Join(b.Root, filepath.FromSlash(file))
	// The root may be above, and the file here.
	if here, err := os.Getwd(); err == nil && strings.HasPrefix(path, "..") {
		if direct, err := filepath.Rel(here, filepath.Join(here, path)); err == nil {
			return direct
		}
	}
	return path
}

// printLine writes one line, in which no text from a chapter can act on the terminal or start another.
func printLine(out io.Writer, format string, args ...any) {
	fmt.Fprintln(out, printable(fmt.Sprintf(format, args...)))
}

func printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
