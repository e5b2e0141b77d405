package sums

import (
	"strings"

	"github.com/recount/recount/internal/strs"
)

// These tests look at source text, to spare the parsing of what cannot hold arithmetic. They err towards yes.

const relationCommands = " approx le leq ge geq leqslant geqslant lt gt ne neq equiv mid nmid simeq cong doteq "

// relationLength measures the relation that TeX starts with, and is zero if there is none.
func relationLength(tex string) int {
	switch c := tex[0]; {
	case c == '=' || c == '<' || c == '>':
		return 1
	case c == '\\' && strs.Among(command(tex), relationCommands):
		return 1 + len(command(tex))
	case c == 0xE2 && len(tex) > 2 && strings.Contains("≈≠≡≢≤≥⩽⩾≦≧≃≐≒≅∣∤", tex[:3]):
		return 3
	}
	return 0
}

// command returns the letters after the backslash that TeX starts with.
func command(tex string) string {
	end := 1
	for end < len(tex) && strs.IsLetter(tex[end]) {
		end++
	}
	return tex[1:end]
}

// HasRelation reports whether TeX has a sign such as = or \le.
func HasRelation(tex string) bool {
	for i := range len(tex) {
		if relationLength(tex[i:]) > 0 {
			return true
		}
	}
	return false
}

// MayHoldArithmetic reports whether TeX has a relation with no unknown next to it on either side, or a share.
func MayHoldArithmetic(tex string) bool {
	var named, leftIsFree bool // a letter stands in the side under way; none stood in the one before
	for i := 0; i < len(tex); {
		part, length := partOf(tex[i:])
		switch {
		case part == anyPart, part <= relationPart && leftIsFree && !named:
			return true
		case part == relationPart:
			leftIsFree = !named
			named = false
		case part == breakPart:
			named = false
		case part == namePart:
			named = true
		}
		i += length
	}
	return leftIsFree && !named
}

// IsClosed reports whether TeX may end in a value that has no unknown.
func IsClosed(tex string) bool {
	named := false
	for i := 0; i < len(tex); {
		part, length := partOf(tex[i:])
		if part == anyPart {
			return true
		}
		named = part == namePart || named && part != relationPart
		i += length
	}
	return !named
}

// A part is what a piece of TeX may do in a relation.
type part uint8

const (
	breakPart part = iota // it may end a side, and start another equation
	relationPart
	namePart
	plainPart
	anyPart // it may bind a letter, or be a share
)

const (
	plainCommands = " frac dfrac tfrac cdot times sqrt left right boxed sin cos tan log ln pi circ binom dbinom dots " +
		"ldots cdots lfloor rfloor div overline "
	nameCommands = " theta alpha beta gamma omega lambda phi mu sigma angle triangle infty pm mathbf vec "
	wordCommands = " text textrm textbf textit mbox mathrm operatorname label tag begin end "
)

func partOf(tex string) (p part, length int) {
	c := tex[0]
	if c == '\\' && len(tex) > 1 && strs.IsLetter(tex[1]) {
		return commandPart(tex)
	}
	length = relationLength(tex)
	switch {
	case length > 0:
		return relationPart, length
	case c == '%':
		return anyPart, 1
	case strings.HasPrefix(tex, `\\`):
		if next := strings.TrimLeft(tex[2:], " \n&"); next != "" && (next[0] == '+' || relationLength(next) > 0) {
			return plainPart, 2
		}
		return breakPart, 2
	case c == ',', c == ';', c >= 0x80, strings.HasPrefix(tex, "&&"):
		return breakPart, 1
	case !strs.IsLetter(c), c == 'e', c == 'C':
		return plainPart, 1
	case 'A' <= c && c <= 'F' && strings.Contains(tex[:min(12, len(tex))], "_"):
		return plainPart, 1 // a digit of another base
	}
	return namePart, 1
}

func commandPart(tex string) (p part, length int) {
	name := command(tex)
	length = 1 + len(name)
	switch {
	case strs.Among(name, plainCommands):
		return plainPart, length
	case strs.Among(name, relationCommands):
		return relationPart, length
	case name == "sum" || name == "prod":
		return anyPart, length
	case name == "mathbf" && len(tex) > length+1 && strs.IsDigit(tex[length+1]):
		return plainPart, length
	case strs.Among(name, nameCommands):
		return namePart, length
	case strings.HasPrefix(tex[length:], "{pmatrix}"):
		return namePart, length + len("{pmatrix}")
	case strs.Among(name, wordCommands) && strings.HasPrefix(tex[length:], "{"):
		words, _, _ := strings.Cut(tex[length:min(length+200, len(tex))], "}")
		if strings.ContainsAny(words, "=%") {
			return anyPart, length
		}
		length += len(words)
	}
	return breakPart, length
}

// ProseMayHoldArithmetic reports whether prose has the sign or the word of a relation, or a percentage.
// What stands before the prose may be a sum, or else surely is not.
func ProseMayHoldArithmetic(prose string, afterSum bool) bool {
	for i := range len(prose) {
		switch prose[i] {
		case '=', '<', '>', '%':
			return true
		case 0xE2:
			if relationLength(prose[i:]) > 0 {
				return true
			}
		case 'q':
			if strings.HasPrefix(prose[i:], "quals") {
				return true
			}
		case ' ', '\n':
			afterNumber := afterSum
			if i > 0 {
				afterNumber = strs.IsDigit(prose[i-1]) || prose[i-1] == ')' || prose[i-1] >= 0x80
			}
			if afterNumber && (strings.HasPrefix(prose[i+1:], "is") || strings.HasPrefix(prose[i+1:], "per")) {
				return true
			}
		}
	}
	return false
}
