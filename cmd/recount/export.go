package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/recount/recount/internal/atomicfile"
	"github.com/recount/recount/internal/bundle"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/report"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

type exportCmd struct {
	Book    bookPath `embed:""`
	To      string   `required:"" enum:"html,pdf,latex,bundle,values" helpText:"exportTo"`
	Output  string   `short:"o" placeholder:"FILE" helpText:"exportOutput"`
	Paper   string   `placeholder:"FILE" helpText:"exportPaper"`
	Browser string   `placeholder:"PROGRAM" helpText:"browser"`
}

func (c *exportCmd) Run(a *app) error {
	info, err := os.Stat(c.Output)
	special := err == nil && !info.Mode().IsRegular()
	if special || strings.HasSuffix(filepath.ToSlash(c.Output), "/") {
		return fmt.Errorf("-o needs the name of an ordinary file, and %s is not one", c.Output)
	}
	if c.To == "values" && c.Paper == "" {
		return errors.New("--to values needs --paper, with the paper's main file")
	}
	if c.Paper != "" && c.To != "values" && c.To != "latex" {
		return errors.New("--paper goes with --to values or --to latex")
	}
	b, p, res, err := c.check(a)
	if err != nil {
		return err
	}
	status := a.conclude(a.stdout, b, res)
	if res.ExitStatus(a.Strict) == result.ExitBroken {
		return errors.New("nothing was exported, as the book is broken")
	}
	output := cmp.Or(c.Output, c.defaultName(b, p))
	if p != nil {
		if err := refusePaper(output, c, p); err != nil {
			return err
		}
	}
	files, err := c.render(a, b, p, res, output)
	if err != nil {
		return err
	}
	if err := refuseSources(files, b, res); err != nil {
		return err
	}
	// The main file comes last, so that it never names one that is not there.
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return name == output })
	for _, name := range append(others, output) {
		if err := atomicfile.Write(name, files[name]); err != nil {
			return fmt.Errorf("cannot write %s: %w", name, err)
		}
	}
	if len(others) > 0 {
		output += ", and " + plural.Count(len(others), "file") + " beside it"
	}
	printLine(a.stdout, "wrote %s", output)
	return status
}

// check runs the book afresh. A paper's claims count only if its values are to be written.
func (c *exportCmd) check(a *app) (*verify.Book, *verify.Paper, *result.Book, error) {
	b, p, res, err := a.checkWithPaper(c.Book.Path, c.Paper, a.freshOptions())
	switch {
	case err != nil || p == nil:
	case c.To == "latex":
		dropPaperVerdicts(res, p)
	default:
		_, unserved := report.Values("values", b, res, p)
		res.AddProblems(unserved...)
	}
	return b, p, res, err
}

func (c *exportCmd) defaultName(b *verify.Book, p *verify.Paper) string {
	if c.To == "values" {
		return valuesName(p)
	}
	name := "book"
	if len(b.Chapters) == 1 && b.Chapters[0].File == b.Asked {
		name = stem(b.Asked)
	}
	return name + map[string]string{"html": ".html", "pdf": ".pdf", "latex": ".tex", "bundle": ".zip"}[c.To]
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// render returns the files to write, by their names from the working directory. One is output.
func (c *exportCmd) render(
	a *app, b *verify.Book, p *verify.Paper, res *result.Book, output string,
) (map[string][]byte, error) {
	var data []byte
	var err error
	switch c.To {
	case "html":
		data, err = report.SingleHTML(b, res)
	case "pdf":
		data, err = report.PDF(a.ctx, b, res, c.Browser)
	case "bundle":
		data, err = a.bundleOf(b, res)
	case "latex":
		return a.latexFiles(b, p, res, output)
	case "values":
		return valuesFiles(b, res, p, output)
	}
	return map[string][]byte{output: data}, err
}

func (a *app) latexFiles(b *verify.Book, p *verify.Paper, res *result.Book, output string) (map[string][]byte, error) {
	name := stem(filepath.Base(output))
	export := func() (map[string][]byte, []result.Problem, error) { return report.LaTeX(name, b, res) }
	if p != nil {
		export = func() (map[string][]byte, []result.Problem, error) { return report.Appendix(output, b, res, p) }
	}
	made, warnings, err := export()
	if err := a.heed(b, warnings); err != nil {
		return nil, err
	}
	return beside(output, name, made), err
}

// beside puts the file name.tex at output, and the others in its folder.
func beside(output, name string, made map[string][]byte) map[string][]byte {
	files := map[string][]byte{output: made[name+".tex"]}
	for file, data := range made {
		if file != name+".tex" {
			files[filepath.Join(filepath.Dir(output), filepath.FromSlash(file))] = data
		}
	}
	return files
}

// heed prints the warnings that only one format draws.
func (a *app) heed(b *verify.Book, warnings []result.Problem) error {
	a.listProblems(b, &result.Book{Problems: warnings})
	if a.Strict && len(warnings) > 0 {
		return errors.New("nothing was exported, as --strict counts a warning as an error")
	}
	return nil
}

func (a *app) bundleOf(b *verify.Book, res *result.Book) ([]byte, error) {
	html, htmlErr := report.SingleHTML(b, res)
	citation, citationErr := report.Cite(b, res, report.CFF)
	module, moduleErr := verify.BundleModule(a.ctx, b, res, a.options())
	if err := cmp.Or(htmlErr, citationErr, moduleErr); err != nil {
		return nil, err
	}
	data, warnings, err := bundle.Zip(b, res, bundle.Parts{HTML: html, Citation: citation, Module: module})
	if err != nil {
		return nil, err
	}
	return data, a.heed(b, warnings)
}
