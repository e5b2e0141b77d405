package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
)

// document writes so many bytes of a paper. Each paragraph has some sixty words and four formulas, and every third
// has a true sum, in prose or in TeX. No two sums are alike, so nothing can be remembered.
func document(bytes int) string {
	const prose = "Let $n$ be the number of cards in a hand, and $f(n)$ the number of ways in which they can be laid " +
		"down. As each card may follow any of those before it, we have $f(n) = n f(n-1)$ whenever $n > 1$, and the " +
		"argument of the last section goes through with no change but in the names of its cases. "
	r := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for i := 0; text.Len() < bytes; i++ {
		a, b := 2+r.IntN(9998), 2+r.IntN(998)
		text.WriteString(prose)
		switch i % 9 {
		case 0:
			fmt.Fprintf(&text, "That makes %d boxes × %d cards = %d cards in all.", a, b, a*b)
		case 3:
			fmt.Fprintf(&text, `Hence \[ f(n) = \frac{%d \cdot %d}{%d} + 1 = %d + 1 = \boxed{%d}. \]`, a, b, b, a, a+1)
		case 6:
			fmt.Fprintf(&text, "It held in %d of %d trials (%.1f%%).", a, a+b, 100*float64(a)/float64(a+b))
		}
		text.WriteString("\n\n")
	}
	return text.String()
}

// onDocument runs a command on a document of so many bytes. recount fails if it finds anything false there.
func (b *bench) onDocument(bytes int, args ...string) trial {
	written := sync.OnceValues(func() (string, error) {
		dir, _, err := b.folder()
		return dir, errors.Join(err, writeFiles(dir, map[string]string{"paper.md": document(bytes)}))
	})
	return func() (sample, error) {
		dir, err := written()
		if err != nil {
			return sample{}, err
		}
		return b.timed(dir, nil, append(args, "paper.md")...)
	}
}

func (b *bench) scanRows() []row {
	const large = 10_000_000
	scan := b.onDocument(large, b.recountPath, "scan")
	return []row{
		{
			name: "scan", work: "`scan`, 10 MB", recount: scan, quick: true,
			limit: 20, against: "`wc -w`", yardstick: b.onDocument(large, "wc", "-w"),
		},
		{
			name: "scan-length", work: "`scan`, 10 MB", recount: scan, quick: true,
			limit: 12, against: "a tenth", yardstick: b.onDocument(large/10, b.recountPath, "scan"),
		},
	}
}
