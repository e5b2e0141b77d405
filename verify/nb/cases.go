package nb

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/result"
)

// pending holds the cases and observations since the last Flush, by name, so that millions cost one message.
var pending struct {
	sync.Mutex
	cases    map[string]*result.Value
	bySite   map[string]*result.Value // the same tallies, by name as each call marks it
	observed map[string]*observations
}

// Case records one case of the general statement of that name. The page shows
// how many cases held, and the label of the first that did not.
func Case(name, label string, holds bool) {
	if strings.HasPrefix(name, protocol.SiteMark) { // recount's own call, which is no case
		protocol.Reach(name)
		return
	}
	refuseInTask()
	pending.Lock()
	defer pending.Unlock()
	tally := pending.bySite[name]
	if tally == nil {
		tally = entry(&pending.cases, checkName("Case", protocol.Reach(name)))
		if pending.bySite == nil {
			pending.bySite = map[string]*result.Value{}
		}
		pending.bySite[name] = tally
	}
	if holds {
		tally.Held++
	} else if tally.Held == tally.Total {
		tally.Text = label
	}
	tally.Total++
}

// entry returns what a map holds under the name, making either if need be.
func entry[T any](m *map[string]*T, name string) *T {
	found := (*m)[name]
	if found != nil {
		return found
	}
	if *m == nil {
		*m = map[string]*T{}
	}
	(*m)[name] = new(T)
	return (*m)[name]
}

// Flush hands over the cases and observations so far. recount calls it after
// every block, so only a program that runs outside recount has any need to.
func Flush() {
	pending.Lock()
	defer pending.Unlock()
	for _, name := range slices.Sorted(maps.Keys(pending.cases)) {
		tally := *pending.cases[name]
		tally.Kind = result.Cases
		sendResult(name, tally)
	}
	for _, name := range slices.Sorted(maps.Keys(pending.observed)) {
		sendResult(name, pending.observed[name].value())
	}
	if sites := protocol.TakeReached(); len(sites) > 0 {
		protocol.Send(protocol.Message{Op: protocol.OpReached, Sites: sites})
	}
	pending.cases = nil
	pending.bySite = nil
	pending.observed = nil
}
