package cache

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"

	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/internal/protocol"
)

// An entry is the content of one file: the checksum of the rest, and then these fields, one to a line. Only the
// outcome is JSON, since a build decodes hundreds.
type entry struct {
	name                           string // of its file, so that it passes for no other code's
	platform, build, engineVersion string
	took                           time.Duration
	outcome                        protocol.Outcome
}

func (e entry) encode() ([]byte, error) {
	outcome, err := json.Marshal(e.outcome)
	lines := []string{e.name, e.platform, e.build, e.engineVersion, e.took.String(), string(outcome)}
	body := strings.Join(lines, "\n")
	return []byte(checksums.Sum([]byte(body)) + "\n" + body), err
}

func decode(data []byte) (e entry, intact bool) {
	sum, body, _ := bytes.Cut(data, []byte("\n"))
	lines := bytes.Split(body, []byte("\n"))
	if string(sum) != checksums.Sum(body) || len(lines) != 6 {
		return entry{}, false
	}
	e = entry{name: string(lines[0]), platform: string(lines[1]), build: string(lines[2])}
	e.engineVersion = string(lines[3])
	e.took, _ = time.ParseDuration(string(lines[4])) // which only orders the work
	err := json.Unmarshal(lines[5], &e.outcome)
	return e, err == nil
}
