package verify

import (
	"fmt"
	"slices"

	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/internal/imports"
	"github.com/recount/recount/verify/result"
)

// newImports does no work: the packages are loaded when a chapter first names one.
func (r *run) newImports() *imports.Set {
	return imports.New(r.ctx, r.book, imports.Config{
		Trust: r.opts.Trust, Module: r.opts.Module, Toolchain: r.toolchain, Reading: r.opts.Reading,
		Compiling: func() func() { return r.remind("still compiling the imports") },
	})
}

// admitImports holds back each unit whose imports cannot be had, and notes what the others rest on.
func (r *run) admitImports(ch *chapter) {
	for _, u := range ch.units {
		path, obstacle := r.imports.Obstacle(u.Imports)
		if obstacle == nil {
			ch.imported = append(ch.imported, u.Imports...)
			continue
		}
		why := fmt.Sprintf("uses %s, which %s", path, obstacle.Message)
		held := u.ending(result.Skipped, result.Note, u.Blocks[0].Pos, "not run: this code "+why)
		if obstacle.Broken {
			held = u.ending(result.Failed, result.Error, u.Blocks[0].Pos, "this code "+why)
		}
		u.held = &held
	}
	ch.modules = r.imports.Inputs(ch.imported)
}

// home returns the module to build the units in.
func (r *run) home(units []*unit) compile.Home {
	if slices.ContainsFunc(units, func(u *unit) bool { return len(u.Imports) > 0 }) {
		return r.imports.Home()
	}
	return compile.PlainHome()
}
