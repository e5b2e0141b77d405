package judge

import (
	"fmt"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
)

func (j *judge) warnOfUnusedResults() {
	ch := j.chapter
	used := map[string]bool{}
	unchecked := map[string]bool{}
	for _, cover := range j.covers {
		switch c := cover.Claim; {
		case c.Unchecked != "":
			unchecked[c.Of] = true
		case !c.Fenced && !c.Arithmetic:
			used[c.Of] = true
		}
	}
	for _, ref := range ch.ResultRefs {
		used[ref.Name] = true
	}
	for _, name := range j.Quoted {
		used[name] = true
	}
	for _, r := range j.Results {
		if used[r.Name] {
			continue
		}
		pos := book.StartOf(ch.File)
		if len(r.Blocks) > 0 {
			pos.Line = r.Blocks[0]
		}
		claim := attribute("claim", r.Name)
		remedy := fmt.Sprintf("claim it with […]{%s}, or print it with []{%s}", claim, attribute("result", r.Name))
		switch {
		case unchecked[r.Name]:
			remedy = "the claim of that name is marked unchecked"
		case r.Value.Kind == result.Observations:
			remedy = fmt.Sprintf("claim a formula with [$…$]{%s}", claim)
		case r.Value.Kind == result.Cells:
			remedy = fmt.Sprintf("claim a table with the caption `: Title {%s}`", claim)
		}
		j.report(pos, result.Warning, fmt.Sprintf("nothing uses the result %q: %s", r.Name, remedy))
	}
}

// warnOfUnclaimedBoxes passes over a box that is marked as given, and one that holds a computed value.
func (j *judge) warnOfUnclaimedBoxes() {
	const warning = `this \boxed answer is no claim, so nothing checks it: write [$\boxed{…}$]{claim=NAME}`
	var marked map[*book.Math]bool
	for _, math := range j.chapter.Maths {
		box := typedBox(math.Tree.Body)
		if box != nil && marked == nil {
			marked = j.markedMaths()
		}
		if box != nil && !marked[math] {
			j.report(math.At(box.Start), result.Warning, warning)
		}
	}
}

// markedMaths holds the formulas that are in a claim, a claimed cell or a given span.
func (j *judge) markedMaths() map[*book.Math]bool {
	marked := map[*book.Math]bool{}
	mark := func(node book.Node) bool {
		if math, ok := node.(*book.Math); ok {
			marked[math] = true
		}
		return true
	}
	for _, cover := range j.covers {
		book.Walk(cover.Claim.Content, mark)
	}
	j.chapter.Walk(func(node book.Node) bool {
		if given, ok := node.(*book.Given); ok {
			book.Walk(given.Content, mark)
		}
		return true
	})
	return marked
}

// typedBox returns the first \boxed that holds no computed \result, or nil.
func typedBox(row tex.Row) (first *tex.Boxed) {
	tex.Walk(row, func(node tex.Node) bool {
		box, ok := node.(*tex.Boxed)
		if ok && box.Command == `\boxed` && first == nil && !holdsResult(box.Body) {
			first = box
		}
		return first == nil
	})
	return first
}

func holdsResult(row tex.Row) (found bool) {
	tex.Walk(row, func(node tex.Node) bool {
		_, isResult := node.(*tex.Result)
		found = found || isResult
		return !found
	})
	return found
}
