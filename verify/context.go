package verify

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/internal/compare"
	"github.com/recount/recount/verify/result"
)

// settings gathers a context. Each kind and name stands in it once, and nothing empty.
type settings []result.Setting

func (s *settings) add(kind result.SettingKind, name, value string) {
	if value != "" && !s.has(kind, name) {
		*s = append(*s, result.Setting{Kind: kind, Name: name, Value: value})
	}
}

func (s *settings) has(kind result.SettingKind, name string) bool {
	return slices.ContainsFunc(*s, func(other result.Setting) bool { return other.Kind == kind && other.Name == name })
}

// addFile passes over a file that cannot be read, since reading the book has reported it.
func (s *settings) addFile(kind result.SettingKind, files fs.FS, name string) {
	if name == "" || s.has(kind, name) {
		return
	}
	content, err := fs.ReadFile(files, name)
	if err != nil {
		return
	}
	if extension := strings.ToLower(path.Ext(name)); extension == ".svg" || extension == ".css" {
		content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")) // a checkout may change these
	}
	s.add(kind, name, checksums.Sum(content))
}

func bookContext(b *Book) []result.Setting {
	var s settings
	if b.Manifest == "" { // the title is then only the folder's name, or a chapter's
		return nil
	}
	for _, field := range [][2]string{
		{"title", b.Title}, {"authors", strings.Join(b.Authors, "; ")},
		{"doi", b.DOI}, {"url", b.URL}, {"version", b.Version}, {"date", b.Date}, {"license", b.License},
	} {
		s.add(result.ImprintSetting, field[0], field[1])
	}
	for _, sheet := range b.CSS {
		s.addFile(result.StyleSetting, b.Files, sheet.Name)
	}
	return s
}

// chapterContext holds only what the chapter uses, so that it is the same alone, in its book and in a bundle.
func chapterContext(b *Book, ch *book.Chapter) []result.Setting {
	s := settings{}
	for _, name := range compare.MacrosIn(ch.Text, b.Macros) {
		s.add(result.MacroSetting, `\`+name, b.Macros[name])
	}
	measured := false
	for _, claim := range writtenClaims(ch) {
		measured = measured || claim.Unit != ""
		if !s.has(result.SourceSetting, claim.By) {
			s.add(result.SourceSetting, claim.By, spellSource(ch.Sources[claim.By]))
		}
	}
	if measured {
		for _, family := range b.Units {
			s.add(result.UnitsSetting, family.Name, spellUnits(family))
		}
	}
	if ch.Coverage != nil {
		s.add(result.CoverageSetting, "", fmt.Sprint(ch.Coverage.Percent))
	}
	for _, image := range ch.Images {
		s.addFile(result.ImageSetting, b.Files, image.File)
	}
	return s
}

// writtenClaims returns every place that gives a claim attributes, in tables too.
func writtenClaims(ch *book.Chapter) []*book.Claim {
	claims := slices.Clone(ch.Claims)
	for _, table := range ch.Tables {
		claims = append(claims, table.Claim)
		for _, row := range table.Rows {
			for _, cell := range row {
				claims = append(claims, cell.Claim)
			}
		}
	}
	return slices.DeleteFunc(claims, func(claim *book.Claim) bool { return claim == nil })
}

func spellSource(s book.Source) string {
	fields := []string{s.Author, s.Title, s.Year, s.Locator, s.URL, s.DOI}
	if e := s.Entry; e != nil {
		fields = append(fields, e.Container, e.Volume, e.Issue, e.Pages, e.Edition, e.Publisher)
	}
	return strings.Join(slices.DeleteFunc(fields, func(field string) bool { return field == "" }), ", ")
}

func spellUnits(family book.UnitFamily) string {
	var sizes []string
	for _, name := range slices.Sorted(maps.Keys(family.Sizes)) {
		sizes = append(sizes, name+": "+family.Sizes[name].RatString())
	}
	return strings.Join(sizes, ", ")
}
