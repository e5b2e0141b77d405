package main

import (
	"fmt"
	"strings"

	"github.com/recount/recount/verify/result"
)

// growthRows hold books whose parts lean on each other to the same books at a tenth of the size.
func (b *bench) growthRows() (rows []row) {
	calls := chainOfCalls(sumByCall)
	short, long := size{chapters: 30, cells: 1}, size{chapters: 300, cells: 1}
	for _, g := range []struct {
		name, work   string
		format       format
		small, large size
	}{
		{"uses", "A chain of 300 chapters that each use the last", chained(sumByCall), short, long},
		{"types", "The same, with a type and a method in each", chained(sumByMethod), short, long},
		{"calls", "1,000 blocks that each call the last one's function", calls, oneChapter, longChapter},
		{"data", "10,000 data spans", manySpans(), size{1, 10}, size{1, 100}},
	} {
		p := b.recount(result.Yaegi, result.Compiler)
		p.format = g.format
		cold := row{name: g.name, work: g.work + ", cold", limit: 15, against: "a tenth"}
		cold.recount = b.cold(p, g.large)
		cold.yardstick = b.cold(p, g.small)
		unchanged := row{name: g.name + "-unchanged", work: g.work + ", no change", limit: 15, against: "a tenth"}
		unchanged.recount = b.rebuild(p, g.large, false)
		unchanged.yardstick = b.rebuild(p, g.small, false)
		rows = append(rows, cold, unchanged)
	}
	return rows
}

// Each of these declares the nth sum, and is filled with n and the call of the sum before.
const (
	sumByCall   = "func sum%[1]d() int { return %[2]s + %[1]d }"
	sumByMethod = "type term%[1]d int\n\nfunc (t term%[1]d) after(sum int) int { return sum + int(t) }\n\n" +
		"func sum%[1]d() int { return term%[1]d(%[1]d).after(%[2]s) }"
)

// chainOfCalls works each sum out from the one before.
func chainOfCalls(declarations string) format {
	f := recountFormat
	f.cell = func(id string, start, n int, _ bool) string {
		before := fmt.Sprintf("sum%d()", n-1)
		if n == 1 {
			before = fmt.Sprint(start)
		}
		return fmt.Sprintf("```go\n"+declarations+"\n\nnb.Result(%[3]q, sum%[1]d())\n```\n", n, before, id)
	}
	return f
}

// chained has each chapter use the last.
func chained(declarations string) format {
	f := chainOfCalls(declarations)
	f.frontMatter = func(chapter int) string {
		if chapter == 1 {
			return ""
		}
		return fmt.Sprintf("---\nuses: [%03d.md]\n---\n", chapter-1)
	}
	return f
}

// manySpans has each cell read a hundred noughts from the page.
func manySpans() format {
	const spans = 100
	f := recountFormat
	f.claim = func(id string, value int) string {
		var text strings.Builder
		for i := range spans {
			fmt.Fprintf(&text, "[0]{data=%s-%d} more than ", id, i)
		}
		return text.String() + recountFormat.claim(id, value)
	}
	f.cell = func(id string, start, n int, _ bool) string {
		const cell = "```go\ntotal := %d + %d*(%[2]d+1)/2\n" +
			"for i := range %d {\n\ttotal += nb.Int(fmt.Sprint(%q, \"-\", i))\n}\nnb.Result(%[4]q, total)\n```\n"
		return fmt.Sprintf(cell, start, n, spans, id)
	}
	return f
}
