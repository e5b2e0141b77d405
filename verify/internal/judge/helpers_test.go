package judge

import (
	"strconv"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

type value = result.Value

func integer(text string) value  { return value{Kind: result.Integer, Text: text} }
func ratio(text string) value    { return value{Kind: result.Rational, Text: text} }
func float(text string) value    { return value{Kind: result.Float, Text: text} }
func str(text string) value      { return value{Kind: result.String, Text: text} }
func truth(holds bool) value     { return value{Kind: result.Bool, Text: strconv.FormatBool(holds)} }
func list(items ...value) value  { return value{Kind: result.List, Items: items} }
func set(of value) value         { return value{Kind: result.Set, Items: of.Items} }
func readings(of ...value) value { return value{Kind: result.Readings, Items: of} }

func under(reading string, v value) value {
	v.Reading = reading
	return v
}

func estimate(mean, stderr string) value {
	return value{Kind: result.Estimate, Text: mean, StdErr: stderr}
}

func cases(held, total int, first string) value {
	return value{Kind: result.Cases, Held: held, Total: total, Text: first}
}

func ints(ns ...int) value {
	v := list()
	for _, n := range ns {
		v.Items = append(v.Items, integer(strconv.Itoa(n)))
	}
	return v
}

func each(kind func(string) value, texts ...string) value {
	v := list()
	for _, text := range texts {
		v.Items = append(v.Items, kind(text))
	}
	return v
}

var bothEngines = []result.Engine{result.Yaegi, result.Compiler}

func named(name string, v value) result.Result {
	return result.Result{Name: name, Kind: v.Kind, Value: v, Blocks: []int{20}, Engines: bothEngines}
}

// chapterOf makes a chapter of one claim, named x, at a.md:3:7.
func chapterOf(c book.Claim) *book.Chapter {
	c.Pos = book.Pos{File: "a.md", Line: 3, Column: 7}
	c.ID = "x"
	if c.Of == "" {
		c.Of = "x"
	}
	if c.By == "" {
		c.By = book.Self
	}
	return &book.Chapter{File: "a.md", Claims: []*book.Claim{&c}}
}

func judged(c book.Claim, v value) (result.Claim, []result.Problem) {
	found := Chapter(chapterOf(c), Evidence{Results: []result.Result{named("x", v)}})
	return found.Claims[0], found.Problems
}

func verdictOf(text string, v value) result.Verdict {
	claim, _ := judged(book.Claim{Text: text}, v)
	return claim.Verdict
}

func messages(problems []result.Problem) string {
	lines := make([]string, len(problems))
	for i, p := range problems {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}
