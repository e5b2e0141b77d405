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

// githubAnnotations returns a workflow command for each problem, and for each claim that was not run.
func githubAnnotations(b *verify.Book, res *result.Book, strict bool) []byte {
	inMessage := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	inProperty := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	var out bytes.Buffer
	annotate := func(level, title, file string, line, column int, message string) {
		printLine(&out, "::%s file=%s,line=%d,col=%d,title=%s::%s",
			level, inProperty.Replace(checkoutPath(b, file)), line, column,
			inProperty.Replace("recount: "+title), inMessage.Replace(message))
	}
	for _, p := range res.Problems {
		level, title := string(p.Severity), string(p.Severity)
		switch {
		case fails(p, strict):
			level = "error"
		case p.Severity == result.Note:
			level = "notice"
		}
		if p.Surprise {
			title = "not as expected"
		}
		annotate(level, title, p.File, p.Line, p.Column, p.Message)
	}
	for _, chapter := range res.Chapters {
		for _, c := range chapter.Claims {
			if c.Verdict == result.NotRun {
				message := fmt.Sprintf("claim %q was not checked: %s", c.ID, c.Detail)
				annotate("warning", "not run", chapter.File, c.Line, c.Column, message)
			}
		}
	}
	return out.Bytes()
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
