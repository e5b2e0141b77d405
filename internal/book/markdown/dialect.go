package markdown

import (
	"path"
	"strings"

	"github.com/recount/recount/internal/book/source"
)

// A dialect says whose Markdown a file is. It matters only for the few marks that are plain text to everyone else.
type dialect struct {
	pandoc bool // Quarto or R Markdown: 2^10^, H~2~O, dashes, lettered lists, and an image alone is a figure
	myst   bool // % starts a comment, and $$…$$ (name) is a label
	jekyll bool // $$…$$ within a line is no display
}

func dialectOf(file *source.File) dialect {
	ext := strings.ToLower(path.Ext(file.Name))
	d := dialect{pandoc: ext == ".qmd" || ext == ".rmd"}
	for _, sign := range []string{"\njupytext:", "\nkernelspec:", "{code-cell}", "{eq}`", "{ref}`", "```{math}"} {
		d.myst = d.myst || strings.Contains(file.Text, sign)
	}
	if front, _, ok := strings.Cut(file.Text, "\n---"); ok && strings.HasPrefix(front, "---") {
		d.jekyll = !d.pandoc && strings.Contains(front, "\nlayout:")
	}
	return d
}
