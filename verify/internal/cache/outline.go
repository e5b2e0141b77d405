package cache

import "github.com/recount/recount/internal/checksums"

// A chapter has one outline, the latest, so edits do not fill the cache with them.
func outlineName(chapter string) string { return checksums.Sum([]byte("outline " + chapter)) }

// Outline returns what this build of recount kept for that version of the chapter at a path, or nil.
func (c Cache) Outline(chapter, version string) []byte {
	e, err := c.read(outlineName(chapter))
	if err != nil || e.build != Build() || e.version != version {
		return nil
	}
	c.markUsed(e)
	return e.content
}

// PutOutline keeps one line of JSON for Outline to return.
func (c Cache) PutOutline(chapter, version string, outline []byte) {
	// Without it the chapter is only checked again, and a cache that cannot be written is reported by Put.
	_ = c.write(entry{name: outlineName(chapter), build: Build(), version: version, content: outline})
}
