package report_test

import (
	"bytes"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/recount/recount/report"
	"github.com/recount/recount/report/internal/browser"
)

func needBrowser(t *testing.T) string {
	t.Helper()
	program, err := browser.Find("")
	if err != nil {
		t.Skipf("not tested in a browser: %v", err)
	}
	return program
}

// A tab shows the pages of a folder, from file addresses.
type tab struct {
	*testing.T
	ctx context.Context
	dir string
}

func (t tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	t.must(nil, chromedp.Do(t.ctx, steps...))
}

func (t tab) must(_ any, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t tab) open(page string, width int64) {
	t.Helper()
	page, fragment, _ := strings.Cut(page, "#")
	path := "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(t.dir, page)), "/")
	address := url.URL{Scheme: "file", Path: path, Fragment: fragment}
	t.do(chromedp.EmulateViewport(width, 800), chromedp.Navigate("about:blank"), chromedp.Navigate(address.String()))
	t.expect(`document.fonts.status == "loaded"`)
}

// helpers are at hand in every expression.
const helpers = `const $ = s => document.querySelector(s), id = s => document.getElementById(s);
	const seen = e => { const r = e.getBoundingClientRect();
		return e.checkVisibility() && r.width > 1 &&
			r.left >= 0 && r.right <= innerWidth && r.top >= 0 && r.bottom <= innerHeight };`

func (t tab) eval(code string) {
	t.Helper()
	t.do(chromedp.Evaluate[chromedp.Void]("{" + helpers + code + "}"))
}

// expect waits for an expression to hold.
func (t tab) expect(expression string) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		holds, err := chromedp.Run(t.ctx, chromedp.Evaluate[bool]("{"+helpers+"Boolean("+expression+")}"))
		if holds {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s does not hold (%v)", expression, err)
		}
	}
}

func (t tab) press(keys string) { t.Helper(); t.do(chromedp.KeyEvent(keys)) }

func (t tab) media(media, scheme string) {
	t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	params := emulation.SetEmulatedMediaParams{Media: media, Features: features}
	t.must(chromedp.Call(t.ctx, emulation.SetEmulatedMedia, params))
}

func (t tab) scripts(on bool) {
	t.Helper()
	params := emulation.SetScriptExecutionDisabledParams{Value: !on}
	t.must(chromedp.Call(t.ctx, emulation.SetScriptExecutionDisabled, params))
}

func TestInBrowser(t *testing.T) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(needBrowser(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	b, res := sample(t)
	dir := written(t, b, res)
	single, err := report.SingleHTML(b, res)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "single.html"), single, 0o666); err != nil {
		t.Fatal(err)
	}
	writeReadersBook(t, filepath.Join(dir, "reader"))
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()

	var faults sync.Map
	tab{t, ctx, dir}.must(nil, chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if !strings.HasPrefix(e.Request.URL, "file:") && !strings.HasPrefix(e.Request.URL, "data:") {
				faults.Store("a request for "+e.Request.URL, true)
			}
		case *network.EventLoadingFailed:
			if !e.Canceled {
				faults.Store("a failed request: "+e.ErrorText, true)
			}
		case *runtime.EventExceptionThrown:
			faults.Store(e.ExceptionDetails.Text, true)
		}
	}))
	for _, c := range []struct {
		name string
		test func(tab)
	}{
		{"fits a phone", fitsAPhone},
		{"works by keyboard without scripts", worksWithoutScripts},
		{"keeps notes in the margin", keepsNotesInTheMargin},
		{"searches", searches},
		{"finds words as they are typed", findsWordsAsTyped},
		{"lands on the words found", landsOnTheWords},
		{"keeps its tools in sight", keepsToolsInSight},
		{"marks the chapter chosen", marksTheChosenChapter},
		{"follows a name to its declaration", followsNames},
		{"copies code, a citation and a link", copiesCode},
		{"reveals what a link leads to", reveals},
		{"suits the dark and paper", suitsDarkAndPaper},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(tab{t, ctx, dir}) })
	}
	for fault := range faults.Range {
		t.Error(fault)
	}
	t.Run("loads the search index again", func(t *testing.T) { retriesTheIndex(tab{t, ctx, dir}) })
}

