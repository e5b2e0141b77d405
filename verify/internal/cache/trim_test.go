package cache

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/recount/recount/verify/internal/protocol"
)

func TestTrimKeepsWhatWasUsedLately(t *testing.T) {
	fresh := func([]protocol.Read) (string, bool) { return "", false }
	const plenty = 1 << 20
	for want, keep := range map[string]limits{
		"abd": {unused: 30 * day, entries: plenty, bytes: plenty},
		"ad":  {unused: 30 * day, entries: 2, bytes: plenty},
		"d":   {unused: 30 * day, entries: plenty, bytes: 300},
	} {
		c := Cache(t.TempDir())
		for code, age := range map[string]time.Duration{"a": 2 * day, "b": 20 * day, "c": 40 * day, "d": 50 * day} {
			key := Key{Code: code}
			then := time.Now().Add(-age)
			err := errors.Join(c.Put(key, protocol.Outcome{}, 0), os.Chtimes(c.path(key.name()), then, then))
			if err != nil {
				t.Fatal(err)
			}
		}
		c.Get(Key{Code: "d"}, fresh)
		c.trim(keep)
		got := ""
		for _, code := range []string{"a", "b", "c", "d"} {
			if _, miss := c.Get(Key{Code: code}, fresh); miss == nil {
				got += code
			}
		}
		if got != want {
			t.Errorf("under %+v the cache keeps %q, want %q", keep, got, want)
		}
	}
}
