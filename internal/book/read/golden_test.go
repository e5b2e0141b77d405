package read

import (
	goflag "flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"
)

var update = goflag.Bool("update", false, "rewrite the want section of each archive in testdata")

// TestBooks reads the book in each archive of testdata, and compares it with
// the archive's last file, "want".
func TestBooks(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	if len(names) == 0 {
		t.Fatal("no archives")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			archive, err := txtar.ParseFile(name)
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			if err := txtar.Write(archive, dir); err != nil {
				t.Fatal(err)
			}
			got, want := []byte(dumpBook(Book(dir))), &archive.Files[len(archive.Files)-1]
			if *update {
				want.Data = got
				if err := os.WriteFile(name, txtar.Format(archive), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if changes := diff.Diff("want", want.Data, "got", got); changes != nil {
				t.Errorf("%s", changes)
			}
		})
	}
}
