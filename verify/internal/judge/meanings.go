package judge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/result"
)

// Some notations are not read, and yet have numbers that seem to disagree with value=. They pass, as transcribed,
// only if what they mean agrees with it:
//
//	[0,5]{value=0.5}               another country's digits
//	[5 to 1 against]{value=1/6}    an idiom
//	[1-4-3]{value="1,4,3"}         the items, with other signs between them

// otherMeaning reports whether the page's words have such a meaning that agrees with value=, and whether their meaning
// is so sure that it must.
func (t *trial) otherMeaning(meant matched, v result.Value) (agrees, isKnown bool) {
	line := fold(calc.Show(t.said.line()))
	if v.Kind == result.String {
		return hasSameDigits(line, t.Value), false
	}
	if meant.claim.list {
		if agrees, isKnown := showsItems(line, meant.claim, v.Kind == result.Set); isKnown {
			return agrees, true
		}
	}
	if meant.claim.number != nil && strings.Contains(t.Text, "{,}") { // TeX's decimal comma
		line = strings.ReplaceAll(line, ", ", ",")
	}
	if english := digitRun().ReplaceAllStringFunc(line, inEnglishDigits); english != line {
		_, err := t.saying(english).holdPage(meant, v)
		isValue := meant.claim.number != nil && isNumberLine(english, t.options) && !strings.Contains(line, "(")
		return err == nil, isValue
	}
	isMeant := func(i idiom) bool {
		if !i.pattern().MatchString(line) {
			return false
		}
		cover, _ := t.saying(i.pattern().ReplaceAllString(line, i.meaning)).holdPage(meant, v)
		return cover.Whole
	}
	return meant.claim.number != nil && slices.ContainsFunc(idioms, isMeant), false
}

// saying returns the trial of the same claim in other words.
func (t *trial) saying(line string) *trial {
	other := *t
	other.said = wording{written: line, pieces: []piece{{line: line}}}
	return &other
}

// An idiom is the whole of a claim's words, with the closed form that they may mean.
type idiom struct {
	pattern func() *regexp.Regexp
	meaning string
}

const (
	someCount = `(\d[\d,]*|[a-z]+(?:-[a-z]+)?)`
	someOdds  = `(?:about )?` + someCount + `(?: to | ?[-–:/] ?)` + someCount
	someShare = `^(?:only |just |exactly |all )?` + someCount + `(?: [a-z]+s)? (?:out )?of (?:the |these |all |every )?`
)

var idioms = []idiom{
	{strs.Pattern(`^(?:odds of )?` + someOdds + ` against(?: [a-z]+)?$`), "($2)/(($1) + ($2))"},
	{strs.Pattern(`^(?:odds of )?` + someOdds + ` (?:on|in favou?r)$`), "($1)/(($1) + ($2))"},
	{strs.Pattern(`^odds of ` + someOdds + `$`), "($2)/(($1) + ($2))"},
	{strs.Pattern(`^odds of ` + someOdds + `$`), "($1)/(($1) + ($2))"},
	{strs.Pattern(someShare + `.+$`), "$1"},
	{strs.Pattern(someShare + `(.+)$`), "$1 out of $2"},
	{strs.Pattern(`^(?:down|an? (?:loss|fall|drop|deficit|debt) of) (.+)$`), "-$1"},
	{strs.Pattern(`^(.+) (?:below zero|under par|down|fewer|less|short|behind|bce?)$`), "-$1"},
	{strs.Pattern(`^\(([^a-z()]+)\)$`), "-$1"},
	{strs.Pattern(`^never (more|less|fewer) than (.+)$`), "no $1 than $2"},
	{strs.Pattern(`^(\d+) by (\d+)$`), "$1 × $2"},
	{strs.Pattern(`^(\d+)c(\d+)$`), "$1 choose $2"},
	{strs.Pattern(`^(\d+) (?:in )?binary$`), "0b$1"},
	{strs.Pattern(`^(\d+) (?:in )?octal$`), "0o$1"},
	{strs.Pattern(`^([\da-f]+) (?:in )?hex(?:adecimal)?$`), "0x$1"},
}

var (
	digitRun     = strs.Pattern(`\d+(?:[.,'’]\d+| \d{3}\b)+`)
	decimalComma = strs.Pattern(`^(\d+|\d{1,3}(?:[.'’ ]\d{3})+)(?:,(\d+))?$`)
	otherGroups  = strs.Pattern(`^(\d{1,3}(?:['’]\d{3})+|\d{1,2}(?:,\d\d)+,\d{3})(?:\.(\d+))?$`)
)

// inEnglishDigits respells 1.234,5 or 1'234.5. What is a number as it stands, such as 1,500, keeps its meaning.
func inEnglishDigits(run string) string {
	match := decimalComma().FindStringSubmatch(run)
	if match == nil {
		match = otherGroups().FindStringSubmatch(run)
	}
	if match == nil || calc.NumberLength(run) == len(run) {
		return run
	}
	whole := strings.Join(strings.FieldsFunc(match[1], isNoDigit), "")
	return strings.TrimSuffix(whole+"."+match[2], ".")
}

func isNoDigit(r rune) bool { return !isDigit(r) }

// hasSameDigits holds for two spellings of a score or a time, such as 1–0 and 1:0, and for 1 1 0 1 and 1101.
func hasSameDigits(a, b string) bool {
	isBreak := func(r rune) bool { return strings.ContainsRune(" -–−:,", r) }
	first, second := strings.FieldsFunc(a, isBreak), strings.FieldsFunc(b, isBreak)
	isSpaced := slices.Equal(first, strings.Split(b, ""))
	return len(first) > 1 && a[0] == b[0] && (slices.Equal(first, second) || isSpaced)
}
