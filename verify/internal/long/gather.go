package long

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/recount/recount/verify/internal/long/record"
	"github.com/recount/recount/verify/internal/protocol"
)

// wanted identifies the tasks of the search that comes after the complete ones.
type wanted struct {
	key string
	// oldKey is its key by recipe 1, where that is another and can be trusted: no search before it read data.
	oldKey  string
	count   int
	watched []string
}

func (s *Searcher) wantedFor(call protocol.TasksCall) wanted {
	callKey := s.callKey(call)
	want := wanted{key: record.ChainedKey(callKey, s.searches), count: call.Count, watched: call.Watched}
	if len(s.searches) > 0 && !record.AnyReads(s.searches) {
		want.oldKey = callKey
	}
	return want
}

// gather returns the tasks of a search that the records and the store hold, with nil for each that is missing.
func (s *Searcher) gather(want wanted) (record.Search, error) {
	search := record.Search{Key: want.key, Values: make([]json.RawMessage, want.count)}
	if len(s.searches) > 0 {
		search.Recipe = record.ChainedRecipe
	}
	saved, err := s.savedTasks(want)
	if err != nil {
		return search, err
	}
	var conflicts []int
	for _, task := range slices.Concat(saved, s.recordedTasks(want)) {
		_, stale := s.Records.library.Stale(task.Reads)
		if stale || task.Number < 0 || task.Number >= want.count || !task.HarmlessTo(want.watched) {
			continue
		}
		if known := search.Values[task.Number]; known != nil && !bytes.Equal(known, task.Value) {
			conflicts = append(conflicts, task.Number)
		}
		search.Values[task.Number] = task.Value
		search.Reads = joinReads(search.Reads, task.Reads)
		if task.Changed {
			search.Changes = record.Changes{Changed: true, Watched: want.watched}
		}
	}
	if len(conflicts) > 0 {
		slices.Sort(conflicts)
		const disagree = "runs disagree on task %s; find out why, then remove those tasks' files from %s"
		return search, fmt.Errorf(disagree, listNumbers(slices.Compact(conflicts)), s.share.Store.Folder(want.key))
	}
	return search, nil
}

func (s *Searcher) savedTasks(want wanted) (all []record.Task, err error) {
	for _, key := range []string{want.key, want.oldKey} {
		if key == "" {
			continue
		}
		tasks, damaged, err := s.share.Store.Load(key)
		if err != nil {
			return nil, err
		}
		for _, err := range damaged {
			s.Tell(Progress{Message: fmt.Sprint("not using ", err)})
		}
		all = append(all, tasks...)
	}
	return all, nil
}

// recordedTasks returns those in the chapter's records, outdated ones included.
func (s *Searcher) recordedTasks(want wanted) (tasks []record.Task) {
	for _, rec := range s.Records.all {
		for n, old := range rec.Searches {
			byOldKey := old.Key == want.oldKey && sameValues(rec.Searches[:n], s.searches)
			if old.Key != want.key && !byOldKey {
				continue
			}
			for i, value := range old.Values {
				tasks = append(tasks, record.Task{Number: i, Reads: old.Reads, Value: value, Changes: old.Changes})
			}
		}
	}
	return tasks
}

func joinReads(a, b []protocol.Read) []protocol.Read {
	all := slices.Concat(a, b)
	slices.SortFunc(all, func(x, y protocol.Read) int {
		return cmp.Or(cmp.Compare(x.Name, y.Name), cmp.Compare(x.SHA256, y.SHA256), cmp.Compare(x.Number, y.Number))
	})
	return slices.Compact(all)
}
