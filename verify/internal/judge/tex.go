package judge

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Two characters keep what typesetting shows and plain text would lose. Neither splits a list.
const (
	grouper = '\u202f' // a thin space or {,} between groups of digits
	joiner  = '\u2064' // each side of a built-up fraction
)

const maxNesting = 32

// plain rewrites the formulas in text as the plain text that they show, and
// makes each run of blanks one space. It refuses TeX that is more than a value.
func plain(text string) (string, error) {
	if strings.ContainsRune(text, joiner) {
		return "", errors.New("it holds an invisible character, U+2064")
	}
	var out strings.Builder
	for text != "" {
		before, formula, after := cutFormula(text)
		out.WriteString(before)
		if err := writeTeX(&out, formula, false, 0); err != nil {
			return "", err
		}
		text = after
	}
	return tidyBlanks(out.String()), nil
}

// cutFormula finds the first formula by the rule of the page: a dollar that
// opens has no blank after it; one that closes has no blank before and no digit after.
func cutFormula(text string) (before, formula, after string) {
	open := -1
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\' && open >= 0:
			i++
		case text[i] != '$':
		case open >= 0 && i > open+1 && text[i-1] != ' ' && (i+1 == len(text) || !isDigit(rune(text[i+1]))):
			return text[:open], text[open+1 : i], text[i+1:]
		case i+1 < len(text) && text[i+1] != ' ':
			open = i
		}
	}
	// A displayed formula may have blanks inside its dollars.
	if trimmed := strings.TrimSpace(text); strings.Count(text, "$") == 2 && trimmed[0] == '$' && strings.HasSuffix(trimmed, "$") {
		return "", trimmed[1 : len(trimmed)-1], ""
	}
	return text, "", ""
}

func tidyBlanks(text string) string {
	var out strings.Builder
	runes := []rune(strings.TrimSpace(text))
	for i, r := range runes {
		switch {
		case !unicode.IsSpace(r):
			out.WriteRune(r)
		case (r == grouper || r == '\u2009') && isDigit(runes[i-1]) && isDigit(runes[i+1]):
			out.WriteRune(grouper)
		case !unicode.IsSpace(runes[i-1]):
			out.WriteByte(' ')
		}
	}
	return out.String()
}

// nextToken cuts one character or command from the front of tex.
func nextToken(tex string) (token, rest string) {
	_, size := utf8.DecodeRuneInString(tex)
	if tex[0] == '\\' {
		letters := len(tex) - 1 - len(strings.TrimLeftFunc(tex[1:], isLatinLetter))
		_, one := utf8.DecodeRuneInString(tex[1:])
		size += max(letters, one)
	}
	return tex[:size], tex[size:]
}

func isLatinLetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

// nextArgument cuts one token or braced group from the front of tex.
func nextArgument(tex string) (argument, rest string, err error) {
	tex = strings.TrimSpace(tex)
	for depth, rest := 0, tex; rest != ""; {
		var token string
		switch token, rest = nextToken(rest); {
		case token == "{":
			depth++
		case depth == 0:
			return token, rest, nil
		case token == "}":
			if depth--; depth == 0 {
				return tex[1 : len(tex)-len(rest)-1], rest, nil
			}
		}
	}
	return "", "", errors.New("its formula is unfinished")
}

// writeTeX writes what tex shows. Blanks count only in words, inside \text.
func writeTeX(out *strings.Builder, tex string, words bool, depth int) (err error) {
	if depth > maxNesting {
		return fmt.Errorf("its formula is nested more than %d deep, the limit", maxNesting)
	}
	for tex != "" && err == nil {
		token, rest := nextToken(tex)
		var argument string
		switch {
		case strings.HasPrefix(tex, "{,}"):
			rest = tex[len("{,}"):]
			out.WriteRune(commaBefore(rest))
		case token == "{":
			if argument, rest, err = nextArgument(tex); err == nil {
				err = writeTeX(out, argument, words, depth+1)
			}
		case token == "^":
			if argument, rest, err = nextArgument(rest); err == nil {
				out.WriteString("^(")
				err = writeTeX(out, argument, false, depth+1)
				out.WriteString(")")
			}
		case token == "%" || token == "}":
			err = fmt.Errorf("its formula has a bare %s", token)
		case strings.TrimSpace(token) == "" && !words:
			rest = strings.TrimSpace(rest)
			err = writeMathBlank(out, rest)
		case token[0] == '\\':
			rest, err = writeCommand(out, token, rest, depth+1)
		case token == "~":
			out.WriteByte(' ')
		default:
			out.WriteString(token)
		}
		tex = rest
	}
	return err
}

// commaBefore reads {,} as a separator of thousands only where three digits follow.
func commaBefore(rest string) rune {
	if len(rest)-len(strings.TrimLeftFunc(rest, isDigit)) == 3 {
		return grouper
	}
	return ','
}

// writeMathBlank drops a blank as TeX does, except after a separator of items.
func writeMathBlank(out *strings.Builder, rest string) error {
	last, _ := utf8.DecodeLastRuneInString(out.String())
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, "{"))
	switch {
	case isDigit(last) && isDigit(next):
		return errors.New(`a blank between digits vanishes in a formula, so it can be read two ways: use \, or a comma`)
	case last == ',' || last == ';':
		out.WriteByte(' ')
	}
	return nil
}

func writeCommand(out *strings.Builder, command, rest string, depth int) (string, error) {
	words := among(command, `\text \textrm \textbf \textit \mbox`)
	switch {
	case words, among(command, `\boxed \mathbf \mathrm \mathit \mathsf \boldsymbol \bm`):
		argument, rest, err := nextArgument(rest)
		if err != nil {
			return "", err
		}
		return rest, writeTeX(out, argument, words, depth)
	case among(command, `\frac \tfrac \dfrac`):
		return writeFraction(out, rest, depth)
	}
	shown, ok := symbol(command)
	if !ok {
		return "", fmt.Errorf("%s is more than a plain value", clip(command))
	}
	out.WriteString(shown)
	return rest, nil
}

func writeFraction(out *strings.Builder, rest string, depth int) (string, error) {
	var terms [2]string
	for i := range terms {
		argument, after, err := nextArgument(rest)
		var term strings.Builder
		if err == nil {
			err = writeTeX(&term, argument, false, depth)
		}
		if err != nil {
			return "", err
		}
		terms[i], rest = strings.ReplaceAll(term.String(), ",", string(grouper)), after
		if strings.Trim(terms[i], "-0123456789"+string(grouper)) != "" {
			return "", errors.New("a fraction needs whole numbers above and below")
		}
	}
	fmt.Fprintf(out, "%c%s/%s%c", joiner, terms[0], terms[1], joiner)
	return rest, nil
}

func symbol(command string) (string, bool) {
	switch command {
	case `\%`, `\$`, `\{`, `\}`:
		return command[1:], true
	case `\,`, `\thinspace`:
		return string(grouper), true
	case `\ `, `\;`, `\:`, `\quad`, `\qquad`:
		return " ", true
	case `\times`, `\cdot`:
		return "×", true
	case `\pounds`:
		return "£", true
	case `\pm`:
		return "±", true
	case `\emptyset`, `\varnothing`:
		return "∅", true
	}
	return "", among(command, `\! \left \right \displaystyle \textstyle`)
}
