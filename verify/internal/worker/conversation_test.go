package worker

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/recount/recount/verify/internal/protocol"
)

func converse(messages string) (*conversation, error) {
	noData := func(name string, _ bool) (string, protocol.Read, error) {
		return "", protocol.Read{Name: name}, errors.New("none")
	}
	c := newConversation(Job{Blocks: 2, Data: noData})
	return c, c.listen(strings.NewReader(messages), io.Discard)
}

const (
	nextBlock = `{"op":"block"}`
	end       = `{"op":"end"}`
	oneResult = `{"op":"result","name":"n","value":{"kind":"integer","text":"1"}}`
)

func TestOnlyAnOrderlyEndCounts(t *testing.T) {
	for messages, clean := range map[string]bool{
		oneResult + nextBlock + end:     true,
		oneResult + nextBlock:           false,
		oneResult + end:                 false,
		nextBlock + nextBlock + end:     false,
		nextBlock + end + oneResult:     false,
		nextBlock + `{"op":"result"}`:   false,
		nextBlock + `{"op":"task"}`:     false,
		nextBlock + "noise" + end:       false,
		nextBlock + end[:len(end)-1]:    false,
		nextBlock + `{"op":"no"}` + end: false,
	} {
		if c, err := converse(messages); (err == nil && c.ended) != clean {
			t.Errorf("%s: ended %v, error %v", messages, c.ended, err)
		}
	}
}

func FuzzConversation(f *testing.F) {
	f.Add(oneResult + `{"op":"data","name":"d"}{"op":"tasks","count":2}` + nextBlock +
		`{"op":"figure","figure":{"name":"f"}}` + end)
	f.Add(`{"op":"panic","text":"0x12345678 no","pos":{"Line":1}}`)
	f.Fuzz(func(t *testing.T, messages string) {
		c, err := converse(messages)
		if err == nil && c.ended && c.block != 1 {
			t.Errorf("it ended in block %d of 2", c.block)
		}
		if failure := diagnose(messages, nil, Limits{}); failure.Message == "" {
			t.Error("a crash has no message")
		}
	})
}

func TestDiagnose(t *testing.T) {
	const memory = "it needs more than 64 MiB, the memory limit"
	for _, c := range [][2]string{
		{"fatal error: runtime: cannot allocate memory\n\nruntime stack:\n", memory},
		{"SIGSEGV: segmentation violation\nPC=0x42 m=3 sigcode=1 addr=0x0\n\ngoroutine 0 gp=", memory},
		{"panic: out of memory\n\ngoroutine 1 [running]:\n", "panic: out of memory"},
		{"panic: runtime error: nil\n[signal SIGSEGV: segmentation violation code=0x1]\n", "panic: runtime error: nil"},
		{"panic: (main.T) 0x51f908\n\ngoroutine 1 [running]:\n", "panic: (main.T) 0x…"},
		{"", "its process ended before the code did"},
	} {
		stderr, want := c[0], c[1]
		if got := diagnose(stderr, nil, Limits{Memory: 64 << 20}).Message; got != want {
			t.Errorf("%q gives %q, want %q", stderr, got, want)
		}
	}
}
