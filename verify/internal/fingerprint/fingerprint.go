// Package fingerprint names a chapter, or a book, by what it read and what it computed.
package fingerprint

import (
	"strconv"

	"github.com/recount/recount/internal/checksums"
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
	var f fields
	f.add(bookRecipe)
	for _, ch := range chapters {
		f.add(ch.Fingerprint)
	}
	return checksums.Sum(f)
}

// Chapter returns the fingerprint of one chapter.
func Chapter(ch *result.Chapter) string {
	f := make(fields, 0, 1024+80*len(ch.Inputs))
	f.add(chapterRecipe)
	for _, input := range ch.Inputs {
		f.add("input", input.SHA256)
	}
	for _, block := range ch.Blocks {
		f.add("output", string([]rune(block.Stdout))) // bytes that are not UTF-8, as results.json has them
	}
	for _, r := range ch.Results {
		f.add("result", r.Name)
		f.addValue(r.Value)
	}
	return checksums.Sum(f)
}

// fields is the text that is hashed.
type fields []byte

// add puts each field's length before it, so that no two lists of fields run together alike.
func (f *fields) add(texts ...string) {
	for _, text := range texts {
		*f = strconv.AppendInt(*f, int64(len(text)), 10)
		*f = append(*f, ':')
		*f = append(*f, text...)
		*f = append(*f, '\n')
	}
}

func (f *fields) addValue(v result.Value) {
	f.add(string(v.Kind), v.Text, v.Reading, v.StdErr)
	f.add(strconv.Itoa(v.Held), strconv.Itoa(v.Total), strconv.Itoa(len(v.Items)))
	for _, item := range v.Items {
		if v.Kind == result.Cells {
			f.add(item.Row, item.Column)
		}
		f.addValue(item)
	}
}
