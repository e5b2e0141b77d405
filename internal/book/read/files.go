package read

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/folder"
	"github.com/recount/recount/internal/book/markdown"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/nearest"
)

// resolve names, from the root, a path written in a file. One that starts with a slash starts at the root.
func resolve(file, written string) string {
	if rest, ok := strings.CutPrefix(written, "/"); ok {
		return path.Join(".", rest)
	}
	return path.Join(path.Dir(file), written)
}

// findFiles returns those of a key's files that exist, named from the root. A missing one is an error in
// book.yaml, but a warning in front matter, which may have been written for another tool.
func (r *reader) findFiles(in *source.File, key string, files []book.Path) (found []book.Path) {
	report := in.Errorf
	if folder.IsChapter(in.Name) {
		report = in.Warnf
	}
	for _, file := range files {
		name, info, err := r.root.Find(resolve(in.Name, file.Name))
		if err == nil && !info.Mode().IsRegular() {
			err = errors.New("not a regular file")
		}
		switch {
		case in.Swamped():
		case err != nil:
			report(file.Pos, "%s %q: %s", key, source.Excerpt(file.Name), r.root.Explain(name, err))
		default:
			found = append(found, book.Path{Name: name, Pos: file.Pos})
			r.book.Mentioned = append(r.book.Mentioned, name)
		}
	}
	return found
}

var imageTypes = []string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif"}

func (r *reader) resolveImages(d *draft) {
	found := map[string]string{} // by destination
	for _, image := range d.Images {
		if found[image.Destination] == "" && !d.Swamped() {
			found[image.Destination] = r.findImage(d, image)
		}
		image.File = found[image.Destination]
	}
}

// findImage returns an image's file, or reports why it has none.
func (r *reader) findImage(d *draft, image markdown.PendingImage) string {
	if scheme(image.Destination) != "" {
		d.Warnf(image.Pos, "the image is not shown, as a book works offline: save it as a file in the book's folder")
		return ""
	}
	written, _ := splitLocal(image.Destination)
	name, info, err := r.root.Find(resolve(d.Name, written))
	if err == nil && (!info.Mode().IsRegular() || !slices.Contains(imageTypes, strings.ToLower(path.Ext(name)))) {
		err = errors.New("not a " + nearest.OrList(imageTypes) + " file")
	}
	if err != nil {
		d.Errorf(image.Pos, "image %q: %s", source.Excerpt(written), r.root.Explain(name, err))
		return ""
	}
	return name
}
