package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
	"time"
)

func TestArchivesDependOnTheirContentsAlone(t *testing.T) {
	files := []file{
		{name: "recount", data: []byte("program"), executable: true},
		{name: "docs/a.md", data: []byte("text")},
	}
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	for _, pack := range []func(string, []file) (file, error){packTar, packZip} {
		var archives [2]file
		for i := range archives {
			time.Local = time.FixedZone("", i*9*60*60)
			var err error
			archives[i], err = pack("top", files)
			if err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(archives[0].data, archives[1].data) {
			t.Errorf("%s differs between time zones", archives[0].name)
		}
	}
}

func TestZipHoldsItsFilesInOneFolder(t *testing.T) {
	archive, err := packZip("top", []file{{name: "docs/a.md", data: []byte("text")}})
	if err != nil {
		t.Fatal(err)
	}
	r, err := zip.NewReader(bytes.NewReader(archive.data), int64(len(archive.data)))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(r, "top/docs/a.md"); string(text) != "text" || !r.File[0].Modified.Equal(stamp()) {
		t.Errorf("got %q of %v, %v", text, r.File[0].Modified, err)
	}
}
