package sums

import "strings"

// These tests look at source text, to spare the parsing of what cannot hold arithmetic. They err towards yes.

const relationCommands = " approx le leq ge geq leqslant geqslant lt gt ne neq equiv mid nmid simeq cong doteq "

// relationLength measures the relation that TeX starts with, and is zero if there is none.
func relationLength(tex string) int {
	switch c := tex[0]; {
	case c == '=' || c == '<' || c == '>':
		return 1
	case c == '\\' && among(command(tex), relationCommands):
		return 1 + len(command(tex))
	case c == 0xE2 && len(tex) > 2 && strings.Contains("≈≠≡≢≤≥⩽⩾≦≧≃≐≒≅∣∤", tex[:3]):
		return 3
	}
	return 0
}

// command returns the letters after the backslash that TeX starts with.
func command(tex string) string {
	end := 1
	for end < len(tex) && isASCIILetter(tex[end]) {
		end++
	}
	return tex[1:end]
}

func isASCIILetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// HasRelation reports whether TeX has a sign such as = or \le.
func HasRelation(tex string) bool {
	for i := range len(tex) {
		if relationLength(tex[i:]) > 0 {
			return true
		}
	}
	return false
}

// MayHoldArithmetic reports whether TeX has a relation with no letter next to it on either side, or a share.
func MayHoldArithmetic(tex string) bool {
	var named, leftIsFree bool // a letter stands in the side under way; none stood in the one before
	for i := 0; i < len(tex); i++ {
		c := tex[i]
		switch length := relationLength(tex[i:]); {
		case length > 0:
			if leftIsFree && !named {
				return true
			}
			leftIsFree = !named
			named = false
			i += length - 1
		case c == '%':
			return true
		case c == '\\' && strings.HasPrefix(tex[i:], `\\`), c == ',', c == ';', c == '&' && strings.HasPrefix(tex[i:], "&&"):
			if leftIsFree && !named {
				return true
			}
			named = false
		case c == '\\':
			name := command(tex[i:])
			if !among(name, plainCommands) && name != "" {
				return HasRelation(tex) // it may hold words, bind a letter, or part two equations
			}
			i += len(name)
		case isASCIILetter(c) && c != 'e' && (c < 'A' || c > 'F' || !strings.Contains(tex[i:min(i+12, len(tex))], "_")):
			named = named || c != 'C'
		}
	}
	return leftIsFree && !named
}

// plainCommands leave a letter after them an unknown of the same side.
const plainCommands = " frac dfrac tfrac cdot times sqrt left right boxed sin cos tan log ln pi circ angle theta alpha " +
	"beta binom dbinom dots ldots cdots pm lfloor rfloor div "

// ProseMayHoldArithmetic reports whether prose has the sign or the word of a relation, or a percentage.
func ProseMayHoldArithmetic(prose string) bool {
	for i := range len(prose) {
		switch c := prose[i]; c {
		case '=', '<', '>', '%', 0xE2:
			if c == '%' || relationLength(prose[i:]) > 0 {
				return true
			}
		case ' ', '\n':
			rest := prose[i+1:]
			afterNumber := i == 0 || isDigit(prose[i-1]) || prose[i-1] == ')' || prose[i-1] >= 0x80
			if afterNumber && (strings.HasPrefix(rest, "is") || strings.HasPrefix(rest, "per")) ||
				strings.HasPrefix(rest, "equals") {
				return true
			}
		}
	}
	return false
}
