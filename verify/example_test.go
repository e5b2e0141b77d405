package verify_test

import (
	"context"
	"fmt"
	"log"
	"path/filepath"

	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// The chapter claims 204 squares on a chessboard, and pins a hasty count of 64.
func ExampleRun() {
	b := verify.Read(filepath.Join("testdata", "example", "squares.md"))
	res, err := verify.Run(context.Background(), b, verify.Options{Engine: result.Yaegi})
	if err != nil {
		log.Fatal(err)
	}
	for _, claim := range res.Chapters[0].Claims {
		fmt.Printf("%s: %s (claimed %s, computed %s)\n", claim.ID, claim.Verdict, claim.Claimed, claim.Computed)
	}
	fmt.Println("exit status", res.ExitStatus(false))
	// Output:
	// squares: confirmed (claimed 204, computed 204)
	// hasty: refuted (claimed 64, computed 204)
	// exit status 0
}

// What is wrong with a book is in the result, and not in the error.
func ExampleRun_problems() {
	b := verify.Read(filepath.Join("testdata", "example", "slip.md"))
	res, err := verify.Run(context.Background(), b, verify.Options{Engine: result.Yaegi})
	if err != nil {
		log.Fatal(err)
	}
	for _, problem := range res.Problems {
		fmt.Println(problem.File, problem.Line, problem.Severity, problem.Surprise)
	}
	fmt.Println("exit status", res.ExitStatus(false))
	// Output:
	// slip.md 1 error true
	// exit status 1
}

// Two runs are compared by their results alone. Here the later has lost a claim.
func ExampleDiff() {
	b := verify.Read(filepath.Join("testdata", "example", "squares.md"))
	later, err := verify.Run(context.Background(), b, verify.Options{Engine: result.Yaegi})
	if err != nil {
		log.Fatal(err)
	}
	saved, err := later.JSON()
	if err != nil {
		log.Fatal(err)
	}
	earlier, err := result.Parse(saved)
	if err != nil {
		log.Fatal(err)
	}
	later.Chapters[0].Claims = later.Chapters[0].Claims[:1]
	for _, difference := range verify.Diff(earlier, later) {
		fmt.Println(difference.Kind, difference.Claim)
	}
	// Output:
	// removed hasty
}
