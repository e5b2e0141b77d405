package main

import (
	"fmt"
	"strings"

	"github.com/recount/recount/verify/result"
)

// growthRows hold books whose parts lean on each other to the same books at a tenth of the size.
func (b *bench) growthRows() (rows []row) {
	for _, g := range []struct {
		name, work   string
		format       format
		small, large size
	}{
		{"uses", "A chain of 300 chapters that each use the last", chainOfUses(), size{30, 1}, size{300, 1}},
		{"calls", "1,000 blocks that each call the last one's function", chainOfCalls(), oneChapter, longChapter},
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

// chainOfCalls works each sum out from the one before.
func chainOfCalls() format {
	f := recountFormat
	f.cell = func(id string, start, n int, _ bool) string {
		before := fmt.Sprintf("sum%d()", n-1)
		if n == 1 {
			before = fmt.Sprint(start)
		}
		const cell = "```go\nfunc sum%d() int { return %s + %[1]d }\n\nnb.Result(%[3]q, sum%[1]d())\n```\n"
		return fmt.Sprintf(cell, n, before, id)
	}
	return f
}

func chainOfUses() format {
	f := chainOfCalls()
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
