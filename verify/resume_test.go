package verify

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

// searching is a book with three searches, each fed by the last. Each knob changes one kind of thing that they rest on.
func searching(knob [8]int) map[string]string {
	const chapter = `---
uses: [kit.md]
---
With step [%d]{data=step} and base [%d]{data=base} the total is []{result=total}. %s

~~~go long
base := nb.Int("base")
first := nb.Tasks(3, func(i int) int { return base + i*nb.Int("step") + lent() })
second := nb.Tasks(3, func(i int) int {
	if i == 1 {
		return len(nb.Data("n.txt"))
	}
	return first[i] * %d
})
~~~

~~~go
third := nb.Tasks(%d, func(i int) int { return second[i] + second[2] })
~~~

~~~go
nb.Result("total", fmt.Sprint(first, second, third, %d))
~~~
`
	prose := strings.Repeat("More.\n", knob[2])
	return map[string]string{
		"a.md":   fmt.Sprintf(chapter, knob[0], knob[1], prose, 10+knob[3], 1+knob[4], knob[5]),
		"kit.md": fmt.Sprintf("~~~go\nfunc lent() int { return %d }\n~~~\n", knob[6]),
		"n.txt":  strings.Repeat("n", knob[7]),
	}
}

// plainTotal is what the same code gives as an ordinary program.
func plainTotal(knob [8]int) string {
	var first, second, third []int
	for i := range 3 {
		first = append(first, knob[1]+i*knob[0]+knob[6])
		second = append(second, first[i]*(10+knob[3]))
	}
	second[1] = knob[7]
	for i := range 1 + knob[4] {
		third = append(third, second[i]+second[2])
	}
	return fmt.Sprint(first, second, third, knob[5])
}

func TestResumedSearchesAgreeWithFreshOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	dir := t.TempDir()
	var knob [8]int
	computed := 0
	// run computes one shard of so many, and is cut short after so many tasks, unless that is 0.
	run := func(dir string, shard, shards, most int) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		done := 0
		count := func(s Step) {
			if strings.HasSuffix(s.Message, "is done") {
				computed++
				done++
			}
			if done == most && most > 0 {
				cancel()
			}
		}
		outcomes, err := RunLong(ctx, Read(dir), Options{Progress: count}, LongOptions{Shard: shard, Shards: shards})
		if ctx.Err() == nil && (err != nil || outcomes[0].Status != result.Ran) {
			t.Fatalf("with %v: %v, %v", knob, outcomes, err)
		}
	}
	// holds reports whether the book has a total, which must then be right.
	holds := func() bool {
		results := check(t, filepath.Join(dir, "a.md"), Options{Engine: result.Yaegi}).Chapters[0].Results
		if len(results) > 0 && results[0].Text != plainTotal(knob) {
			t.Fatalf("with %v the total is %s, want %s", knob, results[0].Text, plainTotal(knob))
		}
		return len(results) > 0
	}
	for _, turned := range random.Perm(len(knob)) {
		knob[turned] = (knob[turned] + 1 + random.IntN(2)) % 3
		writeFiles(t, dir, searching(knob))
		holds()
		switch random.IntN(6) {
		case 0:
			run(dir, 1+random.IntN(2), 2, 0)
		case 1:
			run(dir, 0, 0, 1+random.IntN(4))
		case 2:
			_ = os.RemoveAll(filepath.Join(dir, ".recount-tasks"))
		case 3:
			_ = os.Remove(filepath.Join(dir, "a.record.json"))
		}
		run(dir, 0, 0, 0)
		if !holds() {
			t.Fatalf("with %v there is no total", knob)
		}
	}
	if least := len(knob) * 7; computed >= least {
		t.Errorf("%d tasks were computed, and fresh runs would take %d or more: none is reused", computed, least)
	}
	fresh := t.TempDir()
	writeFiles(t, fresh, searching(knob))
	run(fresh, 0, 0, 0)
	resumed, errResumed := os.ReadFile(filepath.Join(dir, "a.record.json"))
	made, errMade := os.ReadFile(filepath.Join(fresh, "a.record.json"))
	if errResumed != nil || errMade != nil || string(resumed) != string(made) {
		t.Errorf("resumed (%v):\n%s\nfresh (%v):\n%s", errResumed, resumed, errMade, made)
	}
}
