package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/bundle"
	"github.com/recount/recount/verify/result"
)

// maxResults is the size of the largest results.json that is read.
const maxResults = 512 << 20

// readRecord tells a results.json from a bundle by its content. The bundle is nil for the first.
func readRecord(name string) (*result.Book, *bundle.Bundle, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	start := make([]byte, 2)
	n, err := io.ReadFull(file, start)
	isZip := err == nil && string(start) == "PK" || strings.EqualFold(filepath.Ext(name), ".zip")
	if info, _ := file.Stat(); isZip || info != nil && info.IsDir() {
		bundled, err := bundle.Read(name)
		if built := filepath.Join(name, "results.json"); errors.Is(err, bundle.ErrNoBundle) && !missing(built) {
			err = fmt.Errorf("%w; to audit a build, give %s", err, built)
		}
		if err != nil {
			return nil, nil, err
		}
		return bundled.Results, bundled, nil
	}
	if string(start) == "%P" {
		return nil, nil, fmt.Errorf("cannot use %s: a PDF cannot be rerun; give a bundle or a results.json", name)
	}
	rest, err := io.ReadAll(io.LimitReader(file, maxResults))
	if err != nil {
		return nil, nil, err
	}
	if len(rest) == maxResults {
		return nil, nil, fmt.Errorf("cannot use %s: it is larger than %d MiB, the limit", name, maxResults>>20)
	}
	text, err := source.Decode(append(start[:n], rest...)) // a shell on Windows may have saved it as UTF-16
	var recorded *result.Book
	if err == nil {
		recorded, err = result.Parse([]byte(text))
	}
	if err != nil {
		return nil, nil, fmt.Errorf("cannot use %s: %w", name, err)
	}
	return recorded, nil, nil
}

// notCompared is said where only one of two runs has a context.
const notCompared = "macros, sources and images were not compared, as an older recount did not record them"

func lacksContext(res *result.Book) bool {
	return slices.ContainsFunc(res.Chapters, func(ch result.Chapter) bool { return ch.Context == nil })
}

func usesContext(res *result.Book) bool {
	return slices.ContainsFunc(res.Chapters, func(ch result.Chapter) bool { return len(ch.Context) > 0 })
}
