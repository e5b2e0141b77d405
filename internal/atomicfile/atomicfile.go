// Package atomicfile writes files so that a reader, or a run cut short, never leaves or sees half of one.
package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
)

// Write replaces the file, making its folder if need be.
func Write(name string, data []byte) error { return write(name, data, false) }

// WriteDurably is Write for what is costly to make again: the data is on the disk before it takes the name.
func WriteDurably(name string, data []byte) error { return write(name, data, true) }

func write(name string, data []byte, durably bool) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(name), ".recount-*.tmp")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err == nil && durably {
		err = temp.Sync()
	}
	err = errors.Join(err, temp.Chmod(0o644), temp.Close())
	if err == nil {
		err = os.Rename(temp.Name(), name)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	}
	return err
}
