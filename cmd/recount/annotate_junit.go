package main

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitTotals
	Suites []*junitSuite `xml:"testsuite"`
}

type junitTotals struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

// A junitSuite is one file of the book.
type junitSuite struct {
	junitTotals
	Skipped int         `xml:"skipped,attr"` // which Jenkins allows only here
	Cases   []junitCase `xml:"testcase"`
	Remarks []string    `xml:"-"`
	Stderr  string      `xml:"system-err,omitempty"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr"`
	Failure *junitOutcome `xml:"failure"`
	Error   *junitOutcome `xml:"error"`
	Skipped *junitOutcome `xml:"skipped"`
	Stdout  string        `xml:"system-out,omitempty"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"` // the same, as some services show one and some the other
}

func outcome(message string) *junitOutcome { return &junitOutcome{message, message} }

func (t *junitTotals) count(c junitCase) {
	t.Tests++
	switch {
	case c.Failure != nil:
		t.Failures++
	case c.Error != nil:
		t.Errors++
	}
}

// junitReport returns a test case for each claim, for each block that did not
// run cleanly, and for each other problem that fails the check.
func junitReport(b *verify.Book, res *result.Book, strict bool) ([]byte, error) {
	all := junitSuites{junitTotals: junitTotals{Name: b.Title}}
	suites := map[string]*junitSuite{}
	suiteOf := func(file string) *junitSuite {
		if suites[file] == nil {
			suites[file] = &junitSuite{junitTotals: junitTotals{Name: file}}
			all.Suites = append(all.Suites, suites[file])
		}
		return suites[file]
	}
	add := func(file string, c junitCase) {
		suite := suiteOf(file)
		c.Class, c.File = file, checkoutPath(b, file)
		suite.Cases = append(suite.Cases, c)
		suite.count(c)
		if c.Skipped != nil {
			suite.Skipped++
		}
		all.count(c)
	}

	type place struct {
		file         string
		line, column int
	}
	errorsAt := map[place][]string{}
	for _, p := range res.Problems {
		if at := (place{p.File, p.Line, p.Column}); fails(p, strict) {
			errorsAt[at] = append(errorsAt[at], p.Message)
		}
	}
	for _, chapter := range res.Chapters {
		suiteOf(chapter.File)
		for _, c := range chapter.Claims {
			at := place{chapter.File, c.Line, c.Column}
			add(chapter.File, claimCase(c, errorsAt[at]))
			delete(errorsAt, at)
		}
		for _, block := range chapter.Blocks {
			name := fmt.Sprint("Go block on line ", block.Line)
			switch block.Status {
			case result.Failed:
				add(chapter.File, junitCase{Name: name, Line: block.Line, Error: outcome(block.Note)})
			case result.Skipped:
				add(chapter.File, junitCase{Name: name, Line: block.Line, Skipped: outcome(block.Note)})
			}
		}
	}
	for _, c := range cmp.Or(res.Paper, &result.Paper{}).Claims {
		at := place{c.File, c.Line, c.Column}
		add(c.File, claimCase(c.Claim, errorsAt[at]))
		delete(errorsAt, at)
	}
	for _, p := range res.Problems {
		at := place{p.File, p.Line, p.Column}
		if messages := errorsAt[at]; messages != nil {
			name := fmt.Sprintf("problem at %d:%d", p.Line, p.Column)
			add(p.File, junitCase{Name: name, Line: p.Line, Error: outcome(strings.Join(messages, "\n"))})
			delete(errorsAt, at)
		}
		if !fails(p, strict) {
			suite := suiteOf(p.File)
			suite.Remarks = append(suite.Remarks, p.String())
		}
	}
	for _, suite := range all.Suites {
		suite.Stderr = strings.Join(suite.Remarks, "\n")
	}
	out, err := xml.MarshalIndent(all, "", " ")
	// Of the control characters, the encoder lets through those from U+007F on, which a terminal would obey.
	report := []byte(xml.Header)
	for line := range strings.SplitSeq(string(out), "\n") {
		report = append(report, printable(line)+"\n"...)
	}
	return report, err
}

// claimCase passes only a claim that was settled as expected, with no error at its place.
func claimCase(c result.Claim, problems []string) junitCase {
	test := junitCase{Name: "claim " + c.ID, Line: c.Line}
	said := string(c.Verdict) + ": " + c.Detail
	if c.Computed != "" {
		said = string(c.Verdict) + ": " + disagreement(c)
	}
	if c.Recorded {
		said += " (from the record of a long run)"
	}
	if problems != nil {
		said = strings.Join(problems, "\n")
	}
	unsettled := c.Verdict == result.NotRun || c.Verdict == result.Unchecked
	switch {
	case c.Verdict == result.Errored, problems != nil && (c.Expected || unsettled):
		test.Error = outcome(said)
	case unsettled:
		test.Skipped = outcome(said)
	case !c.Expected:
		test.Failure = outcome(said)
	default:
		test.Stdout = said
	}
	return test
}
