package calc

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/recount/recount/internal/reals"
)

// Limits on one written number.
const (
	MaxDigits   = 100_000
	maxExponent = 100_000
)

// The combining characters over the digits of a decimal that repeat.
const (
	overline = '\u0305'
	overdot  = '\u0307'
)

func digitsLength(s string) int {
	n := 0
	for n < len(s) && isDigit(rune(s[n])) {
		n++
	}
	return n
}

// prefixedBase returns the base of a text that starts with 0x, 0b or 0o, and otherwise zero.
func prefixedBase(text string) int {
	switch text[:min(len(text), 2)] {
	case "0x":
		return 16
	case "0b":
		return 2
	case "0o":
		return 8
	}
	return 0
}

// numberLength measures the number that s starts with: 10,368 or 0.665 102 or 3.6e-6 or 0.16̅ or 0x2A.
func numberLength(s string, commas bool) int {
	if prefixedBase(s) != 0 {
		length := len(s) - len(strings.TrimLeft(s[2:], "0123456789abcdefABCDEF"))
		if length > 2 {
			return length
		}
	}
	n := wholeLength(s, commas)
	if strings.HasPrefix(s[n:], ".") && digitsLength(s[n+1:]) > 0 {
		n += 1 + decimalsLength(s[n+1:])
	}
	if n < len(s) && s[n]|0x20 == 'e' {
		sign := len(s[n+1:]) - len(strings.TrimPrefix(strings.TrimPrefix(s[n+1:], "-"), "+"))
		if strings.HasPrefix(s[n+1:], "−") {
			sign = len("−")
		}
		if digits := digitsLength(s[n+1+sign:]); digits > 0 {
			n += 1 + sign + digits
		}
	}
	return n
}

// wholeLength takes groups of three digits, parted by commas or else by blanks.
func wholeLength(s string, commas bool) int {
	n := digitsLength(s)
	if n == 0 || n > 3 || s[0] == '0' {
		return n
	}
	separators := []string{" ", grouper}
	if commas && strings.HasPrefix(s[n:], ",") {
		separators = []string{","}
	}
	for more := true; more; {
		more = false
		for _, separator := range separators {
			rest, parted := strings.CutPrefix(s[n:], separator)
			if parted && digitsLength(rest) == 3 {
				n += len(separator) + 3
				more = true
			}
		}
	}
	return n
}

func decimalsLength(s string) int {
	n := 0
	for n < len(s) {
		r, size := utf8.DecodeRuneInString(s[n:])
		parts := string(r) == grouper && digitsLength(s[n+size:]) > 0
		if !isDigit(r) && r != overline && r != overdot && !parts {
			break
		}
		n += size
	}
	return n
}

func onlyDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if isDigit(r) {
			return r
		}
		return -1
	}, text)
}

func wholeNumber(digits string) reals.Number {
	if n, err := strconv.ParseInt("0"+digits, 10, 64); err == nil {
		return reals.Int(n)
	}
	return inBase(digits, 10)
}

func inBase(digits string, base int) reals.Number {
	n, ok := new(big.Int).SetString(digits, base)
	if !ok {
		return reals.Refuse(fmt.Errorf("%s %w %d", clip(digits), ErrNoDigit, base))
	}
	return reals.Rat(new(big.Rat).SetInt(n))
}

// wholeLiteral is a whole number, exact unless it is said to be approximate.
func wholeLiteral(value reals.Number) *literal {
	spelt := value.String()
	zeros := len(spelt) - len(strings.TrimRight(spelt, "0"))
	if spelt == "0" {
		zeros = 0
	}
	return &literal{value: value, step: reals.Int(1), zeros: zeros, scale: reals.Int(1), spelt: spelt}
}

// exactLiteral is a number with no last digit to be rounded in.
func exactLiteral(value reals.Number) *literal {
	return &literal{value: value, scale: reals.Int(1), spelt: value.String()}
}

// readDigits reads the text of a number token.
func readDigits(text string) (*literal, error) {
	if len(text) > MaxDigits && len(onlyDigits(text)) > MaxDigits {
		return nil, fmt.Errorf("it has more than %d digits, the limit", MaxDigits)
	}
	if digitsLength(text) == len(text) {
		return wholeLiteral(wholeNumber(text)), nil
	}
	if base := prefixedBase(text); base != 0 {
		value := inBase(text[2:], base)
		return exactLiteral(value), value.Err()
	}
	mantissa, exponent, scientific := strings.Cut(strings.ToLower(text), "e")
	whole, decimals, pointed := strings.Cut(mantissa, ".")
	whole = onlyDigits(whole)
	if strings.ContainsAny(decimals, string(overline)+string(overdot)) {
		if scientific {
			return nil, errors.New("an exponent follows digits that repeat")
		}
		return readRepeating(whole, decimals)
	}
	if !pointed && !scientific {
		return wholeLiteral(wholeNumber(whole)), nil
	}
	decimals = onlyDigits(decimals)
	l := &literal{scale: reals.Int(1), rounded: true, pointed: pointed, spelt: wholeNumber(whole).String()}
	if pointed {
		l.spelt += "." + decimals
	}
	power := 0
	if scientific {
		var err error
		power, err = strconv.Atoi(strings.Replace(exponent, "−", "-", 1))
		if err != nil || power > maxExponent || power < -maxExponent {
			return nil, fmt.Errorf("its exponent is beyond ±%d, the limit", maxExponent)
		}
		l.spelt += "e" + strconv.Itoa(power)
	}
	l.step = reals.PowerOfTen(power - len(decimals))
	l.value = wholeNumber(whole + decimals).Mul(l.step)
	return l, l.value.Err()
}

// readRepeating reads decimals of which those from the first mark on repeat. The last must have a mark too.
func readRepeating(whole, decimals string) (*literal, error) {
	if last, _ := utf8.DecodeLastRuneInString(decimals); isDigit(last) {
		return nil, errors.New("digits follow those that repeat")
	}
	first := strings.IndexAny(decimals, string(overline)+string(overdot)) - 1
	return exactLiteral(repeating(whole, onlyDigits(decimals[:first]), onlyDigits(decimals[first:]))), nil
}

// repeating is the decimal whole.fixed cycle cycle cycle….
func repeating(whole, fixed, cycle string) reals.Number {
	tail := wholeNumber(cycle).Div(reals.PowerOfTen(len(cycle)).Sub(reals.Int(1)))
	return wholeNumber(whole + fixed).Add(tail).Div(reals.PowerOfTen(len(fixed)))
}

// NumberLength measures the digits that a text starts with, with their separators, point and exponent.
func NumberLength(text string) int { return numberLength(text, true) }
