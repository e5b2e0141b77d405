package pages

import (
	"bytes"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"codeberg.org/go-fonts/latin-modern/lmroman10bold"
	"codeberg.org/go-fonts/latin-modern/lmroman10bolditalic"
	"codeberg.org/go-fonts/latin-modern/lmroman10italic"
	"codeberg.org/go-fonts/latin-modern/lmroman10regular"
	"codeberg.org/go-fonts/latin-modern/lmsans10bold"
	"codeberg.org/go-fonts/latin-modern/lmsans9regular"

	"github.com/recount/recount/report/internal/chart"
	"github.com/recount/recount/report/internal/folder"
	"github.com/recount/recount/report/internal/mathml"
	"github.com/recount/recount/report/internal/truetype"
	"github.com/recount/recount/report/internal/view"
	"github.com/recount/recount/templates"
)

// A font is one face. The text is set in the family of the formulas, so that a
// number looks the same in either.
type font struct {
	file, family, style string
	weight              int
	data                []byte
}

// The families that the style sheet asks for. The second is small for its size, and is enlarged to match its fallbacks.
const (
	textFamily  = "Book Roman"
	labelFamily = "Book Sans"
)

func fonts() []font {
	return []font{
		{"lmroman10-regular.otf", textFamily, "normal", 400, lmroman10regular.TTF},
		{"lmroman10-italic.otf", textFamily, "italic", 400, lmroman10italic.TTF},
		{"lmroman10-bold.otf", textFamily, "normal", 700, lmroman10bold.TTF},
		{"lmroman10-bolditalic.otf", textFamily, "italic", 700, lmroman10bolditalic.TTF},
		{"lmsans9-regular.otf", labelFamily, "normal", 400, lmsans9regular.TTF},
		{"lmsans10-bold.otf", labelFamily, "normal", 700, lmsans10bold.TTF},
		{"latinmodern-math.otf", mathml.FontFamily, "normal", 400, mathml.Font()},
	}
}

// notices must go wherever the fonts go.
func notices() string {
	return "The fonts Latin Modern Roman, Sans and Math, by B. Jackowski, J. M. Nowacki,\n" +
		"P. Strzelczyk and P. Pianowski for the TeX users groups, are included unchanged.\n\n" + mathml.FontLicence
}

// style is the whole style sheet, with each font at the address that locate gives it.
func style(fonts []font, locate func(font) string) []byte {
	var css bytes.Buffer
	for _, f := range fonts {
		fmt.Fprintf(&css, "@font-face { font-family: %q; font-style: %s; font-weight: %d;%s src: url(%s); }\n",
			f.family, f.style, f.weight, when(f.family == labelFamily, " size-adjust: 114%;"), locate(f))
	}
	css.WriteString(mathml.CSS)
	css.WriteString(chart.CSS)
	css.Write(templates.Style())
	return css.Bytes()
}

// assets returns the files that are the same in every book.
func assets() []folder.File {
	files := []folder.File{
		{Name: "assets/book.css", Data: style(fonts(), func(f font) string { return "fonts/" + f.file })},
		{Name: ".nojekyll"}, // or GitHub Pages would drop a page whose name starts with _
		{Name: "assets/book.js", Data: templates.Script()},
		{Name: "assets/fonts/LICENSE.txt", Data: []byte(notices())},
	}
	for _, f := range fonts() {
		files = append(files, folder.File{Name: "assets/fonts/" + f.file, Data: f.data})
	}
	return files
}

// embeddedStyle holds the fonts themselves, the large one for formulas only if there are any.
func (e *edition) embeddedStyle() (template.CSS, error) {
	hasMaths := slices.ContainsFunc(e.chapters, func(c *chapter) bool { return len(c.Maths) > 0 })
	needed := slices.DeleteFunc(fonts(), func(f font) bool { return f.family == mathml.FontFamily && !hasMaths })
	if e.paper {
		for i, f := range needed {
			converted, err := truetype.Convert(f.data)
			if err != nil {
				return "", err
			}
			needed[i].data = converted
		}
	}
	return template.CSS(style(needed, func(f font) string { return dataURL("font/otf", f.data) })), nil
}

// paperStyle fixes the size of the sheets, and heads each with the title of its article.
func paperStyle(articles []article) template.CSS {
	var css strings.Builder
	css.WriteString(`@page { size: A4; } @page :first { @top-center { visibility: hidden; } }`)
	for i, a := range articles {
		fmt.Fprintf(&css, `main > article:nth-of-type(%d) { page: article-%[1]d; } `, i+1)
		fmt.Fprintf(&css, `@page article-%d { @top-center { content: "`, i+1)
		for _, r := range view.Clip(a.title, 100) {
			fmt.Fprintf(&css, `\%06x`, r)
		}
		css.WriteString(`"; } }`)
	}
	return template.CSS(css.String())
}
