package view

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

func TestSentenceAround(t *testing.T) {
	for _, c := range [][3]string{
		{"One. Two is ", " at most. Three.", "Two is X at most."},
		{"See No. 378 by H. E. Dudeney, i.e. this: ", "", "See No. 378 by H. E. Dudeney, i.e. this: X"},
		{"He asked “why?” ", " is why! So.", "X is why!"},
		{"It is 0.5 or\nless.\nЕщё ", ".", "Ещё X."},
	} {
		var got strings.Builder
		prose := []book.Inline{&book.Text{Text: c[0]}, &book.NoteRef{}, &book.Text{Text: "X"}, &book.Text{Text: c[1]}}
		cut := SentenceAround(prose, 2)
		for i := range cut {
			got.WriteString(TextAt(cut, i))
		}
		if got.String() != c[2] {
			t.Errorf("got %q, want %q", got.String(), c[2])
		}
	}
}

func TestHighlight(t *testing.T) {
	var got strings.Builder
	for class, text := range Highlight("func f() { return \"if\", 'x', 1e3, nil } // for\n") {
		if class != "" {
			got.WriteString(class[len("go-"):] + ":" + text + " ")
		}
	}
	want := `keyword:func name:f keyword:return string:"if" string:'x' constant:1e3 constant:nil comment:// for `
	if got.String() != want {
		t.Errorf("got %s, want %s", got.String(), want)
	}
}

func TestHighlightKeepsEveryByte(t *testing.T) {
	pieces := []string{
		"func", "x", " ", "\n", "\r", "`", `"`, "'", "//", "/*", "*/", "0x", "1", "\\", "\xff", "\x00", "\uFEFF",
		"//line a.go:9\n",
	}
	sources := rapid.SliceOf(rapid.SampledFrom(pieces))
	for seed := range 500 {
		source := strings.Join(sources.Example(seed), "")
		var got strings.Builder
		for _, text := range Highlight(source) {
			got.WriteString(text)
		}
		if got.String() != source {
			t.Fatalf("%q became %q", source, got.String())
		}
	}
}

func TestWording(t *testing.T) {
	estimate := func(mean, stderr string) string {
		return Spell(result.Value{Kind: result.Estimate, Text: mean, StdErr: stderr})
	}
	command := func(file string) string {
		b := &Book{Book: new(book.Book), Outcome: new(result.Book)}
		return b.Command(&Chapter{Chapter: &book.Chapter{File: file}})
	}
	for _, c := range [][2]string{
		{estimate("0.166912", "0.0011785"), "0.1669 ± 0.0012"},
		{estimate("12345.678", "250.5"), "12346 ± 251"},
		{estimate("0.125", "0"), "0.125 ± 0"},
		{Sentence("no earlier printing"), "No earlier printing."},
		{Sentence("n is too large!"), "n is too large!"},
		{Sentence("firstSlap failed"), "firstSlap failed."},
		{Clip("été", 4), "ét…"},
		{command("a/задача.md"), "recount check --no-cache a/задача.md"},
		{command("-it's $x.md"), `recount check --no-cache './-it'\''s $x.md'`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
