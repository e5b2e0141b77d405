package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/recount/recount/verify/result"
)

// A trial makes one run, and times only the part that it is about.
type trial func() (sample, error)

// A builder is a program that builds the book in its working folder.
type builder struct {
	format
	args    []string
	engines []result.Engine // behind every claim; none for the other programs
}

func (b *bench) recount(engines ...result.Engine) builder {
	engine := "auto"
	if len(engines) == 1 {
		engine = string(engines[0])
	}
	return builder{recountFormat, []string{b.recountPath, "build", "--engine", engine, "--cache", "cache"}, engines}
}

// build times one build. recount's counts only if it confirmed that many claims, each by the right engines.
func (b *bench) build(p builder, dir string, claims int) (sample, error) {
	s, err := b.timed(dir, nil, p.args...)
	if err != nil || p.engines == nil {
		return s, err
	}
	data, err := os.ReadFile(filepath.Join(dir, "out", "results.json"))
	if err != nil {
		return s, err
	}
	return s, checkResults(data, claims, p.engines)
}

func checkResults(data []byte, claims int, engines []result.Engine) error {
	var book result.Book
	if err := json.Unmarshal(data, &book); err != nil {
		return err
	}
	confirmed := 0
	for _, chapter := range book.Chapters {
		for _, claim := range chapter.Claims {
			if claim.Verdict == result.Confirmed && slices.Equal(claim.Engines, engines) {
				confirmed++
			}
		}
	}
	if confirmed != claims {
		return fmt.Errorf("%d of %d claims were confirmed by %v", confirmed, claims, engines)
	}
	return nil
}

// fresh writes a book that no cache has seen, and builds it.
func (b *bench) fresh(p builder, s size) (dir string, _ sample, err error) {
	dir, salt, err := b.folder()
	if err == nil {
		err = p.write(dir, s, salt)
	}
	if err != nil {
		return "", sample{}, err
	}
	cost, err := b.build(p, dir, s.chapters*s.cells)
	return dir, cost, err
}

// cold builds a new book every time. A tiny one goes first, to bring the
// program into memory and Go's standard library into its build cache.
func (b *bench) cold(p builder, s size) trial {
	warmUp := sync.OnceValue(func() error {
		_, _, err := b.fresh(p, size{chapters: 1, cells: 1})
		return err
	})
	return func() (sample, error) {
		if err := warmUp(); err != nil {
			return sample{}, err
		}
		_, cost, err := b.fresh(p, s)
		return cost, err
	}
}

// rebuild builds one book again and again, each time after adding a paragraph if edit is set.
func (b *bench) rebuild(p builder, s size, edit bool) trial {
	built := sync.OnceValues(func() (string, error) {
		dir, _, err := b.fresh(p, s)
		return dir, err
	})
	return func() (sample, error) {
		dir, err := built()
		if err == nil && edit {
			err = addParagraph(p.chapter(dir, (s.chapters+1)/2))
		}
		if err != nil {
			return sample{}, err
		}
		return b.build(p, dir, s.chapters*s.cells)
	}
}

// addParagraph puts it under the title, so that every block moves down.
func addParagraph(path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return os.WriteFile(path, bytes.Replace(text, []byte("\n"), []byte("\n\nOne more remark.\n"), 1), 0o666)
}

// search compiles and runs the search, as a chapter or as a plain program.
func (b *bench) search(plain bool) trial {
	warmUp := sync.OnceValue(func() error { return b.warmUp(nil) })
	return func() (sample, error) {
		dir, salt, err := b.folder()
		if err := errors.Join(err, warmUp(), writeSearch(dir, salt)); err != nil {
			return sample{}, err
		}
		if plain {
			return b.timed(dir, []string{"GOWORK=off"}, "go", "run", "-trimpath", ".")
		}
		p := b.recount()
		p.engines = []result.Engine{result.Compiler}
		return b.build(p, dir, 1)
	}
}

// warmUp fills the Go build cache that env names with the standard library.
func (b *bench) warmUp(env []string) error {
	dir, _, err := b.folder()
	if err := errors.Join(err, writeFiles(dir, map[string]string{"chapters/warm-up.md": warmUpChapter})); err != nil {
		return err
	}
	_, err = b.timed(dir, env, b.recount().args...)
	return err
}

// shipped builds the project's own book. Its code cannot be salted, so each run
// gets a Go build cache that holds the standard library and none of the book.
func (b *bench) shipped() trial {
	warmCache := sync.OnceValues(func() (string, error) {
		dir, _, err := b.folder()
		if err == nil {
			err = b.warmUp([]string{"GOCACHE=" + dir})
		}
		return dir, err
	})
	return func() (sample, error) {
		warm, err := warmCache()
		if err != nil {
			return sample{}, err
		}
		dir, _, err := b.folder()
		cache := filepath.Join(dir, "go-build")
		if err := errors.Join(err, os.CopyFS(cache, os.DirFS(warm))); err != nil {
			return sample{}, err
		}
		return b.timed(dir, []string{"GOCACHE=" + cache}, append(b.recount().args, b.shippedPath)...)
	}
}
