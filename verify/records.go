package verify

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/recount/recount/internal/atomicfile"
	"github.com/recount/recount/verify/internal/record"
	"github.com/recount/recount/verify/result"
)

// records is a chapter's file of records, as it was when read.
type records struct {
	file string // from the book's root
	text string
	all  []record.Record
	err  error // why the file, though there, cannot be used
}

func loadRecords(root, chapter string) *records {
	r := &records{file: record.FileFor(chapter)}
	if r.text, r.err = readInside(root, r.file); r.err == nil {
		r.all, r.err = record.Decode[record.Record]([]byte(r.text))
	}
	if errors.Is(r.err, fs.ErrNotExist) {
		r.err = nil
	}
	return r
}

// record returns the unit's record, or else says why it has none that holds.
func (u *unit) record() (*record.Record, string) {
	why := "it has no record"
	if len(u.chapter.records.all) > 0 {
		why = "its code is not that of any record"
	}
	for i, rec := range u.chapter.records.all {
		if rec.Code != u.digest || len(rec.Outcome.Blocks) != len(u.Blocks) {
			continue
		}
		name, changed := u.chapter.data.stale(rec.Outcome.Reads)
		if !changed {
			return &u.chapter.records.all[i], ""
		}
		why = fmt.Sprintf("its data %q has changed since it was recorded", name)
	}
	return nil, why
}

func (u *unit) fromRecord() settlement {
	if records := u.chapter.records; records.err != nil {
		return u.ending(result.Failed, result.Error, u.Blocks[0].Pos, fmt.Sprintf("cannot use %s: %v", records.file, records.err))
	}
	rec, why := u.record()
	if rec == nil {
		return u.ending(result.Skipped, result.Note, u.Blocks[0].Pos, "not run: this is a long search, and "+why+"; recount run makes one")
	}
	return settlement{status: result.Ran, outcome: rec.Outcome, engines: []result.Engine{result.Compiler}, recorded: rec.Go}
}

// saveRecord adds a record to its chapter's file. Outdated records are dropped
// only once no unit could still want the tasks in them.
func (r *run) saveRecord(u *unit, store record.Store, rec record.Record) error {
	unlock, err := store.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	ch := u.chapter
	ch.records = loadRecords(r.book.Root, ch.File) // another shard may have added to it
	if errors.Is(ch.records.err, record.ErrNewer) {
		return ch.records.err
	}
	all := append(slices.DeleteFunc(ch.records.all, func(old record.Record) bool { return old.Code == rec.Code }), rec)
	ch.records.all, ch.records.err = all, nil

	var current []record.Record
	complete := true
	for _, other := range ch.units {
		if !other.Long {
			continue
		}
		if found, _ := other.record(); found != nil {
			current = append(current, *found)
		} else {
			complete = false
		}
	}
	if complete {
		all = current
	}
	data, err := record.Encode(all...)
	if err != nil {
		return err
	}
	if len(data) > maxDataFile {
		return errors.New("it would be too large to read back: have the tasks return less")
	}
	return atomicfile.WriteDurably(filepath.Join(r.book.Root, filepath.FromSlash(ch.records.file)), data)
}
