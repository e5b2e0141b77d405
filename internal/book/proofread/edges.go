package proofread

// This file makes sure that a claim holds the whole of the number that the reader sees:
//
//	−[56]{…}   0.[56]{…}   1[56]{…}   [56]{…},000   [56]{…}%   [56]{…}²   [56]{…} million
//
// would each put a tick on a number that is not the one that was checked. The same goes for data that code reads.

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/result"
)

const (
	units = `(?:one|two|three|four|five|six|seven|eight|nine)`
	tens  = `(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)`
)

var (
	// A sign counts if it touches the number and follows no word or number: "10–[20]" is a range, and "top-[3]" a word.
	numberBefore = strs.Pattern(`(\pN+[.,/^⁄\x{2009}\x{202F}]?|\pN+[eE][-+−]?|√)$|(?:^|[\s(\[=≈<>≤≥])([-−–.][$£€]?)$`)
	numberAfter  = strs.Pattern(`^([.,/^⁄\x{2009}\x{202F}]?\pN+|[eE][-+−]?\d+|\s?[%‰]|\^\([-−]?\d.*?\)|` +
		`\s(?:per ?cent|hundred|thousand|million|billion|trillion)\b|\s?[×·]\s?10(?:\^|[⁰¹²³⁴-⁹⁻]+))`)
	thousands = strs.Pattern(`\d,\d{3}\b`)

	wordsBefore     = strs.Pattern(`(?i)\b` + tens + `-$`)
	startsWithUnits = strs.Pattern(`(?i)^` + units + `\b`)
	endsWithTens    = strs.Pattern(`(?i)\b` + tens + `$`)
	wordsAfter      = strs.Pattern(`(?i)^-` + units + `\b`)
)

// An edgeFinder follows the text of a run of prose, through emphasis and links, to the edges of its claims.
type edgeFinder struct {
	*source.File
	code  []*book.Code
	seen  strings.Builder
	spans []seenSpan
}

// A seenSpan is a claim, or else data.
type seenSpan struct {
	*book.Claim
	isData      bool
	start, stop int // in the text that is seen
	index       int // among the spans
}

// findRunOns reports the claims whose number goes on outside their brackets.
func findRunOns(file *source.File, chapter *book.Chapter) {
	if len(chapter.Claims)+len(chapter.Data) == 0 {
		return
	}
	f := &edgeFinder{File: file, code: chapter.Code}
	chapter.Walk(func(node book.Node) bool {
		for _, content := range proseOf(node) {
			if book.Holds[*book.Claim](content, nil) || book.Holds[*book.Data](content, nil) {
				f.follow(content)
				f.seen.WriteString("\x00")
			}
		}
		_, isBlock := node.(book.Block)
		return isBlock
	})
	for _, claim := range f.spans {
		f.check(claim)
	}
}

// proseOf returns the runs of prose that a block holds itself.
func proseOf(node book.Node) (runs [][]book.Inline) {
	switch node := node.(type) {
	case *book.Paragraph:
		return append(runs, node.Content)
	case *book.Heading:
		return append(runs, node.Content)
	case *book.Details:
		return append(runs, node.Summary)
	case *book.Box:
		return append(runs, node.Title)
	case *book.Figure:
		return append(runs, node.Caption)
	case *book.Definition:
		return append(runs, node.Term)
	case *book.Table:
		for _, row := range append([][]book.Cell{node.Header}, node.Rows...) {
			for _, cell := range row {
				runs = append(runs, cell.Content)
			}
		}
		return append(runs, node.Caption)
	}
	return nil
}

func (f *edgeFinder) follow(content []book.Inline) {
	book.Walk(content, func(node book.Node) bool {
		switch node := node.(type) {
		case *book.Claim:
			f.followSpan(node, false)
			return false
		case *book.Data:
			f.followSpan(&book.Claim{Pos: node.Pos, ID: node.Name, Text: node.Text, Content: node.Content}, true)
			return false
		case *book.Text:
			f.seen.WriteString(node.Text)
		case *book.Literal:
			f.seen.WriteString(node.Text)
		case *book.Math:
			f.seen.WriteString(plainTeX(node.TeX))
		case *book.Styled:
			if node.Style == book.Superscript || node.Style == book.Subscript || node.Style == book.Struck {
				f.seen.WriteString(book.VisibleText([]book.Inline{node}))
				return false
			}
		case *book.Break, *book.Image, *book.NoteRef, *book.Ref, *book.FigureRef:
			f.seen.WriteString("\x00")
		}
		return true
	})
}

