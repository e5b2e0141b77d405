package judge

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/verify/result"
)

func TestValues(t *testing.T) {
	var computed value
	eachLine(t, "values.txt", func(fields []string) {
		if call, ok := strings.CutPrefix(fields[0], "= "); ok {
			computed = valueOf(t, call)
		}
		for _, text := range fields[1:] {
			if quoted, ok := strings.CutPrefix(text, `Q"`); ok {
				text, _ = strconv.Unquote(`"` + quoted)
			}
			got, problems := judged(claim{Text: text}, computed)
			if string(got.Verdict) != fields[0] || text == "" {
				t.Errorf("%q against %s: %s, want %s\n%s", text, computed, got.Verdict, fields[0], messages(problems))
			}
		}
	})
}

func TestNotations(t *testing.T) {
	eachLine(t, "notations.txt", func(fields []string) {
		found := judgeSpan(t, fields[0], valueOf(t, fields[1]))
		if !slices.Contains(strings.Split(fields[2], "|"), string(found.Claims[0].Verdict)) {
			t.Errorf("%q: %s\n%s", fields, found.Claims[0].Verdict, messages(found.Problems))
		}
	})
}

func TestAsPeopleWrite(t *testing.T) {
	judgeWritings(t, "writers.txt")
	judgeWritings(t, "careless.txt")
}

func TestReleasedFormsKeepPassing(t *testing.T) { judgeWritings(t, "released.txt") }

func TestAPinOfAFloatIsOnlyNoted(t *testing.T) {
	const third = "0.3333333333333333"
	for span, v := range map[string]value{
		"[1/3]{actual=" + third + "}":             float(third),
		"[1/3]{bound=upper actual=" + third + "}": float(third),
		`[1/3, 2]{actual="` + third + `, 2"}`:     each(float, third, "2"),
		"[1/3]{reading=a actual=" + third + "}":   readings(under("a", float(third)), under("b", float("0.5"))),
	} {
		found := judgeSpan(t, span, v)
		if !found.Claims[0].Expected || len(found.Problems) != 1 || found.Problems[0].Severity != result.Note {
			t.Errorf("%s: %s", span, messages(found.Problems))
		}
	}
	for _, span := range []string{"[1/3]{actual=0.5}", "[0.33]{actual=" + third + "}"} {
		if judgeSpan(t, span, float(third)).Claims[0].Expected {
			t.Errorf("%s is expected", span)
		}
	}
}

func judgeWritings(t *testing.T, name string) {
	var computed value
	eachLine(t, name, func(fields []string) {
		if call, ok := strings.CutPrefix(fields[0], "= "); ok {
			computed = valueOf(t, call)
		}
		for _, span := range fields[1:] {
			if !strings.HasPrefix(span, "[") {
				span = "[" + span + "]{}"
			}
			found := judgeSpan(t, span, computed)
			if got := found.Claims[0].Verdict; string(got) != fields[0] {
				t.Errorf("%s against %s: %s, want %s\n%s", span, computed, got, fields[0], messages(found.Problems))
			}
		}
	})
}

func TestAttributes(t *testing.T) {
	eachLine(t, "attributes.txt", func(fields []string) {
		found := judgeSpan(t, fields[0], valueOf(t, fields[1]))
		verdict, transcribed := strings.CutSuffix(fields[2], " transcribed")
		want := outcome{result.Verdict(verdict), strings.Join(fields[3:], "")}
		want.check(t, claim{Text: fields[0]}, found.Claims[0], found.Problems)
		if found.Claims[0].Transcribed != transcribed {
			t.Errorf("%s: transcribed is %v", fields[0], !transcribed)
		}
	})
}

func TestARefutedDecimalIsShownBesideADecimal(t *testing.T) {
	for text, want := range map[string]string{"1.38": "1.3664…", "138%": "136.64…%", "11/8": "", "1.37": ""} {
		if got, _ := judged(claim{Text: text}, ratio("481/352")); got.Shown != want {
			t.Errorf("%s: got %q, want %q", text, got.Shown, want)
		}
	}
}

func TestLimits(t *testing.T) {
	most := strings.Repeat("7", calc.MaxDigits)
	for text, want := range map[string]result.Verdict{
		most: result.Confirmed, "7.8e99999": result.Confirmed, "2e100000": result.Refuted, "1e-100000": result.Refuted,
		"1e-100001": result.Errored, "1e99999999999999999999": result.Errored,
	} {
		if got := verdictOf(text, integer(most)); got != want {
			t.Errorf("%.20s: %s, want %s", text, got, want)
		}
	}
	letters := each(str, strings.Split(strings.Repeat("a", 800), "")...)
	for _, c := range []struct {
		text     string
		computed value
		want     string
	}{
		{most + "7", integer("7"), "more than 100000 digits, the limit"},
		{"1e100001", integer("7"), "its exponent is beyond ±100000, the limit"},
		{strings.Repeat("0e99999, ", 2000) + "1", ints(1), "too large to work out quickly"},
		{strings.Repeat("(", 40) + "7" + strings.Repeat(")", 40), integer("7"), "nested more than 64 deep, the limit"},
		{strings.Repeat("b, ", 800) + "b", set(list(append(letters.Items, truth(true))...)), "1000000 tries"},
	} {
		_, err := match(wordingOfText(c.text, nil), c.computed, calc.Options{}, nil)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: %v, want %q", c.text, err, c.want)
		}
	}
}
