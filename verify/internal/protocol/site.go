package protocol

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// A Site is a call that gives a part of a result. Its name argument ends in SiteMark and its ID.
type Site struct {
	ID         string
	InFunction bool // so that a goroutine could be making it
}

// SiteMark parts the name of a result from the ID of a site.
const SiteMark = "\x00site "

var reached struct {
	sync.Mutex
	sites map[string]bool
}

// Reach notes that the site which a name is marked with has run, and returns the name alone.
func Reach(marked string) string {
	name, site, isMarked := strings.Cut(marked, SiteMark)
	if !isMarked {
		return name
	}
	reached.Lock()
	defer reached.Unlock()
	if reached.sites == nil {
		reached.sites = map[string]bool{}
	}
	reached.sites[site] = true
	return name
}

// TakeReached returns the sites that have run since it was last called.
func TakeReached() []string {
	reached.Lock()
	defer reached.Unlock()
	sites := slices.Sorted(maps.Keys(reached.sites))
	reached.sites = nil
	return sites
}
