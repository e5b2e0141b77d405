package main

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

type diffCmd struct {
	Old    string `arg:"" help:"The earlier results.json, or a build or a bundle that holds it."`
	New    string `arg:"" help:"The later one."`
	Format string `enum:"text,markdown,json,github" default:"text" helpText:"diffFormat"`
	Book   string `placeholder:"DIR" helpText:"diffBook"`
}

// A review is what diff found. Its differences have the gravest first.
type review struct {
	book         *verify.Book // only its Root is set
	older, newer *result.Book
	differences  []result.Difference
}

func (c *diffCmd) Run(a *app) error {
	older, _, err := readRecord(resultsIn(c.Old))
	if err != nil {
		return err
	}
	newer, _, err := readRecord(resultsIn(c.New))
	if err != nil {
		return err
	}
	r := review{&verify.Book{Root: c.root(newer)}, older, newer, verify.Diff(older, newer)}
	var out []byte
	switch c.Format {
	case "text":
		out = r.text()
	case "markdown":
		out = r.markdown()
	case "github":
		out = r.annotations()
		_, _ = a.stderr.Write(r.text()) // the log has room for all
	case "json":
		out, err = r.json()
	}
	if err == nil {
		_, err = a.stdout.Write(out)
	}
	if err == nil && r.grave() {
		return exitStatus(result.ExitSurprise)
	}
	return err
}

// resultsIn lets the folder of a build stand for its results.
func resultsIn(name string) string {
	if inside := filepath.Join(name, "results.json"); !missing(inside) {
		return inside
	}
	return name
}

// root is the folder of the book, which results.json does not name.
func (c *diffCmd) root(res *result.Book) string {
	inUsualPlace := func(ch result.Chapter) bool { return !missing(filepath.Join(usualPath, ch.File)) }
	if c.Book == "" && slices.ContainsFunc(res.Chapters, inUsualPlace) {
		return usualPath
	}
	return c.Book
}

func (r review) grave() bool { return len(r.differences) > 0 && r.differences[0].Kind.Grave() }

func (r review) ofKind(kind result.DifferenceKind) []result.Difference {
	return slices.DeleteFunc(slices.Clone(r.differences), func(d result.Difference) bool { return d.Kind != kind })
}

// conclusion is the review in one line.
func (r review) conclusion() string {
	var counts []string
	for _, kind := range result.DifferenceKinds() {
		if n := len(r.ofKind(kind)); n > 0 && kind != result.Remark {
			counts = append(counts, plural.Count(n, wordingOf(kind).noun))
		}
	}
	switch {
	case r.grave():
		return "TO REVIEW: " + strings.Join(counts, ", ")
	case len(counts) > 0:
		return "no verdict has changed, and no check is weaker: " + strings.Join(counts, ", ")
	}
	return "no verdict, value or check has changed"
}

// caveats are what the conclusion must not be read without.
func (r review) caveats() (lines []string) {
	if status := r.newer.ExitStatus(false); status != result.ExitOK {
		lines = append(lines, "the later run is "+meaning(r.newer, status))
	}
	if lacksContext(r.older) && usesContext(r.newer) || lacksContext(r.newer) && usesContext(r.older) {
		lines = append(lines, notCompared)
	}
	return lines
}

// A kindWording is how people are told of one kind of difference.
type kindWording struct{ noun, heading string }

func wordingOf(kind result.DifferenceKind) kindWording {
	return map[result.DifferenceKind]kindWording{
		result.CheckRemoved:   {"removal", "Removed checks"},
		result.CheckWeakened:  {"weakened check", "Weakened checks"},
		result.VerdictChanged: {"changed verdict", "Changed verdicts"},
		result.ValueChanged:   {"changed value", "Changed values"},
		result.Added:          {"addition", "Additions"},
		result.Changed:        {"other change", "Other changes"},
		result.Remark:         {"note", "Notes"},
	}[kind]
}

func (r review) text() []byte {
	var out bytes.Buffer
	for _, d := range r.differences {
		printLine(&out, "%s:%d:%d: %s: %s", pathOf(r.book, d.File), d.Line, d.Column, d.Kind, d.Message)
	}
	for _, line := range append(r.caveats(), r.conclusion()) {
		printLine(&out, "%s", line)
	}
	return out.Bytes()
}

func (r review) annotations() []byte {
	var all []annotation
	for _, d := range r.differences {
		level := "notice"
		if d.Kind.Grave() {
			level = "error"
		}
		title := wordingOf(d.Kind).noun
		all = append(all, annotation{level, title, d.Message, checkoutPath(r.book, d.File), d.Line, d.Column})
	}
	return workflowCommands(all)
}

func (r review) json() ([]byte, error) {
	type run struct {
		Fingerprint string `json:"fingerprint"`
		Status      int    `json:"status"`
	}
	return result.Marshal(struct {
		Format  int                 `json:"format"`
		Old     run                 `json:"old"`
		New     run                 `json:"new"`
		Changes []result.Difference `json:"changes"`
	}{
		Format:  1,
		Old:     run{r.older.Fingerprint, r.older.ExitStatus(false)},
		New:     run{r.newer.Fingerprint, r.newer.ExitStatus(false)},
		Changes: append([]result.Difference{}, r.differences...),
	})
}
