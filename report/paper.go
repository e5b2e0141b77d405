package report

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/paper"
	"github.com/recount/recount/report/internal/latex"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

// Values returns what a paper takes from the book, as files for one folder, by name: name.tex,
// for the paper to \input, and the figures. The problems are at the uses that cannot be served.
func Values(name string, b *book.Book, res *result.Book, p *paper.Paper) (map[string][]byte, []result.Problem) {
	return latex.Values(name, view.New(b, res), p)
}

// Appendix is LaTeX for a paper that will \input the export at a path. The export numbers its
// figures, tables and equations on from the paper's, and cites through the paper's bibliography.
func Appendix(
	path string, b *book.Book, res *result.Book, p *paper.Paper,
) (map[string][]byte, []result.Problem, error) {
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	keys, listed := p.Keys(stem + ".bib")
	host := &latex.Host{Has: func(key string) bool { return keys[key] }}
	files, warnings, err := latex.Export(filepath.Base(stem), view.New(b, res), host)
	if len(host.Lacks) > 0 && !listed {
		const warning = `the appendix cites %s, which the paper's bibliography lacks; add %s.bib to \bibliography`
		warnings = append(warnings, p.Main.Warnf(warning, host.Lacks[0], filepath.Base(stem)))
	}
	return files, warnings, err
}

// CheckPaper returns what keeps a paper from showing the book's results: uses that cannot be
// served, and files that recount wrote for the paper which are missing or out of date.
func CheckPaper(b *book.Book, res *result.Book, p *paper.Paper) []result.Problem {
	_, unserved := Values("values", b, res, p)
	problems := slices.Concat(unserved, p.Unread())
	read := false
	for _, input := range p.Inputs {
		read = read || input.Values
		if input.Values && len(unserved) == 0 {
			problems = append(problems, checkValues(b, res, p, input)...)
		}
		problems = append(problems, checkAppendix(res, input)...)
	}
	takes := slices.IndexFunc(p.Uses, func(use *paper.Use) bool { return use.Kind != paper.Claim })
	if takes >= 0 && !read {
		const message = `the paper reads no file of values; write one with recount export --to values, and \input it`
		problems = append(problems, p.Uses[takes].Pos.Errorf("%s", message))
	}
	if len(p.Uses) == 0 && len(p.Problems) == 0 {
		const message = `the paper has no \recountvalue or \recountclaim, so none of its numbers was checked`
		problems = append(problems, p.Main.Warnf("%s", message))
	}
	return problems
}

// stale returns the report of a file that shows old results. Like a refuted claim, it leaves the book unbroken.
func stale(input paper.Input, format string, args ...any) []result.Problem {
	problem := input.Pos.Errorf(format, args...)
	problem.Surprise = true
	return []result.Problem{problem}
}

func checkValues(b *book.Book, res *result.Book, p *paper.Paper, input paper.Input) []result.Problem {
	own := filepath.Base(input.Path)
	name := strings.TrimSuffix(own, filepath.Ext(own))
	files, _ := Values(name, b, res, p)
	const remedy = "run recount export --to values again"
	written, _ := os.ReadFile(input.Path)
	written = bytes.ReplaceAll(bytes.TrimPrefix(written, []byte("\uFEFF")), []byte("\r\n"), []byte("\n"))
	if !bytes.Equal(written, files[name+".tex"]) {
		return stale(input, "%s is out of date%s; %s", own, firstChange(written, files[name+".tex"]), remedy)
	}
	delete(files, name+".tex")
	for _, figure := range slices.Sorted(maps.Keys(files)) {
		drawn, _ := os.ReadFile(filepath.Join(filepath.Dir(input.Path), figure))
		if !bytes.Equal(drawn, files[figure]) {
			return stale(input, "the figure %s is missing or out of date; %s", figure, remedy)
		}
	}
	return nil
}

// firstChange names the first thing that a file of values should define and does not, or not so.
func firstChange(written, wanted []byte) string {
	const opening = "\n\\recount@set{"
	for _, definition := range strings.Split(strings.TrimSuffix(string(wanted), "\n\\recountrestore\n"), opening)[1:] {
		if !bytes.Contains(written, []byte(opening+definition+"\n")) {
			fields := strings.SplitN(definition, "}{", 3)
			return ", first in the " + fields[0] + ` "` + fields[1] + `"`
		}
	}
	return ""
}

// checkAppendix holds an export that the paper reads to the chapters of the same names.
func checkAppendix(res *result.Book, input paper.Input) (notes []result.Problem) {
	unrun := func(block result.Block) bool { return block.Status != result.Ran }
	name := filepath.Base(input.Path)
	for _, chapter := range res.Chapters {
		switch stamp, ok := input.Stamps[chapter.File]; {
		case !ok || stamp == paper.State(chapter):
		case slices.ContainsFunc(chapter.Blocks, unrun): // which alone gives another fingerprint
			notes = append(notes, input.Pos.Notef("%s is not checked, as not all of %s was run", name, chapter.File))
		default:
			const form = "%s is out of date, as %s or its results have changed; run recount export --to latex again"
			return stale(input, form, name, chapter.File)
		}
	}
	return notes
}
