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

// consultCache fills in the attempts that the cache has, and returns the others, by engine. It takes yaegi's first,
// while the go command may still be giving its version.
func (r *run) consultCache() (interpreted, compiled []pending) {
	if r.opts.Engine != result.Compiler {
		interpreted = r.lookUpAll(result.Yaegi, interp.Version)
	}
	toolchain, _ := r.toolchain() // without one, settle says why
	if toolchain != nil {
		compiled = r.lookUpAll(result.Compiler, toolchain.Version)
	}
	return interpreted, compiled
}

func (r *run) lookUpAll(engine result.Engine, version string) []pending {
	byChapter := make([][]pending, len(r.chapters))
	r.eachChapter(func(i int) {
		for _, u := range r.chapters[i].units {
			runsHere := u.Fault == "" && !u.Long && u.held == nil && (engine == result.Compiler || !u.Compiled)
			if runsHere && !u.attempt(engine).finished {
				byChapter[i] = append(byChapter[i], r.lookUp(u, engine, version)...)
			}
		}
	})
	return slices.Concat(byChapter...)
}

// lookUp fills in the attempt from the cache, or else returns it as pending.
func (r *run) lookUp(u *unit, engine result.Engine, version string) []pending {
	key := cache.Key{
		Chapter: u.chapter.File, Code: u.CacheKey, Engine: string(engine),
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
		key := cache.Key{Chapter: u.chapter.File, Code: u.CacheKey, Engine: string(engine)}
		cache.Cache(r.opts.Cache).Forget(key)
	}
}
