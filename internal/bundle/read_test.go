package bundle

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/recount/recount/internal/checksums"
)

func soundFiles(manifest string) map[string][]byte {
	files := map[string][]byte{
		manifestFile: []byte(manifest), resultsFile: []byte(`{"format": 1}`), "book/a/b.md": []byte("# B\n"),
	}
	files[checksums.File] = checksums.List(files)
	return files
}

const soundManifest = `{"format": 1, "path": "book/a/b.md"}`

// zipWith zips the files, and then empty entries with the given headers.
func zipWith(t *testing.T, files map[string][]byte, headers ...*zip.FileHeader) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.Create(name)
		must(t, err)
		_, err = w.Write(files[name])
		must(t, err)
	}
	for _, header := range headers {
		_, err := archive.CreateRaw(header)
		must(t, err)
	}
	must(t, archive.Close())
	return out.Bytes()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRefusals(t *testing.T) {
	sound := soundFiles(soundManifest)
	with := func(name string) []byte { return zipWith(t, sound, &zip.FileHeader{Name: name}) }
	changed := func(name string, data []byte) []byte {
		files := maps.Clone(sound)
		files[name] = data
		if data == nil {
			delete(files, name)
		}
		return zipWith(t, files)
	}
	link := &zip.FileHeader{Name: "book/link"}
	link.SetMode(fs.ModeSymlink | 0o777)
	many := make([]*zip.FileHeader, maxFiles)
	for i := range many {
		many[i] = &zip.FileHeader{Name: fmt.Sprint(i)}
	}
	name := filepath.Join(t.TempDir(), "a.zip")
	for want, data := range map[string][]byte{
		`the path "../x" could lead out`:         with("../x"),
		`the path "book/../../x" could lead out`: with("book/../../x"),
		`the path "/x" could lead out`:           with("/x"),
		`the path "..\\x" could lead out`:        with(`..\x`),
		`the path "C:x" could lead out`:          with("C:x"),
		`the path ".." could lead out`:           with("../"),
		`the file name "a\nb" is not plain text`: with("a\nb"),
		`it holds "results.json" twice`:          with("results.json"),
		`"book/c.md" has no checksum`:            with("book/c.md"),
		`"book/link" is a link or a device`:      zipWith(t, sound, link),
		"more than 512 MiB, the limit": zipWith(t, sound,
			&zip.FileHeader{Name: "bomb", UncompressedSize64: 1<<64 - 1}),
		"more than 50000 files, the limit": zipWith(t, sound, many...),
		`it is damaged: "short"`: zipWith(t, sound,
			&zip.FileHeader{Name: "short", UncompressedSize64: 9}),
		"it is damaged, or is no zip":        zipWith(t, sound)[:300],
		`"book/a/b.md" does not match`:       changed("book/a/b.md", []byte("# C\n")),
		`"book/a/b.md" is missing`:           changed("book/a/b.md", nil),
		"it has no SHA256SUMS":               changed(checksums.File, nil),
		"line 1 of SHA256SUMS is malformed":  changed(checksums.File, []byte("x\n")),
		"it has no bundle.json":              changed(manifestFile, nil),
		"bundle.json cannot be read":         zipWith(t, soundFiles("{")),
		"format 2 needs a newer recount":     zipWith(t, soundFiles(`{"format": 2}`)),
		`"book/../.." in bundle.json is not`: zipWith(t, soundFiles(`{"format": 1, "path": "book/../.."}`)),
	} {
		must(t, os.WriteFile(name, data, 0o666))
		if _, err := Read(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestDamageAtAnyByteIsRefusedOrHarmless(t *testing.T) {
	sound := soundFiles(soundManifest)
	whole, err := pack(sound)
	must(t, err)
	name := filepath.Join(t.TempDir(), "a.zip")
	for i := range whole {
		damaged := bytes.Clone(whole)
		damaged[i] ^= 0x55
		must(t, os.WriteFile(name, damaged, 0o666))
		if b, err := Read(name); err == nil && !maps.EqualFunc(b.files, sound, bytes.Equal) {
			t.Errorf("damage at byte %d was accepted", i)
		}
	}
}

func TestAnUnpackedFolder(t *testing.T) {
	dir := t.TempDir()
	must(t, os.MkdirAll(filepath.Join(dir, "book", "a"), 0o777))
	files := soundFiles(soundManifest)
	files["book/stray.md"] = nil
	for name, data := range files {
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o666))
	}
	b, err := Read(dir)
	must(t, err)
	out := t.TempDir()
	_, path, err := b.WriteSources(out)
	must(t, err)
	text, err := os.ReadFile(path)
	_, stray := os.Stat(filepath.Join(out, "book", "stray.md"))
	if err != nil || string(text) != "# B\n" || stray == nil {
		t.Errorf("read %q, %v; the stray file gives %v", text, err, stray)
	}

	chapter := filepath.Join(dir, "book", "a", "b.md")
	must(t, os.Remove(chapter))
	if os.Symlink(path, chapter) != nil {
		t.Skip("links cannot be made here")
	}
	if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), "is a link") {
		t.Errorf("a link gives %v", err)
	}
}

func TestPlaceholdersStayInsideTheFolder(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "inner")
	must(t, os.Mkdir(dir, 0o777))
	b := Bundle{manifest: manifest{Outside: []string{strings.Repeat("../", maxClimb+2) + "x.md"}}}
	_, _, err := b.WriteSources(dir)
	if _, stat := os.Stat(filepath.Join(outer, "x.md")); err == nil || stat == nil {
		t.Errorf("writing gave %v, and the file outside gives %v", err, stat)
	}
}
