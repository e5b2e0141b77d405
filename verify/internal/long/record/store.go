package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/recount/recount/internal/atomicfile"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/internal/filelock"
	"github.com/recount/recount/verify/internal/protocol"
)

// A Store is a folder of finished tasks, which any number of machines may share or copy together.
type Store string

// A Task is one finished task.
type Task struct {
	Search string          `json:"search"`
	Number int             `json:"number"`
	Reads  []protocol.Read `json:"reads,omitempty"`
	Value  json.RawMessage `json:"value"`
	Changes
}

// Folder returns where the tasks of a search are kept.
func (s Store) Folder(search string) string {
	return filepath.Join(string(s), search[:min(len(search), 16)])
}

// Save keeps a task. The file is named after its content, so two runs that
// disagree leave two files, and neither can hide the other.
func (s Store) Save(task Task) error {
	data, err := Encode(task)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%06d-%s.json", task.Number, checksums.Sum(data)[:12])
	return atomicfile.WriteDurably(filepath.Join(s.Folder(task.Search), name), data)
}

// Load returns the saved tasks of a search, and what is wrong with each file that it cannot use.
func (s Store) Load(search string) (tasks []Task, damaged []error, err error) {
	entries, err := os.ReadDir(s.Folder(search))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".json") {
			continue
		}
		name := filepath.Join(s.Folder(search), entry.Name())
		data, err := os.ReadFile(name)
		var found []Task
		if err == nil {
			found, err = Decode[Task](data)
		}
		if err == nil && (len(found) != 1 || found[0].Search != search) {
			err = errors.New("it belongs to another search")
		}
		if err != nil {
			damaged = append(damaged, fmt.Errorf("%s: %w", name, err))
			continue
		}
		tasks = append(tasks, found[0])
	}
	return tasks, damaged, nil
}

// Searches returns how many searches have tasks in the store.
func (s Store) Searches() (n int) {
	entries, _ := os.ReadDir(string(s))
	for _, entry := range entries {
		if entry.IsDir() {
			n++
		}
	}
	return n
}

// Lock keeps other users of the store from updating a record until unlock is called.
func (s Store) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(s), 0o777); err != nil {
		return nil, err
	}
	return filelock.Lock(filepath.Join(string(s), "lock"))
}
