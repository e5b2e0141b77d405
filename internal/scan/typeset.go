package scan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/internal/sums"
)

// Text taken from a PDF has lost all that was set above or below the line. What is left of 7·6·5 over 3·2 is
//
//	so the number of ways is 7×6×5
//	= 35, and
//	3×2
//
// So there a relation is passed over if such debris lies near it.

// isScrambled reports whether a finding lies among the pieces of a fraction or a root.
func (d *document) isScrambled(f sums.Finding) bool {
	const (
		reach   = 400 // bytes
		nearest = 2   // lines
	)
	if strings.Contains(d.text[f.Start:f.End], "%") && !strings.ContainsAny(d.text[f.Start:f.End], "=≈") {
		return false // a share is prose
	}
	before := strings.Split(d.text[max(f.Start-reach, 0):f.Start], "\n")
	inside := strings.Split(d.text[f.Start:f.End], "\n")
	after := strings.Split(d.text[f.End:min(f.End+reach, len(d.text))], "\n")
	for _, line := range inside[:len(inside)-1] {
		if !strings.ContainsRune("+−-×·=≈", lastRune(line)) && !hasWord(before[len(before)-1]+line) {
			return true
		}
	}
	above, below := writtenLines(before[:len(before)-1]), writtenLines(after[1:])
	above = above[max(len(above)-nearest, 0):]
	below = below[:min(len(below), nearest)]
	own := before[len(before)-1] + strings.Join(inside, " ") + after[0]
	numberBelow := len(below) > 0 && strs.IsDigit(below[0][0])
	endsLine := strings.TrimSpace(after[0]) == "" && numberBelow && !hasEquation(below[0])
	if endsLine || strings.Contains(own, "√") {
		return true
	}
	return slices.ContainsFunc(above, isDebris) || slices.ContainsFunc(below, isDebris)
}

// writtenLines leaves out blank lines, and the number at the foot of a page.
func writtenLines(lines []string) []string {
	var written []string
	for _, line := range lines {
		last := len(written) - 1
		if strings.HasPrefix(line, "\f") && last >= 0 && strings.Trim(written[last], "0123456789") == "" {
			written = written[:last]
		}
		if words := strings.TrimSpace(line); words != "" {
			written = append(written, words)
		}
	}
	return written
}

// isDebris holds for a line that has no words, and is neither an equation nor the number of one.
func isDebris(line string) bool {
	isLabel := line[0] == '(' && strings.Trim(line, "(0123456789.)") == ""
	return strings.Contains(line, "√") || !isLabel && !hasEquation(line) && !hasWord(line)
}

func hasEquation(line string) bool {
	at := strings.IndexAny(line, "=≈")
	return at > 0 && !strings.ContainsRune("=≈+−×·", lastRune(line))
}

func hasWord(line string) bool {
	letters := 0
	for _, r := range line {
		letters++
		if !unicode.IsLetter(r) {
			letters = 0
		}
		if letters > 2 {
			return true
		}
	}
	return false
}

func lastRune(line string) rune {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(line))
	return last
}