func fitsAPhone(t tab) {
	for _, page := range []string{"index.html", "findings.html", samplerPage, troublePage, "single.html"} {
		t.open(page, 360)
		t.eval(`for (const d of document.querySelectorAll("details")) d.open = true`)
		t.expect(`document.documentElement.scrollWidth <= 360 && document.fonts.check('1em "Book Roman"')`)
	}
	t.expect(`[...document.querySelectorAll(".ledger .verdict")].every(v => v.getBoundingClientRect().right <= 360)`)
	t.open("reader/30.html", 360)
	t.expect(`$(".chart text").getScreenCTM().a * parseFloat(getComputedStyle($(".chart text")).fontSize) > 11.9`)
	t.expect(`document.documentElement.scrollWidth <= 360`)
}

func worksWithoutScripts(t tab) {
	t.scripts(false)
	defer t.scripts(true)
	for _, width := range []int64{360, 1300} {
		t.open(samplerPage, width)
		t.expect(`$(".tools").hidden && seen($('[id="claim:nine"] .correction')) && !seen(id("card-claim:nine"))`)
		for _, claim := range []string{"nine", "tiles", "heading", "display", "c4", "printed"} {
			t.eval(fmt.Sprintf(`$('[id="claim:%s"] .mark').focus()`, claim))
			t.press(kb.Enter)
			t.expect(fmt.Sprintf(`seen(id("card-claim:%s"))`, claim))
			t.press(kb.Tab)
			t.expect(`document.activeElement.textContent == "Code"`)
			t.press(kb.Escape)
			t.expect(`!$(":popover-open")`)
		}
	}
	t.open(samplerPage, 360)
	t.press(kb.Tab)
	t.expect(`document.activeElement == $(".skip") && seen($(".skip")) && !seen($(".contents .book"))`)
	t.press(kb.Tab + kb.Enter)
	t.expect(`seen($(".contents .book"))`)
}

func keepsNotesInTheMargin(t tab) {
	t.open(samplerPage, 1300)
	t.expect(`seen($(".contents .book"))`)
	t.expect(`id("note:1").getBoundingClientRect().left > $(".passage").getBoundingClientRect().right`)
	t.expect(`$(".margin").getBoundingClientRect().top < $(".passage").getBoundingClientRect().top + 20`)
}

func searches(t tab) {
	ask := t.ask
	for _, page := range []string{troublePage, "single.html"} {
		t.open(page, 1300)
		t.press("/")
		ask("ЕЩЕ ete")
		t.expect(`$(".search p").textContent == "1 match" && $(".search li mark").textContent == "Ещё"`)
		ask("onerror")
		t.expect(`$(".search ol").textContent.includes("<img src=x") && !$(".search img")`)
		ask("forty")
		t.expect(`$(".search li .verdict")?.textContent == "✗ refuted"`)
		t.press(kb.ArrowDown + kb.Enter)
		t.expect(`$(":target")?.id.endsWith("claim:nine") && seen($(":target")) && !$(".search").open`)
	}
}

func copiesCode(t tab) {
	t.open(samplerPage, 1300)
	t.eval(`$("main").appendChild(document.createElement("textarea"))`)
	copies := func(button, want string) {
		t.Helper()
		t.eval(fmt.Sprintf(`$(%q).focus()`, button))
		t.press(kb.Enter)
		t.expect(fmt.Sprintf(`$(%q).textContent == "Copied"`, button))
		t.eval(`$("textarea").value = ""; $("textarea").focus()`)
		t.do(chromedp.KeyEvent("v", chromedp.KeyModifiers(chromedp.ModifierCtrl), paste))
		t.expect(`$("textarea").value == ` + want)
	}
	copies(".source .copy", `$(".source pre").textContent`)
	t.expect(`$("textarea").value.includes("\tfor step := 1; step <= top")`)
	copies(".citation + .copy", `$(".citation").textContent`)
	t.eval(`$('[id="claim:nine"] .mark').click()`)
	copies(`[id="claim:nine"] .copy`, `location.href + "#claim:nine"`)
}

