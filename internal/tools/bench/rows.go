package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/recount/recount/verify/result"
)

const (
	// shippedTarget is about how long the card-slapping write-up's own Python takes for N = 7.
	shippedTarget = 45 * time.Second
	memoryTarget  = 300e6 // bytes
	slowRuns      = 3     // the most runs of anything slow
)

// A row is one target: recount takes at most limit times as long as the yardstick.
type row struct {
	name, work string
	recount    trial
	limit      float64
	against    string // the yardstick's name
	yardstick  trial  // nil if it is not installed
	bookdown   trial  // nil if it is not installed, or has no such work
	quick      bool
}

func (b *bench) rows() []row {
	both := b.recount(result.Yaegi, result.Compiler)
	mdBook := builder{format: mdBookFormat, args: []string{"mdbook", "build"}}
	bookdown := builder{format: bookdownFormat, args: []string{"Rscript", "-e", "bookdown::render_book(quiet = TRUE)"}}
	cold := b.cold
	unchanged := func(p builder, s size) trial { return b.rebuild(p, s, false) }
	edited := func(p builder, s size) trial { return b.rebuild(p, s, true) }

	beside := func(name, work string, limit float64, p builder, how func(builder, size) trial) row {
		r := row{name: name, work: work, recount: how(p, standard), limit: limit, against: "mdBook", quick: true}
		if b.hasMdBook {
			r.yardstick = how(mdBook, standard)
		}
		if b.hasBookdown {
			r.bookdown = how(bookdown, standard)
		}
		return r
	}
	tenfold := func(name, work string, how func(builder, size) trial, small, large size) row {
		return row{
			name: name, work: work, recount: how(both, large),
			limit: 12, against: "a tenth", yardstick: how(both, small),
		}
	}
	rows := []row{
		beside("unchanged", "Rebuild with no change", 1, both, unchanged),
		beside("edited", "Rebuild after a prose edit", 1, both, edited),
		beside("yaegi", "Cold, `--engine yaegi`", 10, b.recount(result.Yaegi), cold),
		beside("both", "Cold, both engines", 20, both, cold),
		{
			name: "compiled", work: "A `compiled` block", recount: b.search(false),
			limit: 1.1, against: "`go run`", yardstick: b.search(true),
		},
		{
			name: "shipped", work: "The shipped book, cold, both engines", recount: b.shipped(),
			limit: 1, against: "stated", yardstick: func() (sample, error) { return sample{wall: shippedTarget}, nil },
		},
		{
			name: "preview", work: "From a save to its verdict in `serve`", recount: b.afterASave(true),
			limit: 2, against: "the compiler alone", yardstick: b.afterASave(false), quick: true,
		},
		tenfold("chapters", "300 chapters, cold", cold, standard, manyChapters),
		tenfold("chapters-unchanged", "300 chapters, no change", unchanged, standard, manyChapters),
		tenfold("length", "A chapter of 1,000 cells, cold", cold, oneChapter, longChapter),
		tenfold("length-unchanged", "A chapter of 1,000 cells, no change", unchanged, oneChapter, longChapter),
	}
	rows = append(rows, b.scanRows()...)
	return append(rows, b.growthRows()...)
}

// measure runs recount and the yardstick by turns, so that both meet the same machine.
func (r row) measure(runs int) (line string, err error) {
	if !r.quick {
		runs = min(runs, slowRuns)
	}
	trials, counts := []trial{r.recount, r.yardstick, r.bookdown}, []int{runs, runs, min(runs, slowRuns)}
	var samples [3][]sample
	for run := range runs {
		for i, try := range trials {
			if try == nil || run >= counts[i] {
				continue
			}
			s, err := try()
			if err != nil {
				return "", err
			}
			samples[i] = append(samples[i], s)
		}
	}
	return r.line(samples[0], samples[1], samples[2]), nil
}

const tableHead = `| Work | recount | CPU | Memory | Yardstick | CPU | Ratio | Target | Met | bookdown |
|---|--:|--:|--:|--:|--:|--:|--:|---|--:|
`

func (r row) line(recount, yardstick, bookdown []sample) string {
	ours := typical(recount)
	memory, theirs, theirCPU, ratio, met, slow := "–", "no "+r.against, "–", "–", "unknown", "–"
	if ours.peak > 0 {
		memory = fmt.Sprintf("%.0f MB", float64(ours.peak)/1e6)
	}
	if len(yardstick) > 0 {
		other := typical(yardstick)
		times := ours.wall.Seconds() / other.wall.Seconds()
		theirs = r.against + ": " + seconds(other.wall)
		theirCPU = seconds(other.cpu)
		ratio = fmt.Sprintf("%.2f×", times)
		met = "yes"
		if times > r.limit {
			met = "**no**"
		}
	}
	if ours.peak >= memoryTarget {
		met = "**no**: memory"
	}
	if len(bookdown) > 0 {
		slow = seconds(typical(bookdown).wall)
	}
	return tableLine(r.work, seconds(ours.wall), seconds(ours.cpu), memory,
		theirs, theirCPU, ratio, fmt.Sprintf("%v×", r.limit), met, slow)
}

func tableLine(cells ...string) string {
	return "| " + strings.Join(cells, " | ") + " |"
}

func seconds(d time.Duration) string {
	if d == 0 {
		return "–"
	}
	if d < time.Second {
		return fmt.Sprintf("%.3f s", d.Seconds())
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}
