// Package truetype redraws an OpenType font's PostScript outlines as TrueType
// ones. Chromium embeds the first kind in a PDF as Type 3 fonts, which viewers
// draw roughly and publishers refuse, and the second kind as real fonts.
package truetype

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var be = binary.BigEndian

// Convert returns the font with TrueType outlines. Glyphs keep their numbers,
// so that the tables of characters, kerning and mathematics hold as they are.
func Convert(otf []byte) ([]byte, error) {
	f, err := sfnt.Parse(otf)
	if err != nil {
		return nil, err
	}
	em := fixed.Int26_6(f.UnitsPerEm()) // the size at which coordinates are font units
	var buffer sfnt.Buffer
	var glyf, loca, hmtx []byte
	var mostPoints, mostContours int
	for i := range sfnt.GlyphIndex(f.NumGlyphs()) {
		segments, err := f.LoadGlyph(&buffer, i, em, nil)
		if err != nil {
			return nil, err
		}
		shape := trace(segments)
		advance, err := f.GlyphAdvance(&buffer, i, em, font.HintingNone)
		if err != nil {
			return nil, err
		}
		loca = be.AppendUint32(loca, uint32(len(glyf)))
		glyf = shape.appendTo(glyf)
		hmtx = appendWords(hmtx, int(advance), shape.bounds().Min.X)
		mostPoints, mostContours = max(mostPoints, len(shape.points)), max(mostContours, len(shape.ends))
	}

	tables := readTables(otf)
	delete(tables, "CFF ")
	tables["glyf"], tables["loca"], tables["hmtx"] = glyf, be.AppendUint32(loca, uint32(len(glyf))), hmtx
	tables["maxp"] = appendWords(nil, 1, 0, f.NumGlyphs(), mostPoints, mostContours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)
	be.PutUint32(tables["head"][8:], 0)                      // checksumAdjustment, which browsers work out afresh
	be.PutUint16(tables["head"][50:], 1)                     // indexToLocFormat: long offsets
	be.PutUint16(tables["hhea"][34:], uint16(f.NumGlyphs())) // numberOfHMetrics
	return assemble(tables), nil
}

// readTables copies the tables of a font that has been parsed without error.
func readTables(otf []byte) map[string][]byte {
	tables := map[string][]byte{}
	for entry := range slices.Chunk(otf[12:12+16*int(be.Uint16(otf[4:]))], 16) {
		tables[string(entry[:4])] = slices.Clone(otf[be.Uint32(entry[8:]):][:be.Uint32(entry[12:])])
	}
	return tables
}

func assemble(tables map[string][]byte) []byte {
	n := len(tables)
	power := bits.Len(uint(n)) - 1
	directory := appendWords(nil, 1, 0, n, 16<<power, power, 16*n-16<<power)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		start := len(body)
		body = padded(append(body, tables[tag]...))
		var sum uint32
		for word := range slices.Chunk(body[start:], 4) {
			sum += be.Uint32(word)
		}
		directory = append(directory, tag...)
		for _, field := range []uint32{sum, uint32(12 + 16*n + start), uint32(len(tables[tag]))} {
			directory = be.AppendUint32(directory, field)
		}
	}
	return append(directory, body...)
}

func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = be.AppendUint16(data, uint16(word))
	}
	return data
}

// padded lengthens data to a multiple of four bytes.
func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }
