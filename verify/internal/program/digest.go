package program

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Digest identifies the code that the unit's first n blocks reach, by the
// author's tokens: comments, positions and the order of declarations do not count.
// Records are keyed on it, so the recipe is part of their format and must not change.
func (u *Unit) Digest(n int) string {
	last := slices.IndexFunc(u.blocks, func(b *block) bool { return b.code == u.Blocks[n-1] })
	blocks := u.blocks[:last+1]
	var declared, ordered []string
	imports := map[string]string{}
	var current *block
	for _, p := range reach(blocks) {
		switch {
		case p.kind == importing:
			continue
		case p.kind == global && slices.Contains(blocks, p.block): // its own statement says all
			continue
		case p.kind == global:
			declared = append(declared, p.text)
		case p.kind == declaration && !u.scope.whole:
			declared = append(declared, p.spelling())
		case p.block != current:
			current, ordered = p.block, append(ordered, fmt.Sprint("block ", p.block.borrowed()))
			fallthrough
		default:
			ordered = append(ordered, p.spelling())
		}
		maps.Copy(imports, p.imports)
	}
	for name, path := range imports {
		declared = append(declared, "import "+name+" "+path)
	}
	slices.Sort(declared)
	hash := sha256.New()
	for _, part := range slices.Concat(declared, ordered) {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func (p *piece) spelling() string {
	var out strings.Builder
	for _, t := range p.tokens {
		out.WriteString(t.text)
		out.WriteByte(' ')
	}
	return out.String()
}
