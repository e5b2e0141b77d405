// Package starter embeds the book that recount init writes.
package starter

import "embed"

// Files holds one folder, "chapters".
//
//go:embed chapters
var Files embed.FS
