package pages

import (
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// trouble is the data of the template of that name: what a reader must see before the text.
type trouble struct {
	Alarm, Class     string
	Causes, Warnings []link
}

// trouble says what is wrong with a chapter, or with the whole book if that is nil.
func (p place) trouble(c *view.Chapter) trouble {
	subject := "This chapter "
	var status int
	switch {
	case c == nil:
		subject = "This book "
		status = p.book.Status()
	case p.lone():
		status = p.book.Status()
	default:
		status = c.Status()
	}
	t := trouble{Class: "broken", Causes: p.problems(c, result.Error), Warnings: p.problems(c, result.Warning)}
	if status == result.ExitNotRun && p.underway { // the preview's own panel says so, and moves no text
		return t
	}
	if status == result.ExitNotRun {
		t.Class, t.Causes = "incomplete", p.problems(c, result.Note)
	}
	if alarm := view.Alarm(status); alarm != "" {
		t.Alarm = subject + alarm
	}
	return t
}

// problems lists a chapter's problems of one severity, or the book's, each
// linked to its chapter. A chapter that stands alone answers for book.yaml too.
func (p place) problems(c *view.Chapter, severity result.Severity) []link {
	problems, pages := p.book.Outcome.Problems, map[string]string{}
	if c == nil {
		for _, c := range p.chapters {
			pages[c.File] = c.page
		}
	} else if !p.lone() {
		problems = c.Problems
	}
	var list []link
	for _, problem := range problems {
		if problem.Severity != severity {
			continue
		}
		item := link{Text: problem.String()}
		if page, ok := pages[problem.File]; ok {
			item.Href = p.to(page, "")
		}
		list = append(list, item)
	}
	return list
}
