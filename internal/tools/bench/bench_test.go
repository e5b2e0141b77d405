package main

import (
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/recount/recount/internal/book/read"
	"github.com/recount/recount/verify/result"
)

func TestTheStandardBook(t *testing.T) {
	dir := t.TempDir()
	if err := recountFormat.write(dir, standard, 1); err != nil {
		t.Fatal(err)
	}
	if err := addParagraph(recountFormat.chapter(dir, 15)); err != nil {
		t.Fatal(err)
	}
	b := read.Book(filepath.Join(dir, "chapters"))
	if len(b.Problems) > 0 || len(b.Chapters) != 30 {
		t.Fatalf("%d chapters, with the problems %v", len(b.Chapters), b.Problems)
	}
	for _, c := range b.Chapters {
		if len(c.Claims) != 10 || len(c.Maths) != 50 {
			t.Errorf("%s has %d claims and %d formulas", c.File, len(c.Claims), len(c.Maths))
		}
	}
}

func TestABuildThatSkipsAnEngineDoesNotCount(t *testing.T) {
	data := []byte(`{"chapters": [{"claims": [{"verdict": "confirmed", "engines": ["yaegi"]}]}]}`)
	if err := checkResults(data, 1, []result.Engine{result.Yaegi}); err != nil {
		t.Error(err)
	}
	err := checkResults(data, 1, []result.Engine{result.Yaegi, result.Compiler})
	if want := "0 of 1 claims were confirmed by [yaegi compiler]"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestEveryWorkloadIsAChapterWithATwin(t *testing.T) {
	for _, set := range workloadSets {
		workloads, err := readWorkloads(set)
		if err != nil || len(workloads) < 8 {
			t.Fatalf("%s has %d workloads: %v", set, len(workloads), err)
		}
		for _, w := range workloads {
			if chapter := w.chapter(); strings.Contains(chapter, "main") || !strings.Contains(w.python, "print(") {
				t.Errorf("%s:\n%s%s", w.name, chapter, w.python)
			}
		}
	}
}

func TestGeometricMean(t *testing.T) {
	if got := geometricMean([]float64{0.5, 8}); math.Abs(got-2) > 1e-9 {
		t.Error(got)
	}
}

func TestLines(t *testing.T) {
	took := func(peak int64, seconds ...time.Duration) (samples []sample) {
		for _, s := range seconds {
			samples = append(samples, sample{wall: s * time.Second, cpu: s * time.Millisecond, peak: peak})
		}
		return samples
	}
	r := row{work: "W", limit: 2, against: "Y"}
	for _, c := range []struct{ got, want string }{
		{
			r.line(took(4e7, 9, 2, 1), took(0, 1), took(0, 7)),
			"| W | 2.00 s | 0.002 s | 40 MB | Y: 1.00 s | 0.001 s | 2.00× | 2× | yes | 7.00 s |",
		}, {
			r.line(took(0, 3), took(0, 1), nil),
			"| W | 3.00 s | 0.003 s | – | Y: 1.00 s | 0.001 s | 3.00× | 2× | **no** | – |",
		}, {
			r.line(took(3e8, 1), took(0, 1), nil),
			"| W | 1.00 s | 0.001 s | 300 MB | Y: 1.00 s | 0.001 s | 1.00× | 2× | **no**: memory | – |",
		}, {
			r.line(took(0, 1), nil, nil),
			"| W | 1.00 s | 0.001 s | – | no Y | – | – | 2× | unknown | – |",
		},
	} {
		if c.got != c.want {
			t.Errorf("\n got %s\nwant %s", c.got, c.want)
		}
	}
}
