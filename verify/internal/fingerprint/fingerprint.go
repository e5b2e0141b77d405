// Package fingerprint names a chapter, or a book, by what it read and what it computed.
package fingerprint

import (
	"crypto/sha256"
	"fmt"
	"io"

	"github.com/recount/recount/verify/result"
)

// Fingerprints are cited in print, so the recipe in docs/citing.md must never
// change under these names. It leaves out file names, engines and versions: a
// chapter has the same fingerprint alone, in its book and in a bundle.
const (
	chapterRecipe = "recount chapter 1"
	bookRecipe    = "recount book 1"
)

// Fill fills in the fingerprint of every chapter, and of the book.
func Fill(res *result.Book) {
	for i := range res.Chapters {
		res.Chapters[i].Fingerprint = Chapter(&res.Chapters[i])
	}
	res.Fingerprint = Book(res.Chapters)
}

// Book gives a lone chapter its own, so that there is only one to cite.
func Book(chapters []result.Chapter) string {
	if len(chapters) == 1 {
		return chapters[0].Fingerprint
	}
	hash := sha256.New()
	writeFields(hash, bookRecipe)
	for _, ch := range chapters {
		writeFields(hash, ch.Fingerprint)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Chapter returns the fingerprint of one chapter.
func Chapter(ch *result.Chapter) string {
	hash := sha256.New()
	writeFields(hash, chapterRecipe)
	for _, input := range ch.Inputs {
		writeFields(hash, "input", input.SHA256)
	}
	for _, block := range ch.Blocks {
		stdout := string([]rune(block.Stdout)) // bytes that are not UTF-8, as results.json has them
		writeFields(hash, "output", stdout)
	}
	for _, r := range ch.Results {
		writeFields(hash, "result", r.Name)
		writeValue(hash, r.Value)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func writeValue(w io.Writer, v result.Value) {
	writeFields(w, string(v.Kind), v.Text, v.Reading, v.StdErr)
	writeFields(w, fmt.Sprint(v.Held), fmt.Sprint(v.Total), fmt.Sprint(len(v.Items)))
	for _, item := range v.Items {
		if v.Kind == result.Cells {
			writeFields(w, item.Row, item.Column)
		}
		writeValue(w, item)
	}
}

// writeFields puts each field's length before it, so that no two lists of fields run together alike.
func writeFields(w io.Writer, fields ...string) {
	for _, field := range fields {
		fmt.Fprintf(w, "%d:%s\n", len(field), field)
	}
}
