package interp

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// A hasty run ends at its first fault, so each of these needs a program of its own.
func TestAHastyRunMissesNoFault(t *testing.T) {
	const program = `package main
type cell struct{ n int; next *cell; big [4000]int }
func ignore(int) {}
func pass(c *cell) *cell { return c }; func odd(n int) bool { return (1<<n)&2 != 0 }
func main() {
	var p *cell
	var text *string
	var table map[int]int
	var grid *[2]int
	rows, full, zero, x := [][2]int{{1, 2}}, map[int]int{0: 1}, 0, 0
	for range 1 {
		%s
	}
	_, _, _, _, _, _, _, _ = p, text, table, grid, rows, full, zero, x
}`
	for _, fault := range []string{
		"_ = rows[zero+1]", "_ = rows[zero-1]", "_, x = rows[zero+1], 1", "ignore(rows[0][zero+2])",
		"x = rows[zero+1][0]", "rows[0][uint64(zero)-1] = 1", "x = len(rows[zero+1][:])", `x = int(""[zero:][zero])`,
		"_ = p.n", "_ = &*p", "_ = &p.n", "x = pass(p).next.n", "x = p.big[0]", "_ = *p", "_ = grid[0]", "_ = grid[:]",
		`x = len(*text + "a")`, "x = len(*text)", "full[0] = p.n", "full[0] = *(*int)(nil)", "_ = struct{ _ int }{p.n}",
		"table[0] = 1", "table[0]++", "_ = 1 % zero", "x /= zero", "x = x + 1/zero", "x = 1 << (zero - 1)",
		"if odd(zero + 1) { x++ } else { x-- }; odd(zero - 1)", "if odd(zero + 2) { x++ } else { odd(zero - 1) }",
		"_ = rows[:zero+2]", "_ = rows[zero+1:zero]", "_ = rows[:1:zero]", `_ = "ab"[zero+3:]`,
		"for i := zero - 1; i < 1; i++ { x = 1 << i }", "for i := range 2 { _ = rows[i] }",
		"x, zero = rows[zero+1][0], rows[0][0]", "x, zero = p.next.n, rows[0][0]",
		"rows[0], rows[x-1] = rows[0], rows[0]",
		"x = rows[0][0] + rows[rows[0][0]][0]", "x = rows[0][0] + rows[0][int8(x)-1]", "x = rows[0][1] + grid[x]",
		"_ = 1/zero < 1", "x += 1 % zero", "_ = x+rows[zero+1][0] < x*2", "x = x + 2*p.n", "n := 0; x /= n",
		"n := -1; x = 1 << n", "n := 1; x = rows[n][0]",
		"for i := 0; i < len(rows); i++ { i--; x = rows[i][0] }", "for _, x = range rows[zero+1] {}",
	} {
		src := fmt.Sprintf(program, fault)
		_, err := interpretBy(t, Lower, src)
		if _, again := errors.AsType[Again](err); !again {
			t.Errorf("%s: the hasty run gives %v", fault, err)
		}
		_, err = interpretBy(t, LowerChecked, src)
		if p, ok := errors.AsType[*Panic](err); !ok || p.Pos.Line != 12 && p.Pos.Line != 4 {
			t.Errorf("%s: the checked run gives %v", fault, err)
		}
	}
}

func TestHastyLoopsMakeNoCalls(t *testing.T) {
	for _, file := range archive(t, "../../../../internal/tools/bench/workloads/searches.txtar") {
		if !strings.HasSuffix(file.Name, ".go") {
			continue
		}
		program, refusal := Lower(string(file.Data))
		if refusal != nil {
			t.Fatal(refusal)
		}
		if n := strings.Count(program.Source, "func"); n != 3 { // the user's main, and the two that call it
			t.Errorf("%s has %d functions", file.Name, n)
		}
	}
}

func TestEndlessRecursionEndsAHastyRun(t *testing.T) {
	const src = "package main\nfunc f(a [999]int) int { a[0]++; return f(a) + a[0] }\nfunc main() { f([999]int{}) }"
	if _, err := interpretBy(t, Lower, src); !errors.Is(err, Again("deep recursion")) {
		t.Error(err)
	}
}

func TestARecursiveCallMaySaveManyVariables(t *testing.T) {
	var declared, sum strings.Builder
	for i := range 200 {
		fmt.Fprintf(&declared, "a%d := n + %[1]d\n", i)
		fmt.Fprintf(&sum, " + a%d", i)
	}
	const program = `package main
import "fmt"
func f(n int) int { if n == 0 { return 0 }; %s return f(n-1)%s }
func main() { fmt.Print(f(2)) }`
	printed, err := interpretBy(t, Lower, fmt.Sprintf(program, &declared, &sum))
	if printed != "40400" || err != nil {
		t.Error(printed, err)
	}
}
