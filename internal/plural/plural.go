// Package plural counts things in English.
package plural

import (
	"fmt"
	"strings"
)

// Count is a number with a regular noun: "1 claim", "2 claims", "3 boxes".
func Count(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "x"):
		noun += "es"
	default:
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
