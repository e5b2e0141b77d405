package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func files(texts map[string]string) []File {
	var list []File
	for name, text := range texts {
		list = append(list, File{Name: name, Data: []byte(text)})
	}
	return list
}

func mustUpdate(t *testing.T, dir string, texts map[string]string) {
	t.Helper()
	if err := Update(dir, files(texts)); err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// contents returns every file in dir but the manifest and the lock.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	texts := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || name == manifestName || name == own+"/lock" {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		texts[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func expect(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	if got := contents(t, dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestOnlyOwnObsoleteFilesGo(t *testing.T) {
	dir := t.TempDir()
	mustUpdate(t, dir, map[string]string{"kept": "1", "old/deep/gone": "2", "shared/gone": "3", "edited": "4"})
	put(t, filepath.Join(dir, "shared/notes.html"), "mine")
	put(t, filepath.Join(dir, "edited"), "5")
	mustUpdate(t, dir, map[string]string{"kept": "6"})
	expect(t, dir, map[string]string{"kept": "6", "shared/notes.html": "mine", "edited": "5"})
	if _, err := os.Stat(filepath.Join(dir, "old")); err == nil {
		t.Error("an emptied folder was left")
	}

	put(t, filepath.Join(dir, "shared/gone"), "3")
	mustUpdate(t, dir, map[string]string{"kept": "6"})
	if contents(t, dir)["shared/gone"] != "3" {
		t.Error("a name that was once recount's is still taken as its own")
	}
}

func TestUnchangedFilesAreNotTouched(t *testing.T) {
	dir, then := t.TempDir(), time.Unix(1e9, 0)
	mustUpdate(t, dir, map[string]string{"same": "1", "changed": "2", "tampered": "3"})
	put(t, filepath.Join(dir, "tampered"), "9")
	if err := os.Chtimes(filepath.Join(dir, "same"), then, then); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"same": "1", "changed": "4", "tampered": "3"}
	mustUpdate(t, dir, want)
	expect(t, dir, want)
	if info, err := os.Stat(filepath.Join(dir, "same")); err != nil || !info.ModTime().Equal(then) {
		t.Errorf("an unchanged file was rewritten (%v)", err)
	}
}

func TestFullDiskAtEveryStep(t *testing.T) {
	before := map[string]string{"a": "1", "b/c": "2", "obsolete": "3"}
	after := map[string]string{"a": "4", "b/c": "5", "new/d": "6"}
	for room := int64(0); ; room++ {
		dir := t.TempDir()
		mustUpdate(t, dir, before)
		var writes atomic.Int64
		u := newUpdate(dir, files(after), nil)
		u.write = func(name string, data []byte, perm fs.FileMode) error {
			if writes.Add(1) <= room {
				return os.WriteFile(name, data, perm)
			}
			_ = os.WriteFile(name, data[:len(data)/2], perm)
			return &fs.PathError{Op: "write", Path: name, Err: errors.New("no space left on device")}
		}
		err := u.run()
		if err == nil {
			expect(t, dir, after)
			if room < int64(len(after)) {
				t.Errorf("it succeeded with room for only %d files", room)
			}
			return
		}
		if !strings.HasSuffix(err.Error(), "no space left on device") || strings.Contains(err.Error(), "stage") {
			t.Errorf("unclear error: %v", err)
		}
		expect(t, dir, before)
	}
}

func byRecount(data []byte) bool { return strings.Contains(string(data), "recount") }

func TestAKillAtEveryRenameMixesNoBooks(t *testing.T) {
	edition := func(text string, names ...string) (pages []File) {
		for _, name := range names {
			pages = append(pages, File{name, []byte(text), byRecount, []byte("recount is busy")})
		}
		return pages
	}
	for allowed, killed := 0, true; killed; allowed++ {
		dir := t.TempDir()
		if err := Update(dir, edition("recount, old", "a", "b/c", "gone/d", "index")); err != nil {
			t.Fatal(err)
		}
		next := edition("recount, new", "a", "b/c", "gone/e", "index")
		u := newUpdate(dir, next, nil)
		renames := 0
		u.rename = func(from, to string) error {
			renames++
			if renames > allowed {
				return errors.New("killed")
			}
			return os.Rename(from, to)
		}
		killed = u.run() != nil
		if left := fmt.Sprint(contents(t, dir)); strings.Contains(left, "old") && strings.Contains(left, "new") {
			t.Errorf("after %d renames the folder holds %s", allowed, left)
		}
		if err := Update(dir, next); err != nil {
			t.Fatal(err)
		}
		const text = "recount, new"
		expect(t, dir, map[string]string{"a": text, "b/c": text, "gone/e": text, "index": text})
	}
}

