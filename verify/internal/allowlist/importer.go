package allowlist

import (
	"bytes"
	"embed"
	"fmt"
	"go/token"
	"go/types"
	"strings"
	"sync"

	"golang.org/x/tools/go/gcexportdata"
)

// Each file is a line naming the other packages here that it mentions, then export data.
//
//go:embed exports
var exports embed.FS

// Importer returns the importer of Paths and Harness. Packages are read on
// first use and shared; any number of type checks may use it at once. Their
// objects have no positions.
func Importer() types.Importer { return &shared }

var shared importer

// Packages reads all that Importer has afresh, for a caller who is to add packages that mention them.
func Packages() (map[string]*types.Package, error) {
	fresh := new(importer)
	for _, path := range append(Paths(), Harness) {
		if _, err := fresh.Import(path); err != nil {
			return nil, err
		}
	}
	return fresh.packages, nil
}

type importer struct {
	mu       sync.Mutex
	packages map[string]*types.Package
}

func (im *importer) Import(path string) (*types.Package, error) {
	im.mu.Lock()
	defer im.mu.Unlock()
	if im.packages == nil {
		im.packages = map[string]*types.Package{}
	}
	return im.load(path)
}

// load completes what a package mentions before the package itself, so that
// nothing a running type check can reach is changed by a later import.
func (im *importer) load(path string) (*types.Package, error) {
	if pkg := im.packages[path]; pkg != nil && pkg.Complete() {
		return pkg, nil
	}
	file, err := exports.ReadFile(ExportFile(path))
	if err != nil || strings.Contains(path, "+") {
		return nil, fmt.Errorf("package %s is not offered", path)
	}
	mentioned, data, _ := bytes.Cut(file, []byte("\n"))
	for other := range strings.FieldsSeq(string(mentioned)) {
		if _, err := im.load(other); err != nil {
			return nil, err
		}
	}
	return gcexportdata.Read(bytes.NewReader(data), token.NewFileSet(), im.packages, path)
}

// ExportFile names the file, in this package's folder, that holds a package's export data.
func ExportFile(path string) string {
	return "exports/" + strings.ReplaceAll(path, "/", "+") + ".export"
}
