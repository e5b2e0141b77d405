// Package cache keeps the outcomes of units that finished cleanly.
//
// An entry is one checksummed file, written whole or not at all, so damage is
// only a miss and any number of builds may share a cache without a lock.
package cache

import (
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

func (c Cache) path(key Key) string {
	return filepath.Join(string(c), folder, key.name())
}

// Get returns the outcome kept under the key, provided that stale names none of the data it read.
func (c Cache) Get(key Key, stale func([]protocol.Read) (string, bool)) (protocol.Outcome, *Miss) {
	if c == "" {
		return protocol.Outcome{}, &Miss{Reason: "the cache is off"}
	}
	path := c.path(key)
	data, used, err := read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return protocol.Outcome{}, &Miss{Reason: "its code is new or changed, or has never finished"}
	}
	e, intact := decode(data)
	if err != nil || !intact || e.name != filepath.Base(path) {
		return protocol.Outcome{}, &Miss{Reason: "its cache entry is damaged or unreadable"}
	}
	var reason string
	switch input, changed := stale(e.outcome.Reads); {
	case e.platform != key.Platform:
		reason = "it last ran on another platform"
	case e.build != key.Build:
		reason = "it last ran under another build of recount"
	case e.engineVersion != key.EngineVersion:
		reason = "it last ran under " + e.engineVersion
	case changed:
		reason = fmt.Sprintf("its data %q changed", input)
	default:
		markUsed(path, used)
		return e.outcome, nil
	}
	return protocol.Outcome{}, &Miss{reason, e.took}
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
	data, err := entry{key.name(), key.Platform, key.Build, key.EngineVersion, took, outcome}.encode()
	if err != nil {
		return err
	}
	return atomicfile.Write(c.path(key), data)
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
