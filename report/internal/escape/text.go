// Package escape spells any text so that TeX prints it and obeys none of it.
package escape

import (
	_ "embed"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Definitions defines the commands that Text and Code add to LaTeX's. It has no
// comments, @ signs or double quotes, so it can also stand in a BibTeX preamble.
//
//go:embed definitions.tex
var Definitions string

// Text spells prose in ASCII, for pdflatex with amssymb and Definitions. A run
// of blanks becomes one. A character that no font has is printed as its code
// point in a box; copied from the PDF, it is itself again.
func Text(s string) string { return spell(s, prose) }

// Narrow is Text for a narrow column, in which a long number may break.
func Narrow(s string) string { return spell(s, narrow) }

// Hosted is Text for a document that may load no package and have LaTeX's default font encoding.
// It needs \recountneeds{command}{spelling}{code point}, which prints the spelling if the command is defined.
func Hosted(s string) string { return spell(s, hosted) }

// Code is Text for one line in a typewriter font. Each blank is kept.
func Code(s string) string { return spell(s, code) }

// Portable is Text without Definitions: what LaTeX has no command for stays UTF-8.
func Portable(s string) string { return spell(s, portable) }

// Bare is Text for a table of contents or bookmark, which another document
// reads without Definitions: what LaTeX has no command for becomes its code point.
func Bare(s string) string {
	var out strings.Builder
	for _, r := range Portable(s) {
		if r < utf8.RuneSelf {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "[U+%04X]", r)
		}
	}
	return out.String()
}

type mode uint8

const (
	prose mode = iota
	code
	portable
	narrow
	hosted
)

const (
	longWord   = 24  // characters, after which a word may be broken anywhere
	longNumber = 10  // likewise for one that TeX cannot hyphenate, in a narrow place
	longLine   = 500 // bytes of output; TeX cannot read a line of any length
)

func spell(s string, m mode) string {
	var out []byte
	line := 0      // where the last line of output starts
	word := 0      // characters since the last blank
	rigid := false // a digit, _ or / is among them, so TeX will not hyphenate them
	previous := rune(0)
	for _, r := range norm.NFC.String(strings.ToValidUTF8(s, "\ufffd")) {
		if r == '\t' || r == '\n' || r == '\r' {
			r = ' '
		}
		if r == ' ' && previous == ' ' && m != code {
			continue
		}
		word++
		if r == ' ' {
			word = 0
		}
		rigid = word > 0 && (rigid || unicode.IsDigit(r) || r == '_' || r == '/')
		if m != portable && word > longWord || m == narrow && word > longNumber && rigid {
			out = append(out, `\recountbreak{}`...)
		}
		if m != portable && len(out)-line > longLine && r != ' ' {
			out = append(out, "%\n"...)
			line = len(out)
		}
		if r == previous && strings.ContainsRune("-,'", r) {
			out = append(out, "{}"...) // no ligature
		}
		out = append(out, character(r, m)...)
		previous = r
	}
	return string(out)
}

func character(r rune, m mode) string {
	switch {
	case m == hosted:
		return hostedCharacter(r)
	case r == ' ' && m == code:
		return `\ `
	case r == '\'' && m == code:
		return `\textquotesingle{}`
	case r == '"' && m == portable:
		return "{''}" // the default font encoding has no straight one
	case ' ' <= r && r <= '~':
		return ascii(r)
	}
	if spelling, ok := standard(r, m != portable); ok {
		return spelling
	}
	spelling, ok := symbol(r)
	switch {
	case m == portable && ok:
		return "{" + spelling + "}"
	case m == portable && unicode.IsControl(r):
		return ""
	case m == portable:
		return "{" + string(r) + "}"
	case !ok:
		spelling = standIn(r)
	}
	var units strings.Builder
	for _, unit := range utf16.AppendRune(nil, r) {
		fmt.Fprintf(&units, "%04X", unit)
	}
	return `{\recountchar{` + units.String() + "}{" + spelling + "}}"
}

func hostedCharacter(r rune) string {
	spelling := character(r, prose)
	_, inOldEncoding := standard(r, false)
	_, inT1 := standard(r, true)
	if r == '"' || inT1 && !inOldEncoding {
		return `{\fontencoding{T1}\selectfont` + spelling + "}"
	}
	needed := ""
	if strings.Contains(spelling, `\recountheart`) {
		needed = "blacktriangledown"
	} else if _, maths, ok := strings.Cut(spelling, `\ensuremath{{\`); ok {
		needed = maths[:len(maths)-len(strings.TrimLeftFunc(maths, unicode.IsLetter))]
	}
	if needed == "" {
		return spelling
	}
	return fmt.Sprintf(`\recountneeds{%s}{%s}{%04X}`, needed, spelling, r)
}

// ascii keeps braces balanced even to BibTeX, which does not know \{.
func ascii(r rune) string {
	switch r {
	case '#', '$', '%', '&', '_':
		return `\` + string(r)
	case '[', ']':
		return "{" + string(r) + "}" // never an optional argument
	}
	if i := strings.IndexRune("\\{}^~<>|\"`", r); i >= 0 {
		names := [...]string{
			"backslash", "braceleft", "braceright", "asciicircum", "asciitilde",
			"less", "greater", "bar", "quotedbl", "asciigrave",
		}
		return `{\text` + names[i] + "}"
	}
	return string(r)
}

// standIn draws a character that is neither Latin nor a symbol of TeX's.
func standIn(r rune) string {
	if spelling, ok := cyrillic(r); ok {
		return spelling
	}
	if spelling, ok := drawn(r); ok {
		return spelling
	}
	if base, marks := decompose(r); base != r {
		if letter, ok := cyrillic(base); ok && marks == "\u0308" {
			return `\recountdiaeresis{` + letter + "}"
		}
		if letter, ok := symbol(base); ok && (marks == "\u0301" || marks == "\u0308") {
			accent := map[string]string{"\u0301": `\acute`, "\u0308": `\ddot`}[marks]
			return `\ensuremath{` + accent + "{" + letter + "}}"
		}
	}
	if plain := norm.NFKC.String(string(r)); plain != string(r) {
		switch {
		case strings.ContainsRune("⁰⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱ", r):
			return `\textsuperscript{` + Text(plain) + "}"
		case '₀' <= r && r <= 'ₜ':
			return `\textsubscript{` + Text(plain) + "}"
		case strings.ContainsRune(plain, '⁄'):
			over, under, _ := strings.Cut(plain, "⁄")
			return `\textsuperscript{` + over + `}\textfractionsolidus\textsubscript{` + under + "}"
		case 'ﬀ' <= r && r <= 'ﬆ', 'Ⅰ' <= r && r <= 'ⅿ', '！' <= r && r <= '～', unicode.IsSpace(r):
			return "{}" + Text(plain)
		}
	}
	return fmt.Sprintf(`\recountunknown{%04X}`, r)
}

// decompose parts a letter from its accents.
func decompose(r rune) (base rune, marks string) {
	parts := norm.NFD.String(string(r))
	base, size := utf8.DecodeRuneInString(parts)
	return base, parts[size:]
}
