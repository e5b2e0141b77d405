package pages

import (
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/recount/recount/report/internal/folder"
)

// styleFolder holds the book's own style sheets, and the files that they name, laid out as in the book.
const styleFolder = "assets/styles/"

// ownStyles attaches the book's style sheets. In one file they are returned as text, and otherwise by name.
func (e *edition) ownStyles() (names []string, text template.CSS) {
	for _, sheet := range e.book.CSS {
		css := e.styleSheet(sheet.Name, 0)
		if e.single {
			text += template.CSS("\n" + strings.ReplaceAll(css, "</", `<\/`)) // or it could end its element
		} else {
			e.attached[styleFolder+sheet.Name] = []byte(css)
			names = append(names, styleFolder+sheet.Name)
		}
	}
	return names, text
}

// styleSheet reads a style sheet, and attaches the files of the book that it names by url() or @import.
func (e *edition) styleSheet(name string, depth int) string {
	const deepest = 4                         // of imports
	css, _ := fs.ReadFile(e.book.Files, name) // reading the book reported one that is missing
	reference := regexp.MustCompile(`(@import\s*)?url\(\s*["']?([^"'()]+?)["']?\s*\)|(@import\s*)["']([^"']+)["']`)
	return reference.ReplaceAllStringFunc(strings.TrimPrefix(string(css), "\uFEFF"), func(written string) string {
		parts := reference.FindStringSubmatch(written)
		keyword := parts[1] + parts[3]
		address, err := url.Parse(parts[2] + parts[4])
		if err != nil || address.Scheme != "" || strings.HasPrefix(address.Path, "/") || address.Host != "" {
			return written
		}
		file := path.Join(path.Dir(name), address.Path)
		data, err := fs.ReadFile(e.book.Files, file)
		if err != nil || depth == deepest {
			return written
		}
		mediaType := imageType(file)
		if keyword != "" {
			data = []byte(e.styleSheet(file, depth+1))
			mediaType = "text/css"
		}
		href := place{e, indexPage}.attach(folder.File{Name: styleFolder + file, Data: data}, mediaType)
		if !e.single {
			return written
		}
		return keyword + "url(" + string(href) + ")"
	})
}