func TestNoFileOfTheUsersIsReplaced(t *testing.T) {
	book := []File{{Name: "style", Data: []byte("new")}, {Name: "page", Data: []byte("recount"), Stamped: byRecount}}
	for _, name := range []string{"style", "page"} {
		dir := t.TempDir()
		put(t, filepath.Join(dir, name), "mine")
		if Update(dir, book) == nil {
			t.Errorf("%s was replaced", name)
		}
	}
	dir := t.TempDir()
	put(t, filepath.Join(dir, "style"), "old, in a copy with no manifest")
	put(t, filepath.Join(dir, "page"), "recount, old")
	if Update(dir, book, filepath.Join(dir, "page")) == nil {
		t.Error("a source of the book was replaced")
	}
	if err := Update(dir, book); err != nil {
		t.Error(err)
	}
	put(t, filepath.Join(dir, "page"), "mine, since")
	if Update(dir, book) == nil {
		t.Error("a file that took a page's name was replaced")
	}
}

func TestObstacles(t *testing.T) {
	for _, c := range []struct{ obstacle, want string }{
		{"new/page.html/inside", "new/page.html: something that is not a file is in its place"},
		{"new/page.html", "new/page.html: a file that recount did not write is in its place; " +
			"move it, or choose another folder"},
		{"new", "new/page.html: "},
	} {
		dir := t.TempDir()
		mustUpdate(t, dir, map[string]string{"a": "1"})
		put(t, filepath.Join(dir, c.obstacle), "mine")
		err := Update(dir, []File{
			{Name: "a", Data: []byte("2")},
			{Name: "new/page.html", Data: []byte("by recount"), Stamped: byRecount},
		})
		want := "cannot write the book to " + dir + ": " + c.want
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		expect(t, dir, map[string]string{"a": "1", c.obstacle: "mine"})
	}
}

func TestUnwritableSubfolder(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("a folder's mode does not stop this user")
	}
	dir, before := t.TempDir(), map[string]string{"a": "1", "b/c": "2"}
	mustUpdate(t, dir, before)
	if err := os.Chmod(filepath.Join(dir, "b"), 0o555); err != nil {
		t.Fatal(err)
	}
	defer os.Chmod(filepath.Join(dir, "b"), 0o777) //nolint:errcheck // the clean-up reports it
	err := Update(dir, files(map[string]string{"a": "3", "b/c": "4"}))
	if err == nil || !strings.HasSuffix(err.Error(), "b/c: permission denied") {
		t.Errorf("got %v", err)
	}
	expect(t, dir, before)
}

func TestStampedPagesOutliveTheManifest(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "page.html"), "old, by recount")
	put(t, filepath.Join(dir, manifestName), `{"format": 1, "files": {"page.ht`)
	put(t, filepath.Join(dir, own, "stage/0"), "left by a killed build")
	if err := Update(dir, []File{{Name: "page.html", Data: []byte("by recount"), Stamped: byRecount}}); err != nil {
		t.Fatal(err)
	}
	expect(t, dir, map[string]string{"page.html": "by recount"})
}

func TestNothingOutsideIsRemoved(t *testing.T) {
	top := t.TempDir()
	dir := filepath.Join(top, "out")
	put(t, filepath.Join(top, "mine"), "x")
	outside := newManifest(files(map[string]string{"../mine": "x", "up/mine": "x"}))
	put(t, filepath.Join(dir, manifestName), string(outside.encode()))
	_ = os.Symlink(top, filepath.Join(dir, "up")) // where there are no links, the first name is still tried
	mustUpdate(t, dir, nil)
	if _, err := os.Stat(filepath.Join(top, "mine")); err != nil {
		t.Error(err)
	}
	if err := Update(dir, []File{{Name: "../escape"}}); err == nil {
		t.Error("a name that leaves the folder was written")
	}
}

func TestNewerManifestIsRefused(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, manifestName), `{"format": 2, "files": []}`)
	if err := Update(dir, nil); err == nil || !strings.Contains(err.Error(), "written by a newer recount") {
		t.Errorf("got %v", err)
	}
}

func TestUpdatesTakeTurns(t *testing.T) {
	dir := t.TempDir()
	edition := func(n string) map[string]string { return map[string]string{"a": n, "b/c": n, "only-" + n: n} }
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			if err := Update(dir, files(edition(fmt.Sprint(i)))); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	expect(t, dir, edition(contents(t, dir)["a"]))
}
