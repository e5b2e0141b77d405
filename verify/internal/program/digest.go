package program

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Digest identifies the code that the unit's first n blocks reach, by the
// author's tokens: comments, positions and the order of declarations do not count.
// Records are keyed on it, so the recipe is part of their format and must not change.
func (u *Unit) Digest(n int) string {
	var declared []string
	others, ordered := u.parts(n, func(p *piece) { declared = append(declared, p.spelling) })
	declared = append(declared, others...)
	slices.Sort(declared)
	return hashParts(append(declared, ordered...))
}

// cacheKey adds up the declarations' own hashes, since to sort and hash their text again for every unit that reaches
// them is slow in a long chapter.
func (u *Unit) cacheKey() string {
	var sum [4]uint64
	others, ordered := u.parts(len(u.Blocks), func(p *piece) {
		for i := range sum {
			sum[i] += binary.LittleEndian.Uint64(p.hash[8*i:])
		}
	})
	slices.Sort(others)
	return hashParts(slices.Concat([]string{fmt.Sprint(sum)}, others, ordered))
}

// parts hands over each declaration that the first n blocks reach. It returns the text of what else they reach: first
// that whose order does not count, and then the statements.
func (u *Unit) parts(n int, declare func(*piece)) (declared, ordered []string) {
	reached := u.reached
	last := u.blocks[len(u.blocks)-len(u.Blocks)+n-1]
	if n < len(u.Blocks) {
		reached = u.scope.reach(u.blocks[:slices.Index(u.blocks, last)+1])
	}
	imports := map[string]string{}
	var current *block
	for _, p := range reached {
		switch {
		case p.kind == importing:
			continue
		case p.kind == global && p.block.unit == u && compareBlocks(p.block, last) <= 0: // its own statement says all
			continue
		case p.kind == global:
			declared = append(declared, p.text)
		case p.kind == declaration && !u.scope.whole:
			declare(p)
		case p.block != current:
			current = p.block
			ordered = append(ordered, fmt.Sprint("block ", p.block.borrowed()), p.spelling)
		default:
			ordered = append(ordered, p.spelling)
		}
		if len(p.imports) > 0 {
			maps.Copy(imports, p.imports)
		}
	}
	for name, path := range imports {
		declared = append(declared, "import "+name+" "+u.scope.identify(path))
	}
	return declared, ordered
}

func hashParts(parts []string) string {
	hash := sha256.New()
	var field []byte
	for _, part := range parts {
		field = strconv.AppendInt(field[:0], int64(len(part)), 10)
		field = append(append(field, ':'), part...)
		hash.Write(field)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func spell(tokens []lexeme) string {
	var out strings.Builder
	for _, t := range tokens {
		out.WriteString(t.text)
		out.WriteByte(' ')
	}
	return out.String()
}
