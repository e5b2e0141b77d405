package verify

import (
	"fmt"
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

const searchType = `type search struct{ bad int }
func (s *search) try(i int) int { if i == 2 { s.bad++ }; return i }
`

// recordEach runs each piece of code as a long chapter of one book.
func recordEach(t *testing.T, codes []string) []LongOutcome {
	t.Helper()
	dir := t.TempDir()
	for i, code := range codes {
		writeFiles(t, dir, map[string]string{fmt.Sprintf("%02d.md", i): "~~~go long\n" + code + "\n~~~\n"})
	}
	outcomes, err := RunLong(t.Context(), Read(dir), Options{}, LongOptions{})
	if err != nil || len(outcomes) != len(codes) {
		t.Fatalf("got %v, %v", outcomes, err)
	}
	return outcomes
}

var lostChanges = []struct{ code, want string }{
	{searchType + "s := &search{}\nnb.Tasks(4, s.try)\nfmt.Println(s.bad)", "task 2: nb.Tasks: it changed s,"},
	{`func note(m map[int]bool, i int) int { m[i] = true; return i }
bad := map[int]bool{}
nb.Tasks(1, func(i int) int { return note(bad, i) })
fmt.Println(len(bad))`, "it changed bad,"},
	{"n := 0\np := &n\nnb.Tasks(1, func(i int) int { *p++; return i })\nfmt.Println(n)", "it changed n,"},
	{`func counter() (func(int) int, func() int) {
	n := 0
	return func(int) int { n++; return 0 }, func() int { return n }
}
up, read := counter()
nb.Tasks(1, up)
fmt.Println(read())`, "it changed read,"},
	{searchType + `func run(task func(int) int) []int { return nb.Tasks(3, task) }
func outer() (s search) {
	run(s.try)
	return
}
fmt.Println(outer())`, "it changed s,"},
	{`var total int
func add(i int) int { total += i; return total }
nb.Tasks(2, add)
fmt.Println(add(0))`, "it changed total,"},
	{searchType + `try := (&search{}).try
var s search
for range 2 {
	fmt.Println(s.bad)
	nb.Tasks(3, s.try)
}
_ = try`, "it changed s,"},
	{`table := make([]int, 2)
alias := table
nb.Tasks(2, func(i int) int { alias[i] = 1; return 0 })
nb.Tasks(2, func(i int) int { return table[i] })`, "it changed table,"},
	{`var seen sync.Map
alias := &seen
nb.Tasks(1, func(i int) bool { _, old := alias.LoadOrStore(i, i); return old })
fmt.Println(seen.Load(0))`, "it changed seen,"},
	{`seen := map[int]bool{}
nb.Tasks(2, func(i int) bool { old := seen[i/2]; seen[i/2] = true; return old })`,
		"an earlier task's change to seen would matter to task 1, which gives true with it and false without"},
	{`next, _ := iter.Pull(slices.Values([]int{1, 2}))
nb.Tasks(2, func(int) int { n, _ := next(); return n })`, "a goroutine or an iter.Pull is still alive"},
	{searchType + "if s := new(search); len(nb.Tasks(3, s.try)) > 0 { fmt.Println(s.bad) }",
		"a task could change s unnoticed"},
}

func TestATasksLostChangeStopsTheSearch(t *testing.T) {
	var codes []string
	for _, c := range lostChanges {
		codes = append(codes, c.code)
	}
	for i, o := range recordEach(t, codes) {
		if c := lostChanges[i]; o.Status != result.Failed || !strings.Contains(o.Message, c.want) {
			t.Errorf("%s\ngives %v, want %s", c.code, o, c.want)
		}
	}
}

func TestTasksMayKeepMemosAndScratchSpace(t *testing.T) {
	codes := []string{
		`var memo = map[[2]int]*big.Int{}
func choose(n, k int) *big.Int {
	if k == 0 || k == n { return big.NewInt(1) }
	key := [2]int{n, k}
	if v, ok := memo[key]; ok { return v }
	v := new(big.Int).Add(choose(n-1, k-1), choose(n-1, k))
	memo[key] = v
	return v
}
choose(4, 2)
fmt.Println(nb.Tasks(3, func(i int) *big.Int { return choose(9, i+1) }), choose(10, 5))`,
		`var scratch []int
func work(i int) int { scratch = append(scratch[:0], i, i); return len(scratch) + i }
func place(m map[int]string) func() { m[1] = "b"; return func() { delete(m, 1) } }
prefix := make([]int, 1, 4)
board := map[int]string{0: "a"}
sums := nb.Tasks(3, func(i int) int {
	defer place(board)()
	return work(i) + len(append(prefix, i))
})
fmt.Println(sums, prefix, board)`,
		searchType + `func each(n int, visit func(int)) { for i := range n { visit(i) } }
func same[T any](x T) T { return x }
func solveOne(n int) int { return n }
type op func(int) int
var ops = []op{same[int], solveOne, new(search).try, func(i int) int { return -i }}
func solve(n int) []int {
	switch kind := any(n).(type) {
	case int:
	again:
		for ops := range slices.Values([]int{kind}) {
			if ops < 0 { continue again }
			defer fmt.Println(ops)
		}
	}
	return nb.Tasks(n, func(i int) (sum int) { each(i, func(k int) { sum += ops[3](k) }); return })
}
run := func(n int) []int { return solve(n) }
for _, n := range run(2) { fmt.Println(n, (*search).try, strconv.Itoa) }`,
		`package main
var squares = nb.Tasks(2, square)
func square(i int) int { return i * i }
func main() { fmt.Println(squares) }`,
	}
	for i, o := range recordEach(t, codes) {
		if o.Status != result.Ran {
			t.Errorf("%s\ngives %v", codes[i], o)
		}
	}
}

func TestAChangeIsFoundWhenLaterCodeComesToReadIt(t *testing.T) {
	dir := t.TempDir()
	const search = "~~~go long\n" + searchType + "s := &search{}\nall := nb.Tasks(4, s.try)\n~~~\n"
	for _, c := range []struct {
		later  string
		status result.Status
	}{{"len(all)", result.Ran}, {"all[0]", result.Ran}, {"s.bad", result.Failed}} {
		writeFiles(t, dir, map[string]string{"a.md": search + "~~~go\nfmt.Println(" + c.later + ")\n~~~\n"})
		outcomes, err := RunLong(t.Context(), Read(dir), Options{}, LongOptions{})
		if err != nil || outcomes[0].Status != c.status {
			t.Errorf("printing %s gives %v, %v", c.later, outcomes, err)
		}
	}
}
