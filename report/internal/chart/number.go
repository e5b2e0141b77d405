package chart

import (
	"math/big"
	"strings"
)

// parse reads a number as a result.Value spells it.
func parse(text string) (*big.Rat, bool) {
	if strings.Trim(text, "0123456789+-./e") != "" {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}
