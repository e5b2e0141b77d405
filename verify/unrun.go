package verify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/result"
)

// warnOfUnrunCalls points out each call that was to give a part of a result and did not, where other calls gave the
// rest: the verdict would seem to cover it.
func (e *evidence) warnOfUnrunCalls(ch *chapter, settled []settlement) {
	accounted := map[book.Pos]bool{} // the call there ran, or is in a gap
	unwaited := map[book.Pos]bool{}
	for i, u := range ch.units {
		s := settled[i]
		unreached, late := setOf(s.outcome.Unreached), setOf(s.outcome.Unwaited)
		for _, call := range u.Calls {
			accounted[call.Pos] = accounted[call.Pos] || s.status != result.Ran || !unreached[call.ID]
			unwaited[call.Pos] = unwaited[call.Pos] || s.status == result.Ran && late[call.ID]
		}
	}
	decided := map[choice]bool{}
	for _, call := range ch.code.Calls {
		if accounted[call.Pos] && call.Choice != (book.Pos{}) {
			decided[choice{call.Choice, call.Name}] = true
		}
	}
	for _, call := range ch.code.Calls {
		switch {
		case !e.given.Has(call.Name):
		case unwaited[call.Pos]:
			const format = "a goroutine was still running when the code ended, so this call of nb.%s " +
				"may not have given all of %q; wait for it"
			e.problems = append(e.problems, call.Pos.Warnf(format, call.Function, call.Name))
		case accounted[call.Pos]:
		case decided[choice{call.Choice, call.Name}]:
			const format = "this call of nb.%s never ran: another arm always gave %q"
			e.problems = append(e.problems, call.Pos.Notef(format, call.Function, call.Name))
		default:
			const format = "this call of nb.%s never ran, so the verdict on %q does not cover it"
			e.problems = append(e.problems, call.Pos.Warnf(format, call.Function, call.Name))
		}
	}
}

// A choice is an if or a switch whose arms feed one name. Once any arm has, the code has not passed it by.
type choice struct {
	statement book.Pos
	name      string
}

func setOf(ids []string) map[string]bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}

// listedCall matches the start of a call that gives a part of a result, with its name if that is written out.
var listedCall = strs.Pattern(`nb\.(Case|Reading|Observe|Cell)\(\s*("[^"\n]*"|` + "`[^`\\n]*`" + `|\pL)`)

// warnOfListedCalls does the same for a call in a listing that has no language, and so may have been meant to run.
func (e *evidence) warnOfListedCalls(ch *chapter) {
	if len(ch.code.Calls) == 0 {
		return
	}
	ch.Walk(func(n book.Node) bool {
		listing, ok := n.(*book.Listing)
		if !ok || listing.Language != "" && !strings.HasPrefix(strings.ToLower(listing.Language), "go") {
			return true
		}
		for _, at := range listedCall().FindAllStringSubmatchIndex(listing.Text, -1) {
			function := listing.Text[at[2]:at[3]]
			if name, err := strconv.Unquote(listing.Text[at[4]:at[5]]); err != nil || e.given.Has(name) {
				const format = "this call of nb.%s does not run, as its block is not marked go; mark it go, or go norun"
				e.problems = append(e.problems, ch.placeListed(listing.Text, at[0]).Warnf(format, function))
			}
		}
		return true
	})
}

// placeListed returns where an offset into a listing lies: on the first line like its own that is in no Go block.
func (ch *chapter) placeListed(listing string, offset int) book.Pos {
	rest, _, _ := strings.Cut(listing[offset:], "\n")
	for i, line := range strings.Split(ch.Text, "\n") {
		holdsLine := func(code *book.Code) bool {
			return code.Pos.Line <= i && i < code.Pos.Line+strings.Count(code.Text, "\n")
		}
		if column := strings.Index(line, rest); column >= 0 && !slices.ContainsFunc(ch.Code, holdsLine) {
			return book.Pos{File: ch.File, Line: i + 1, Column: column + 1}
		}
	}
	return book.StartOf(ch.File)
}