func reveals(t tab) {
	t.open(samplerPage+"#claim:folded", 1300)
	t.expect(`seen(id("claim:folded")) && !$(".stand-in").checkVisibility()`)
	t.eval(`$('[id="claim:tiles"] .said').click()`)
	t.expect(`$(":popover-open") == id("card-claim:tiles")`)
	t.eval(`$(":popover-open a").click()`)
	t.expect(`seen($(".stand-in")) && !$(":popover-open")`)
	t.open(troublePage, 1300)
	t.expect(`$(".failed .status").checkVisibility()`)
}

func suitsDarkAndPaper(t tab) {
	const dark = `getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)[0] < 60`
	t.media("", "dark")
	defer t.media("", "")
	t.open(samplerPage, 1300)
	t.expect(dark)
	t.expect(`getComputedStyle($("main img")).backgroundColor.match(/\d+/)[0] > 200`) // or a black drawing would vanish
	t.eval(`$(".colours").click()`)
	t.expect("!(" + dark + ")")
	t.eval(`$(".colours").click()`)
	t.expect(dark)
	t.media("print", "dark")
	t.expect("!(" + dark + `) && !$(".contents").checkVisibility()`)
	t.expect(`$(".fold pre").checkVisibility() && $(".mark").checkVisibility()`)
}

func TestPDF(t *testing.T) {
	needBrowser(t)
	b, res := sample(t)
	var pdfs [2][]byte
	for i, zone := range []string{"UTC", "Asia/Kolkata"} {
		t.Setenv("TZ", zone)
		pdf, err := report.PDF(t.Context(), b, res, "")
		if err != nil {
			t.Fatal(err)
		}
		pdfs[i] = pdf
	}
	if !bytes.Equal(pdfs[0], pdfs[1]) || bytes.Contains(pdfs[0], []byte("file:")) {
		t.Error("two PDFs of one book differ, or one names a file")
	}
	if bytes.Contains(pdfs[0], []byte("/Type3")) {
		t.Error("the PDF has a Type 3 font")
	}
	reader := exec.Command("pdftotext", "-layout", "-", "-")
	if reader.Err != nil {
		t.Skip("the PDF's text is not tested: pdftotext is not installed")
	}
	reader.Stdin = bytes.NewReader(pdfs[0])
	out, err := reader.Output()
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Join(strings.Fields(string(out)), " ")
	for _, want := range []string{"refuted", "nb.Plot(nb.Figure{", "Folded away", "Findings"} {
		if !strings.Contains(words, want) {
			t.Errorf("the PDF does not say %q", want)
		}
	}
	pages := strings.Split(string(out), "\f")
	for _, title := range []string{"Every Kind of Claim", "Trouble <b>& Strife</b>", "Findings"} {
		first := 2 + slices.IndexFunc(pages[1:], func(page string) bool {
			return strings.HasPrefix(strings.TrimSpace(page), title)
		})
		if !regexp.MustCompile(fmt.Sprintf(`(?m)^\s*%s .* %d$`, title, first)).MatchString(pages[0]) {
			t.Errorf("the contents do not put %q on page %d:\n%s", title, first, pages[0])
		}
	}
	if !strings.HasSuffix(strings.TrimSpace(pages[1]), " 2") {
		t.Errorf("the second page does not end in its number: %q", pages[1])
	}
}

// paste makes a key press the editor's command, whatever the system's shortcut is.
func paste(p *input.DispatchKeyEventParams) {
	if p.Type != input.DispatchKeyEventTypeKeyUp {
		p.Commands = []string{"paste"}
	}
}
