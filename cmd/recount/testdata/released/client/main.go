// Client uses the exported API as the first release had it, with no hook in its main.
//
// Usage: client BOOK RESULTS OUT
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/recount/recount/report"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/nb"
	"github.com/recount/recount/verify/result"
)

func main() {
	ctx := context.Background()
	b := verify.Read(os.Args[1])
	options := verify.Options{Engine: result.Yaegi, Timeout: verify.DefaultTimeout, Memory: verify.DefaultMemory, Jobs: 1}
	res := must(verify.Run(ctx, b, options))
	res.AddProblems(report.Check(b, res)...)
	fmt.Println("status", res.ExitStatus(true), "fingerprint", res.Fingerprint)

	recorded := must(result.Parse(must(os.ReadFile(os.Args[2]))))
	fmt.Println("changes", len(verify.Changes(recorded, res, false)))
	for _, chapter := range res.Chapters {
		for _, claim := range chapter.Claims {
			fmt.Println(chapter.File, claim.ID, claim.Verdict, claim.Expected)
		}
	}
	if err := report.Write(os.Args[3], b, res); err != nil {
		log.Fatal(err)
	}
	fmt.Println("cited", len(must(report.Cite(b, res, report.BibTeX))) > 0)
	fmt.Println(result.Problem{File: "a.md", Line: 1, Column: 2, Severity: result.Warning, Message: "look"})
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// The rest only has to compile.
var (
	_ func(string) error                                                                                    = verify.Clean
	_ func() string                                                                                         = verify.Version
	_ func(*verify.Book) (map[string][]byte, error)                                                         = verify.Module
	_ func(context.Context, *verify.Book, verify.Options, int) ([]verify.LongOutcome, error)                = verify.AuditRecords
	_ func(*verify.Book, *result.Book) ([]byte, error)                                                      = report.SingleHTML
	_ func(context.Context, *verify.Book, *result.Book, string) ([]byte, error)                             = report.PDF
	_ func(string, *verify.Book, *result.Book) (map[string][]byte, []result.Problem, error)                 = report.LaTeX
	_ func(*result.Book) ([]byte, error)                                                                    = (*result.Book).JSON
	_ func() []result.Verdict                                                                               = result.Verdicts
	_ func(context.Context, *verify.Book, verify.Options, verify.LongOptions) ([]verify.LongOutcome, error) = verify.RunLong

	_ func(string, any)              = nb.Result
	_ func(any) any                  = nb.Set
	_ func(string, string, bool)     = nb.Case
	_ func(string, string, any)      = nb.Reading
	_ func(string, float64, float64) = nb.Estimate
	_ func(string) string            = nb.Data
	_ func(int, func(int) int) []int = nb.Tasks[int]
	_ func(nb.Figure)                = nb.Plot
	_ func(nb.Diagram)               = nb.Draw
	_ func(nb.Table)                 = nb.Tabulate
	_ func()                         = nb.Flush

	_ = []int{verify.AllTasks, result.Format, result.ExitOK, result.ExitSurprise, result.ExitBroken, result.ExitNotRun}
	_ = verify.Options{Cache: "", Progress: func(verify.Step) {}}
	_ = verify.Step{File: "", Line: 1, Message: "", Detail: true, Done: 1, Total: 1, Remaining: time.Second}
	_ = result.Book{Format: 1, Version: "", Engines: map[result.Engine]string{result.Compiler: ""}, Problems: []result.Problem{}}
	_ = result.Chapter{
		File: "", Title: "", Fingerprint: "",
		Inputs: []result.Input{{File: "", SHA256: ""}},
		Blocks: []result.Block{{Line: 1, Status: result.Ran, Engines: nil, Stdout: "", Recorded: true, Note: ""}},
		Results: []result.Result{{Name: "", Kind: result.List, Text: "", Blocks: []int{1}, Engines: nil, Recorded: true,
			Value: result.Value{Kind: result.Cases, Text: "", Items: []result.Value{}, Reading: "", Held: 1, Total: 1, StdErr: ""}}},
		Claims: []result.Claim{{ID: "", Of: "", Line: 1, Column: 1, By: "", Text: "", Claimed: "", Actual: "", Computed: "",
			Verdict: result.Confirmed, Expected: true, Engines: nil, Bound: "", Reading: "", Tol: "", Detail: "",
			Sampled: true, Recorded: true, Blocks: []int{1}}},
		Figures: []result.Figure{{Name: "", Caption: "", Alt: "", Block: 1, Recorded: true,
			Plot: &result.Plot{X: "", Y: "", LogX: true, LogY: true,
				Series: []result.Series{{Label: "", Style: "bars", Named: true, X: []string{}, Y: []string{}}},
				Heat:   &result.Heat{Values: [][]string{}, Columns: []string{}, Rows: []string{}, Legend: []string{}}},
			Diagram: &result.Diagram{Shapes: []result.Shape{{Kind: "box", X: 0.5, Y: 0.5, W: 0.5, H: 0.5, Label: "", Pips: 1, Tone: ""}}},
			Table:   &result.Table{Columns: []result.Column{{Label: "", Values: []result.Value{}}}}}},
	}
)
