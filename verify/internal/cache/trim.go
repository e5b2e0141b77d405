package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// limits say what Trim keeps.
type limits struct {
	unused  time.Duration
	entries int
	bytes   int64
}

// Trim removes the entries that no build has used for 30 days and then, least lately used first, any beyond 50,000
// entries or 1 GiB.
func (c Cache) Trim() { c.trim(limits{unused: 30 * day, entries: 50_000, bytes: 1 << 30}) }

const day = 24 * time.Hour

func (c Cache) trim(keep limits) {
	if c == "" {
		return
	}
	dir := filepath.Join(string(c), folder)
	entries, _ := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var bytes int64
	for i, file := range files {
		bytes += file.Size()
		if i >= keep.entries || bytes > keep.bytes || time.Since(file.ModTime()) > keep.unused {
			_ = os.Remove(filepath.Join(dir, file.Name())) // one that stays is only space
		}
	}
}

// markUsed keeps an entry's time within a day of its last use, so that most builds write nothing.
func (c Cache) markUsed(e entry) {
	if time.Since(e.used) > day {
		_ = os.Chtimes(c.path(e.name), time.Time{}, time.Now())
	}
}
