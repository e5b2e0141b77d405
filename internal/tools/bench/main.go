// Bench times recount against its targets, each beside its yardstick in the
// same run, and prints a Markdown table. Run it from the top of the checkout,
// on a quiet machine. It uses mdbook if that is on PATH, and Rscript if that
// has the packages bookdown and codetools. A second table sets yaegi against Python.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	b := &bench{salt: int(time.Now().UnixMilli() % 1e9)}
	var names []string
	for _, r := range b.rows() {
		names = append(names, r.name)
	}
	names = append(names, pythonRow)
	flag.StringVar(&b.python, "python", "python3", "the `program` that runs the Python twins")
	chosen := flag.String("rows", strings.Join(names, ","), "time only this `list` of rows")
	generate := flag.String("generate", "", "only write the books, into this `folder`")
	flag.IntVar(&b.runs, "runs", 5, "take the median of this `number` of runs, and of at most 3 where they are slow")
	flag.StringVar(&b.recountPath, "recount", "./recount", "the `program` to time")
	flag.StringVar(&b.shippedPath, "book", "chapters", "the shipped book's `folder`")
	flag.Parse()
	wanted := strings.Split(*chosen, ",")
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			log.Fatalf("there is no row %q; the rows are %s", name, strings.Join(names, ", "))
		}
	}
	var err error
	switch {
	case b.runs < 1:
		err = errors.New("-runs must be at least 1")
	case *generate != "":
		err = writeBooks(*generate)
	default:
		err = b.run(wanted)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// A bench is one run of the tool.
type bench struct {
	ctx                      context.Context
	runs                     int
	recountPath, shippedPath string
	python, scratch          string
	salt                     int
	hasMdBook, hasBookdown   bool
}

func (b *bench) run(wanted []string) (err error) {
	b.recountPath, err = exec.LookPath(b.recountPath)
	if err != nil {
		return fmt.Errorf("%w; make bench builds it first", err)
	}
	b.recountPath, err = filepath.Abs(b.recountPath)
	if err != nil {
		return err
	}
	b.shippedPath, err = filepath.Abs(b.shippedPath)
	if err != nil {
		return err
	}
	b.scratch, err = os.MkdirTemp("", "recount-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	b.ctx = ctx

	recount, _ := version("recount", b.recountPath, "--version")
	compiler, _ := version("Go", "go", "env", "GOVERSION")
	var mdBook, bookdown string
	mdBook, b.hasMdBook = version("mdBook", "mdbook", "--version")
	const bookdownVersion = `library(codetools); cat("bookdown", format(packageVersion("bookdown")))`
	bookdown, b.hasBookdown = version("bookdown", "Rscript", "-e", bookdownVersion)
	fmt.Printf("%s; %s; %s; %s; ", recount, compiler, mdBook, bookdown)
	fmt.Printf("%s/%s, %d cores.\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("Times are medians by the wall clock. CPU includes child processes; memory is the main process's peak.")
	fmt.Print("\n" + tableHead)
	for _, r := range b.rows() {
		if slices.Contains(wanted, r.name) {
			line, err := r.measure(b.runs)
			if err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
			fmt.Println(line)
		}
	}
	if slices.Contains(wanted, pythonRow) {
		return b.againstPython()
	}
	return nil
}

func version(name, program string, args ...string) (text string, found bool) {
	out, err := exec.Command(program, args...).Output()
	if err != nil {
		return name + " not found", false
	}
	return strings.TrimSpace(string(out)), true
}

// folder makes an empty folder, and returns it with a number that no earlier one had.
func (b *bench) folder() (dir string, salt int, err error) {
	b.salt++
	dir = filepath.Join(b.scratch, fmt.Sprint(b.salt))
	return dir, b.salt, os.Mkdir(dir, 0o777)
}
