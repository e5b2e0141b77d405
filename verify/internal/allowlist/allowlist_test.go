package allowlist

import (
	"strings"
	"sync"
	"testing"
)

func TestImportsEveryPathAtOnce(t *testing.T) {
	var wg sync.WaitGroup
	for _, path := range append(Paths(), Harness) {
		wg.Go(func() {
			pkg, err := Importer().Import(path)
			if err != nil || !pkg.Complete() || pkg.Scope().Len() == 0 {
				t.Errorf("Import(%q) = %v, %v", path, pkg, err)
			}
		})
	}
	wg.Wait()
	for _, path := range []string{"os", "unsafe", "reflect", "log", "math+big", "../offered", ""} {
		if _, err := Importer().Import(path); err == nil {
			t.Errorf("Import(%q) succeeds", path)
		}
	}
}

func TestPath(t *testing.T) {
	for name, want := range map[string]string{
		"rand": "math/rand/v2", "nb": NB, "heap": "container/heap", "fmt": "fmt", "v2": "", "os": "", "harness": "",
	} {
		if got, ok := Path(name); got != want || ok != (want != "") {
			t.Errorf("Path(%q) = %q, %v; want %q", name, got, ok, want)
		}
	}
}

func TestWhyNot(t *testing.T) {
	for path, want := range map[string]string{
		"os": "files", "os/exec": "processes", "net/http": "network", "crypto/rand": "unseeded", "log": "clock",
		"reflect": "raw memory", "net/url": "carries", "encoding/xml": "carries",
		"example.org/a": "not in the standard",
	} {
		if got := WhyNot(path); !strings.Contains(got, want) {
			t.Errorf("WhyNot(%q) = %q, which lacks %q", path, got, want)
		}
	}
}

func TestRefusal(t *testing.T) {
	for _, c := range []struct{ path, name, want string }{
		{"math/rand/v2", "IntN", "rand.IntN is unseeded"},
		{"math/rand/v2", "N", "rand.N is unseeded"},
		{"math/rand", "Seed", "rand.Seed uses the unseeded generator"},
		{"fmt", "Scanln", "fmt.Scanln reads standard input"},
		{"sync/atomic", "LoadPointer", "atomic.LoadPointer works on unsafe pointers"},
		{"math/rand/v2", "NewPCG", ""},
		{"math/rand/v2", "Rand", ""},
		{"time", "Now", "time.Now reads the clock"},
		{"time", "After", "time.After waits for the clock"},
		{"time", "Local", "time.Local depends on the machine's time zones"},
		{"time", "LoadLocation", "time.LoadLocation depends on the machine's time zones"},
		{"time", "Date", ""},
		{"fmt", "Sscan", ""},
		{"fmt", "Scanner", ""},
	} {
		pkg, err := Importer().Import(c.path)
		if err != nil {
			t.Fatal(err)
		}
		got := Refusal(pkg.Scope().Lookup(c.name))
		if !strings.HasPrefix(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("Refusal(%s.%s) = %q, want %q", c.path, c.name, got, c.want)
		}
	}
}
