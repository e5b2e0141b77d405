package cache

import (
	"os"
	"reflect"
	"testing"
	"time"

	"github.com/recount/recount/verify/internal/protocol"
)

func TestAMissSaysWhatChanged(t *testing.T) {
	fresh := func([]protocol.Read) (string, bool) { return "", false }
	c := Cache(t.TempDir())
	kept := Key{Chapter: "a.md", Code: "1", Engine: "compiler", EngineVersion: "go1.26", Build: "b", Platform: "p"}
	outcome := protocol.Outcome{Blocks: []protocol.Block{{Stdout: "two\nlines"}}}
	if err := c.Put(kept, outcome, time.Second); err != nil {
		t.Fatal(err)
	}
	got, miss := c.Get(kept, fresh)
	if miss != nil || !reflect.DeepEqual(got, outcome) {
		t.Fatalf("got %+v, %+v", got, miss)
	}
	copied := kept
	copied.Code = "2"
	if err := os.Link(c.path(kept.name()), c.path(copied.name())); err != nil {
		t.Fatal(err)
	}
	for want, change := range map[Miss]func(*Key){
		{"it last ran on another platform", time.Second}:            func(k *Key) { k.Platform = "q" },
		{"it last ran under another build of recount", time.Second}: func(k *Key) { k.Build = "c" },
		{"it last ran under go1.26", time.Second}:                   func(k *Key) { k.EngineVersion = "go1.27" },
		{"its code is new or changed, or has never finished", 0}:    func(k *Key) { k.Engine = "yaegi" },
		{"its cache entry is damaged or unreadable", 0}:             func(k *Key) { *k = copied },
	} {
		key := kept
		change(&key)
		_, miss := c.Get(key, fresh)
		if miss == nil || *miss != want {
			t.Errorf("got %+v, want %+v", miss, want)
		}
	}
}
