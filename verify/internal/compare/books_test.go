package compare

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/recount/recount/verify/internal/fingerprint"
	"github.com/recount/recount/verify/result"
)

// sampleRecord returns the results of a small chapter, after an edit.
func sampleRecord(edit func(*result.Chapter)) *result.Book {
	float := result.Value{Kind: result.Float, Text: "0.30000000000000004"}
	ch := result.Chapter{
		File:   "a.md",
		Inputs: []result.Input{{File: "a.md", SHA256: "aa"}, {File: "d.txt", SHA256: "dd"}},
		Blocks: []result.Block{{Line: 5, Status: result.Ran, Stdout: "é 0.30000000000000004 of 1000000000000000\n"}},
		Results: []result.Result{
			{Name: "x", Blocks: []int{5}, Value: result.Value{Kind: result.List, Items: []result.Value{float}}},
			{Name: "all", Blocks: []int{5}, Value: result.Value{Kind: result.Cases, Held: 9, Total: 9}},
		},
		Claims: []result.Claim{
			{ID: "x", Line: 3, Text: "0.3", Computed: float.Text, Verdict: result.Confirmed, Expected: true},
		},
	}
	edit(&ch)
	for i := range ch.Results {
		ch.Results[i].Text = ch.Results[i].Value.String()
	}
	res := &result.Book{Chapters: []result.Chapter{ch}}
	fingerprint.Fill(res)
	return res
}

func TestFingerprintsFollowTheDocumentedRecipe(t *testing.T) {
	hash := func(text string) string {
		return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.ReplaceAll(text, "|", "\n"))))
	}
	chapter := hash("17:recount chapter 1|5:input|2:aa|5:input|2:dd|6:output|43:" +
		"é 0.30000000000000004 of 1000000000000000\n|" +
		"6:result|1:x|4:list|0:|0:|0:|1:0|1:0|1:1|5:float|19:0.30000000000000004|0:|0:|1:0|1:0|1:0|" +
		"6:result|3:all|5:cases|0:|0:|0:|1:9|1:9|1:0|")
	res := sampleRecord(func(ch *result.Chapter) {
		ch.File = "other.md"
		ch.Blocks[0].Engines = []result.Engine{result.Yaegi}
	})
	if res.Chapters[0].Fingerprint != chapter || res.Fingerprint != chapter {
		t.Errorf("got %s in the book %s, want %s", res.Chapters[0].Fingerprint, res.Fingerprint, chapter)
	}
	res.Chapters = append(res.Chapters, result.Chapter{})
	fingerprint.Fill(res)
	want := hash("14:recount book 1|64:" + chapter + "|64:" + hash("17:recount chapter 1|") + "|")
	if res.Fingerprint != want {
		t.Errorf("two chapters give %s, want %s", res.Fingerprint, want)
	}
}

func TestChanges(t *testing.T) {
	type chapter = result.Chapter
	unchanged := func(*chapter) {}
	unrun := func(ch *chapter) {
		ch.Inputs = ch.Inputs[:1]
		ch.Results = nil
		ch.Blocks[0] = result.Block{Line: 5, Status: result.Skipped}
		ch.Claims[0] = result.Claim{ID: "x", Line: 3, Text: "0.3", Verdict: result.NotRun}
	}
	for _, c := range []struct {
		was, now func(*chapter)
		want     string
	}{
		{unchanged, unchanged, ""},
		{unchanged, unrun, ""},
		{unrun, unchanged, `a.md:3:1: note: claim "x" had not been run, and is now confirmed`},
		{unchanged, func(ch *chapter) {
			ch.Results[0].Value.Items[0].Text = "0.3"
			ch.Claims[0].Computed = "0.3"
			ch.Blocks[0].Stdout = "é 0.3 of 1000000000000000\n"
		}, "a.md:1:1: note: some floats differ in their last bits, as they may between machines; " +
			"that is no change, but gives another fingerprint"},
		{unchanged, func(ch *chapter) { ch.Results[0].Value.Items[0].Text = "0.3000000001" },
			`a.md:5:1: result "x" was 0.30000000000000004, and is now 0.3000000001`},
		{unchanged, func(ch *chapter) { ch.Blocks[0].Stdout = "é 0.30000000000000004 of 1000000000000001\n" },
			`a.md:5:1: the output was "é 0.30000000000000004 of 1000000000000000\n", ` +
				`and is now "é 0.30000000000000004 of 1000000000000001\n"`},
		{unchanged, func(ch *chapter) { ch.Results[1].Value.Held, ch.Results[1].Value.Total = 8, 8 },
			`a.md:5:1: result "all" was 9 of 9 cases holding, and is now 8 of 8 cases holding`},
		{unchanged, func(ch *chapter) { ch.Results[0].Value.Kind = result.Set },
			`a.md:5:1: result "x" was list 0.30000000000000004, and is now set 0.30000000000000004`},
		{unchanged, func(ch *chapter) { ch.Results[1].Name = "each" },
			`a.md:5:1: result "all" was 9 of 9 cases holding, and is no longer given|a.md:5:1: ` +
				`result "each" is new: 9 of 9 cases holding`},
		{unchanged, func(ch *chapter) { ch.Inputs[1].File = "e.txt" },
			"a.md:1:1: input d.txt is no longer used|a.md:1:1: input e.txt is new"},
		{unchanged, func(ch *chapter) { ch.Claims[0].ID = "y" },
			`a.md:3:1: claim "x" is gone; it was confirmed|a.md:3:1: claim "y" is new, and is confirmed`},
		{unchanged, func(ch *chapter) { ch.Claims[0].Text = "0.30" },
			`a.md:3:1: the text of claim "x" was "0.3", and is now "0.30"`},
		{func(ch *chapter) { ch.Claims[0].Verdict = result.Refuted }, unchanged,
			`a.md:3:1: the verdict of claim "x" was refuted, and is now confirmed`},
		{unchanged, func(ch *chapter) { ch.Figures = []result.Figure{{Name: "f", Block: 5}} },
			`a.md:5:1: figure "f" is new`},
	} {
		var got []string
		for _, p := range Books(sampleRecord(c.was), sampleRecord(c.now), false) {
			got = append(got, p.String())
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf(" got %s\nwant %s", strings.Join(got, "|"), c.want)
		}
	}

	altered := sampleRecord(unchanged)
	altered.Chapters[0].Fingerprint = "0"
	got := Books(altered, sampleRecord(unchanged), false)
	if len(got) != 1 || !strings.Contains(got[0].Message, "the record has been altered") {
		t.Errorf("an altered fingerprint gives %v", got)
	}
}
