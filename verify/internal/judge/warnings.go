package judge

import (
	"fmt"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

func (j *judge) warnOfUnusedResults(ch *book.Chapter) {
	used, unchecked := map[string]bool{}, map[string]bool{}
	for _, c := range ch.Claims {
		switch {
		case c.Unchecked != "":
			unchecked[c.Of] = true
		case !c.Fenced:
			used[c.Of] = true
		}
	}
	for _, ref := range ch.ResultRefs {
		used[ref.Name] = true
	}
	for _, r := range j.Results {
		if used[r.Name] {
			continue
		}
		pos := book.Pos{File: ch.File, Line: 1, Column: 1}
		if len(r.Blocks) > 0 {
			pos.Line = r.Blocks[0]
		}
		remedy := fmt.Sprintf("claim it with […]{%s}, or print it with []{%s}", attribute("claim", r.Name), attribute("result", r.Name))
		if unchecked[r.Name] {
			remedy = "the claim of that name is marked unchecked"
		}
		j.report(pos, result.Warning, fmt.Sprintf("nothing uses the result %q: %s", r.Name, remedy))
	}
}

func (j *judge) warnOfUnclaimedBoxes(ch *book.Chapter) {
	claimed := map[*book.Math]bool{}
	for _, c := range ch.Claims {
		markMaths(c.Content, claimed)
	}
	for _, formula := range ch.Maths {
		if at := typedBox(formula.TeX); at >= 0 && !claimed[formula] {
			j.report(formula.At(at), result.Warning, `this \boxed answer is no claim, so nothing checks it: write [$\boxed{…}$]{claim=NAME}`)
		}
	}
}

func markMaths(content []book.Inline, marks map[*book.Math]bool) {
	for _, inline := range content {
		switch node := inline.(type) {
		case *book.Math:
			marks[node] = true
		case *book.Styled:
			markMaths(node.Content, marks)
		case *book.Link:
			markMaths(node.Content, marks)
		case *book.Data:
			markMaths(node.Content, marks)
		}
	}
}

// typedBox returns the offset of the first \boxed that holds no computed \result, or -1.
func typedBox(tex string) int {
	for rest := tex; rest != ""; {
		at := len(tex) - len(rest)
		var token string
		switch token, rest = nextToken(rest); token {
		case "%":
			_, rest, _ = strings.Cut(rest, "\n")
		case `\boxed`:
			var content string
			if content, rest, _ = nextArgument(rest); !strings.Contains(content, `\result`) {
				return at
			}
		}
	}
	return -1
}
