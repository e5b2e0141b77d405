package folder

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/recount/recount/internal/parallel"
)

const (
	manifestName   = own + "/manifest.json"
	manifestFormat = 1
)

// A manifest lists the files that an update wrote, each with its checksum.
type manifest struct {
	Format int               `json:"format"`
	Files  map[string]string `json:"files"`
}

// checksum tells a file that recount wrote from one that has been edited or replaced since.
func checksum(data []byte) string {
	return fmt.Sprintf("%d:%08x", len(data), crc32.ChecksumIEEE(data))
}

func newManifest(files []File) manifest {
	sums := make([]string, len(files))
	parallel.For(len(files), runtime.GOMAXPROCS(0), func(i int) { sums[i] = checksum(files[i].Data) })
	m := manifest{manifestFormat, make(map[string]string, len(files))}
	for i, f := range files {
		m.Files[f.Name] = sums[i]
	}
	return m
}

// readManifest takes a missing or damaged manifest as empty, so that nothing is removed.
func readManifest(dir string) (manifest, error) {
	var m manifest
	data, _ := os.ReadFile(filepath.Join(dir, manifestName))
	err := json.Unmarshal(data, &m)
	switch {
	case m.Format > manifestFormat:
		return m, fmt.Errorf("it was written by a newer recount (%s has format %d); empty it, or choose another folder",
			manifestName, m.Format)
	case err != nil || m.Format < 1:
		m = manifest{}
	}
	return m, nil
}

// with returns m and, besides, the files of other that m does not list.
func (m manifest) with(other manifest) manifest {
	files := map[string]string{}
	maps.Copy(files, other.Files)
	maps.Copy(files, m.Files)
	return manifest{manifestFormat, files}
}

func (m manifest) encode() []byte {
	data, _ := json.MarshalIndent(m, "", " ") // strings and an int always encode
	return append(data, '\n')
}

// prune removes the files listed before and not after, if they are still as
// written, and the folders that this empties. It follows no link out of dir.
func prune(dir string, before, after manifest) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return cause(err)
	}
	defer root.Close()
	wanted := map[string]string{}
	for name := range after.Files {
		wanted[strings.ToLower(name)] = name
	}
	for _, name := range slices.Sorted(maps.Keys(before.Files)) {
		if _, ok := after.Files[name]; ok {
			continue
		}
		info, err := root.Lstat(name)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		// Where letter case is ignored, a renamed page is still the same file.
		if twin, err := root.Lstat(wanted[strings.ToLower(name)]); err == nil && os.SameFile(info, twin) {
			continue
		}
		if data, err := root.ReadFile(name); err != nil || checksum(data) != before.Files[name] {
			continue
		}
		if err := root.Remove(name); err != nil {
			return fmt.Errorf("cannot remove the obsolete %s: %w", name, cause(err))
		}
		removeEmpty(root, path.Dir(name))
	}
	return nil
}

// removeEmpty removes dir and the folders above it, as far as they are empty.
func removeEmpty(root *os.Root, dir string) {
	for ; dir != "."; dir = path.Dir(dir) {
		if info, err := root.Lstat(dir); err != nil || !info.IsDir() || root.Remove(dir) != nil {
			return
		}
	}
}
