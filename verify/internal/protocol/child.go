package protocol

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"sync"
)

var (
	// channel is the pipe that the parent listens on, or nil if there is no parent.
	channel = sync.OnceValue(func() *os.File {
		descriptor, err := strconv.ParseUint(os.Getenv(EnvChannel), 10, 64)
		if err != nil {
			return nil
		}
		return os.NewFile(uintptr(descriptor), "channel")
	})
	input = sync.OnceValue(func() *json.Decoder { return json.NewDecoder(os.Stdin) })

	talking sync.Mutex // keeps messages whole, and each answer with its question
)

// HasParent reports whether this process was started to run a unit.
func HasParent() bool { return channel() != nil }

// Send writes a message to the parent or, if there is none, prints it.
func Send(m Message) {
	talking.Lock()
	defer talking.Unlock()
	write(m)
}

// Ask sends a message to the parent, and waits for its answer.
func Ask(m Message) Answer {
	talking.Lock()
	defer talking.Unlock()
	write(m)
	var answer Answer
	if err := input().Decode(&answer); err != nil {
		panic(fmt.Sprint("nb: no answer from recount: ", err))
	}
	return answer
}

// NextAssignment waits for an interpreter's next unit.
func NextAssignment[P any]() (Assignment[P], error) {
	var next Assignment[P]
	err := input().Decode(&next)
	return next, err
}

func write(m Message) {
	out := channel()
	if out == nil {
		out = os.Stdout
	}
	if err := json.NewEncoder(out).Encode(m); err != nil {
		panic(fmt.Sprint("nb: ", err))
	}
}
