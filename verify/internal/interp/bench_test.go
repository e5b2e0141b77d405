package interp

import (
	"os"
	"reflect"
	"strings"
	"testing"

	yaegi "github.com/traefik/yaegi/interp"
)

// BenchmarkWorkloads shows what the rewrite and its checks cost, beside yaegi given the program as it is.
func BenchmarkWorkloads(b *testing.B) {
	for _, file := range archive(b, "workloads.txtar") {
		name, src := strings.TrimSuffix(file.Name, ".go"), string(file.Data)
		b.Run(name+"/lowered", func(b *testing.B) {
			for b.Loop() {
				if _, err := interpret(b, src); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(name+"/unaided", func(b *testing.B) {
			for b.Loop() {
				engine := yaegi.New(yaegi.Options{Stderr: os.Stderr})
				silent := yaegi.Exports{"out/fmt": {"Println": reflect.ValueOf(func(...any) {})}}
				if err := engine.Use(silent); err != nil {
					b.Fatal(err)
				}
				if _, err := engine.Eval(strings.Replace(src, `"fmt"`, `fmt "out"`, 1)); err != nil {
					b.Fatal(err)
				}
			}
		})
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
