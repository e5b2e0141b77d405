// Package numeral is the one printer of computed values, which every output format shares.
//
// A Format is what the author asked for. It rounds a value, and a Number then spells the result as text or as TeX:
//
//	0.8712017673060113   digits=3           0.871
//	0.8712017673060113   places=1 percent   87.1%
//	0.000000034          places=3           3×10⁻⁸, as what is not zero never prints as zero
package numeral

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A Format says how to print numbers. The zero Format prints them in full.
type Format struct {
	Rounding Rounding
	Count    int // of places or digits
	Percent  bool
}

// Rounding is what a Format counts, spelt as its option is.
type Rounding string

// The roundings.
const (
	Exact  Rounding = ""
	Places Rounding = "places" // after the point
	Digits Rounding = "digits" // significant
)

// maxCount is the most places or digits that can be asked for.
const maxCount = 100

// Parse reads options parted by blanks or commas, such as "digits=3, percent".
func Parse(options string) (Format, error) {
	sides := strings.Split(options, "=")
	for i, side := range sides {
		sides[i] = strings.TrimSpace(side)
	}
	parts := func(r rune) bool { return r == ',' || unicode.IsSpace(r) }
	var f Format
	for _, option := range strings.FieldsFunc(strings.Join(sides, "="), parts) {
		name, value, _ := strings.Cut(option, "=")
		if err := f.Set(name, value); err != nil {
			return Format{}, err
		}
	}
	return f, nil
}

// Set applies one option: "places" or "digits" with a count, or "percent" with none.
func (f *Format) Set(name, value string) error {
	least := 0
	switch name {
	case "percent":
		if value != "" {
			return errors.New("percent takes no value; for the decimals add places=1 or digits=3")
		}
		f.Percent = true
		return nil
	case string(Digits):
		least = 1
	case string(Places):
	default:
		return fmt.Errorf("unknown option %q: a value takes places=N, digits=N and percent", name)
	}
	count, err := strconv.Atoi(value)
	switch {
	case err != nil || count < least || count > maxCount:
		return fmt.Errorf("%s= must be a whole number from %d to %d", name, least, maxCount)
	case f.Rounding != Exact:
		return errors.New("give one of places= and digits=, once")
	}
	f.Rounding = Rounding(name)
	f.Count = count
	return nil
}

// Rounds reports whether the format may drop digits.
func (f Format) Rounds() bool { return f.Rounding != Exact }

// String spells the format as Parse reads it, and equal formats alike.
func (f Format) String() string {
	var options []string
	if f.Rounds() {
		options = append(options, fmt.Sprint(f.Rounding, "=", f.Count))
	}
	if f.Percent {
		options = append(options, "percent")
	}
	return strings.Join(options, " ")
}
