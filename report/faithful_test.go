package report_test

import (
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report"
	"github.com/recount/recount/verify/result"
)

// inBoth returns the words of a book in one HTML file, and its LaTeX from where the text begins.
func inBoth(t *testing.T, b *book.Book, res *result.Book) (html, latex string) {
	t.Helper()
	single, err := report.SingleHTML(b, res)
	if err != nil {
		t.Fatal(err)
	}
	files, _, err := report.LaTeX("book", b, res)
	if err != nil {
		t.Fatal(err)
	}
	_, latex, _ = strings.Cut(string(files["book.tex"]), `\def\recountshares`)
	page := siteOf(t, map[string][]byte{"book.html": single}).pages["book.html"]
	return text(first(t, page, "main")), latex
}

func expectInBoth(t *testing.T, b *book.Book, res *result.Book, phrase string) {
	t.Helper()
	html, latex := inBoth(t, b, res)
	if !strings.Contains(html, phrase) || !strings.Contains(latex, phrase) {
		t.Errorf("%q is not in both of\n%.900s\n%.900s", phrase, html, latex)
	}
}

func TestResultsThatLeaveCodeOutRaiseTheAlarm(t *testing.T) {
	files := map[string]string{"a.md": "```go\nf()\n```\n"}
	expectInBoth(t, bookOf(t, files), &result.Book{}, "This chapter is not fully checked")
	files["b.md"] = "Nothing.\n"
	expectInBoth(t, bookOf(t, files), &result.Book{}, "This book is not fully checked")
}

func TestALoneChapterAnswersForTheWholeRun(t *testing.T) {
	b := bookOf(t, map[string]string{"a.md": "Nothing.\n"})
	res := confirmAll(b)
	res.AddProblems(result.Problem{File: "book.yaml", Line: 1, Column: 1, Severity: result.Error, Message: "boom"})
	expectInBoth(t, b, res, "This chapter is broken")
	expectInBoth(t, b, res, "book.yaml:1:1: boom")
}

func TestPartOfABookDoesNotPassForAll(t *testing.T) {
	b := bookOf(t, map[string]string{"a.md": "[1]{claim=a}\n", "b.md": "[2]{claim=b}\n"})
	b.Partial = true
	expectInBoth(t, b, confirmAll(b), "2 claims in 2 chapters of a larger book")
	findings := readSite(t, written(t, b, confirmAll(b))).pages["findings.html"]
	expectText(t, findings, "every claim in this part of the book was confirmed")
}

func TestARecordedValueInACaptionIsMarked(t *testing.T) {
	b := bookOf(t, map[string]string{"a.md": "```go\nf()\n```\n"})
	res := confirmAll(b)
	table := &result.Table{Columns: []result.Column{{Label: "n", Values: []result.Value{integer("1")}}}}
	res.Chapters[0].Figures = []result.Figure{{Name: "t", Block: 1, Caption: `Of $\result{old}$`, Table: table}}
	res.Chapters[0].Results = []result.Result{{Name: "old", Value: integer("41"), Recorded: true}}
	expectInBoth(t, b, res, "recorded")
}

func TestAnAuthorsBracesAreNotShown(t *testing.T) {
	b := bookOf(t, map[string]string{"a.md": "Nothing.\n", "book.yaml": `authors: ["{The Puzzle Club}", Ann Roe]`})
	expectInBoth(t, b, confirmAll(b), "The Puzzle Club, Ann Roe")
}

func TestHiddenCodeIsNotSaidToBeShown(t *testing.T) {
	b := bookOf(t, map[string]string{"a.md": "```go hide norun\nf()\n```\n"})
	if _, latex := inBoth(t, b, confirmAll(b)); strings.Contains(latex, "Shown only") {
		t.Error("a note stands under nothing")
	}
}

func TestALinkHoldsNoOther(t *testing.T) {
	b := bookOf(t, map[string]string{
		"a.md":      "[As @roe has it](https://example.org/).\n",
		"book.yaml": "sources:\n  roe: {author: Ann Roe, year: 1999}\n",
	})
	page := readSite(t, written(t, b, confirmAll(b))).pages["a.html"]
	if got := text(first(t, page, "#line:1", "a")); got != "As Roe (1999) has it" {
		t.Errorf("the link is %q", got)
	}
}

func TestAStrayDollarHidesNoMissingResult(t *testing.T) {
	b := bookOf(t, map[string]string{"a.md": "```go\nf()\n```\n"})
	res := confirmAll(b)
	table := &result.Table{Columns: []result.Column{{Label: `$\result{typo}$`}}}
	res.Chapters[0].Figures = []result.Figure{{Name: "t", Block: 1, Caption: `$\frob$ or $\frob$`, Table: table}}
	problems := report.Check(b, res)
	if len(problems) != 2 || problems[1].String() != `a.md:1:1: figure "t": there is no result named "typo"` {
		t.Errorf("got %q, want a note and an error", problems)
	}
}
