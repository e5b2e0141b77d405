package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/recount/recount/internal/paper"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/report"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// checkWithPaper is check, for a book and the paper at a path. With no path the paper is nil.
func (a *app) checkWithPaper(
	path, paperPath string, opts verify.Options,
) (*verify.Book, *verify.Paper, *result.Book, error) {
	b := readBook(path)
	if paperPath != "" {
		opts.Paper = verify.ReadPaper(b, paperPath)
	}
	res, err := a.checkBook(b, opts)
	return b, opts.Paper, res, err
}

// dropPaperVerdicts leaves of a paper only the problems of reading it. The results that it uses still count as used.
func dropPaperVerdicts(res *result.Book, p *verify.Paper) {
	files := map[string]bool{}
	for _, use := range p.Uses {
		files[use.Pos.File] = true
	}
	res.Paper = nil
	res.Problems = slices.DeleteFunc(res.Problems, func(problem result.Problem) bool {
		return files[problem.File] && !slices.Contains(p.Problems, problem)
	})
}

// valuesName returns where a paper's values go: in the file that it reads them from, or else beside it.
func valuesName(p *verify.Paper) string {
	for _, input := range p.Inputs {
		if input.Values || input.Missing && filepath.Base(input.Path) == "values.tex" {
			return input.Path
		}
	}
	return filepath.Join(p.Folder, "values.tex")
}

// valuesFiles returns the files that a paper takes its values from. It refuses to replace a file of the author's own.
func valuesFiles(b *verify.Book, res *result.Book, p *verify.Paper, output string) (map[string][]byte, error) {
	existing, _ := os.ReadFile(output)
	if text := strings.TrimLeft(string(existing), "\uFEFF \t\r\n"); text != "" && !paper.IsValues(text) {
		return nil, fmt.Errorf("nothing was exported: %s is no file of values; choose another name with -o", output)
	}
	name := stem(filepath.Base(output))
	made, unserved := report.Values(name, b, res, p)
	if len(unserved) > 0 {
		return nil, errors.New("nothing was exported, as some of the paper's values were not computed")
	}
	return beside(output, name, made), nil
}

// refusePaper keeps a mistyped -o from overwriting a file of the paper that recount did not write.
func refusePaper(output string, c *exportCmd, p *verify.Paper) error {
	own := func(input paper.Input) bool {
		return !input.Missing && !input.Values && input.Stamps == nil && paper.SamePath(input.Path, output)
	}
	if paper.SamePath(c.Paper, output) || slices.ContainsFunc(p.Inputs, own) {
		return fmt.Errorf("nothing was exported: %s is a file of the paper; choose another name with -o", output)
	}
	bib := strings.TrimSuffix(output, filepath.Ext(output)) + ".bib"
	if existing, err := os.ReadFile(bib); c.To == "latex" && err == nil && !paper.IsExportedBibliography(existing) {
		return fmt.Errorf("nothing was exported, as it would replace %s; choose another name with -o", bib)
	}
	return nil
}

// printPaper sums up the verdicts on a paper's claims.
func printPaper(out io.Writer, b *verify.Book, p *result.Paper) {
	counts := map[result.Verdict]int{}
	for _, c := range p.Claims {
		counts[c.Verdict]++
	}
	text := plural.Count(p.Values, "computed value") + " and " + plural.Count(len(p.Claims), "claim")
	printLine(out, "%s has %s%s", pathOf(b, p.File), text, byVerdict(counts))
}
