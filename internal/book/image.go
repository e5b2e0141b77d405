package book

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
)

// A pendingImage is yet to be looked for in the book's folder.
type pendingImage struct {
	*Image
	destination string
}

func (c *converter) image(node *ast.Image) *Image {
	image := &Image{Pos: c.pos(node.Pos()), Title: strings.Clone(node.Title.Value(c.markdown))}
	// Nothing in the description reaches the chapter's lists, so findLost reports any span in it.
	scratch := converter{
		syntax: &syntax{source: &source{name: c.name, text: c.text, starts: c.starts}}, markdown: c.markdown, inlineDepth: c.inlineDepth,
		chapter: &Chapter{}, claims: map[string]*Claim{}, data: map[string]*Data{},
	}
	image.Alt = visibleText(scratch.inlines(node))
	c.chapter.Images = append(c.chapter.Images, image)
	c.images = append(c.images, pendingImage{image, strings.Clone(node.Destination.Value(c.markdown))})
	return image
}

var imageTypes = []string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif"}

func (r *reader) resolveImages(d *draft) {
	found := map[string]string{} // by destination
	for _, image := range d.images {
		if image.File = found[image.destination]; image.File != "" || d.swamped() {
			continue
		}
		if scheme(image.destination) != "" {
			d.warnf(image.Pos, "the image is not shown, as a book works offline: save it as a file in the book's folder")
			continue
		}
		written, _ := splitLocal(image.destination)
		name, info, err := r.root.find(d.resolve(written))
		if err == nil && (!info.Mode().IsRegular() || !slices.Contains(imageTypes, strings.ToLower(path.Ext(name)))) {
			err = errors.New("not a " + orList(imageTypes) + " file")
		}
		if err != nil {
			d.errorf(image.Pos, "image %q: %s", excerpt(written), r.root.explain(name, err))
			continue
		}
		image.File, found[image.destination] = name, name
	}
}
