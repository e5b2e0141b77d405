package judge

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// showsItems reports whether a line that cannot be read as a list has the items of one, as 1-4-3 has those of 1, 4, 3.
// It is known not to if it has as many whole numbers, and only some are items or their order is another.
func showsItems(line string, list term, inAnyOrder bool) (agrees, isKnown bool) {
	shown, items := itemsShown(asFactors(line)), list.leaves()
	if len(items) < 2 || len(shown) != len(items) {
		return false, false
	}
	if inAnyOrder {
		slices.Sort(shown)
		slices.Sort(items)
	}
	agrees = slices.Equal(shown, items)
	isItem := func(word string) bool { return slices.Contains(items, word) }
	areWhole := isDigits(strings.Join(slices.Concat(shown, items), ""))
	return agrees, agrees || areWhole && slices.ContainsFunc(shown, isItem)
}

var (
	leadingZero = strs.Pattern(`\b0(\d)\b`)
	smallPower  = strs.Pattern(`(\d+)(?:\^([2-9])\b|([²³⁴-⁹]))`)
)

// asFactors spells a product such as 12 = 2² · 3 as 2×2×3, and leaves any other line as it is.
func asFactors(line string) string {
	if !strings.ContainsAny(line, "×·⋅") {
		return line
	}
	total, product, isEquation := strings.Cut(line, "=")
	if falsehood, _ := falseLinkOf(line); isEquation && falsehood == nil && isDigits(strings.TrimSpace(total)) {
		line = product
	}
	line = smallPower().ReplaceAllStringFunc(line, func(power string) string {
		match := smallPower().FindStringSubmatch(power)
		times := norm.NFKC.String(match[2] + match[3])[0] - '0'
		return match[1] + strings.Repeat("×"+match[1], int(times)-1)
	})
	return strings.NewReplacer(" × ", "×", " · ", "×", "·", "×", "⋅", "×").Replace(strings.TrimSpace(line))
}

// itemsShown cuts a line into what may be the items of a list, without the words that join them. Whole numbers may also
// have one sign between each two, which is then no operator: 7×8, 1-4-3.
func itemsShown(line string) []string {
	line = strings.TrimRight(line, ".!")
	signs := slices.Compact(strings.FieldsFunc(line, isDigit))
	if len(signs) == 1 && calc.NumberLength(line) < len(line) && !strings.HasPrefix(line, signs[0]) {
		sign := signs[0]
		isEven := strings.HasPrefix(sign, " ") == strings.HasSuffix(sign, " ") // unlike that of 1 -4 -3
		if isEven && utf8.RuneCountInString(strings.TrimSpace(sign)) == 1 && !strings.ContainsAny(sign, ",;=%") {
			return strings.Split(leadingZero().ReplaceAllString(line, "$1"), sign)
		}
	}
	isBreak := func(r rune) bool { return strings.ContainsRune(" ,;", r) }
	return slices.DeleteFunc(strings.FieldsFunc(line, isBreak), func(word string) bool {
		return strs.Among(word, "and or then first next lastly finally")
	})
}

// leaves lists the folded text of a list's items, row after row.
func (t term) leaves() (items []string) {
	t.some(func(item term) bool {
		if !item.list {
			items = append(items, fold(item.text))
		}
		return false
	})
	return items
}
