package cache

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/recount/recount/internal/atomicfile"
	"github.com/recount/recount/internal/checksums"
)

// An entry is one file: the checksum of the rest, and then these fields, one to a line. Only the content is JSON, since
// a build decodes hundreds.
type entry struct {
	name            string // of its file, so that it passes for no other
	platform, build string
	version         string // of the engine that gave an outcome, or of the code behind an outline
	took            time.Duration
	content         []byte

	used time.Time // within a day, when it was last used
}

var errDamaged = errors.New("damaged")

func (c Cache) path(name string) string { return filepath.Join(string(c), folder, name) }

func (c Cache) write(e entry) error {
	lines := []string{e.name, e.platform, e.build, e.version, e.took.String(), string(e.content)}
	body := strings.Join(lines, "\n")
	return atomicfile.Write(c.path(e.name), []byte(checksums.Sum([]byte(body))+"\n"+body))
}

func (c Cache) read(name string) (entry, error) {
	data, used, err := readFile(c.path(name))
	if err != nil {
		return entry{}, err
	}
	sum, body, _ := bytes.Cut(data, []byte("\n"))
	lines := bytes.Split(body, []byte("\n"))
	if string(sum) != checksums.Sum(body) || len(lines) != 6 || string(lines[0]) != name {
		return entry{}, errDamaged
	}
	took, _ := time.ParseDuration(string(lines[4])) // which only orders the work
	return entry{
		name: name, platform: string(lines[1]), build: string(lines[2]), version: string(lines[3]),
		took: took, content: lines[5], used: used,
	}, nil
}

// readFile returns a file's bytes and its time. A build reads hundreds, so it makes few system calls: without
// O_NONBLOCK, package os would take four more to set that and clear it again.
func readFile(name string) (data []byte, used time.Time, err error) {
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, time.Time{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, time.Time{}, err
	}
	data = make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, info.ModTime(), err
}
