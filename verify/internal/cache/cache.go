// Package cache keeps the outcomes of units that finished cleanly.
//
// An entry is one checksummed file, written whole or not at all, so damage is
// only a miss and any number of builds may share a cache without a lock.
package cache

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/recount/recount/internal/atomicfile"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/internal/protocol"
)

// A Cache is a folder. The empty name is a cache that keeps nothing.
type Cache string

// folder holds the entries. Its number is the version of their format.
const folder = "recount-units-1"

// A Key is all that an outcome rests on, but for the data that the unit read.
type Key struct {
	Chapter, Code, Engine string // these name the file
	// These are kept in it, so that a miss can say which has changed.
	EngineVersion, Build, Platform string
}

type entry struct {
	Key     Key
	Took    time.Duration
	Outcome protocol.Outcome
}

// A Miss says why there is no outcome to be had.
type Miss struct {
	Reason string
	Took   time.Duration // how long the same code last ran, if known
}

func (c Cache) path(key Key) string {
	sum := checksums.Sum(fmt.Appendf(nil, "%q %q %q", key.Chapter, key.Code, key.Engine))
	return filepath.Join(string(c), folder, sum)
}

// Get returns the outcome kept under the key, provided that stale names none of the data it read.
func (c Cache) Get(key Key, stale func([]protocol.Read) (string, bool)) (protocol.Outcome, *Miss) {
	if c == "" {
		return protocol.Outcome{}, &Miss{Reason: "the cache is off"}
	}
	name := c.path(key)
	data, used, err := read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return protocol.Outcome{}, &Miss{Reason: "its code is new or changed, or has never finished"}
	}
	var e entry
	sum, body, _ := bytes.Cut(data, []byte("\n"))
	if err != nil || string(sum) != checksums.Sum(body) || json.Unmarshal(body, &e) != nil {
		return protocol.Outcome{}, &Miss{Reason: "its cache entry is damaged or unreadable"}
	}
	miss := &Miss{Took: e.Took}
	switch input, changed := stale(e.Outcome.Reads); {
	case e.Key.Platform != key.Platform:
		miss.Reason = "it last ran on another platform"
	case e.Key.Build != key.Build:
		miss.Reason = "it last ran under another build of recount"
	case e.Key.EngineVersion != key.EngineVersion:
		miss.Reason = "it last ran under " + e.Key.EngineVersion
	case e.Key != key:
		miss.Reason = "its cache entry is that of other code"
	case changed:
		miss.Reason = fmt.Sprintf("its data %q changed", input)
	default:
		markUsed(name, used)
		return e.Outcome, nil
	}
	return protocol.Outcome{}, miss
}

// read returns an entry's bytes and its time. A build reads hundreds, so it makes few system calls: without
// O_NONBLOCK, package os would take four more to set that and clear it again.
func read(name string) (data []byte, used time.Time, err error) {
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, time.Time{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, time.Time{}, err
	}
	data = make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, info.ModTime(), err
}

// Put keeps an outcome.
func (c Cache) Put(key Key, outcome protocol.Outcome, took time.Duration) error {
	if c == "" {
		return nil
	}
	body, err := json.Marshal(entry{key, took, outcome})
	if err != nil {
		return err
	}
	return atomicfile.Write(c.path(key), append([]byte(checksums.Sum(body)+"\n"), body...))
}

// Forget removes an outcome.
func (c Cache) Forget(key Key) {
	if c != "" {
		_ = os.Remove(c.path(key)) // one that stays is still a true outcome
	}
}

// Clean removes every entry, and nothing else in the folder.
func (c Cache) Clean() error {
	if c == "" {
		return nil
	}
	return os.RemoveAll(filepath.Join(string(c), folder))
}
