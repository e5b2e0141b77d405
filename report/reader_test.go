package report_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/recount/recount/report"
	"github.com/recount/recount/verify/result"
)

// writeReadersBook writes a book of 30 chapters, in pages and as single.html.
func writeReadersBook(t *testing.T, dir string) {
	files := map[string]string{
		"01.md": "# No. 384: Triangles\n\nA game of patience. The deals are many.\n\n" +
			"```go fold\n// It adds the pips.\nfunc total(n int) int { return n + 84 }\n```\n\n## Far down\n\n" +
			strings.Repeat("Some filler.\n\n", 80) +
			"At $N=8$ there are []{result=deals} deals, or $\\frac{n}{2}$, of which [84]{claim=kept} are kept.\n\n" +
			"```go\nnb.Result(\"kept\", total(0))\n```\n",
		"30.md": "# The last\n\nThe deals are many, and there 8 are N.\n\n```go\ndraw()\n```\n",
	}
	for i := 2; i < 30; i++ {
		files[fmt.Sprintf("%02d.md", i)] = fmt.Sprint("# Short chapter ", i, "\n")
	}
	b := bookOf(t, files)
	res := confirmAll(b)
	res.Chapters[0].Results = append(res.Chapters[0].Results, result.Result{Name: "deals", Value: integer("2666600")})
	wide := &result.Diagram{Shapes: []result.Shape{{Kind: "text", W: 30, H: 1, Label: "hypotenuse"}}}
	res.Chapters[29].Figures = []result.Figure{{Name: "f", Caption: "A wide sketch.", Block: 5, Diagram: wide}}
	single, err := report.SingleHTML(b, res)
	for _, err := range []error{
		err, report.Write(dir, b, res), os.WriteFile(filepath.Join(dir, "single.html"), single, 0o666),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// ask replaces the query in the open search dialog.
func (t tab) ask(query string) {
	t.Helper()
	t.eval(`$(".search input").select()`)
	t.must(chromedp.Call(t.ctx, input.InsertText, input.InsertTextParams{Text: query}))
}

func findsWordsAsTyped(t tab) {
	t.open("reader/30.html", 1280)
	t.press("/")
	for _, c := range []struct{ query, status, first string }{
		{"patiance", "1 match for “patience”", "A game of patience"},
		{"2,666,600", "1 match", "there are 2,666,600 deals, or n/2"},
		{"sketch", "1 match", "Figure 1"},
		{"2666600", "1 match", "2,666,600"},
		{"hypotenuse", "1 match", "Figure 1"},
		{"N=8", "1 match", "At N = 8"},
		{"pips", "1 match", "total code"},
		{"n = 8", "1 match", "At N = 8"},
		{"84", "2 matches", "84 ✓ confirmed"},
		{`"there are"`, "1 match", "At N = 8 there are"},
		{"many kept", "No matches", ""},
		{"filler kept", "1 match", "84"},
		{"frac return", "No matches", ""},
	} {
		t.ask(c.query)
		t.expect(fmt.Sprintf(`$(".search p").textContent == %q && ($(".search li")?.textContent ?? "").includes(%q)`,
			c.status, c.first))
	}
	t.ask("deal")
	t.expect(`$(".search li")`)
	t.press(kb.ArrowDown + "s" + kb.ArrowDown + kb.Backspace + "t")
	t.expect(`$(".search input").value == "dealt"`)
}

func landsOnTheWords(t tab) {
	for _, page := range []string{"30.html", "01.html", "single.html"} {
		t.open("reader/"+page, 1280)
		t.press("/")
		t.ask("N=8 2,666,600")
		t.expect(`$(".search p").textContent == "1 match"`)
		t.press(kb.Enter)
		t.expect(`[...document.querySelectorAll("mark.found")].map(m => m.textContent).join("") == "N=82666600"`)
		t.expect(`seen($("mark.found")) && location.search == ""`)
	}
}

func retriesTheIndex(t tab) {
	index := filepath.Join(t.dir, "reader", "assets", "search-index.js")
	t.must(nil, os.Rename(index, index+"~"))
	t.open("reader/30.html", 1280)
	t.press("/")
	t.expect(`$(".search p").textContent.includes("could not be loaded")`)
	t.must(nil, os.Rename(index+"~", index))
	t.ask("patience")
	t.expect(`$(".search p").textContent == "1 match"`)
}

func keepsToolsInSight(t tab) {
	t.open("reader/30.html", 1280)
	t.expect(`$(".chapters").scrollTop > 0 && seen($("[aria-current=page]"))`)
	t.expect(`seen($(".tools .find")) && seen($('.contents a[href="findings.html"]'))`)
}

func marksTheChosenChapter(t tab) {
	t.open("reader/single.html", 1280)
	for _, page := range []string{"02", "30", "01", "findings"} {
		link := fmt.Sprintf(`$('.contents a[href="#%s.html:page:top"]')`, page)
		t.eval(link + ".click()")
		t.expect(`document.querySelectorAll("[aria-current]").length == 1 && $("[aria-current]") == ` + link)
	}
}

func followsNames(t tab) {
	t.open("reader/01.html", 1280)
	t.eval(`$(".source a").click()`)
	t.expect(`$(":target").textContent == "total" && seen($(":target"))`)
}
