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
	j := &junitBuilder{book: b, byFile: map[string]*junitSuite{}, unlisted: map[place][]string{}}
	j.all.Name = b.Title
	for _, p := range res.Problems {
		if at := (place{p.File, p.Line, p.Column}); fails(p, strict) {
			j.unlisted[at] = append(j.unlisted[at], p.Message)
		}
	}
	for _, chapter := range res.Chapters {
		j.addChapter(chapter)
	}
	for _, c := range cmp.Or(res.Paper, &result.Paper{}).Claims {
		j.addClaim(c.File, c.Claim)
	}
	for _, p := range res.Problems {
		j.addProblem(p, fails(p, strict))
	}
	out, err := xml.MarshalIndent(j.all, "", " ")
	// Of the control characters, the encoder lets through those from U+007F on, which a terminal would obey.
	report := []byte(xml.Header)
	for line := range strings.SplitSeq(string(out), "\n") {
		report = append(report, printable(line)+"\n"...)
	}
	return report, err
}

type junitBuilder struct {
	book     *verify.Book
	all      junitSuites
	byFile   map[string]*junitSuite
	unlisted map[place][]string // the errors that no test case has yet
}

type place struct {
	file         string
	line, column int
}

func (j *junitBuilder) suite(file string) *junitSuite {
	if j.byFile[file] == nil {
		j.byFile[file] = &junitSuite{junitTotals: junitTotals{Name: file}}
		j.all.Suites = append(j.all.Suites, j.byFile[file])
	}
	return j.byFile[file]
}

func (j *junitBuilder) add(file string, c junitCase) {
	c.Class = file
	c.File = checkoutPath(j.book, file)
	suite := j.suite(file)
	suite.Cases = append(suite.Cases, c)
	suite.count(c)
	j.all.count(c)
	if c.Skipped != nil {
		suite.Skipped++
	}
}

func (j *junitBuilder) takeErrors(at place) []string {
	defer delete(j.unlisted, at)
	return j.unlisted[at]
}

func (j *junitBuilder) addChapter(chapter result.Chapter) {
	j.suite(chapter.File) // even if it has nothing to check
	for _, c := range chapter.Claims {
		j.addClaim(chapter.File, c)
	}
	for _, block := range chapter.Blocks {
		name := fmt.Sprint("Go block on line ", block.Line)
		switch block.Status {
		case result.Failed:
			j.add(chapter.File, junitCase{Name: name, Line: block.Line, Error: outcome(block.Note)})
		case result.Skipped:
			j.add(chapter.File, junitCase{Name: name, Line: block.Line, Skipped: outcome(block.Note)})
		}
	}
}

func (j *junitBuilder) addClaim(file string, c result.Claim) {
	j.add(file, claimCase(c, j.takeErrors(place{file, c.Line, c.Column})))
}

func (j *junitBuilder) addProblem(p result.Problem, failsTheCheck bool) {
	messages := j.takeErrors(place{p.File, p.Line, p.Column})
	if messages != nil {
		name := fmt.Sprintf("problem at %d:%d", p.Line, p.Column)
		j.add(p.File, junitCase{Name: name, Line: p.Line, Error: outcome(strings.Join(messages, "\n"))})
	}
	if !failsTheCheck {
		suite := j.suite(p.File)
		suite.Stderr = strings.TrimPrefix(suite.Stderr+"\n"+p.String(), "\n")
	}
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
