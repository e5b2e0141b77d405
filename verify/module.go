package verify

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"maps"
	"slices"

	"github.com/recount/recount/verify/internal/program"
	"github.com/recount/recount/verify/internal/standalone"
	"github.com/recount/recount/verify/result"
)

// unitSupport is the source that every compiled unit is built with. The go command ignores the tests among it.
//
//go:embed nb/*.go result/*.go internal/protocol/*.go internal/harness/*.go internal/snapshot/*.go
var unitSupport embed.FS

// rerunSupport is what a bundle's module needs besides, to run its units and compare their results.
//
//go:embed internal/worker/*.go internal/merge/*.go internal/standalone/rerun/*.go
//go:embed internal/compare/computed.go internal/compare/same.go
var rerunSupport embed.FS

// Module returns, by name, the files of a Go module that holds the snippets of a
// book that is not broken. In a bundle, "go run ." then recomputes the results.
// A book whose snippets use its imports needs BundleModule.
func Module(b *Book) (map[string][]byte, error) {
	return BundleModule(context.Background(), b, nil, Options{})
}

// BundleModule is Module for any book. It adds the source and licences of what the snippets import, which takes
// opts.Trust. If there are results, it sees that they came from that very source.
func BundleModule(ctx context.Context, b *Book, res *result.Book, opts Options) (map[string][]byte, error) {
	opts.Cache = "" // an outline has no source to bundle
	r, err := newRun(ctx, b, opts)
	if err != nil {
		return nil, err
	}
	defer r.close()
	var code []*program.Chapter
	var imported []string
	for i, ch := range r.chapters {
		if j := slices.IndexFunc(ch.units, func(u *unit) bool { return u.held != nil }); j >= 0 {
			why := ch.units[j].held.note
			return nil, fmt.Errorf("a bundle must carry the code that it imports; %s, %s", ch.File, why)
		}
		for _, module := range ch.modules {
			if res != nil && !slices.Contains(res.Chapters[i].Inputs, module) {
				return nil, fmt.Errorf("%s changed while the book was running; export it again", module.File)
			}
		}
		code = append(code, ch.code)
		imported = append(imported, ch.imported...)
	}
	copies, home, err := r.imports.Bundle(imported, standalone.UsualPath)
	if err := cmp.Or(context.Cause(ctx), err); err != nil {
		return nil, err
	}
	files, err := standalone.Module(b, code, home, unitSupport, rerunSupport)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, copies)
	return files, nil
}
