// Package record stores what long searches found: each finished task in a
// shared folder, and each finished unit in a small file kept with the book.
package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/internal/protocol"
)

// format is the version of record and task files.
const format = 1

// A Record is the outcome of one long unit.
type Record struct {
	Code string `json:"code"` // the unit's digest
	Go   string `json:"go"`   // the compiler's version
	// Outcome's Reads include those of every task.
	Outcome  protocol.Outcome `json:"outcome"`
	Searches []Search         `json:"searches,omitempty"` // one for each call of nb.Tasks, in order
}

// A Search is the tasks of one call of nb.Tasks.
type Search struct {
	Key string `json:"key"`
	// Recipe is ChainedRecipe if Key is a ChainedKey, and is left out if it is a CallKey.
	Recipe  int               `json:"recipe,omitempty"`
	Reads   []protocol.Read   `json:"reads,omitempty"` // by any task
	Values  []json.RawMessage `json:"values"`
	Changes                   // by any task
}

// Changes notes that a task changed something outside itself. That did no harm to code that could reach only the
// Watched variables, but the code after a search may be edited.
type Changes struct {
	Changed bool     `json:"changed,omitempty"`
	Watched []string `json:"watched,omitempty"`
}

// HarmlessTo reports whether the changes are known not to touch code that can reach those variables.
func (c Changes) HarmlessTo(watched []string) bool {
	isNew := func(name string) bool { return !slices.Contains(c.Watched, name) }
	return !c.Changed || !slices.ContainsFunc(watched, isNew)
}

// CallKey identifies a call of nb.Tasks by the digest of the code up to it, and the data read on the way. It is the
// key of a unit's first search. Under recipe 1 it was that of the later ones too.
func CallKey(code string, call protocol.TasksCall) string {
	text := fmt.Appendf(nil, "%s %d %d", code, call.Ordinal, call.Count)
	return checksums.Sum(appendReads(text, call.Reads))
}

// ChainedRecipe is the version of ChainedKey.
const ChainedRecipe = 2

// ChainedKey identifies a search by its CallKey, and by all that the searches before it read and gave.
func ChainedKey(callKey string, earlier []Search) string {
	if len(earlier) == 0 {
		return callKey
	}
	text := fmt.Appendf(nil, "recipe %d %s", ChainedRecipe, callKey)
	for _, search := range earlier {
		text = appendReads(append(text, "\nsearch"...), search.Reads)
		for _, value := range search.Values {
			text = append(append(text, '\n'), value...)
		}
	}
	return checksums.Sum(text)
}

func appendReads(text []byte, reads []protocol.Read) []byte {
	for _, read := range reads {
		text = fmt.Appendf(text, " %q %s", read.Name, read.SHA256)
		if read.Number != "" {
			text = fmt.Appendf(text, "=%s", read.Number)
		}
	}
	return text
}

// MayBeStale reports whether a search has a key of recipe 1 although one before it read data. Its tasks may then have
// been computed from what that search gave for other data.
func (r *Record) MayBeStale() bool {
	for i, search := range r.Searches {
		if search.Recipe < ChainedRecipe && AnyReads(r.Searches[:i]) {
			return true
		}
	}
	return false
}

// AnyReads reports whether a task of any of the searches read data.
func AnyReads(searches []Search) bool {
	return slices.ContainsFunc(searches, func(search Search) bool { return len(search.Reads) > 0 })
}

// FileFor names the file that holds a chapter's records.
func FileFor(chapter string) string {
	return strings.TrimSuffix(chapter, path.Ext(chapter)) + ".record.json"
}

// A file is a list of JSON values, each with the hash of its compact form.
type file struct {
	Format  int      `json:"format"`
	Entries []sealed `json:"entries"`
}

type sealed struct {
	SHA256  string          `json:"sha256"`
	Content json.RawMessage `json:"content"`
}

// Encode returns the text of a file of records or tasks, one to a line.
func Encode[T Record | Task](items ...T) ([]byte, error) {
	lines := make([]string, len(items))
	for i, item := range items {
		content, err := json.Marshal(item)
		if err != nil {
			return nil, err
		}
		lines[i] = fmt.Sprintf(`{"sha256": %q, "content": %s}`, checksums.Sum(content), content)
	}
	return fmt.Appendf(nil, "{\"format\": %d, \"entries\": [\n%s\n]}\n", format, strings.Join(lines, ",\n")), nil
}

// ErrNewer marks a file that a later recount wrote, and that must be left alone.
var ErrNewer = errors.New("it needs a newer recount")

// Decode reads what Encode wrote. Only its layout may have changed.
func Decode[T Record | Task](data []byte) ([]T, error) {
	var f file
	err := json.Unmarshal(data, &f)
	switch {
	case f.Format > format:
		return nil, fmt.Errorf("%w, being in format %d", ErrNewer, f.Format)
	case err != nil:
		return nil, fmt.Errorf("it is damaged: %w", err)
	case f.Format < 1:
		return nil, errors.New("it is damaged: it has no format")
	}
	items := make([]T, len(f.Entries))
	for i, entry := range f.Entries {
		var compact bytes.Buffer
		if json.Compact(&compact, entry.Content) != nil || checksums.Sum(compact.Bytes()) != entry.SHA256 {
			return nil, errors.New("it is damaged or was edited: a checksum does not match")
		}
		if err := json.Unmarshal(compact.Bytes(), &items[i]); err != nil {
			return nil, fmt.Errorf("it is damaged: %w", err)
		}
	}
	return items, nil
}
