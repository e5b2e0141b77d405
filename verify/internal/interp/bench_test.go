package interp

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// BenchmarkWorkloads is for profiles of the programs that make bench sets against Python.
func BenchmarkWorkloads(b *testing.B) {
	sets, _ := filepath.Glob("../../../internal/tools/bench/workloads/*.txtar")
	for _, set := range sets {
		all, err := txtar.ParseFile(set)
		if err != nil {
			b.Fatal(err)
		}
		for i := 0; i < len(all.Files); i += 2 {
			b.Run(strings.TrimSuffix(all.Files[i].Name, ".go"), func(b *testing.B) {
				for b.Loop() {
					if _, err := interpret(b, string(all.Files[i].Data)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkTiny is what the smallest unit costs, from source to its end.
func BenchmarkTiny(b *testing.B) {
	const src = "package main\nimport \"math\"\nfunc main() { _ = math.Sqrt(2) }\n"
	program, _ := Lower(src)
	b.Run("lower", func(b *testing.B) {
		for b.Loop() {
			_, _ = Lower(src)
		}
	})
	b.Run("execute", func(b *testing.B) {
		for b.Loop() {
			if err := Execute(program); err != nil {
				b.Fatal(err)
			}
		}
	})
}
