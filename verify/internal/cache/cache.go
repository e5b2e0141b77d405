// Package cache keeps the outcomes of units that finished cleanly, and the outline of each chapter's code.
//
// An entry is one checksummed file, written whole or not at all, so damage is
// only a miss and any number of builds may share a cache without a lock.
package cache

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/internal/protocol"
)

// A Cache is a folder. The empty name is a cache that keeps nothing.
type Cache string

// folder holds the entries. One of another format is a miss, as any is that another build of recount wrote.
const folder = "recount-units-1"

// A Key is all that an outcome rests on, but for the data that the unit read.
type Key struct {
	Chapter, Code, Engine string // these name the file
	// These are kept in it, so that a miss can say which has changed.
	EngineVersion, Build, Platform string
}

// name is that of the key's file. Only the chapter's own name may hold a blank.
func (k Key) name() string { return checksums.Sum([]byte(k.Engine + " " + k.Code + " " + k.Chapter)) }

// A Miss says why there is no outcome to be had.
type Miss struct {
	Reason string
	Took   time.Duration // how long the same code last ran, if known
}

// Get returns the outcome kept under the key, provided that stale names none of the data it read.
func (c Cache) Get(key Key, stale func([]protocol.Read) (string, bool)) (protocol.Outcome, *Miss) {
	if c == "" {
		return protocol.Outcome{}, &Miss{Reason: "the cache is off"}
	}
	e, err := c.read(key.name())
	if errors.Is(err, fs.ErrNotExist) {
		return protocol.Outcome{}, &Miss{Reason: "its code is new or changed, or has never finished"}
	}
	var outcome protocol.Outcome
	if err == nil {
		err = json.Unmarshal(e.content, &outcome)
	}
	if err != nil {
		return protocol.Outcome{}, &Miss{Reason: "its cache entry is damaged or unreadable"}
	}
	var reason string
	switch input, changed := stale(outcome.Reads); {
	case e.platform != key.Platform:
		reason = "it last ran on another platform"
	case e.build != key.Build:
		reason = "it last ran under another build of recount"
	case e.version != key.EngineVersion:
		reason = "it last ran under " + e.version
	case changed:
		reason = fmt.Sprintf("its data %q changed", input)
	default:
		c.markUsed(e)
		return outcome, nil
	}
	return protocol.Outcome{}, &Miss{reason, e.took}
}

// Put keeps an outcome.
func (c Cache) Put(key Key, outcome protocol.Outcome, took time.Duration) error {
	if c == "" {
		return nil
	}
	content, err := json.Marshal(outcome)
	if err != nil {
		return err
	}
	return c.write(entry{
		name: key.name(), platform: key.Platform, build: key.Build, version: key.EngineVersion,
		took: took, content: content,
	})
}

// Forget removes an outcome.
func (c Cache) Forget(key Key) {
	if c != "" {
		_ = os.Remove(c.path(key.name())) // one that stays is still a true outcome
	}
}

// Clean removes every entry, and nothing else in the folder.
func (c Cache) Clean() error {
	if c == "" {
		return nil
	}
	return os.RemoveAll(filepath.Join(string(c), folder))
}
