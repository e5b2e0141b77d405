package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// An annotation is a remark that GitHub shows at a place in a file.
type annotation struct {
	level          string // "error", "warning" or "notice"
	title, message string
	file           string // from the top of the checkout
	line, column   int
}

// githubAnnotations returns a workflow command for each problem, and for each claim that was not run.
func githubAnnotations(b *verify.Book, res *result.Book, strict bool) []byte {
	var all []annotation
	for _, p := range res.Problems {
		level := string(p.Severity)
		title := level
		switch {
		case fails(p, strict):
			level = "error"
		case p.Severity == result.Note:
			level = "notice"
		}
		if p.Surprise {
			title = "not as expected"
		}
		all = append(all, annotation{level, title, p.Message, checkoutPath(b, p.File), p.Line, p.Column})
	}
	warnIfNotRun := func(file string, c result.Claim) {
		if c.Verdict == result.NotRun {
			message := fmt.Sprintf("claim %q was not checked: %s", c.ID, c.Detail)
			all = append(all, annotation{"warning", "not run", message, checkoutPath(b, file), c.Line, c.Column})
		}
	}
	for _, chapter := range res.Chapters {
		for _, c := range chapter.Claims {
			warnIfNotRun(chapter.File, c)
		}
	}
	for _, c := range cmp.Or(res.Paper, &result.Paper{}).Claims {
		warnIfNotRun(c.File, c.Claim)
	}
	return workflowCommands(all)
}

// shownPerLevel is how many annotations of each level GitHub shows for one step. It drops the rest in silence.
const shownPerLevel = 10

// workflowCommands spells annotations for GitHub. The last that it would show of a level sums up all from there on.
func workflowCommands(all []annotation) []byte {
	inMessage := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	inProperty := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	ofLevel := map[string][]annotation{}
	for _, a := range all {
		ofLevel[a.level] = append(ofLevel[a.level], a)
	}
	var out bytes.Buffer
	count := map[string]int{}
	for _, a := range all {
		count[a.level]++
		switch peers := ofLevel[a.level]; {
		case count[a.level] > shownPerLevel:
			continue
		case count[a.level] == shownPerLevel && len(peers) > shownPerLevel:
			a = sumUp(peers[shownPerLevel-1:])
		}
		printLine(&out, "::%s file=%s,line=%d,col=%d,title=%s::%s",
			a.level, inProperty.Replace(a.file), a.line, a.column,
			inProperty.Replace("recount: "+a.title), inMessage.Replace(a.message))
	}
	return out.Bytes()
}

// sumUp makes one annotation of many, at the place of the first.
func sumUp(rest []annotation) annotation {
	const room = 4000 // bytes; GitHub cuts a longer message short
	sum := rest[0]
	sum.title = fmt.Sprintf("%d more %ss", len(rest), sum.level)
	sum.message = sum.title + ", which GitHub has no room to show in place:"
	for i, a := range rest {
		entry := fmt.Sprintf("\n%s:%d:%d: %.200s", a.file, a.line, a.column, a.message)
		if len(sum.message)+len(entry) > room {
			sum.message += fmt.Sprintf("\nand %d more", len(rest)-i)
			break
		}
		sum.message += entry
	}
	return sum
}

func fails(p result.Problem, strict bool) bool {
	return p.Severity == result.Error || strict && p.Severity == result.Warning
}

// checkoutPath spells a file of the book as CI services want it: with slashes,
// from the top of the checkout where that is known, or else from the working directory.
func checkoutPath(b *verify.Book, file string) string {
	name := pathOf(b, file)
	top, errTop := filepath.Abs(cmp.Or(os.Getenv("GITHUB_WORKSPACE"), os.Getenv("CI_PROJECT_DIR"), "."))
	full, errFull := filepath.Abs(name)
	if errTop == nil && errFull == nil {
		if inside, err := filepath.Rel(top, full); err == nil && filepath.IsLocal(inside) {
			name = inside
		}
	}
	if filepath.IsAbs(name) { // no absolute path reaches the output
		return file
	}
	return filepath.ToSlash(name)
}
