package bundle

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/verify/result"
)

// unportable warns of each file or folder, among the book's files, that Windows or macOS could not unpack as it is.
func unportable(files []string) (warnings []result.Problem) {
	seen := map[string]bool{}
	byFold := map[string]string{}
	for _, file := range files {
		name := ""
		for part := range strings.SplitSeq(file, "/") {
			name = path.Join(name, part)
			if seen[name] {
				continue
			}
			seen[name] = true
			why := unfitForWindows(part)
			folded := strings.ToUpper(norm.NFC.String(name))
			if other, clash := byFold[folded]; clash && path.Dir(other) == path.Dir(name) {
				why = fmt.Sprintf("Windows or macOS takes %q and %q for one name", other, name)
			}
			byFold[folded] = name
			if why != "" {
				warnings = append(warnings, book.StartOf(file).Warnf("the bundle will not open everywhere: %s", why))
			}
		}
	}
	return warnings
}

// unfitForWindows says why Windows cannot give a file or folder that name, if it cannot.
func unfitForWindows(name string) string {
	stem, _, _ := strings.Cut(name, ".")
	stem = strings.ToUpper(strings.TrimRight(stem, " "))
	if i := strings.IndexAny(name, `<>:"|?*`); i >= 0 {
		return fmt.Sprintf("Windows allows no %c in a name such as %q", name[i], name)
	}
	switch {
	case isDevice(stem):
		return fmt.Sprintf("Windows keeps the name %s for a device, whatever follows the dot", stem)
	case strings.HasSuffix(name, "."), strings.HasSuffix(name, " "):
		return fmt.Sprintf("Windows drops the dot or blank at the end of %q", name)
	}
	return ""
}

func isDevice(stem string) bool {
	for _, port := range []string{"COM", "LPT"} {
		if number, ok := strings.CutPrefix(stem, port); ok {
			return slices.Contains(strings.Split("123456789¹²³", ""), number)
		}
	}
	return slices.Contains([]string{"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"}, stem)
}
