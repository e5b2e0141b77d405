package rerun

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
)

// PlanFile holds a Plan, as JSON. It always travels with the code that reads it.
const PlanFile = "snippets/plan.json"

// A Plan says which programs recompute each chapter.
type Plan struct {
	Switches string    `json:"switches"` // what recount gave the compiler
	Modules  []string  `json:"modules"`  // and for which modules
	Chapters []Chapter `json:"chapters"`
}

// A Chapter is one Markdown file. Files are named from the folder book.
type Chapter struct {
	File    string            `json:"file"`
	Data    map[string]string `json:"data,omitempty"`    // what the page itself holds for nb.Data
	Numbers map[string]string `json:"numbers,omitempty"` // and what recount read that as, for nb.Int and nb.Rat
	Record  string            `json:"record,omitempty"`  // the file of its long searches
	Units   []Unit            `json:"units"`
}

// A Unit is blocks that run together, in one process.
type Unit struct {
	Program string `json:"program"` // a folder of snippets
	Number  int    `json:"number"`  // among the units of that program
	Blocks  []int  `json:"blocks"`  // their lines in the chapter

	Long  bool   `json:"long,omitempty"`
	Tasks bool   `json:"tasks,omitempty"` // it calls nb.Tasks
	Code  string `json:"code,omitempty"`  // what the record knows a long unit by
}

// data answers nb.Data or, with asNumber, nb.Int and nb.Rat.
func (ch *Chapter) data(bundle fs.FS, name string, asNumber bool) (string, error) {
	if asNumber {
		if number, ok := ch.Numbers[name]; ok {
			return number, nil
		}
		return "", fmt.Errorf("the chapter has no number named %q", name)
	}
	if text, ok := ch.Data[name]; ok {
		return text, nil
	}
	text, err := readSource(bundle, path.Join(path.Dir(ch.File), name))
	return string(text), err
}

func readSource(bundle fs.FS, file string) ([]byte, error) {
	return fs.ReadFile(bundle, "book/"+file)
}

// A search is the saved tasks of one call of nb.Tasks.
type search struct{ Values []json.RawMessage }

// searches returns those in the record of a long unit.
func (ch *Chapter) searches(bundle fs.FS, u Unit) ([]search, error) {
	type entry struct {
		Content struct {
			Code     string
			Searches []search
		}
	}
	var record struct{ Entries []entry }
	text, err := readSource(bundle, ch.Record)
	if err == nil {
		err = json.Unmarshal(text, &record)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read its record: %w", err)
	}
	i := slices.IndexFunc(record.Entries, func(e entry) bool { return e.Content.Code == u.Code })
	if i < 0 {
		return nil, fmt.Errorf("%s has no record of it", ch.Record)
	}
	return record.Entries[i].Content.Searches, nil
}
