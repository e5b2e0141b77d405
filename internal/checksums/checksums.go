// Package checksums writes and checks a list of files in the form of sha256sum.
// Every bundle holds a copy, so it needs only the standard library.
package checksums

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// File is the name of the list.
const File = "SHA256SUMS"

// Sum returns the SHA-256 of data, in hexadecimal.
func Sum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// List returns the text of the list for the files, whose names hold no line end or backslash.
func List(files map[string][]byte) (list []byte) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list = fmt.Appendf(list, "%s  %s\n", Sum(files[name]), name)
	}
	return list
}

// Parse returns the sums in a list, by file name.
func Parse(list []byte) (map[string]string, error) {
	sums := map[string]string{}
	for line := range strings.Lines(string(list)) {
		sum, name, ok := strings.Cut(strings.TrimRight(line, "\r\n"), "  ")
		if !ok || len(sum) != 2*sha256.Size || sums[name] != "" {
			return nil, fmt.Errorf("line %d of %s is malformed", len(sums)+1, File)
		}
		sums[name] = sum
	}
	return sums, nil
}

// Altered returns, sorted, the files in a folder's list that are missing or have another sum.
func Altered(folder fs.FS) (names []string, err error) {
	list, err := fs.ReadFile(folder, File)
	if err != nil {
		return nil, err
	}
	sums, err := Parse(list)
	for _, name := range slices.Sorted(maps.Keys(sums)) {
		if data, err := fs.ReadFile(folder, name); err != nil || Sum(data) != sums[name] {
			names = append(names, name)
		}
	}
	return names, err
}
