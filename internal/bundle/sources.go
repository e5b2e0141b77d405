package bundle

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/result"
)

const placeholder = "This file is not part of the bundle. " +
	"It stands here because the book's contents or a link name it.\n"

// gatherSources returns all that reading and running the book takes, with text
// in UTF-8 and LF line ends. It refuses a file that has changed since the run.
func gatherSources(b *book.Book, res *result.Book) (map[string][]byte, error) {
	root, err := os.OpenRoot(b.Root)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	g := &gatherer{root: root, files: map[string][]byte{}}
	g.add(b.Manifest, asText)
	for _, file := range slices.Concat(b.CSS, b.Bibliography) {
		g.add(file.Name, asText)
	}
	for i, ch := range b.Chapters {
		g.addChapter(ch, res.Chapters[i].Inputs)
	}
	for _, name := range b.Mentioned {
		if strings.HasSuffix(name, "/") {
			name += "not-in-the-bundle.txt"
		}
		if _, has := g.files[name]; !has && checkName(name) == nil {
			g.files[name] = []byte(placeholder)
		}
	}
	return g.files, g.err
}

type gatherer struct {
	root  *os.Root
	files map[string][]byte
	err   error // the first
}

func (g *gatherer) addChapter(ch *book.Chapter, inputs []result.Input) {
	for _, c := range append([]*book.Chapter{ch}, ch.Uses...) {
		g.files[c.File] = []byte(c.Text)
	}
	for _, input := range inputs {
		if input.Module { // it comes with the bundle's own module
			continue
		}
		g.add(input.File, asText)
		if g.err == nil && checksums.Sum(g.files[input.File]) != input.SHA256 {
			g.err = fmt.Errorf("%s changed while the book was running; export it again", input.File)
		}
	}
	for _, image := range ch.Images {
		g.add(image.File, asItIs)
	}
}

// add reads a file, if the name is not empty and it has not been read.
func (g *gatherer) add(name string, convert func(raw []byte) ([]byte, error)) {
	if _, has := g.files[name]; has || name == "" || g.err != nil {
		return
	}
	raw, err := g.root.ReadFile(name)
	if err == nil {
		g.files[name], err = convert(raw)
	}
	if err != nil {
		g.err = fmt.Errorf("cannot bundle %s: %w", name, err)
	}
}

func asItIs(raw []byte) ([]byte, error) { return raw, nil }

func asText(raw []byte) ([]byte, error) {
	text, err := source.Decode(raw)
	return []byte(text), err
}
