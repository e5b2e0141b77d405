package escape

import (
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/report/internal/latexmath"
)

// Each table lists characters, each followed by its spelling.
const (
	textCommands = ` ß \ss æ \ae Æ \AE œ \oe Œ \OE ø \o Ø \O ł \l Ł \L ı \i ¡ \textexclamdown` +
		` ¿ \textquestiondown – \textendash — \textemdash ‘ \textquoteleft ’ \textquoteright` +
		` “ \textquotedblleft ” \textquotedblright … \dots £ \pounds € \texteuro ¢ \textcent` +
		` ¥ \textyen § \S ¶ \P © \textcopyright ® \textregistered ™ \texttrademark † \dag ‡ \ddag` +
		` • \textbullet · \textperiodcentered ° \textdegree ‰ \textperthousand № \textnumero` +
		` µ \textmu ¹ \textonesuperior ² \texttwosuperior ³ \textthreesuperior ¼ \textonequarter` +
		` ½ \textonehalf ¾ \textthreequarters ª \textordfeminine º \textordmasculine ¦ \textbrokenbar` +
		` ¤ \textcurrency ´ \textasciiacute ¨ \textasciidieresis ¯ \textasciimacron` +
		` ⁄ \textfractionsolidus ℃ \textcelsius ‽ \textinterrobang ♪ \textmusicalnote ‐ - ‑ \mbox{-}` +
		` ‒ \textendash ― \textemdash ʼ \textquoteright ʻ \textquoteleft` +
		" \u00a0 ~ \u202f \\, \u2009 \\, \u00ad \\- \u200b \\hskip0pt" +
		" \u2060 \\nobreak \ufeff \\nobreak \ufe0f \\relax \ufe0e \\relax "

	// t1Commands are missing from LaTeX's default font encoding.
	t1Commands = ` ð \dh Ð \DH þ \th Þ \TH đ \dj Đ \DJ ŋ \ng Ŋ \NG « \guillemotleft » \guillemotright` +
		` ‹ \guilsinglleft › \guilsinglright „ \quotedblbase ‚ \quotesinglbase `

	// mathematics has what is not in the table of formulas, or is spelt otherwise in prose.
	mathematics = ` ✗ \mbox{\boldmath$\times$} ✘ \mbox{\boldmath$\times$} ✕ \times ✖ \times ✔ \checkmark` +
		` ○ \bigcirc ◯ \bigcirc ● \bullet ◦ \circ ☆ \star ◇ \lozenge ◆ \blacklozenge ♦ \blacklozenge` +
		` ∎ \blacksquare ▪ \blacksquare ☐ \square ″ \prime\prime ∆ \Delta ∕ / ′ {}^\prime `

	// cyrillicSlots has the letters of the AMS Cyrillic fonts in order, a full stop for any other glyph.
	cyrillicSlots = "ЊЉЏЭІЄЂЋњљџэієђћЮЖЙЁѴѲЅЯюжйёѵѳѕя...Ѣ.......ѣ....................." +
		"АБЦДЕФГХИЈКЛМНОПЧРСТУВЩШЫЗ...ЬЪ.абцдефгхијклмнопчрстувщшыз...ьъ"
)

func lookUp(table string, r rune) (string, bool) {
	_, after, found := strings.Cut(table, " "+string(r)+" ")
	spelling, _, _ := strings.Cut(after, " ")
	return spelling, found
}

// standard spells the characters that LaTeX's text commands reach, in braces as BibTeX wants them.
func standard(r rune, t1 bool) (string, bool) {
	if spelling, ok := lookUp(textCommands, r); ok {
		return "{" + spelling + "}", true
	}
	if spelling, ok := lookUp(t1Commands, r); ok && t1 {
		return "{" + spelling + "}", true
	}
	base, marks := decompose(r)
	accents := []rune("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0331\u0328")
	if base > 'z' || base < 'A' || marks == "" {
		return "", false
	}
	spelling := string(base)
	for _, mark := range marks {
		i := slices.Index(accents, mark)
		below := i > 10
		if i < 0 || mark == '\u0328' && !t1 || !below && len(spelling) > 1 {
			return "", false // TeX cannot put an accent above another
		}
		if !below && (base == 'i' || base == 'j') {
			spelling = `\` + spelling
		}
		spelling = `\` + "`'^~=u.\"rHvdcbk"[i:i+1] + "{" + spelling + "}"
	}
	return "{" + spelling + "}", true
}

// symbol spells Greek letters and mathematical signs.
func symbol(r rune) (string, bool) {
	spelling, ok := lookUp(mathematics, r)
	if !ok {
		spelling, ok = latexmath.Character(r)
	}
	if !ok || spelling == "" || strings.Contains(spelling, `\recount`) || strings.Contains(spelling, `\reflectbox`) {
		return "", false
	}
	return `\ensuremath{{` + spelling + "}}", true
}

func cyrillic(r rune) (string, bool) {
	slot := slices.Index([]rune(cyrillicSlots), r)
	return fmt.Sprintf(`\recountcyrillic{%d}`, slot), slot >= 0 && r != '.'
}

// drawn spells the signs that are put together from others.
func drawn(r rune) (string, bool) {
	return lookUp(` ♥ \recountheart ❤ \recountheart ♤ \ensuremath{\spadesuit} ♧ \ensuremath{\clubsuit}`+
		` ◐ \recounthalf ─ \recountlines{1}{1}{0}{0} │ \recountlines{0}{0}{1}{1}`+
		` ┌ \recountlines{0}{1}{0}{1} ┐ \recountlines{1}{0}{0}{1} └ \recountlines{0}{1}{1}{0}`+
		` ┘ \recountlines{1}{0}{1}{0} ├ \recountlines{0}{1}{1}{1} ┤ \recountlines{1}{0}{1}{1}`+
		` ┬ \recountlines{1}{1}{0}{1} ┴ \recountlines{1}{1}{1}{0} ┼ \recountlines{1}{1}{1}{1}`+
		` █ \rule[-.3em]{.525em}{1.2em} `, r)
}
