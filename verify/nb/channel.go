package nb

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"sync"
)

// A message is one line of JSON to recount.
type message struct {
	Op     string          `json:"op"`
	Name   string          `json:"name,omitempty"`
	Count  int             `json:"count,omitempty"`
	Value  *value          `json:"value,omitempty"`
	Figure *figure         `json:"figure,omitempty"`
	Task   json.RawMessage `json:"task,omitempty"`
}

// An answer is recount's reply, on standard input, to a message that asks for something.
type answer struct {
	Error  string            `json:"error"`
	Data   []byte            `json:"data"`
	Task   *int              `json:"task"`
	Values []json.RawMessage `json:"values"`
}

var (
	// channel is the pipe that recount listens on, or nil outside recount.
	channel = sync.OnceValue(func() *os.File {
		fd, err := strconv.ParseUint(os.Getenv("RECOUNT_CHANNEL"), 10, 64)
		if err != nil {
			return nil
		}
		return os.NewFile(uintptr(fd), "channel")
	})
	answers = sync.OnceValue(func() *json.Decoder { return json.NewDecoder(bufio.NewReader(os.Stdin)) })

	mu     sync.Mutex // keeps messages whole, and each answer with its question
	inTask bool
)

func send(m message) {
	mu.Lock()
	defer mu.Unlock()
	refuseInTask()
	write(m)
}

func refuseInTask() {
	if inTask {
		panic("nb: a task hands over only what it returns; record results after nb.Tasks")
	}
}

func ask(m message) (a answer) {
	mu.Lock()
	defer mu.Unlock()
	write(m)
	if err := answers().Decode(&a); err != nil {
		panic(fmt.Sprint("nb: no answer from recount: ", err))
	}
	return a
}

func write(m message) {
	out := channel()
	if out == nil {
		out = os.Stdout
	}
	if err := json.NewEncoder(out).Encode(m); err != nil {
		panic(fmt.Sprint("nb: ", err))
	}
}
