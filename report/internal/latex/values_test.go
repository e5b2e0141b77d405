package latex

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/recount/recount/internal/paper"
	"github.com/recount/recount/report/internal/latextest"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/verify/result"
)

const hostile = `\input{x} 5% #1 & a_b ^^41 "«Ж» ✓ ♥ ą`

// withValues writes a paper and its file of values into a folder.
func withValues(t *testing.T, preamble, body string) (dir string, problems []result.Problem) {
	b := everything(t)
	outcome := &b.Outcome.Chapters[0]
	for name, value := range map[string]result.Value{
		"r_1": {Kind: result.Float, Text: "0.8712017673060113"}, "tiny": {Kind: result.Float, Text: "-2.5e-07"},
		"big": integer(2666600), "größe": {Kind: result.Rational, Text: "7/2"},
		"text": {Kind: result.String, Text: hostile},
		"mean": {Kind: result.Estimate, Text: "0.5", StdErr: "0.01"},
	} {
		outcome.Results = append(outcome.Results, result.Result{Name: name, Value: value})
	}
	dir = latextest.Folder(t, map[string]string{
		"paper.tex": `\documentclass{article}` + preamble + `\begin{document}` + body + `\end{document}`,
		"out/.keep": "",
	})
	files, problems := Values("values", view.New(b.Book, b.Outcome), paper.Read(filepath.Join(dir, "paper.tex"), dir))
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, "out", name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir, problems
}

func TestValuesReachThePaper(t *testing.T) {
	const body = `\tableofcontents\section{At \recountvalue[digits=3]{r_1}}
		A \recountvalue[ places = 1, percent ]{r_1} B $x = \recountvalue{big}$ C \recountvalue{tiny}
		D \recountvalue{größe} E \recountvalue{mean} F \recountclaim[tol=1, actual={1, 2}]{count}{eighty}
		G \recountvalue{text} H $\recountvalue{text}$
		\begin{table}[h]\caption{Of \recountvalue{a:count}}\recounttable{numbers}\end{table}
		\recountfigure[width=5cm]{growth}`
	for name, preamble := range map[string]string{
		"bare": `\input{out/values}`,
		"rich": `\input{out/values}\usepackage[T1]{fontenc}` +
			`\usepackage{lmodern,amsmath,amssymb,graphicx,booktabs,hyperref}`,
	} {
		t.Run(name, func(t *testing.T) {
			dir, problems := withValues(t, preamble, body)
			if problems != nil {
				t.Fatal(problems)
			}
			latextest.Compile(t, dir, "paper")
			log := strings.ReplaceAll(latextest.Compile(t, dir, "paper"), "\n", "")
			if !strings.Contains(log, "values-growth.pdf") {
				t.Errorf("the figure is not shown:\n%s", log)
			}
			text := latextest.Text(t, dir, "paper")
			expectWords(t, text, "At 0.871", "A 87.1% B x = 2,666,600 C −2.5 × 10−7", "E 0.500 ± 0.010 F eighty")
			expectWords(t, text, `\input{x} 5% #1 & a`, "Table 1: Of 84", "−7")
			if name == "rich" {
				expectWords(t, text, "H "+hostile)
			}
		})
	}
}

func TestANameWithNoValueStopsLaTeX(t *testing.T) {
	dir, problems := withValues(t, `\input{out/values}`, `\recountvalue[digits=2]{no_such}`)
	if !strings.Contains(fmt.Sprint(problems), `"no_such"`) {
		t.Errorf("got %v", problems)
	}
	latextest.Run(t, dir, "pdflatex", "--version")
	command := exec.CommandContext(t.Context(), "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper")
	command.Dir = dir
	out, err := command.CombinedOutput()
	if err == nil || !strings.Contains(string(out), "There is no value named `no_such' with [digits=2].") {
		t.Errorf("got %v\n%s", err, out)
	}
}

func TestUsesThatCannotBeServed(t *testing.T) {
	for body, want := range map[string]string{
		`\recounttable{growth}`:         `table "growth": it is a figure; write \recountfigure{growth}`,
		`\recountfigure{numbers}`:       `figure "numbers": it is a table; write \recounttable{numbers}`,
		`\recountvalue[digits=2]{text}`: `value "text": digits=2 is for numbers, and the result holds something else`,
	} {
		if _, problems := withValues(t, "", body); len(problems) != 1 || problems[0].Message != want {
			t.Errorf("%s: got %v", body, problems)
		}
	}
}
