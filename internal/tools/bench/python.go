package main

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/tools/txtar"
)

const (
	pythonRow = "python"

	// Interpreted code is to take at most these multiples of CPython's CPU time.
	meanTarget  = 1.0
	worstTarget = 2.0
)

//go:embed workloads
var workloadFiles embed.FS

var workloadSets = []string{"searches", "varied", "solvers", "untuned"}

// A workload is one computation as a Go program and as a Python script, which print the same.
type workload struct{ name, golang, python string }

func readWorkloads(set string) (list []workload, err error) {
	text, err := workloadFiles.ReadFile("workloads/" + set + ".txtar")
	for pair := range slices.Chunk(txtar.Parse(text).Files, 2) {
		name := strings.TrimSuffix(pair[0].Name, ".go")
		list = append(list, workload{name, string(pair[0].Data), string(pair[1].Data)})
	}
	return list, err
}

// chapter returns the Go program as an ordinary block.
func (w workload) chapter() string {
	block := strings.NewReplacer("package main\n", "", "func main()", "func solve()").Replace(w.golang)
	return "# Workload\n\n```go\n" + block + "\nsolve()\n```\n"
}

// againstPython prints a table for each set of workloads.
func (b *bench) againstPython() error {
	// A launcher such as pyenv's would add its own time, so ask for the interpreter itself.
	python, found := version("Python", b.python, "-c", "import sys; print(sys.executable)")
	if !found {
		fmt.Println("\n" + python)
		return nil
	}
	name, _ := version("Python", python, "--version")
	fmt.Printf("\nyaegi against %s: the least CPU time of each whole process, with its children.\n", name)
	for _, set := range workloadSets {
		workloads, err := readWorkloads(set)
		if err != nil {
			return err
		}
		fmt.Printf("\n| %s | recount | Python | Ratio |\n|---|--:|--:|--:|\n", set)
		var ratios []float64
		for _, w := range workloads {
			ours, theirs, err := b.race(w, python)
			if err != nil {
				return fmt.Errorf("%s: %w", w.name, err)
			}
			ratio := ours.Seconds() / theirs.Seconds()
			ratios = append(ratios, ratio)
			fmt.Println(tableLine(w.name, seconds(ours), seconds(theirs), against(ratio, worstTarget)))
		}
		fmt.Println(tableLine("Geometric mean", "", "", against(geometricMean(ratios), meanTarget)))
	}
	return nil
}

// race runs the twins by turns, each time in a new folder, and returns the least CPU time of each.
func (b *bench) race(w workload, python string) (ours, theirs time.Duration, err error) {
	ours, theirs = math.MaxInt64, math.MaxInt64
	for range min(b.runs, slowRuns) {
		dir, _, err := b.folder()
		files := map[string]string{"chapters/workload.md": w.chapter(), "twin.py": w.python}
		if err := errors.Join(err, writeFiles(dir, files)); err != nil {
			return 0, 0, err
		}
		twin, twinErr := b.timed(dir, nil, python, "twin.py")
		built, buildErr := b.timed(dir, nil, b.recountPath, "build", "--engine", "yaegi", "--cache", "cache")
		results, readErr := os.ReadFile(filepath.Join(dir, "out", "results.json"))
		if err := errors.Join(twinErr, buildErr, readErr); err != nil {
			return 0, 0, err
		}
		if !bytes.Contains(results, fmt.Appendf(nil, "%q", twin.output)) {
			return 0, 0, fmt.Errorf("the block does not print %q, as its twin does", twin.output)
		}
		ours = min(ours, built.cpu)
		theirs = min(theirs, twin.cpu)
	}
	return ours, theirs, nil
}

func against(ratio, target float64) string {
	if ratio > target {
		return fmt.Sprintf("**%.2f×**, over %v×", ratio, target)
	}
	return fmt.Sprintf("%.2f×", ratio)
}

func geometricMean(ratios []float64) float64 {
	var sum float64
	for _, ratio := range ratios {
		sum += math.Log(ratio)
	}
	return math.Exp(sum / float64(len(ratios)))
}
