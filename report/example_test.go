package report_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/recount/recount/report"
	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// This is what "recount build" does.
func ExampleWrite() {
	b := verify.Read(filepath.Join("testdata", "example", "sum.md"))
	res, err := verify.Run(context.Background(), b, verify.Options{Engine: result.Yaegi})
	if err != nil {
		log.Fatal(err)
	}
	res.AddProblems(report.Check(b, res)...)

	out, err := os.MkdirTemp("", "pages")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(out)
	if err := report.Write(out, b, res); err != nil {
		log.Fatal(err)
	}
	pages, _ := filepath.Glob(filepath.Join(out, "*.html"))
	for _, page := range pages {
		fmt.Println(filepath.Base(page))
	}
	// Output:
	// findings.html
	// index.html
	// sum.html
}
