package nb

import (
	"maps"
	"slices"
)

// tallies holds the cases since the last Flush, so that millions cost one message.
var tallies map[string]*value

// Case records one case of the general statement of that name. The page shows
// how many cases held, and the label of the first that did not.
func Case(name, label string, holds bool) {
	mu.Lock()
	defer mu.Unlock()
	refuseInTask()
	tally := tallies[name]
	if tally == nil {
		if tallies == nil {
			tallies = map[string]*value{}
		}
		tally = &value{Kind: "cases"}
		tallies[checkName("Case", name)] = tally
	}
	if holds {
		tally.Held++
	} else if tally.Held == tally.Total {
		tally.Text = label
	}
	tally.Total++
}

// Flush hands over the cases counted so far. recount calls it after every
// block, so only a program that runs outside recount has any need to.
func Flush() {
	mu.Lock()
	defer mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		write(message{Op: "result", Name: name, Value: tallies[name]})
	}
	tallies = nil
}
