package verify

import (
	"runtime"
	"slices"

	"github.com/recount/recount/verify/internal/cache"
	"github.com/recount/recount/verify/internal/interp"
	"github.com/recount/recount/verify/result"
)

// A pending attempt is one that the cache could not answer.
type pending struct {
	unit   *unit
	engine result.Engine
	key    cache.Key
	miss   *cache.Miss
}

// consultCache fills in the attempts that the cache has, and returns the others, by engine.
func (r *run) consultCache() (interpreted, compiled []pending) {
	toolchain, _ := r.toolchain() // without one, settle says why
	forYaegi, forCompiler := make([][]pending, len(r.chapters)), make([][]pending, len(r.chapters))
	r.eachChapter(func(i int) {
		for _, u := range r.chapters[i].units {
			if u.Fault != "" || u.Long || u.held != nil {
				continue
			}
			if r.opts.Engine != result.Compiler && !u.Compiled {
				forYaegi[i] = append(forYaegi[i], r.lookUp(u, result.Yaegi, interp.Version)...)
			}
			if toolchain != nil {
				forCompiler[i] = append(forCompiler[i], r.lookUp(u, result.Compiler, toolchain.Version)...)
			}
		}
	})
	return slices.Concat(forYaegi...), slices.Concat(forCompiler...)
}

// lookUp fills in the attempt from the cache, or else returns it as pending.
func (r *run) lookUp(u *unit, engine result.Engine, version string) []pending {
	key := cache.Key{
		Chapter: u.chapter.File, Code: u.cacheKey, Engine: string(engine),
		EngineVersion: version, Platform: runtime.GOOS + "/" + runtime.GOARCH,
	}
	if r.opts.Cache != "" {
		key.Build = cache.Build()
	}
	outcome, miss := cache.Cache(r.opts.Cache).Get(key, u.chapter.data.Stale)
	if miss != nil {
		u.attempt(engine).awaited = true
		return []pending{{u, engine, key, miss}}
	}
	*u.attempt(engine) = attempt{finished: true, outcome: outcome}
	return nil
}

// forget drops a unit's outcomes from the cache.
func (r *run) forget(u *unit) {
	for _, engine := range []result.Engine{result.Yaegi, result.Compiler} {
		key := cache.Key{Chapter: u.chapter.File, Code: u.cacheKey, Engine: string(engine)}
		cache.Cache(r.opts.Cache).Forget(key)
	}
}
