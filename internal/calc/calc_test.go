package calc

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/internal/units"
)

// lineOf makes a line of text in which dollars enclose TeX.
func lineOf(t testing.TB, text string) string {
	var line strings.Builder
	for i, piece := range strings.Split(text, "$") {
		if i%2 == 0 {
			line.WriteString(piece)
			continue
		}
		formula := tex.Parse(piece, true)
		if formula.Fault != nil {
			t.Fatalf("%s: %v", text, formula.Fault)
		}
		line.WriteString(Flatten(formula.Body, nil).Line)
	}
	return Tidy(line.String())
}

func valueOf(line string, options Options) (reals.Number, error) {
	s, err := Parse(line, options)
	if err != nil {
		return reals.Number{}, err
	}
	assertion, err := s.Assert(new(Env))
	if err != nil {
		return reals.Number{}, err
	}
	return assertion.Tests[0].Value, nil
}

// rows cuts each line of a table in testdata into a head and its items.
func rows(t *testing.T, name string, row func(head, item string)) {
	t.Parallel()
	table, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimSpace(line), " ¦ ")
		for _, item := range fields[1:] {
			row(fields[0], item)
		}
	}
}

func TestValues(t *testing.T) {
	rows(t, "values.txt", func(want, text string) {
		got, err := valueOf(lineOf(t, text), Options{})
		exact, _ := valueOf(want, Options{})
		if side, _ := got.Compare(exact); err != nil || side != 0 && got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	})
}

func TestRefusals(t *testing.T) {
	rows(t, "refusals.txt", func(want, text string) {
		if got, err := valueOf(lineOf(t, text), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, %v; want %q", text, got, err, want)
		}
	})
}

func TestMeasures(t *testing.T) {
	rows(t, "measures.txt", func(head, text string) {
		unit, want, _ := strings.Cut(head, " ")
		target, err := units.To(unit, nil)
		if err != nil {
			t.Fatal(err)
		}
		got, err := valueOf(lineOf(t, text), Options{Unit: target})
		if (err != nil) != (want == "error") || err == nil && got.String() != want {
			t.Errorf("%s in %s: got %v, %v; want %s", text, unit, got, err, want)
		}
	})
}

// passes holds a value to a claim that has no false link.
func passes(line string, options Options, value reals.Number) (bool, error) {
	s, err := Parse(line, options)
	if err != nil {
		return false, err
	}
	assertion, err := s.Assert(new(Env))
	if err != nil {
		return false, err
	}
	for _, test := range assertion.Tests {
		passed, err := test.Passes(Exact(value))
		if !passed || err != nil {
			return false, err
		}
	}
	return true, nil
}

func TestClaims(t *testing.T) {
	rows(t, "claims.txt", func(head, text string) {
		fields := strings.Fields(head)
		value, _ := valueOf(fields[1], Options{})
		var options Options
		if len(fields) > 2 {
			options.Unit, _ = units.To(fields[2], nil)
		}
		passed, err := passes(lineOf(t, text), options, value)
		if (err != nil) != (fields[0] == "error") || passed != (fields[0] == "yes") {
			t.Errorf("%s: got %v, %v; want %s", text, passed, err, head)
		}
	})
}

func TestStatements(t *testing.T) {
	rows(t, "statements.txt", func(want, text string) {
		env := new(Env)
		var options Options
		for name, value := range map[string]int64{"N": 6, "x_1": 3, "alpha": 2, "cars": 13} {
			env.Bind(Name(name), reals.Int(value))
			options.Unknowns = append(options.Unknowns, Name(name))
		}
		var falsehood *Falsehood
		s, err := Parse(lineOf(t, text), options)
		if err == nil {
			falsehood, err = s.Refute(env)
		}
		got := "true"
		if err != nil {
			got = err.Error()
		} else if falsehood != nil {
			got = falsehood.String()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	})
}

func TestShow(t *testing.T) {
	rows(t, "show.txt", func(want, text string) {
		if got := Show(lineOf(t, text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	})
}

// Work that doubled at each level would take ages.
func TestDeepFormulasAreFlattenedOnce(t *testing.T) {
	tower := strings.Repeat("1^{", 55) + "1" + strings.Repeat("}", 55)
	lines := strings.Repeat(`\begin{aligned}1\\+`, 19) + "1" + strings.Repeat(`\end{aligned}`, 19)
	for source, want := range map[string]int{tower: 56, lines: 20} {
		if got := strings.Count(lineOf(t, "$"+source+"$"), "1"); got != want {
			t.Errorf("%s has %d ones, want %d", source, got, want)
		}
	}
}

func pence(t *testing.T) *units.Target {
	target, err := units.To("d", nil)
	if err != nil {
		t.Fatal(err)
	}
	return target
}
