package pages

import (
	"cmp"
	"html/template"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/folder"
)

func (w *writer) image(image *book.Image) {
	w.remember(image.Alt)
	if w.quoting != nil {
		w.out.text(image.Alt)
		return
	}
	data, err := fs.ReadFile(w.book.Files, image.File)
	if image.File == "" || err != nil {
		w.out.add(`<span class="no-image">{}</span>`, cmp.Or(image.Alt, "image"))
		return
	}
	src := w.attach(folder.File{Name: "assets/images/" + image.File, Data: data}, imageType(image.File))
	w.out.add(`<img src="{}" alt="{}"{}{}>`, src, image.Alt, titleAttribute(image.Title), widthAttribute(image.Width))
}

// imageType does not ask the system, whose table differs between machines.
// Browsers tell the kinds of bitmap apart by their content.
func imageType(file string) string {
	switch ext := strings.ToLower(strings.TrimPrefix(path.Ext(file), ".")); ext {
	case "svg":
		return "image/svg+xml"
	case "jpg", "jpeg":
		return "image/jpeg"
	case "gif", "webp", "avif", "bmp":
		return "image/" + ext
	}
	return "image/png"
}

func widthAttribute(width book.Width) template.HTML {
	switch {
	case width.Percent > 0:
		return template.HTML(` style="width:` + strconv.FormatFloat(width.Percent, 'f', -1, 64) + `%"`)
	case width.Pixels > 0:
		return template.HTML(` width="` + strconv.Itoa(width.Pixels) + `"`)
	}
	return ""
}
