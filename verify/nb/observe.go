package nb

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/recount/recount/verify/internal/protocol"
	"github.com/recount/recount/verify/result"
)

// maxObservations is how many different observations one block may make under one name.
const maxObservations = 1_000_000

// Vars gives the number that each unknown of a formula stands for.
type Vars map[string]any

// Observe records what the code saw for some values of the unknowns. The formula on the page must equal a number, and
// its relation must be true just when a bool is; a string is for a formula by cases. An exact repeat counts
// once.
func Observe(name string, vars Vars, value any) {
	refuseInTask()
	name = checkName("Observe", protocol.Reach(name))
	item := encode("Observe", value)
	if item.Kind != result.Bool && item.Kind != result.String && !isFinite(item) {
		fail("Observe", "%q needs a finite number, a bool or a string, not the %s %.40s", name, item.Kind, item)
	}
	item.Unknowns = unknowns(name, vars)
	line := protocol.Observation(item)

	pending.Lock()
	defer pending.Unlock()
	all := entry(&pending.observed, name)
	all.add(line)
	if len(all.seen) > maxObservations {
		fail("Observe", "%q has more than %d different observations, the limit", name, maxObservations)
	}
}

func unknowns(observed string, vars Vars) []result.Unknown {
	all := make([]result.Unknown, 0, len(vars))
	for name := range vars {
		all = append(all, result.Unknown{Name: name})
	}
	slices.SortFunc(all, func(a, b result.Unknown) int { return strings.Compare(a.Name, b.Name) })
	for i := range all {
		name := all[i].Name
		if name == "" || !utf8.ValidString(name) || strings.ContainsFunc(name, endsName) {
			fail("Observe", `%q has an unknown called %.40q: name it as the formula does, such as "n"`, observed, name)
		}
		v := encode("Observe", vars[name])
		if !isFinite(v) {
			fail("Observe", "%q needs a finite number for %.40s, not the %s %.40s", observed, name, v.Kind, v)
		}
		all[i] = result.Unknown{Name: name, Kind: v.Kind, Text: v.Text}
	}
	return all
}

func endsName(r rune) bool { return r == '=' || unicode.IsSpace(r) || unicode.IsControl(r) }

// observations are those of one name, as lines.
type observations struct {
	lines strings.Builder
	seen  map[string]bool
}

func (o *observations) add(line string) {
	if o.seen == nil {
		o.seen = map[string]bool{}
	}
	if !o.seen[line] {
		o.seen[line] = true
		o.lines.WriteString(line)
	}
}

func (o *observations) value() result.Value {
	return result.Value{Kind: result.Observations, Text: o.lines.String(), Total: len(o.seen)}
}