func (f *edgeFinder) followSpan(span *book.Claim, isData bool) {
	start := f.seen.Len()
	f.follow(span.Content)
	f.spans = append(f.spans, seenSpan{span, isData, start, f.seen.Len(), len(f.spans)})
}

// readsAsNumber reports whether the chapter's code hands a name to nb.Int or nb.Rat.
func (f *edgeFinder) readsAsNumber(name string) bool {
	return slices.ContainsFunc(f.code, func(code *book.Code) bool {
		return strings.Contains(code.Text, `nb.Int("`+name+`")`) || strings.Contains(code.Text, `nb.Rat("`+name+`")`)
	})
}

var signsOfProse = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(`\%`, "%", `\times`, "×", `\cdot`, "·", "{,}", ",", "^{", "^")
})

// plainTeX spells the signs of a formula that bear on a number as prose does.
func plainTeX(tex string) string {
	if strings.ContainsAny(tex, `\{`) {
		tex = signsOfProse().Replace(tex)
	}
	return strings.ReplaceAll(tex, " ", "")
}

func (f *edgeFinder) check(claim seenSpan) {
	const reach = 40
	all := f.seen.String()
	inside := all[claim.start:claim.stop]
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(inside, ".,$£€"))
	last, _ := utf8.DecodeLastRuneInString(inside)
	before := all[max(claim.start-reach, 0):claim.start]
	before = before[strings.LastIndexByte(before, 0)+1:]
	after := all[claim.stop:min(claim.stop+reach, len(all))]
	if claim.Fault != "" || claim.Unchecked != "" {
		return
	}
	if unicode.IsNumber(first) && !strings.HasSuffix(before, " ") {
		if match := numberBefore().FindStringSubmatch(before); match != nil {
			f.reportRunOn(claim, match[1]+match[2], "")
			return
		}
	} else if strings.HasSuffix(before, "-") && startsWithUnits().MatchString(inside) {
		f.reportRunOn(claim, wordsBefore().FindString(before), "")
	}
	if unicode.IsNumber(last) {
		f.reportRunOn(claim, "", numberAfter().FindString(after))
	} else if strings.HasPrefix(after, "-") && endsWithTens().MatchString(inside) {
		f.reportRunOn(claim, "", wordsAfter().FindString(after))
	}
}

// reportRunOn warns where the reader sees another number, and only notes
// a scale or a slash that may be meant to stay outside, as in "[56]{…} million".
// Data that is read as text is only noted too, since the code may supply the rest.
func (f *edgeFinder) reportRunOn(claim seenSpan, before, after string) {
	if before+after == "" {
		return
	}
	outside := claim.stop + len(after) - 1 // the farthest byte of it
	if before != "" {
		outside = claim.start - len(before)
	}
	for _, other := range f.spans[max(claim.index-1, 0):min(claim.index+2, len(f.spans))] {
		separated := strings.ContainsAny(before+after, ",/")
		if other.start <= outside && outside < other.stop && separated { // a list or a fraction of claims
			return
		}
	}
	whole := before + f.seen.String()[claim.start:claim.stop] + after
	if strings.Contains(before+after, ",") && !thousands().MatchString(whole) { // a list, as in 1,[2]{…},3
		return
	}
	severity := result.Warning
	if strings.ContainsAny(before+after, "/%‰ \n×·") || claim.isData && !f.readsAsNumber(claim.ID) {
		severity = result.Note
	}
	kind, use := "claim", "checked"
	if claim.isData {
		kind, use = "data", "read"
	}
	message := fmt.Sprintf("%s %q: the page shows %s, but only %s is %s; put the whole number in the brackets",
		kind, claim.ID, source.Excerpt(strings.ReplaceAll(whole, "\n", " ")), source.Excerpt(claim.Text), use)
	f.Report(claim.Pos.Problem(severity, message))
}
