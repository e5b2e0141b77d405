package long

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/recount/recount/internal/atomicfile"
	"github.com/recount/recount/verify/internal/data"
	"github.com/recount/recount/verify/internal/long/record"
	"github.com/recount/recount/verify/internal/program"
)

// Records is a chapter's file of records, as it was when last read.
type Records struct {
	File string // from the book's root
	Text string
	Err  error // why the file, though there, cannot be used

	all     []record.Record
	root    string
	units   []*program.Unit // the chapter's long ones
	library *data.Library
}

// LoadRecords reads the records of a chapter of the book in the folder root. It is nil if none of the units is long.
func LoadRecords(root, chapter string, units []*program.Unit, library *data.Library) *Records {
	units = slices.DeleteFunc(slices.Clone(units), func(u *program.Unit) bool { return !u.Long })
	if len(units) == 0 {
		return nil
	}
	r := &Records{File: record.FileFor(chapter), root: root, units: units, library: library}
	r.load()
	return r
}

func (r *Records) load() {
	r.all = nil
	r.Text, r.Err = data.ReadFile(r.root, r.File)
	if r.Err == nil {
		r.all, r.Err = record.Decode[record.Record]([]byte(r.Text))
	}
	if errors.Is(r.Err, fs.ErrNotExist) {
		r.Err = nil
	}
}

// Of returns the unit's record, or else says why it has none that holds.
func (r *Records) Of(u *program.Unit) (*record.Record, string) {
	why := "it has no record"
	if len(r.all) > 0 {
		why = "its code is not that of any record"
	}
	code := u.Digest(len(u.Blocks))
	for i, rec := range r.all {
		if rec.Code != code || len(rec.Outcome.Blocks) != len(u.Blocks) {
			continue
		}
		name, changed := r.library.Stale(rec.Outcome.Reads)
		if !changed {
			return &r.all[i], ""
		}
		why = fmt.Sprintf("its data %q has changed since it was recorded", name)
	}
	return nil, why
}

// save adds a record to the file. Outdated records are dropped only once no unit could still want the tasks in them.
func (r *Records) save(rec record.Record, store record.Store) error {
	unlock, err := store.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	r.load() // another shard may have added to it
	if errors.Is(r.Err, record.ErrNewer) {
		return r.Err
	}
	r.Err = nil
	r.all = slices.DeleteFunc(r.all, func(old record.Record) bool { return old.Code == rec.Code })
	r.all = append(r.all, rec)

	text, err := record.Encode(r.worthKeeping()...)
	if err != nil {
		return err
	}
	if len(text) > data.MaxFile {
		return errors.New("it would be too large to read back: have the tasks return less")
	}
	return atomicfile.WriteDurably(filepath.Join(r.root, filepath.FromSlash(r.File)), text)
}

func (r *Records) worthKeeping() []record.Record {
	var current []record.Record
	for _, u := range r.units {
		found, _ := r.Of(u)
		if found == nil {
			return r.all
		}
		current = append(current, *found)
	}
	return current
}
